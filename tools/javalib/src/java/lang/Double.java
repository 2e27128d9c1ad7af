package java.lang;

public final class Double extends Number implements Comparable<Double> {
    public static final double POSITIVE_INFINITY = 1.0 / 0.0;
    public static final double NEGATIVE_INFINITY = -1.0 / 0.0;
    public static final double NaN = 0.0 / 0.0;
    public static final double MAX_VALUE = 0x1.fffffffffffffp1023;
    public static final double MIN_NORMAL = 0x1p-1022;
    public static final double MIN_VALUE = 0x1p-1074;
    public static final int MAX_EXPONENT = 1023;
    public static final int MIN_EXPONENT = -1022;
    public static final int PRECISION = 53;
    public static final int SIZE = 64;
    public static final int BYTES = 8;
    public static final Class<Double> TYPE = Class.primitive("double");

    private static final long NAN_BITS = 0x7ff8000000000000L;

    private final double value;

    public Double(double value) {
        this.value = value;
    }

    public Double(String text) {
        this(parseDouble(text));
    }

    public static Double valueOf(double value) {
        return new Double(value);
    }

    public static Double valueOf(String text) {
        return new Double(text);
    }

    public static double parseDouble(String text) {
        return FloatText.parse(text, false);
    }

    @Override
    public int intValue() {
        return (int) value;
    }

    @Override
    public long longValue() {
        return (long) value;
    }

    @Override
    public float floatValue() {
        return (float) value;
    }

    @Override
    public double doubleValue() {
        return value;
    }

    @Override
    public String toString() {
        return toString(value);
    }

    @Override
    public int hashCode() {
        return hashCode(value);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Double box && compare(box.value, value) == 0;
    }

    @Override
    public int compareTo(Double other) {
        return compare(value, other.value);
    }

    /** The text of toString, always in a fresh string. */
    static native String digits(double value);

    public static String toString(double value) {
        return FloatText.shareIfLiteral(digits(value), value);
    }

    public static String toHexString(double value) {
        return FloatText.hexadecimal(value, MIN_EXPONENT);
    }

    public static native long doubleToRawLongBits(double value);

    public static native double longBitsToDouble(long bits);

    public static long doubleToLongBits(double value) {
        return isNaN(value) ? NAN_BITS : doubleToRawLongBits(value);
    }

    public static int hashCode(double value) {
        return Long.hashCode(doubleToLongBits(value));
    }

    public static int compare(double first, double second) {
        if (first < second || first > second) {
            return first < second ? -1 : 1;
        }
        // The bits put -0.0 before 0.0, and NaN last.
        return Long.compare(doubleToLongBits(first), doubleToLongBits(second));
    }

    public static boolean isNaN(double value) {
        return value != value;
    }

    public static boolean isInfinite(double value) {
        return Math.abs(value) == POSITIVE_INFINITY;
    }

    public static boolean isFinite(double value) {
        return Math.abs(value) < POSITIVE_INFINITY;
    }

    public boolean isNaN() {
        return isNaN(value);
    }

    public boolean isInfinite() {
        return isInfinite(value);
    }

    public static double sum(double first, double second) {
        return first + second;
    }

    public static double max(double first, double second) {
        return Math.max(first, second);
    }

    public static double min(double first, double second) {
        return Math.min(first, second);
    }
}
