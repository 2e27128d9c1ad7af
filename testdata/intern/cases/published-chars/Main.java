/** Arithmetic on chars, escapes and surrogates. */
public class Main {
    static void print(Object o) {
        System.out.println(o);
    }

    public static void main(String[] args) throws Exception {
        char c = 'a';
        print(c + 1);
        print((char) (c + 1));
        print("" + c + 1);
        print(c + 1 + "");
        Character x = 'a';
        print(x.toString() == "a");
        print(x.equals("a"));
        print(Character.getNumericValue('z'));
        print(Character.isLetterOrDigit('_'));
        print("abc".indexOf(98));
        print("héllo".toUpperCase());
        print("a😀".length() + " "
                + "a😀".codePointCount(0, 3));
        print(new StringBuilder("a😀b").reverse());
        print("\u0041" == "A");
        print("\101" == "A");
        print("é" == "e\u0301");
    }
}
