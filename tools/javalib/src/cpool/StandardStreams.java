package cpool;

/** The process's standard input, output and error. */
public final class StandardStreams {
    public static final int INPUT = 0;
    public static final int OUTPUT = 1;
    public static final int ERROR = 2;

    private StandardStreams() {}

    /** Waits for at least one byte of standard input. Returns the count, or -1 at its end. */
    public static native int read(byte[] bytes, int offset, int length);

    /** How many bytes of standard input can be read without waiting. */
    public static native int available();

    public static native void write(int descriptor, byte[] bytes, int offset, int length);

    /** A new string, which explanations say was read from standard input. */
    public static native String inputString(char[] chars, int offset, int length);
}
