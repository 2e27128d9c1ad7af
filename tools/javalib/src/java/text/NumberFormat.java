package java.text;

import cpool.Rules;
import java.io.Serializable;

/** Formats a number, as for a figure of time or memory. It does not parse. */
public abstract class NumberFormat implements Cloneable, Serializable {
    protected NumberFormat() {
        if (getClass() != DecimalFormat.class) {
            throw Rules.unsupported("a subclass of NumberFormat");
        }
    }

    public static final NumberFormat getInstance() {
        return new DecimalFormat("#,##0.###");
    }

    public static final NumberFormat getNumberInstance() {
        return getInstance();
    }

    public final String format(long number) {
        return text(number < 0, Long.toUnsignedString(Math.abs(number)), "");
    }

    public final String format(double number) {
        return text(number);
    }

    abstract String text(double number);

    abstract String text(boolean isNegative, String whole, String fraction);
}
