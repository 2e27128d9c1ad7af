import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import java.util.Scanner;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A line that lint must list ends in its verdict. A second verdict is that under --whole-program.
 */
@SuppressWarnings({"removal", "deprecation", "synchronization"})
public class Cases {
    static final String SYMBOL = "symbol".intern();
    private static final String SENTINEL = new String("none");
    private static final Object MARK = new Object();
    public static String open = "o";
    static String shared = "s";
    private String state = "new";
    private String label = "l";
    private String reflected = "r";
    private String unset;
    @Deprecated private String injected = "i";

    static void use(boolean result) {}

    public static void locals(String given, boolean flag) {
        String a = "a", b = new String("a");
        use(a == "a"); // interned
        use(a == b); // wrong
        use(b.intern() != a); // interned
        use(given == a); // unproven
        use(given == null);
        use((flag ? a : null) == SYMBOL); // interned
        use((flag ? a : b) == a); // unproven
        String alias = b;
        use(alias == b); // unproven
        alias = given.intern();
        use(alias == a); // interned
        use(Objects.requireNonNull(a) == a.toString()); // interned
    }

    public static void loopsAndHandlers(String given) {
        String text = "a";
        for (int i = 0; i < 2; i++) {
            use(text == "a"); // unproven
            text = given;
        }
        text = "a";
        try {
            text = given;
            use(true);
            text = "b";
        } catch (RuntimeException failure) {
            use(text == "a"); // unproven
            return;
        }
        use(text == "b"); // interned
    }

    public static void concatenation(String a, String b, int number) {
        use(a + b == "ab"); // wrong
        use(a + b == ""); // unproven
        use(a + b == b + a); // unproven
        use(a + "x" == b + "x"); // wrong
        use(a + number == b); // wrong
        use(String.valueOf(number) == "1"); // wrong
        use(String.valueOf(number) == "-2147483648"); // unproven
        use(a.trim() == "a"); // unproven
        use(new Scanner(System.in).nextLine() == "yes"); // wrong
    }

    public static void adoption(String a, List<String> list) {
        String early = a + "1", late = a + "2", kept = a + "3", read = a + "4", passed = a + "5";
        use(late == "a2"); // wrong
        use(early.intern() == early); // unproven
        use(early == "a1"); // unproven
        late.intern();
        list.add(kept);
        use(kept == "a3"); // unproven
        use(kept == list.get(0)); // unproven
        System.out.println(read);
        use(lengthOf(read) > 0);
        use(read == "a4"); // wrong
        adopt(passed);
        use(passed == "a5"); // unproven
    }

    public static void adoptionInLoop(String a) {
        String text = a + "1";
        for (int i = 0; i < 2; i++) {
            use(text == "a1"); // unproven
            text.intern();
        }
    }

    private static int lengthOf(String text) {
        return text.length();
    }

    private static void adopt(String text) {
        text.intern();
    }

    public void fields(String given, Saved saved) throws Exception {
        state = given.intern();
        label = given;
        use(state == "new"); // interned
        use(label == "l"); // unproven
        use(open == "o"); // unproven interned
        use(shared == "s"); // unproven
        use(given == SENTINEL); // unproven
        use(SENTINEL == "none"); // wrong
        Cases.class.getDeclaredField("reflected").set(this, given);
        use(reflected == "r"); // unproven
        use(injected == "i"); // unproven
        use(unset == "u"); // unproven
        use(saved.kind == "k"); // unproven
        use(saved.cache == "c"); // interned
    }

    static class Saved implements Serializable {
        private static final long serialVersionUID = 1;
        String kind = "k";
        transient String cache = "c";
    }

    static class Neighbour {
        void set(String given) {
            shared = given;
        }
    }

    public static void calls(String given, Table table, Symbols symbols, Named named) {
        use(count(5L, "a", 3) > 0);
        use(pick(3) == "a"); // interned
        use(table.add(given) == "a"); // unproven interned
        use(symbols.add(given) == "a"); // unproven
        use(symbols.fixed() == "a"); // interned
        use(symbols.has(given) && new Careless().has("a") && new Careless().lacks("a"));
        use(named.name() == "a"); // unproven
        use(exported("a") && referenced("a") && same("a", "b"));
        Predicate<String> test = Cases::referenced;
        Function<String, Boolean> lambda = text -> text == "a"; // unproven
        use(test.test(given) && lambda.apply("a"));
    }

    private static int count(long start, String text, int left) {
        return left == 0 || text == "b" ? 0 : count(start, left > 1 ? text : "c", left - 1); // interned
    }

    private static String pick(int depth) {
        return depth == 0 ? "a" : pick(depth - 1);
    }

    public static boolean exported(String text) {
        return text == "a"; // unproven interned
    }

    private static boolean referenced(String text) {
        return text == "a"; // unproven
    }

    private static boolean same(Object left, Object right) {
        return left == right; // interned
    }

    public static class Table {
        public String add(String text) {
            return text.intern();
        }

        public boolean has(String text) {
            return text == "a"; // unproven interned
        }
    }

    static class Symbols {
        String add(String text) {
            return text.intern();
        }

        String fixed() {
            return "fixed";
        }

        boolean has(String text) {
            return false;
        }
    }

    static class Careless extends Symbols {
        @Override
        String add(String text) {
            return text;
        }

        @Override
        boolean has(String text) {
            return text == "a"; // unproven
        }

        boolean lacks(String text) {
            return text != "a"; // interned
        }
    }

    public static class Filter {
        public boolean test(Object text) {
            return text == "a"; // unproven
        }

        public static boolean accepts() {
            return new Filter().test("a") && new Table().has("a");
        }
    }

    static class FilterForStreams extends Filter implements Predicate<Object> {}

    interface Named {
        default String name() {
            return "a";
        }
    }

    public static void types(Object any, Object other, String[][] table, Thread.State state) {
        use(any == other);
        use(any == MARK);
        use(state == Thread.State.NEW);
        use(any == "a"); // unproven
        use((String) any == other); // unproven
        use(table[0][1] == table[1][0]); // unproven
    }

    public static void boxes(int number, Integer given) {
        Integer small = 127, alsoSmall = 127, large = 128, alsoLarge = 128, unknown = number;
        use(small == alsoSmall); // interned
        use(large == alsoLarge); // wrong
        use(unknown == small); // unproven
        use(given == small); // unproven
        use(new Integer(1) == unknown); // wrong
        use(Boolean.valueOf(number > 0) == Boolean.TRUE); // interned
        use(Double.valueOf(1) == Double.valueOf(1)); // wrong
    }

    public boolean shortcuts(String a, String b, Cases other) {
        use(a == b || a.equals(b)); // shortcut
        use(a != b && (a == null || !b.equals(a))); // shortcut
        use(label == other.label || label.equals(other.label)); // shortcut
        use(a == b || a.equals(label)); // unproven
        use(a == b && a.equals(b)); // unproven
        use((a == b) == a.equals(b)); // unproven
        if (a == b) // shortcut
            return true;
        if (a == null || b == null || a.length() != b.length())
            return false;
        return Objects.equals(a, b);
    }

    public void locks(String given, int number) {
        Integer boxed = number;
        synchronized ("lock") { use(true); } // shared_lock
        synchronized (given.intern()) { use(true); } // shared_lock
        synchronized (Boolean.TRUE) { use(true); } // shared_lock
        synchronized (boxed) { use(true); } // shared_lock
        synchronized (open) { use(true); } // shared_lock
        synchronized (SENTINEL) { use(true); }
        synchronized (MARK) { use(true); }
    }
}
