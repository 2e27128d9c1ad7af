package cpool;

/** Notes the first use of features that make a real JVM intern more strings (tools/interp/jdk/startup.h). */
public final class Startup {
    private Startup() {}

    public static native void reachRegex();

    public static native void reachFormat();

    public static native void reachNumberFormat();

    public static native void reachScanner();

    /** A use in tools/dev/conformance/strings/uses.txt that only the library can tell. */
    public static native void reach(Class<?> owner, String name);
}
