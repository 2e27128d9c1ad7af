/** Stack traces through the program's own frames, with causes and suppressed exceptions. */
public class Main {
    static class Custom extends RuntimeException {
        Custom(String message, Throwable cause) {
            super(message, cause);
        }
    }

    static class Bare extends Exception {
        Bare() {
            super("bare", null, false, false);
        }
    }

    static class Resource implements AutoCloseable {
        @Override
        public void close() {
            throw new Custom("closing", new Bare());
        }
    }

    static class Early {
        static int value = divide(0);
    }

    static int divide(int by) {
        return 1 / by;
    }

    static void use() {
        try (Resource resource = new Resource()) {
            Runnable task = () -> divide(0);
            task.run();
        } catch (ArithmeticException e) {
            throw new Custom("wrapped", e);
        }
    }

    static int descend(int depth) {
        return descend(depth + 1) + 1;
    }

    public static void main(String[] args) {
        try {
            use();
        } catch (Custom e) {
            e.printStackTrace(System.out);
            StackTraceElement top = e.getStackTrace()[0];
            System.out.println((top.getMethodName() == "use") + " " + (top.getClassName() == "Main"));
            System.out.println(e.fillInStackTrace().getStackTrace()[0]);
        }
        for (int i = 0; i < 2; i++) {
            try {
                Early.value++;
            } catch (LinkageError e) {
                e.printStackTrace(System.out);
            }
        }
        Exception first = new Exception("first");
        first.initCause(new Exception(first));
        first.printStackTrace(System.out);
        System.out.println(Thread.currentThread().getStackTrace()[1]);
        try {
            descend(0);
        } catch (StackOverflowError e) {
            System.out.println(e + " " + e.getMessage());
        }
    }
}
