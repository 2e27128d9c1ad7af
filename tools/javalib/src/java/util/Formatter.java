package java.util;

import cpool.Startup;
import cpool.format.Conversions;
import cpool.format.Specifier;
import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;

/** Pairs the specifiers of a format string with arguments, and sends the text to a destination. */
public final class Formatter implements Closeable, Flushable {
    private Appendable destination;
    private final Locale locale;
    private IOException failure;

    public Formatter() {
        this((Appendable) null);
    }

    public Formatter(Appendable destination) {
        this(destination, Locale.getDefault());
    }

    public Formatter(Locale locale) {
        this(null, locale);
    }

    public Formatter(PrintStream stream) {
        this((Appendable) Objects.requireNonNull(stream));
    }

    public Formatter(OutputStream stream) {
        this(new BufferedWriter(new OutputStreamWriter(stream)));
    }

    public Formatter(Appendable destination, Locale locale) {
        Startup.reachFormat();
        this.destination = destination == null ? new StringBuilder() : destination;
        this.locale = locale;
    }

    public Appendable out() {
        if (destination == null) {
            throw new FormatterClosedException();
        }
        return destination;
    }

    public Locale locale() {
        out();
        return locale;
    }

    public IOException ioException() {
        return failure;
    }

    public Formatter format(String format, Object... arguments) {
        return format(locale, format, arguments);
    }

    public Formatter format(Locale formatLocale, String format, Object... arguments) {
        out();
        int textStart = 0;
        // The whole format is parsed first, so a malformed one writes nothing.
        for (Specifier next = Specifier.parseAll(format); next != null; next = next.following) {
            append(format, textStart, next.start);
            textStart = next.end;
            Object argument = next.pick(arguments);
            if (argument instanceof Formattable custom && next.isString()) {
                Formatter target =
                        formatLocale == locale ? this : new Formatter(destination, formatLocale);
                custom.formatTo(target, next.formattableFlags(), next.width, next.precision);
            } else {
                String text = Conversions.convert(next, argument, formatLocale);
                append(text, 0, text.length());
            }
        }
        append(format, textStart, format.length());
        return this;
    }

    private void append(String text, int start, int end) {
        try {
            if (start < end) {
                destination.append(text, start, end);
            }
        } catch (IOException thrown) {
            failure = thrown;
        }
    }

    @Override
    public void flush() {
        try {
            if (out() instanceof Flushable flushable) {
                flushable.flush();
            }
        } catch (IOException thrown) {
            failure = thrown;
        }
    }

    @Override
    public void close() {
        try {
            if (destination instanceof Closeable closeable) {
                closeable.close();
            }
        } catch (IOException thrown) {
            failure = thrown;
        } finally {
            destination = null;
        }
    }

    @Override
    public String toString() {
        return out().toString();
    }
}
