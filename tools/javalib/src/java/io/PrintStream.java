package java.io;

import java.nio.charset.Charset;
import java.util.Formatter;
import java.util.Locale;
import java.util.Objects;

/**
 * Prints values as text, and keeps failures to itself. System.out and System.err hand text straight
 * to a native method, so that printing loads no other class, until the program writes bytes to
 * them or closes them.
 */
public class PrintStream extends FilterOutputStream implements Appendable, Closeable {
    private static final int NOT_DIRECT = -1;
    /** A program that writes single bytes and never flushes shows this size. */
    private static final int STANDARD_BUFFER = 128;

    private static final PrintStream[] STANDARD = new PrintStream[2];

    private final boolean autoFlush;
    private Charset charset;
    private int directDescriptor = NOT_DIRECT;
    private char heldSurrogate;
    private boolean failed;
    private boolean closed;

    public PrintStream(OutputStream out) {
        this(out, false);
    }

    public PrintStream(OutputStream out, boolean autoFlush) {
        this(out, autoFlush, Charset.defaultCharset());
    }

    public PrintStream(OutputStream out, boolean autoFlush, String charsetName)
            throws UnsupportedEncodingException {
        this(out, autoFlush, Coding.named(charsetName));
    }

    public PrintStream(OutputStream out, boolean autoFlush, Charset charset) {
        super(Objects.requireNonNull(out, "Null output stream"));
        this.autoFlush = autoFlush;
        this.charset = Coding.stateless(charset);
    }

    private PrintStream(int descriptor) {
        super(null);
        autoFlush = true;
        directDescriptor = descriptor;
    }

    /** Not in the JDK: makes System.out for descriptor 1, and System.err for 2. */
    public static PrintStream standard(int descriptor) {
        return STANDARD[descriptor - 1] = new PrintStream(descriptor);
    }

    /** Writes as Coding.encode does, in UTF-8, and then a line end if asked. */
    private static native char writeDirect(int descriptor, char held, String text, boolean endLine);

    static void leaveDirectPaths() {
        System.lineSeparator(); // Initializes System, which makes the standard streams.
        for (PrintStream stream : STANDARD) {
            stream.leaveDirectPath();
        }
    }

    private void leaveDirectPath() {
        if (directDescriptor != NOT_DIRECT) {
            out = new BufferedOutputStream(new FileOutputStream(directDescriptor), STANDARD_BUFFER);
            charset = Charset.defaultCharset();
            directDescriptor = NOT_DIRECT;
        }
    }

    private OutputStream destination() throws IOException {
        leaveDirectPath();
        Checks.open(out != null);
        return out;
    }

    public Charset charset() {
        return charset == null ? Charset.defaultCharset() : charset;
    }

    @Override
    public synchronized void flush() {
        try {
            if (directDescriptor == NOT_DIRECT) {
                destination().flush();
            }
        } catch (IOException failure) {
            failed = true;
        }
    }

    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        if (heldSurrogate != Coding.NOTHING_HELD) {
            write('?');
        }
        flush();
        try {
            destination().close();
        } catch (IOException failure) {
            failed = true;
        }
        out = null;
    }

    public boolean checkError() {
        if (out != null) {
            flush();
        }
        return out instanceof PrintStream inner ? inner.checkError() : failed;
    }

    protected void setError() {
        failed = true;
    }

    protected void clearError() {
        failed = false;
    }

    @Override
    public synchronized void write(int value) {
        try {
            destination().write(value);
            if (autoFlush && value == '\n') {
                out.flush();
            }
        } catch (IOException failure) {
            failed = true;
        }
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        try {
            destination().write(bytes, offset, length);
            if (autoFlush) {
                out.flush();
            }
        } catch (IOException failure) {
            failed = true;
        }
    }

    public void writeBytes(byte[] bytes) {
        write(bytes, 0, bytes.length);
    }

    private synchronized void writeText(String text) {
        if (directDescriptor != NOT_DIRECT && text != null) {
            heldSurrogate = writeDirect(directDescriptor, heldSurrogate, text, false);
            return;
        }
        try {
            destination();
            heldSurrogate = Coding.encode(heldSurrogate, text, charset, this);
        } catch (IOException failure) {
            failed = true;
        }
    }

    public void print(boolean value) {
        writeText(value ? "true" : "false");
    }

    public void print(char value) {
        writeText(String.valueOf(value));
    }

    public void print(int value) {
        writeText(String.valueOf(value));
    }

    public void print(long value) {
        writeText(String.valueOf(value));
    }

    public void print(float value) {
        writeText(String.valueOf(value));
    }

    public void print(double value) {
        writeText(String.valueOf(value));
    }

    public void print(char[] chars) {
        writeText(new String(chars, 0, chars.length));
    }

    public void print(String text) {
        writeText(text == null ? "null" : text);
    }

    public void print(Object value) {
        writeText(value == null ? "null" : value.toString());
    }

    public void println() {
        writeText("\n");
    }

    // Each println goes through its print, which a subclass may override.

    public synchronized void println(boolean value) {
        print(value);
        writeText("\n");
    }

    public synchronized void println(char value) {
        print(value);
        writeText("\n");
    }

    public synchronized void println(int value) {
        print(value);
        writeText("\n");
    }

    public synchronized void println(long value) {
        print(value);
        writeText("\n");
    }

    public synchronized void println(float value) {
        print(value);
        writeText("\n");
    }

    public synchronized void println(double value) {
        print(value);
        writeText("\n");
    }

    public synchronized void println(char[] chars) {
        print(chars);
        writeText("\n");
    }

    public void println(String text) {
        printLine(text);
    }

    public void println(Object value) {
        printLine(value == null ? null : value.toString());
    }

    private synchronized void printLine(String text) {
        if (directDescriptor != NOT_DIRECT && text != null) {
            heldSurrogate = writeDirect(directDescriptor, heldSurrogate, text, true);
        } else {
            print(text);
            writeText("\n");
        }
    }

    public PrintStream printf(String format, Object... arguments) {
        return format(format, arguments);
    }

    public PrintStream printf(Locale locale, String format, Object... arguments) {
        return format(locale, format, arguments);
    }

    public synchronized PrintStream format(String format, Object... arguments) {
        new Formatter((Appendable) this).format(format, arguments);
        return this;
    }

    public synchronized PrintStream format(Locale locale, String format, Object... arguments) {
        new Formatter(this, locale).format(format, arguments);
        return this;
    }

    @Override
    public PrintStream append(CharSequence text) {
        print(text == null ? "null" : text.toString());
        return this;
    }

    @Override
    public PrintStream append(CharSequence text, int start, int end) {
        return append((text == null ? "null" : text).subSequence(start, end));
    }

    @Override
    public PrintStream append(char value) {
        print(value);
        return this;
    }
}
