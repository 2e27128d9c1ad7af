/** Comparisons that javac decides. A comment says how often that of its line is reached. */
public class Decided {
    static final boolean DEBUG = false;

    interface Words {
        String ONE = "a";
    }

    static void show(Object... results) {}

    static void use(boolean result) {}

    static boolean unused() { return "a" == "a"; } // 0

    static void first() {
        if ("first" == "second") { // 1
            use(true);
        } else {
            show();
        }
    }

    public static void main(String[] args) {
        boolean yes = args.length == 0;
        if (!yes) use("a" == "a"); // 0
        if (yes) use("a" == "a"); // 1
        if (!yes) // the next line is no statement of its own
            use("a" == "a"); // 0
        if (DEBUG) use("a" == "a"); else use(true); // 0
        use(!yes && "a" == "a"); // 0
        use(yes || "a" == "a"); // 0
        use(yes ? false : "a" == "a"); // 0
        use(yes ? "a" == "a" : false); // 1
        for (int i = 0; i < 3; i++)
            use("a" != "a"); // 3
        for (int i = 0; i < 5; i++) {
            if (i > 2) show("is " + (Words.ONE == "a")); // 2
        }
        show(yes,
             String.valueOf(yes),
             "a" + "b" == "ab"); // 1
        Runnable never = () -> use("a" == "a"); // 0
        Runnable twice = () -> use("a" == "b"); // 2
        twice.run();
        twice.run();
        if ("a" == "a") // 1
            show();
        else
            use(false);
        if ("a" == "b") { // 1
            show();
        }
        if (yes) {
            first();
        } else if ("a" == "a") { // 0
            show();
        }
        if (!yes) {
            if ("a" == "b") { // 0
                show();
            }
        }
        try {
            show();
        } finally {
            use(!("a" == "b")); // 1
        }
    }
}
