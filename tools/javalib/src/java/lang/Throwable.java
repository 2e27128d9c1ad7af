package java.lang;

import cpool.Rules;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Serializable;
import java.util.Objects;

/**
 * The superclass of exceptions. The interpreter makes its own without running a constructor, so
 * every field's zero value must be a valid state. It writes the first four fields by name.
 */
public class Throwable implements Serializable {
    private String message;
    private Throwable cause;

    /** The JDK's message would tell of its own code, which ours does not follow. */
    private boolean isMessageUnknown;

    /** The frames in the interpreter's form, from which {@code frames} is made when needed. */
    private long[] backtrace;

    private StackTraceElement[] frames;
    private Throwable[] suppressed;
    private boolean isCauseFixed;
    private boolean ignoresSuppressed;
    private boolean hasNoTrace;

    public Throwable() {
        fillInStackTrace();
    }

    public Throwable(String message) {
        this();
        this.message = message;
    }

    public Throwable(String message, Throwable cause) {
        this(message, cause, true, true);
    }

    public Throwable(Throwable cause) {
        this(cause == null ? null : messageFrom(cause), cause);
    }

    protected Throwable(String message, Throwable cause, boolean canSuppress, boolean hasTrace) {
        hasNoTrace = !hasTrace;
        if (hasTrace) {
            fillInStackTrace();
        }
        this.message = message;
        this.cause = cause;
        isCauseFixed = true;
        ignoresSuppressed = !canSuppress;
    }

    public String getMessage() {
        if (lacksKnownMessage()) {
            throw Rules.unsupported("the JDK's own message for this " + getClass().getName());
        }
        return Literals.published(message);
    }

    public String getLocalizedMessage() {
        return getMessage();
    }

    public Throwable getCause() {
        return cause;
    }

    public Throwable initCause(Throwable newCause) {
        if (isCauseFixed || cause != null) {
            throw new IllegalStateException(
                    "Can't overwrite cause with " + Objects.toString(newCause, "a null"), this);
        }
        if (newCause == this) {
            throw new IllegalArgumentException("Self-causation not permitted", this);
        }
        cause = newCause;
        isCauseFixed = true;
        return this;
    }

    @Override
    public String toString() {
        String text = getLocalizedMessage();
        return text == null ? getClass().getName() : getClass().getName() + ": " + text;
    }

    public final void addSuppressed(Throwable other) {
        if (other == this) {
            throw new IllegalArgumentException("Self-suppression not permitted", other);
        }
        Objects.requireNonNull(other, "Cannot suppress a null exception.");
        if (!ignoresSuppressed) {
            Throwable[] earlier = getSuppressed();
            suppressed = new Throwable[earlier.length + 1];
            System.arraycopy(earlier, 0, suppressed, 0, earlier.length);
            suppressed[earlier.length] = other;
        }
    }

    public final Throwable[] getSuppressed() {
        return suppressed == null ? new Throwable[0] : suppressed.clone();
    }

    public Throwable fillInStackTrace() {
        if (!hasNoTrace) {
            frames = null;
            recordBacktrace();
        }
        return this;
    }

    public StackTraceElement[] getStackTrace() {
        return frames(false).clone();
    }

    public void setStackTrace(StackTraceElement[] trace) {
        StackTraceElement[] copy = trace.clone();
        for (int i = 0; i < copy.length; i++) {
            Objects.requireNonNull(copy[i], "stackTrace[" + i + "]");
        }
        if (!hasNoTrace) {
            frames = copy;
            backtrace = null;
        }
    }

    public void printStackTrace() {
        printStackTrace(System.err);
    }

    public void printStackTrace(PrintStream stream) {
        stream.print(new TraceText(this, System.isStandardError(stream)).toString());
    }

    public void printStackTrace(PrintWriter writer) {
        writer.print(new TraceText(this, false).toString());
    }

    final boolean lacksKnownMessage() {
        return isMessageUnknown || message != null && message == Rules.UNKNOWN_MESSAGE;
    }

    /** For a diagnostic, where the JDK's message is unknown: the interpreter may give a reason. */
    final String inOwnWords() {
        String name = getClass().getName();
        return isMessageUnknown && message != null ? name + ": " + message : name;
    }

    /** The shared array, which no caller may change. Only a diagnostic may show our own frames. */
    final StackTraceElement[] frames(boolean isDiagnostic) {
        if (!isDiagnostic && passesThroughLibrary()) {
            throw Rules.unsupported("reading a stack trace that has frames of the JDK");
        }
        if (frames == null) {
            StackTraceElement[] decoded = new StackTraceElement[frameCount()];
            for (int i = 0; i < decoded.length; i++) {
                decoded[i] =
                        new StackTraceElement(
                                frameClass(i), frameMethod(i), frameFile(i), frameLine(i));
            }
            frames = decoded;
        }
        return frames;
    }

    private static String messageFrom(Throwable cause) {
        return cause.lacksKnownMessage() ? Rules.UNKNOWN_MESSAGE : cause.toString();
    }

    private native void recordBacktrace();

    private native boolean passesThroughLibrary();

    private native int frameCount();

    private native String frameClass(int position);

    private native String frameMethod(int position);

    private native String frameFile(int position);

    private native int frameLine(int position);
}
