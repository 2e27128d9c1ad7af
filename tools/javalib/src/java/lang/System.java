package java.lang;

import cpool.Rules;
import java.io.InputStream;
import java.io.PrintStream;

/** The standard streams, the clock and the properties. */
public final class System {
    public static final InputStream in = InputStream.standardInput();
    public static final PrintStream out = PrintStream.standard(1);
    public static final PrintStream err = PrintStream.standard(2);

    private static final PrintStream STANDARD_ERROR = err;

    private System() {}

    public static void setIn(InputStream stream) {
        replaceStream("in", stream);
    }

    public static void setOut(PrintStream stream) {
        replaceStream("out", stream);
    }

    public static void setErr(PrintStream stream) {
        replaceStream("err", stream);
    }

    public static java.io.Console console() {
        return null;
    }

    public static native long currentTimeMillis();

    public static native long nanoTime();

    public static native void arraycopy(Object from, int fromStart, Object to, int toStart, int count);

    public static native int identityHashCode(Object object);

    public static native void gc();

    public static void runFinalization() {}

    public static void exit(int status) {
        Runtime.getRuntime().exit(status);
    }

    public static native String getenv(String name);

    public static String lineSeparator() {
        return SystemProperties.lineSeparator();
    }

    public static String getProperty(String key) {
        return SystemProperties.get(key);
    }

    public static String getProperty(String key, String fallback) {
        String value = getProperty(key);
        return value == null ? fallback : value;
    }

    public static String setProperty(String key, String value) {
        if (value == null) {
            throw new NullPointerException(Rules.UNKNOWN_MESSAGE);
        }
        return SystemProperties.replace(key, value);
    }

    public static String clearProperty(String key) {
        return SystemProperties.replace(key, null);
    }

    static boolean isStandardError(PrintStream stream) {
        return stream == STANDARD_ERROR;
    }

    /** Assigns a field that is final to everyone else. */
    private static native void replaceStream(String field, Object stream);
}
