import java.util.List;
import java.util.function.UnaryOperator;

/** Puzzles of the kinds that courses set. The argument picks a method. */
public class Puzzles {
    static final String PART = "po";
    static final String LATE;
    static String loose = "po";

    static {
        LATE = "po";
    }

    static class Other {
        static String word = "pool";
    }

    static void use(boolean result) {}

    static void operators(int one) {
        String a = "pool", b = new String(a), c = a;
        if (a != b || one == 2) use(true);
        if (a == b || a != c || !(b == c)) use(true);
        use((a == c) != (a != c));
    }

    static void unfolded(String given) {
        String half = "po";
        final String called = half.trim();
        final Object typed = "po";
        UnaryOperator<String> hiding = PART -> PART + "ol";
        use(half + "ol" == "pool");
        use(called + "ol" == "pool");
        use(typed + "ol" == "pool");
        use(given + "ol" == "pool");
        use(loose + "ol" == "pool");
        use(LATE + "ol" == "pool");
        use(PART + "ol".trim() == "pool");
        use(hiding.apply("po") == "pool");
    }

    static void dropped() {
        String word = new String("pool");
        word.intern();
        use(word == "pool");
    }

    static void classes() {
        String word = "pool";
        use(word == Other.word);
    }

    static void launcher() {
        String word = new StringBuilder("ja").append("va").toString();
        use(word.intern() == word);
    }

    /** Whatever happened on the way, these results would be the same. */
    static void unmoved() {
        String half = "po";
        String made = new String(new char[] {'q', 'z'});
        String alias = made;
        use(PART + "ol" == new String("pool"));
        use(half + "ol" == new String("pool"));
        use(made.intern() == "qz");
        use(made == alias);
        use("java".intern() == "java");
    }

    @SuppressWarnings({"deprecation", "removal"})
    static void boxes() {
        Integer small = 127, alsoSmall = 127, large = 128, alsoLarge = 128;
        Double real = 1.5, alsoReal = 1.5;
        Character letter = 'a', alsoLetter = 'a';
        Object wide = 127L;
        use(small == alsoSmall);
        use(large != alsoLarge);
        use(small == new Integer(127));
        use(real == alsoReal);
        use(letter == alsoLetter);
        use(wide == small);
        use(List.of(large).get(0) == small);
        use(Boolean.valueOf(true) == Boolean.TRUE);
    }

    static void boxLoop() {
        for (int i = -5000; i < 5; i++) {
            Integer left = i, right = i;
            use(left == right);
        }
    }

    static void slips() {
        final String part = "po";
        String word = "pool";
        use("same: " + word == word);
        use(new String(part).intern() == (part + word).substring(0, 2).intern());
    }

    static void longText() {
        String text = "x".repeat(999) + "\ud83d\ude00";
        use(text == "x");
    }

    public static void main(String[] args) {
        switch (args[0]) {
            case "operators" -> operators(1);
            case "unfolded" -> unfolded("po");
            case "dropped" -> dropped();
            case "classes" -> classes();
            case "launcher" -> launcher();
            case "unmoved" -> unmoved();
            case "boxes" -> boxes();
            case "boxLoop" -> boxLoop();
            case "slips" -> slips();
            default -> longText();
        }
    }
}
