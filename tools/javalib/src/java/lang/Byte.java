package java.lang;

public final class Byte extends Number implements Comparable<Byte> {
    public static final byte MIN_VALUE = -128;
    public static final byte MAX_VALUE = 127;
    public static final int SIZE = 8;
    public static final int BYTES = 1;
    public static final Class<Byte> TYPE = Class.primitive("byte");

    private static final Byte[] CACHE = new Byte[Numerals.CACHE_SIZE];

    private final byte value;

    public Byte(byte value) {
        this.value = value;
    }

    public Byte(String text) {
        this(parseByte(text));
    }

    public static Byte valueOf(byte value) {
        int place = value - MIN_VALUE;
        Byte box = CACHE[place];
        return box != null ? box : (CACHE[place] = new Byte(value));
    }

    public static Byte valueOf(String text) {
        return valueOf(parseByte(text));
    }

    public static Byte valueOf(String text, int radix) {
        return valueOf(parseByte(text, radix));
    }

    public static byte parseByte(String text) {
        return parseByte(text, Numerals.DECIMAL);
    }

    public static byte parseByte(String text, int radix) {
        return (byte) Numerals.parseNarrow(text, radix, MAX_VALUE);
    }

    public static Byte decode(String text) {
        return valueOf((byte) Numerals.decodeNarrow(text, MAX_VALUE));
    }

    @Override
    public byte byteValue() {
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
        return other instanceof Byte box && box.value == value;
    }

    @Override
    public int compareTo(Byte other) {
        return compare(value, other.value);
    }

    public static String toString(byte value) {
        return Integer.toString(value);
    }

    public static int hashCode(byte value) {
        return value;
    }

    public static int compare(byte first, byte second) {
        return first - second;
    }

    public static int compareUnsigned(byte first, byte second) {
        return toUnsignedInt(first) - toUnsignedInt(second);
    }

    public static int toUnsignedInt(byte value) {
        return value & 0xff;
    }

    public static long toUnsignedLong(byte value) {
        return toUnsignedInt(value);
    }
}
