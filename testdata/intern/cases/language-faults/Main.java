import java.util.ArrayList;
import java.util.List;

/** The exceptions that the JVM itself throws, with their messages. */
public class Main {
    interface Action {
        void run() throws Exception;
    }

    static class Plain {
        Object copy() throws CloneNotSupportedException {
            return clone();
        }
    }

    static Object sink;

    static void show(Action action) {
        try {
            action.run();
            System.out.println("nothing thrown");
        } catch (Throwable e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) {
        int zero = args.length;
        int[] ints = new int[3];
        Object[] strings = new String[2];
        Object text = "text";
        Object plain = new Plain();
        show(() -> sink = 1 / zero);
        show(() -> sink = 1L % zero);
        try {
            Thread.currentThread().interrupt();
            Thread.sleep(1);
        } catch (InterruptedException e) {
            System.out.println(e.getMessage() == "sleep interrupted");
        }
        show(() -> ints[3] = 1);
        show(() -> sink = ints[-1]);
        show(() -> sink = new int[zero - 1]);
        show(() -> sink = new String[zero][-2]);
        show(() -> sink = new long[Integer.MAX_VALUE]);
        show(() -> strings[0] = 1);
        show(() -> strings[0] = ints);
        show(() -> sink = (Integer) text);
        show(() -> sink = (Plain) text);
        show(() -> sink = (Main) plain);
        show(() -> sink = (List<?>) plain);
        show(() -> sink = (Plain[]) strings);
        show(() -> sink = (long[]) (Object) ints);
        show(() -> sink = (String) (Object) new ArrayList<String>());
        show(() -> Integer.class.cast(text));
        show(() -> new Plain().copy());
        show(() -> plain.wait());
        show(() -> plain.notifyAll());
        show(() -> plain.wait(-1));
        show(() -> Thread.sleep(-1));
        show(() -> System.arraycopy(null, 0, ints, 0, 1));
        show(() -> System.arraycopy(text, 0, ints, 0, 1));
        show(() -> System.arraycopy(ints, 0, text, 0, 1));
        show(() -> System.arraycopy(ints, 0, new long[1], 0, 1));
        show(() -> System.arraycopy(ints, 0, strings, 0, 1));
        show(() -> System.arraycopy(strings, 0, ints, 0, 1));
        show(() -> System.arraycopy(ints, -1, ints, 0, 1));
        show(() -> System.arraycopy(strings, 0, strings, -1, 1));
        show(() -> System.arraycopy(ints, 0, ints, 0, -1));
        show(() -> System.arraycopy(ints, 2, ints, 0, 2));
        show(() -> System.arraycopy(strings, 0, strings, 1, 2));
        show(() -> System.arraycopy(ints, 3, ints, 3, 0));
        show(() -> System.arraycopy(new Object[] {"a", 1}, 0, strings, 0, 2));
        System.out.println(strings[0] + " " + strings[1]);
        show(() -> System.arraycopy(new Integer[] {1}, 0, strings, 0, 1));
        show(() -> Class.forName("no.Such"));
        show(() -> Thread.State.valueOf("ASLEEP"));
        show(() -> Thread.State.valueOf(null));
        show(() -> new Error("a", null).initCause(new Error("b")));
        show(() -> System.getProperty(""));
        show(() -> Thread.currentThread().start());
    }
}
