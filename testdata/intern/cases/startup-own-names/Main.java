/** Which of a program's own names the JVM interns, with no literal for them. */
public class Main {
    public static int publicField;

    public static void publicMethod() {}

    static void packageMethod() {}

    private static void privateMethod() {}

    public void instanceMethod() {}

    static class Nested {
        public static void nestedMethod() {}
    }

    /** The name comes backwards, so that no literal holds it. */
    static void probe(String backwards) {
        String name = new StringBuilder(backwards).reverse().toString();
        String copy = new String(name);
        System.out.print(name);
        System.out.println(copy.intern() == copy ? " is new" : " was interned");
    }

    public static void main(String[] args) {
        Nested.nestedMethod();
        probe("niaM");
        probe("avaj.niaM");
        probe("dleiFcilbup");
        probe("dohteMcilbup");
        probe("dohteMegakcap");
        probe("dohteMetavirp");
        probe("dohteMecnatsni");
        probe("detseN$niaM");
        probe("dohteMdetsen");
    }
}
