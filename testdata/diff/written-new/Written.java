import java.util.function.Supplier;

/** See written-old. */
public class Written extends Thread {
    void requires(Object o) {
        java.util.Objects.requireNonNull(o);
    }

    int asks(Object o) {
        o.getClass();
        return 0;
    }

    Object converts(Object o) {
        return String.valueOf(o);
    }

    Object builds(String text) {
        return new StringBuilder(text);
    }

    void suppresses(Exception first, Exception second) {
        first.addSuppressed(second);
    }

    String joins(int n) {
        return "n" + ':' + n;
    }

    String allow() {
        return "no";
    }

    String deny() {
        return "yes";
    }

    void exits() {
        System.exit(0);
    }

    void alsoExits() {
        System.exit(0);
    }

    void inherits() {
        start();
    }

    String newName() {
        return "only renamed".trim();
    }

    Supplier<String> lambda() {
        return () -> "after";
    }

    final Object first = new Object() {
        @Override
        public String toString() {
            return "inserted";
        }
    };

    Object anonymous() {
        return new Object() {
            @Override
            public String toString() {
                return "only renumbered";
            }
        };
    }
}
