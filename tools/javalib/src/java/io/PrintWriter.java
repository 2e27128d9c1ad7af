package java.io;

import java.nio.charset.Charset;
import java.util.Formatter;
import java.util.Locale;

/** Prints values to a writer, and keeps failures to itself. */
public class PrintWriter extends Writer {
    protected Writer out;

    private final boolean autoFlush;
    /** The stream written to, if it keeps its failures to itself as well. */
    private PrintStream quietStream;
    private boolean failed;

    public PrintWriter(Writer out) {
        this(out, false);
    }

    public PrintWriter(Writer out, boolean autoFlush) {
        super(out);
        this.out = out;
        this.autoFlush = autoFlush;
    }

    public PrintWriter(OutputStream out) {
        this(out, false);
    }

    public PrintWriter(OutputStream out, boolean autoFlush) {
        this(out, autoFlush, Charset.defaultCharset());
    }

    public PrintWriter(OutputStream out, boolean autoFlush, Charset charset) {
        this(new BufferedWriter(new OutputStreamWriter(out, charset)), autoFlush);
        quietStream = out instanceof PrintStream stream ? stream : null;
    }

    private Writer destination() throws IOException {
        Checks.open(out != null);
        return out;
    }

    @Override
    public void flush() {
        try {
            destination().flush();
        } catch (IOException failure) {
            failed = true;
        }
    }

    @Override
    public void close() {
        try {
            if (out != null) {
                out.close();
                out = null;
            }
        } catch (IOException failure) {
            failed = true;
        }
    }

    public boolean checkError() {
        if (out != null) {
            flush();
        }
        if (out instanceof PrintWriter inner) {
            return inner.checkError();
        }
        return quietStream == null ? failed : quietStream.checkError();
    }

    protected void setError() {
        failed = true;
    }

    protected void clearError() {
        failed = false;
    }

    @Override
    public void write(int value) {
        try {
            destination().write(value);
        } catch (IOException failure) {
            failed = true;
        }
    }

    @Override
    public void write(char[] chars, int offset, int length) {
        try {
            destination().write(chars, offset, length);
        } catch (IOException failure) {
            failed = true;
        }
    }

    @Override
    public void write(char[] chars) {
        write(chars, 0, chars.length);
    }

    @Override
    public void write(String text, int offset, int length) {
        try {
            synchronized (lock) {
                destination().write(text, offset, length);
            }
        } catch (IOException failure) {
            failed = true;
        }
    }

    @Override
    public void write(String text) {
        write(text, 0, text.length());
    }

    public void print(boolean value) {
        write(value ? "true" : "false");
    }

    public void print(char value) {
        write(value);
    }

    public void print(int value) {
        write(String.valueOf(value));
    }

    public void print(long value) {
        write(String.valueOf(value));
    }

    public void print(float value) {
        write(String.valueOf(value));
    }

    public void print(double value) {
        write(String.valueOf(value));
    }

    public void print(char[] chars) {
        write(chars);
    }

    public void print(String text) {
        write(text == null ? "null" : text);
    }

    public void print(Object value) {
        write(String.valueOf(value));
    }

    public void println() {
        try {
            synchronized (lock) {
                destination().write("\n");
                if (autoFlush) {
                    out.flush();
                }
            }
        } catch (IOException failure) {
            failed = true;
        }
    }

    public void println(boolean value) {
        synchronized (lock) {
            print(value);
            println();
        }
    }

    public void println(char value) {
        synchronized (lock) {
            print(value);
            println();
        }
    }

    public void println(int value) {
        synchronized (lock) {
            print(value);
            println();
        }
    }

    public void println(long value) {
        synchronized (lock) {
            print(value);
            println();
        }
    }

    public void println(float value) {
        synchronized (lock) {
            print(value);
            println();
        }
    }

    public void println(double value) {
        synchronized (lock) {
            print(value);
            println();
        }
    }

    public void println(char[] chars) {
        synchronized (lock) {
            print(chars);
            println();
        }
    }

    public void println(String text) {
        synchronized (lock) {
            print(text);
            println();
        }
    }

    public void println(Object value) {
        String text = String.valueOf(value);
        synchronized (lock) {
            print(text);
            println();
        }
    }

    public PrintWriter printf(String format, Object... arguments) {
        return format(format, arguments);
    }

    public PrintWriter printf(Locale locale, String format, Object... arguments) {
        return format(locale, format, arguments);
    }

    public PrintWriter format(String format, Object... arguments) {
        return formatWith(new Formatter(this), format, arguments);
    }

    public PrintWriter format(Locale locale, String format, Object... arguments) {
        return formatWith(new Formatter(this, locale), format, arguments);
    }

    private PrintWriter formatWith(Formatter formatter, String format, Object[] arguments) {
        try {
            synchronized (lock) {
                Writer destination = destination();
                formatter.format(format, arguments);
                if (autoFlush) {
                    destination.flush();
                }
            }
        } catch (IOException failure) {
            failed = true;
        }
        return this;
    }

    @Override
    public PrintWriter append(CharSequence text) {
        write(String.valueOf(text));
        return this;
    }

    @Override
    public PrintWriter append(CharSequence text, int start, int end) {
        return append((text == null ? "null" : text).subSequence(start, end));
    }

    @Override
    public PrintWriter append(char value) {
        write(value);
        return this;
    }
}
