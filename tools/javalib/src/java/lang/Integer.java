package java.lang;

import cpool.Rules;

public final class Integer extends Number implements Comparable<Integer> {
    public static final int MIN_VALUE = 0x80000000;
    public static final int MAX_VALUE = 0x7fffffff;
    public static final int SIZE = 32;
    public static final int BYTES = 4;
    public static final Class<Integer> TYPE = Class.primitive("int");

    private static final int HIGHEST_CACHED = highestCached();
    private static final Integer[] CACHE = new Integer[HIGHEST_CACHED - Byte.MIN_VALUE + 1];

    private final int value;

    public Integer(int value) {
        this.value = value;
    }

    public Integer(String text) {
        this(parseInt(text));
    }

    public static Integer valueOf(int value) {
        if (value > HIGHEST_CACHED || value < Byte.MIN_VALUE) {
            return new Integer(value);
        }
        int place = value - Byte.MIN_VALUE;
        Integer box = CACHE[place];
        if (box == null) {
            return CACHE[place] = new Integer(value);
        }
        // Reflection has overwritten it, and this library need not box where the JDK does.
        if (box.value != value && !isCalledByProgram()) {
            throw Rules.unsupported("boxing " + value + " inside the library after its cached Integer was changed");
        }
        return box;
    }

    /** 127, unless one of java's flags has raised it. */
    private static native int highestCached();

    private static native boolean isCalledByProgram();

    public static Integer valueOf(String text) {
        return valueOf(parseInt(text));
    }

    public static Integer valueOf(String text, int radix) {
        return valueOf(parseInt(text, radix));
    }

    public static int parseInt(String text) {
        return parseInt(text, Numerals.DECIMAL);
    }

    public static int parseInt(String text, int radix) {
        return (int) Numerals.parse(text, radix, MAX_VALUE);
    }

    public static int parseInt(CharSequence text, int start, int end, int radix) {
        return (int) Numerals.parsePart(text, start, end, radix, MAX_VALUE);
    }

    public static int parseUnsignedInt(String text) {
        return parseUnsignedInt(text, Numerals.DECIMAL);
    }

    public static int parseUnsignedInt(String text, int radix) {
        return (int) Numerals.parseUnsigned(text, radix, toUnsignedLong(-1));
    }

    public static int parseUnsignedInt(CharSequence text, int start, int end, int radix) {
        return parseUnsignedInt(Numerals.part(text, start, end), radix);
    }

    public static Integer decode(String text) {
        return valueOf((int) Numerals.decode(text, MAX_VALUE));
    }

    public static Integer getInteger(String property) {
        return getInteger(property, null);
    }

    public static Integer getInteger(String property, int fallback) {
        return getInteger(property, valueOf(fallback));
    }

    public static Integer getInteger(String property, Integer fallback) {
        String text = Numerals.property(property);
        try {
            return text == null ? fallback : decode(text);
        } catch (NumberFormatException malformed) {
            return fallback;
        }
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
        return other instanceof Integer box && box.value == value;
    }

    @Override
    public int compareTo(Integer other) {
        return compare(value, other.value);
    }

    public static String toString(int value) {
        String digits = Numerals.signed(value, Numerals.DECIMAL);
        return value == MIN_VALUE && Rules.holds("MIN_VALUE_TEXT_IS_LITERAL") ? Rules.literal(digits) : digits;
    }

    public static String toString(int value, int radix) {
        return Numerals.usable(radix) == Numerals.DECIMAL ? toString(value) : Numerals.signed(value, radix);
    }

    public static String toUnsignedString(int value) {
        return toUnsignedString(value, Numerals.DECIMAL);
    }

    public static String toUnsignedString(int value, int radix) {
        return Numerals.unsigned(toUnsignedLong(value), Numerals.usable(radix));
    }

    public static String toHexString(int value) {
        return toUnsignedString(value, Numerals.HEX);
    }

    public static String toOctalString(int value) {
        return toUnsignedString(value, Numerals.OCTAL);
    }

    public static String toBinaryString(int value) {
        return toUnsignedString(value, Numerals.BINARY);
    }

    public static int hashCode(int value) {
        return value;
    }

    public static int compare(int first, int second) {
        return first < second ? -1 : first > second ? 1 : 0;
    }

    public static int compareUnsigned(int first, int second) {
        return compare(first ^ MIN_VALUE, second ^ MIN_VALUE);
    }

    public static int signum(int value) {
        return compare(value, 0);
    }

    public static int sum(int first, int second) {
        return first + second;
    }

    public static int max(int first, int second) {
        return Math.max(first, second);
    }

    public static int min(int first, int second) {
        return Math.min(first, second);
    }

    public static long toUnsignedLong(int value) {
        return value & 0xffffffffL;
    }

    public static int divideUnsigned(int dividend, int divisor) {
        return (int) (toUnsignedLong(dividend) / toUnsignedLong(divisor));
    }

    public static int remainderUnsigned(int dividend, int divisor) {
        return dividend - divideUnsigned(dividend, divisor) * divisor;
    }

    public static int highestOneBit(int value) {
        return value == 0 ? 0 : MIN_VALUE >>> numberOfLeadingZeros(value);
    }

    public static int lowestOneBit(int value) {
        return value & -value;
    }

    public static int numberOfTrailingZeros(int value) {
        return bitCount(lowestOneBit(value) - 1);
    }

    public static int rotateLeft(int value, int distance) {
        return value << distance | value >>> -distance;
    }

    public static int rotateRight(int value, int distance) {
        return rotateLeft(value, -distance);
    }

    public static int numberOfLeadingZeros(int value) {
        return Long.numberOfLeadingZeros(toUnsignedLong(value)) - SIZE;
    }

    public static int bitCount(int value) {
        return Long.bitCount(toUnsignedLong(value));
    }

    public static int reverse(int value) {
        return (int) (Long.reverse(value) >>> SIZE);
    }

    public static int reverseBytes(int value) {
        return (int) (Long.reverseBytes(value) >>> SIZE);
    }

    public static int compress(int value, int mask) {
        return (int) Long.compress(value, toUnsignedLong(mask));
    }

    public static int expand(int value, int mask) {
        return (int) Long.expand(value, toUnsignedLong(mask));
    }
}
