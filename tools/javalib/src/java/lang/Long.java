package java.lang;

import cpool.Rules;

public final class Long extends Number implements Comparable<Long> {
    public static final long MIN_VALUE = 0x8000000000000000L;
    public static final long MAX_VALUE = 0x7fffffffffffffffL;
    public static final int SIZE = 64;
    public static final int BYTES = 8;
    public static final Class<Long> TYPE = Class.primitive("long");

    private static final Long[] CACHE = new Long[Numerals.CACHE_SIZE];

    private final long value;

    public Long(long value) {
        this.value = value;
    }

    public Long(String text) {
        this(parseLong(text));
    }

    public static Long valueOf(long value) {
        if (value != (byte) value) {
            return new Long(value);
        }
        int place = (int) value - Byte.MIN_VALUE;
        Long box = CACHE[place];
        return box != null ? box : (CACHE[place] = new Long(value));
    }

    public static Long valueOf(String text) {
        return valueOf(parseLong(text));
    }

    public static Long valueOf(String text, int radix) {
        return valueOf(parseLong(text, radix));
    }

    public static long parseLong(String text) {
        return parseLong(text, Numerals.DECIMAL);
    }

    public static long parseLong(String text, int radix) {
        return Numerals.parse(text, radix, MAX_VALUE);
    }

    public static long parseLong(CharSequence text, int start, int end, int radix) {
        return Numerals.parsePart(text, start, end, radix, MAX_VALUE);
    }

    public static long parseUnsignedLong(String text) {
        return parseUnsignedLong(text, Numerals.DECIMAL);
    }

    public static long parseUnsignedLong(String text, int radix) {
        return Numerals.parseUnsigned(text, radix, -1);
    }

    public static long parseUnsignedLong(CharSequence text, int start, int end, int radix) {
        return parseUnsignedLong(Numerals.part(text, start, end), radix);
    }

    public static Long decode(String text) {
        return valueOf(Numerals.decode(text, MAX_VALUE));
    }

    public static Long getLong(String property) {
        return getLong(property, null);
    }

    public static Long getLong(String property, long fallback) {
        return getLong(property, valueOf(fallback));
    }

    public static Long getLong(String property, Long fallback) {
        String text = Numerals.property(property);
        try {
            return text == null ? fallback : decode(text);
        } catch (NumberFormatException malformed) {
            return fallback;
        }
    }

    @Override
    public int intValue() {
        return (int) value;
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
        return other instanceof Long box && box.value == value;
    }

    @Override
    public int compareTo(Long other) {
        return compare(value, other.value);
    }

    public static String toString(long value) {
        String digits = Numerals.signed(value, Numerals.DECIMAL);
        return value == MIN_VALUE && Rules.holds("MIN_VALUE_TEXT_IS_LITERAL") ? Rules.literal(digits) : digits;
    }

    public static String toString(long value, int radix) {
        return Numerals.usable(radix) == Numerals.DECIMAL ? toString(value) : Numerals.signed(value, radix);
    }

    public static String toUnsignedString(long value) {
        return toUnsignedString(value, Numerals.DECIMAL);
    }

    public static String toUnsignedString(long value, int radix) {
        return Numerals.unsigned(value, Numerals.usable(radix));
    }

    public static String toHexString(long value) {
        return toUnsignedString(value, Numerals.HEX);
    }

    public static String toOctalString(long value) {
        return toUnsignedString(value, Numerals.OCTAL);
    }

    public static String toBinaryString(long value) {
        return toUnsignedString(value, Numerals.BINARY);
    }

    public static int hashCode(long value) {
        return (int) (value ^ value >>> Integer.SIZE);
    }

    public static int compare(long first, long second) {
        return first < second ? -1 : first > second ? 1 : 0;
    }

    public static int compareUnsigned(long first, long second) {
        return compare(first ^ MIN_VALUE, second ^ MIN_VALUE);
    }

    public static int signum(long value) {
        return compare(value, 0);
    }

    public static long sum(long first, long second) {
        return first + second;
    }

    public static long max(long first, long second) {
        return Math.max(first, second);
    }

    public static long min(long first, long second) {
        return Math.min(first, second);
    }

    public static long divideUnsigned(long dividend, long divisor) {
        if (divisor == 0) {
            throw new ArithmeticException(Rules.UNKNOWN_MESSAGE);
        }
        return Numerals.divideUnsigned(dividend, divisor);
    }

    public static long remainderUnsigned(long dividend, long divisor) {
        return dividend - divideUnsigned(dividend, divisor) * divisor;
    }

    public static long highestOneBit(long value) {
        return value == 0 ? 0 : MIN_VALUE >>> numberOfLeadingZeros(value);
    }

    public static long lowestOneBit(long value) {
        return value & -value;
    }

    public static int numberOfTrailingZeros(long value) {
        return bitCount(lowestOneBit(value) - 1);
    }

    public static long rotateLeft(long value, int distance) {
        return value << distance | value >>> -distance;
    }

    public static long rotateRight(long value, int distance) {
        return rotateLeft(value, -distance);
    }

    public static native int numberOfLeadingZeros(long value);

    public static native int bitCount(long value);

    public static long reverse(long value) {
        return reverseGroups(value, 1);
    }

    public static long reverseBytes(long value) {
        return reverseGroups(value, Byte.SIZE);
    }

    private static long reverseGroups(long value, int width) {
        long reversed = 0;
        for (int shift = 0; shift < SIZE; shift += width) {
            reversed = reversed << width | value >>> shift & (1 << width) - 1;
        }
        return reversed;
    }

    public static long compress(long value, long mask) {
        long packed = 0;
        for (long bit = 1; mask != 0; bit <<= 1, mask &= mask - 1) {
            packed |= (value & lowestOneBit(mask)) == 0 ? 0 : bit;
        }
        return packed;
    }

    public static long expand(long value, long mask) {
        long spread = 0;
        for (long bit = 1; mask != 0; bit <<= 1, mask &= mask - 1) {
            spread |= (value & bit) == 0 ? 0 : lowestOneBit(mask);
        }
        return spread;
    }
}
