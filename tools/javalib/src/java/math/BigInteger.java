package java.math;

import cpool.Nulls;
import cpool.Rules;

/** Decimal text and arithmetic. A result is an operand, a cached constant or a new object, as in the JDK. */
public class BigInteger extends Number implements Comparable<BigInteger> {
    private static final int MOST_CACHED = 16;
    private static final BigInteger[] CACHE = new BigInteger[2 * MOST_CACHED + 1];

    static {
        for (int value = -MOST_CACHED; value <= MOST_CACHED; value++) {
            CACHE[value + MOST_CACHED] = new BigInteger(Integer.signum(value), Magnitudes.of(value));
        }
    }

    public static final BigInteger ZERO = valueOf(0);
    public static final BigInteger ONE = valueOf(1);
    public static final BigInteger TWO = valueOf(2);
    public static final BigInteger TEN = valueOf(10);

    private static final int[] LONG_MAX = Magnitudes.of(Long.MAX_VALUE);

    private final int sign;
    final int[] magnitude;

    BigInteger(int sign, int[] magnitude) {
        this.sign = magnitude.length == 0 ? 0 : sign;
        this.magnitude = magnitude;
    }

    public BigInteger(String text) {
        this(signOf(text), Magnitudes.parse(digitsOf(text)));
        if (getClass() != BigInteger.class) {
            throw Rules.unsupported("a subclass of BigInteger");
        }
    }

    private static int signOf(String text) {
        if (text == null) {
            throw Nulls.invoking("String.length()", "val");
        }
        return text.startsWith("-") ? -1 : 1;
    }

    /** Without the sign and the leading zeros. */
    private static String digitsOf(String text) {
        if (text.indexOf('-', 1) > 0 || text.indexOf('+', 1) > 0) {
            throw new NumberFormatException("Illegal embedded sign character");
        }
        int start = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        if (start == text.length()) {
            throw new NumberFormatException("Zero length BigInteger");
        }
        while (start < text.length() && Character.digit(text.charAt(start), 10) == 0) {
            start++;
        }
        return text.substring(start);
    }

    public static BigInteger valueOf(long value) {
        boolean isCached = value >= -MOST_CACHED && value <= MOST_CACHED;
        return isCached ? CACHE[(int) value + MOST_CACHED] : new BigInteger(Long.signum(value), Magnitudes.of(value));
    }

    private static BigInteger result(int sign, int[] magnitude) {
        return magnitude.length == 0 ? ZERO : new BigInteger(sign, magnitude);
    }

    /** Whether it and its negation both fit in a long. */
    final boolean isSmall() {
        return Magnitudes.compare(magnitude, LONG_MAX) <= 0;
    }

    public BigInteger add(BigInteger other) {
        if (other.sign == 0 || sign == 0) {
            return other.sign == 0 ? this : other;
        }
        return Magnitudes.compare(magnitude, other.magnitude) < 0
                ? other.add(this)
                : result(sign, Magnitudes.add(magnitude, sign * other.sign, other.magnitude));
    }

    public BigInteger subtract(BigInteger other) {
        return add(other.negate());
    }

    public BigInteger multiply(BigInteger other) {
        return result(sign * other.sign, Magnitudes.multiply(magnitude, other.magnitude));
    }

    final Magnitudes.Division division(BigInteger divisor) {
        if (divisor.sign == 0) {
            throw new ArithmeticException("BigInteger divide by zero");
        }
        return Magnitudes.divide(magnitude, divisor.magnitude);
    }

    public BigInteger divide(BigInteger divisor) {
        return result(sign * divisor.sign, division(divisor).quotient());
    }

    public BigInteger remainder(BigInteger divisor) {
        return result(sign, division(divisor).remainder());
    }

    public BigInteger mod(BigInteger modulus) {
        if (modulus.sign <= 0) {
            throw new ArithmeticException("BigInteger: modulus not positive");
        }
        BigInteger remainder = remainder(modulus);
        return remainder.sign < 0 ? remainder.add(modulus) : remainder;
    }

    public BigInteger pow(int exponent) {
        if (exponent < 0) {
            throw new ArithmeticException("Negative exponent");
        }
        if (exponent == 0 || equals(ONE)) {
            return ONE;
        }
        boolean skipsCache = Rules.holds("BIG_POWER_SKIPS_THE_CACHE");
        if (sign == 0 || exponent == 1 && skipsCache) {
            return this;
        }
        int top = magnitude.length - 1;
        Magnitudes.checkDigits(exponent * (top * Magnitudes.LIMB_DIGITS + Math.log10(magnitude[top])));
        BigInteger power = ONE;
        for (int bit = Integer.highestOneBit(exponent); bit > 0; bit >>= 1) {
            power = power.multiply(power).multiply((exponent & bit) == 0 ? ONE : this);
        }
        long base = Math.abs(longValue());
        boolean isShared = power.isSmall() && (base == 1 || !skipsCache && Long.bitCount(base) > 1);
        return isShared ? valueOf(power.longValue()) : power;
    }

    public BigInteger negate() {
        return new BigInteger(-sign, magnitude);
    }

    public BigInteger abs() {
        return sign < 0 ? negate() : this;
    }

    public int signum() {
        return sign;
    }

    public BigInteger min(BigInteger other) {
        return compareTo(other) < 0 ? this : other;
    }

    public BigInteger max(BigInteger other) {
        return compareTo(other) > 0 ? this : other;
    }

    @Override
    public int compareTo(BigInteger other) {
        return sign != other.sign
                ? Integer.compare(sign, other.sign)
                : sign * Magnitudes.compare(magnitude, other.magnitude);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof BigInteger number && compareTo(number) == 0;
    }

    @Override
    public int hashCode() {
        return sign * Magnitudes.hash(magnitude);
    }

    @Override
    public String toString() {
        return sign == 0 ? Rules.literal("0") : (sign < 0 ? "-" : "") + Magnitudes.digits(magnitude);
    }

    @Override
    public int intValue() {
        return (int) longValue();
    }

    @Override
    public long longValue() {
        return sign * Magnitudes.lowBits(magnitude);
    }

    @Override
    public float floatValue() {
        return new BigDecimal(this).floatValue();
    }

    @Override
    public double doubleValue() {
        return new BigDecimal(this).doubleValue();
    }
}
