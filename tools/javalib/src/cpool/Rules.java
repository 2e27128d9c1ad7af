package cpool;

/** The library's way to the table of version rules (tools/interp/jdk/rules.h) and to the StringTable. */
public final class Rules {
    /**
     * Stands for an exception message that was never recorded. The exception can be caught, but a
     * program that reads the message ends with status 3.
     */
    public static final String UNKNOWN_MESSAGE = new String();

    private Rules() {}

    /**
     * Whether the named rule holds on the release that this run follows. An explanation may cite
     * the rule, so ask only when the answer decides the result.
     */
    public static native boolean holds(String rule);

    /**
     * The interned string with this text, held for good: what the JDK returns where it returns a
     * literal of its own. This library's literals are otherwise kept out of the StringTable.
     */
    public static native String literal(String text);

    /** Whether its class is the program's own, and extends Object or an abstract class of the library. */
    public static native boolean isBuiltOnSkeleton(Object object);

    /** Ends the run with status 3. Never returns; the result lets callers write {@code throw}. */
    public static native Error unsupported(String what);
}
