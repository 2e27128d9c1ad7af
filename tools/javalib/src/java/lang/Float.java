package java.lang;

public final class Float extends Number implements Comparable<Float> {
    public static final float POSITIVE_INFINITY = 1.0f / 0.0f;
    public static final float NEGATIVE_INFINITY = -1.0f / 0.0f;
    public static final float NaN = 0.0f / 0.0f;
    public static final float MAX_VALUE = 0x1.fffffep127f;
    public static final float MIN_NORMAL = 0x1p-126f;
    public static final float MIN_VALUE = 0x1p-149f;
    public static final int MAX_EXPONENT = 127;
    public static final int MIN_EXPONENT = -126;
    public static final int PRECISION = 24;
    public static final int SIZE = 32;
    public static final int BYTES = 4;
    public static final Class<Float> TYPE = Class.primitive("float");

    private static final int NAN_BITS = 0x7fc00000;

    private final float value;

    public Float(float value) {
        this.value = value;
    }

    public Float(double value) {
        this((float) value);
    }

    public Float(String text) {
        this(parseFloat(text));
    }

    public static Float valueOf(float value) {
        return new Float(value);
    }

    public static Float valueOf(String text) {
        return new Float(text);
    }

    public static float parseFloat(String text) {
        return (float) FloatText.parse(text, true);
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
        return value;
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
        return other instanceof Float box && compare(box.value, value) == 0;
    }

    @Override
    public int compareTo(Float other) {
        return compare(value, other.value);
    }

    /** The text of toString, always in a fresh string. */
    static native String digits(float value);

    public static String toString(float value) {
        return FloatText.shareIfLiteral(digits(value), value);
    }

    public static String toHexString(float value) {
        return FloatText.hexadecimal(value, MIN_EXPONENT);
    }

    public static native int floatToRawIntBits(float value);

    public static native float intBitsToFloat(int bits);

    public static int floatToIntBits(float value) {
        return isNaN(value) ? NAN_BITS : floatToRawIntBits(value);
    }

    public static int hashCode(float value) {
        return floatToIntBits(value);
    }

    public static int compare(float first, float second) {
        if (first < second || first > second) {
            return first < second ? -1 : 1;
        }
        // The bits put -0.0 before 0.0, and NaN last.
        return Integer.compare(floatToIntBits(first), floatToIntBits(second));
    }

    public static boolean isNaN(float value) {
        return value != value;
    }

    public static boolean isInfinite(float value) {
        return Math.abs(value) == POSITIVE_INFINITY;
    }

    public static boolean isFinite(float value) {
        return Math.abs(value) < POSITIVE_INFINITY;
    }

    public boolean isNaN() {
        return isNaN(value);
    }

    public boolean isInfinite() {
        return isInfinite(value);
    }

    public static float sum(float first, float second) {
        return first + second;
    }

    public static float max(float first, float second) {
        return Math.max(first, second);
    }

    public static float min(float first, float second) {
        return Math.min(first, second);
    }
}
