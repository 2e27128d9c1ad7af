/** Each line of main prints one comparison. The comment says whether cpool can show that javac decided it. */
public class Constants {
    static final String EARLY = "a";
    static String loose = "a";

    static class Inner {
        static final String DEEP = "ab", OTHER = DEEP + 'c';
    }

    static void show(boolean result) {
        System.out.println(result);
    }

    static void elsewhere() {
        final String part = "a";
    }

    static void shadowed(String EARLY) {
        show(EARLY + "b" == "ab"); // runs
    }

    public static void main(String[] args) {
        final String local = "a";
        String part = "a";
        final String late;
        late = "a";
        final Object boxed = "a";
        final double real = 1;
        final int two = 1 + 1;
        show("a" == "a"); // decided
        show("a" != "a"); // decided
        show("a" + "b" == "ba"); // decided
        show((local + "b") == Inner.DEEP); // decided
        show(EARLY + LATER + 'c' == Inner.OTHER); // decided
        show(1 + 2 + "a" + 1 + 2 == "3a12"); // decided
        show("a" + two + true == "a2true"); // decided
        show("\u0041\t\"" == "A" + '\t' + '"'); // decided
        show(/* "b" == */ "//" == "/" + "/"); // decided
        show(part + "b" == "ab"); // runs
        show(late + "b" == "ab"); // runs
        show(loose + "b" == "ab"); // runs
        show(boxed + "b" == "ab"); // runs
        show("a" == "a".trim()); // runs
        show(part + "a" == "a"); // runs
        show("a" == "a" + part); // runs
        show("" + real == "1"); // unknown
        show("" + 2 * 3 == "2"); // unknown
        show('a' + 1 + "" == "a1"); // unknown
        show("" + 010 == "010"); // unknown
        shadowed("a");
    }

    static final String LATER = "b";
}
