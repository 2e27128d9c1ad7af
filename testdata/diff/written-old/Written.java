import java.util.function.Supplier;

/** With written-new: real changes that look like a compiler's, or that a set of values would miss. */
public class Written extends Thread {
    void requires(Object o) {}

    int asks(Object o) {
        return 0;
    }

    Object converts(Object o) {
        return o;
    }

    Object builds(String text) {
        return text;
    }

    void suppresses(Exception first, Exception second) {}

    String joins(int n) {
        return "n" + '=' + n;
    }

    String allow() {
        return "yes";
    }

    String deny() {
        return "no";
    }

    void exits() {
        System.exit(0);
    }

    void alsoExits() {}

    void inherits() {}

    String oldName() {
        return "only renamed".trim();
    }

    Supplier<String> lambda() {
        return () -> "before";
    }

    Object anonymous() {
        return new Object() {
            @Override
            public String toString() {
                return "only renumbered";
            }
        };
    }
}
