/** The words that formatting text, and then a number, interns. */
public class Main {
    static void print(Object o) {
        System.out.println(o);
    }

    /** Whether the word after the underscore is interned already. */
    static void known(String w) {
        String s = w.substring(1);
        System.out.println(s.intern() != s);
    }

    public static void main(String[] args) throws Exception {
        System.out.printf("%s%n", "x");
        known("_A");
        known("_B");
        known("_test");
        known("_apply");
        System.out.printf("%b %d%n", true, 1);
        known("_D");
        known("_n");
        known("_run");
        known("_Monday");
    }
}
