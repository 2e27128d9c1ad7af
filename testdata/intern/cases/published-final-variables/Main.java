/** Which final variables are constants. */
public class Main {
    static void print(Object o) {
        System.out.println(o);
    }

    static final String A = "ab", B = "cd", C, D;
    static {
        C = "ab";
        D = "cd";
    }

    static String get() {
        return "cd";
    }

    public static void main(String[] args) throws Exception {
        final String a = "ja";
        final String b;
        b = "va";
        String c = "java";
        print(a + "va" == c);
        print("ja" + b == c);
        print(A + B == "abcd");
        print(C + D == "abcd");
        print(A + get() == "abcd");
        print((true ? "ab" : "x") + "cd" == "abcd");
        print((String) "ab" + 'c' + 'd' == "abcd");
        print("a" + 1 + 2.0f + true == "a12.0true");
        String s = "ab";
        s += "cd";
        print(s == "abcd");
        s += "";
        print(s.intern() == "abcd");
        print("length: 10"
                == "length: "
                        + "length: 10".length());
        print("Animals are equal: " + a == c);
    }
}
