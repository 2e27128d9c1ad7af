/** One probe for each row of tools/interp/jdk/rules/core.def. */
public class Main {
    static class Broken {
        static int value = Integer.parseInt("x");
    }

    static class Brief {
        static int next(int number) {
            return number + 1;
        }

        static String neverCalled() {
            return "short and cold";
        }
    }

    /** The pauses let C1 finish. */
    static boolean isShortMethodLeftToC1() throws InterruptedException {
        for (int calls = 0; calls < 4000; calls = Brief.next(calls)) {
            if (calls % 128 == 0) {
                Thread.sleep(8);
            }
        }
        String built = new StringBuilder("short and ").append("cold").toString();
        return built.intern() == built;
    }

    static Throwable thrownBy(Runnable action) {
        try {
            action.run();
        } catch (Throwable thrown) {
            return thrown;
        }
        throw new AssertionError();
    }

    static void row(String name, boolean holds) {
        System.out.println(name + " " + holds);
    }

    public static void main(String[] args) throws InterruptedException {
        String ownName = new StringBuilder("niaM").reverse().toString();
        boolean isInternedAtStart = ownName.intern() != ownName;
        boolean flag = args.length == 0;
        int[] none = null;
        row("SHORT_METHODS_STAY_WITH_C1", isShortMethodLeftToC1());
        row("SIMPLE_NAME_IS_CACHED", Broken.class.getSimpleName() == Broken.class.getSimpleName());
        row("CONCAT_OF_ONE_PRIMITIVE_IS_VALUE_OF", "" + flag == "true");
        row("NULL_MESSAGES_ARE_HELPFUL", thrownBy(() -> none[0]++).getMessage() != null);
        row("FAULT_MESSAGES_ARE_DETAILED", thrownBy(() -> args[0] = "").getMessage().length() > 1);
        row("MONITOR_FAULT_HAS_A_MESSAGE", thrownBy(() -> args.notify()).getMessage() != null);
        thrownBy(() -> Broken.value++);
        row("FAILED_INITIALIZER_IS_A_CAUSE", thrownBy(() -> Broken.value++).getCause() != null);
        row("LOADED_CLASS_NAMES_ARE_INTERNED", isInternedAtStart);
        row("FLOAT_DIGITS_ARE_SHORTEST", Double.toString(2e23).equals("2.0E23"));
        row("BUILDERS_ARE_COMPARABLE", (Object) new StringBuilder() instanceof Comparable);
        row("THREAD_TEXT_HAS_ID", Thread.currentThread().toString().contains("#"));
    }
}
