package java.lang;

public final class Short extends Number implements Comparable<Short> {
    public static final short MIN_VALUE = -32768;
    public static final short MAX_VALUE = 32767;
    public static final int SIZE = 16;
    public static final int BYTES = 2;
    public static final Class<Short> TYPE = Class.primitive("short");

    private static final Short[] CACHE = new Short[Numerals.CACHE_SIZE];

    private final short value;

    public Short(short value) {
        this.value = value;
    }

    public Short(String text) {
        this(parseShort(text));
    }

    public static Short valueOf(short value) {
        if (value != (byte) value) {
            return new Short(value);
        }
        int place = value - Byte.MIN_VALUE;
        Short box = CACHE[place];
        return box != null ? box : (CACHE[place] = new Short(value));
    }

    public static Short valueOf(String text) {
        return valueOf(parseShort(text));
    }

    public static Short valueOf(String text, int radix) {
        return valueOf(parseShort(text, radix));
    }

    public static short parseShort(String text) {
        return parseShort(text, Numerals.DECIMAL);
    }

    public static short parseShort(String text, int radix) {
        return (short) Numerals.parseNarrow(text, radix, MAX_VALUE);
    }

    public static Short decode(String text) {
        return valueOf((short) Numerals.decodeNarrow(text, MAX_VALUE));
    }

    @Override
    public short shortValue() {
        return value;
    }

    @Override
    public int intValue() {
        return value;
    }

    @Override
    public long longValue() {
        return value;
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
        return other instanceof Short box && box.value == value;
    }

    @Override
    public int compareTo(Short other) {
        return compare(value, other.value);
    }

    public static String toString(short value) {
        return Integer.toString(value);
    }

    public static int hashCode(short value) {
        return value;
    }

    public static int compare(short first, short second) {
        return first - second;
    }

    public static int compareUnsigned(short first, short second) {
        return toUnsignedInt(first) - toUnsignedInt(second);
    }

    public static int toUnsignedInt(short value) {
        return value & 0xffff;
    }

    public static long toUnsignedLong(short value) {
        return toUnsignedInt(value);
    }

    public static short reverseBytes(short value) {
        return (short) Character.reverseBytes((char) value);
    }
}
