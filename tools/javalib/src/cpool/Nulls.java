package cpool;

/** The NullPointerExceptions that the JDK's own methods raise, worded as its JVM words them. */
public final class Nulls {
    private Nulls() {}

    public static NullPointerException invoking(String method, String variable) {
        return failure("invoke \"" + method + "\"", variable);
    }

    public static NullPointerException readingText(String variable) {
        return failure("read field \"value\"", variable);
    }

    public static NullPointerException measuringArray(String variable) {
        return failure("read the array length", variable);
    }

    public static NullPointerException failure(String action, String variable) {
        if (!Rules.holds("NULL_MESSAGES_ARE_HELPFUL")) {
            return new NullPointerException();
        }
        return new NullPointerException("Cannot " + action + " because \"" + variable + "\" is null");
    }
}
