package java.math;

import cpool.Rules;
import java.util.Objects;

/** Arithmetic without a MathContext. A result is an operand, a cached constant or a new object, as in the JDK. */
public class BigDecimal extends Number implements Comparable<BigDecimal> {
    /** 0 to 10, and zero at the scales from 0 to 15. */
    private static final BigDecimal[] WHOLE = new BigDecimal[11];
    private static final BigDecimal[] ZEROS = new BigDecimal[16];

    static {
        for (int i = 0; i < WHOLE.length; i++) {
            WHOLE[i] = new BigDecimal(i);
        }
        for (int i = 0; i < ZEROS.length; i++) {
            ZEROS[i] = i == 0 ? WHOLE[0] : new BigDecimal(BigInteger.ZERO, i);
        }
    }

    public static final BigDecimal ZERO = WHOLE[0];
    public static final BigDecimal ONE = WHOLE[1];
    public static final BigDecimal TWO = WHOLE[2];
    public static final BigDecimal TEN = WHOLE[10];

    private static final int MOST_EXPONENT = 999_999_999;
    /** toString uses an exponent for what is smaller than ten to this power. */
    private static final int LEAST_PLAIN_EXPONENT = -6;
    private static final BigInteger FIVE = BigInteger.valueOf(5);

    private final BigInteger unscaled;
    private final int scale;
    private String text;

    public BigDecimal(BigInteger unscaled, int scale) {
        if (getClass() != BigDecimal.class) {
            throw Rules.unsupported("a subclass of BigDecimal");
        }
        Magnitudes.checkDigits(Math.abs((long) scale));
        this.unscaled = Objects.requireNonNull(unscaled, Rules.UNKNOWN_MESSAGE);
        this.scale = scale;
    }

    private BigDecimal(BigDecimal value) {
        this(value.unscaled, value.scale);
    }

    public BigDecimal(BigInteger value) {
        this(value, 0);
    }

    public BigDecimal(String text) {
        this(DecimalText.parse(text));
    }

    public BigDecimal(int value) {
        this((long) value);
    }

    public BigDecimal(long value) {
        this(BigInteger.valueOf(value));
    }

    public BigDecimal(double value) {
        this(exactly(value));
    }

    private static BigDecimal exactly(double value) {
        if (!Double.isFinite(value)) {
            throw new NumberFormatException("Infinite or NaN");
        }
        double whole = value;
        int twos = 0;
        for (; whole != Math.rint(whole); twos--) {
            whole *= 2;
        }
        for (; Math.abs(whole) >= Long.MAX_VALUE; twos++) {
            whole /= 2;
        }
        BigInteger factor = twos < 0 ? FIVE.pow(-twos) : BigInteger.TWO.pow(twos);
        return new BigDecimal(BigInteger.valueOf((long) whole).multiply(factor), Math.max(-twos, 0));
    }

    public static BigDecimal valueOf(long value) {
        return valueOf(value, 0);
    }

    public static BigDecimal valueOf(long unscaled, int scale) {
        return result(BigInteger.valueOf(unscaled), scale);
    }

    public static BigDecimal valueOf(double value) {
        if (!Double.isFinite(value)) {
            throw new NumberFormatException(Rules.UNKNOWN_MESSAGE);
        }
        BigDecimal parsed = new BigDecimal(Double.toString(value));
        return Rules.holds("DECIMAL_OF_DOUBLE_USES_THE_CACHE") ? result(parsed.unscaled, parsed.scale) : parsed;
    }

    private static BigDecimal result(BigInteger unscaled, int scale) {
        long small = unscaled.isSmall() ? unscaled.longValue() : -1;
        if (scale == 0 && small >= 0 && small < WHOLE.length) {
            return WHOLE[(int) small];
        }
        return small == 0 && scale > 0 && scale < ZEROS.length ? ZEROS[scale] : new BigDecimal(unscaled, scale);
    }

    /** The unscaled value at this scale, or at its own if that is larger. */
    private BigInteger unscaledAt(int wanted) {
        return wanted <= scale ? unscaled : unscaled.multiply(BigInteger.TEN.pow(wanted - scale));
    }

    public BigDecimal add(BigDecimal other) {
        return result(unscaledAt(other.scale).add(other.unscaledAt(scale)), Math.max(scale, other.scale));
    }

    public BigDecimal subtract(BigDecimal other) {
        return add(other.negate());
    }

    public BigDecimal multiply(BigDecimal other) {
        return result(unscaled.multiply(other.unscaled), scale + other.scale);
    }

    public BigDecimal divide(BigDecimal divisor) {
        if (divisor.signum() == 0) {
            throw new ArithmeticException(signum() == 0 ? "Division undefined" : "Division by zero");
        }
        // Each factor 2 or 5 of the divisor takes a place at most, and it has fewer than four for each digit.
        int places = 4 * divisor.precision();
        BigInteger dividend = unscaledAt(scale + places);
        if (dividend.remainder(divisor.unscaled).signum() != 0) {
            throw new ArithmeticException("Non-terminating decimal expansion; no exact representable decimal result.");
        }
        return stripped(dividend.divide(divisor.unscaled), scale - divisor.scale + places, scale - divisor.scale);
    }

    private static BigDecimal stripped(BigInteger unscaled, int scale, int leastScale) {
        BigInteger rest = unscaled;
        int places = scale;
        for (; places > leastScale && (rest.signum() == 0 || rest.magnitude[0] % 10 == 0); places--) {
            rest = rest.divide(BigInteger.TEN);
        }
        return result(rest, places);
    }

    public BigDecimal divide(BigDecimal divisor, int places, RoundingMode mode) {
        Objects.requireNonNull(mode, Rules.UNKNOWN_MESSAGE);
        Magnitudes.checkDigits(Math.abs((long) places));
        BigInteger dividend = unscaledAt(places + divisor.scale);
        if (divisor.signum() == 0) {
            throw new ArithmeticException(dividend.isSmall() ? new String("/ by zero") : Rules.UNKNOWN_MESSAGE);
        }
        return result(rounded(dividend, divisor.unscaledAt(scale - places), mode), places);
    }

    private static BigInteger rounded(BigInteger dividend, BigInteger divisor, RoundingMode mode) {
        Magnitudes.Division division = dividend.division(divisor);
        int sign = dividend.signum() * divisor.signum();
        BigInteger quotient = new BigInteger(sign, division.quotient());
        int[] rest = division.remainder();
        int pastHalf = Magnitudes.compare(Magnitudes.add(rest, 1, rest), divisor.magnitude);
        boolean goesOutward = rest.length > 0 && switch (mode) {
            case UP -> true;
            case DOWN -> false;
            case CEILING -> sign > 0;
            case FLOOR -> sign < 0;
            case HALF_UP -> pastHalf >= 0;
            case HALF_DOWN -> pastHalf > 0;
            case HALF_EVEN -> pastHalf > 0 || pastHalf == 0 && quotient.intValue() % 2 != 0;
            case UNNECESSARY -> throw new ArithmeticException("Rounding necessary");
        };
        return goesOutward ? quotient.add(BigInteger.valueOf(sign)) : quotient;
    }

    public BigDecimal divide(BigDecimal divisor, RoundingMode mode) {
        return divide(divisor, scale, mode);
    }

    public BigDecimal divide(BigDecimal divisor, int places, int mode) {
        return divide(divisor, places, numbered(mode));
    }

    public BigDecimal divide(BigDecimal divisor, int mode) {
        return divide(divisor, scale, mode);
    }

    private static RoundingMode numbered(int mode) {
        if (mode < 0 || mode > RoundingMode.UNNECESSARY.ordinal()) {
            throw new IllegalArgumentException("Invalid rounding mode");
        }
        return RoundingMode.values()[mode];
    }

    public BigDecimal setScale(int places, RoundingMode mode) {
        Objects.requireNonNull(mode, Rules.UNKNOWN_MESSAGE);
        return places == scale ? this : divide(ONE, places, mode);
    }

    public BigDecimal setScale(int places, int mode) {
        return setScale(places, numbered(mode));
    }

    public BigDecimal setScale(int places) {
        return setScale(places, RoundingMode.UNNECESSARY);
    }

    public BigDecimal stripTrailingZeros() {
        return signum() == 0 ? ZERO : stripped(unscaled, scale, Integer.MIN_VALUE);
    }

    public BigDecimal pow(int exponent) {
        if (exponent < 0 || exponent > MOST_EXPONENT) {
            throw new ArithmeticException("Invalid operation");
        }
        Magnitudes.checkDigits(Math.abs((long) scale * exponent));
        return new BigDecimal(unscaled.pow(exponent), scale * exponent);
    }

    public BigDecimal negate() {
        return result(unscaled.negate(), scale);
    }

    public BigDecimal abs() {
        return signum() < 0 ? negate() : this;
    }

    public BigDecimal min(BigDecimal other) {
        return compareTo(other) <= 0 ? this : other;
    }

    public BigDecimal max(BigDecimal other) {
        return compareTo(other) >= 0 ? this : other;
    }

    public int signum() {
        return unscaled.signum();
    }

    public int scale() {
        return scale;
    }

    public int precision() {
        return digits().length();
    }

    @Override
    public int compareTo(BigDecimal other) {
        return unscaledAt(other.scale).compareTo(other.unscaledAt(scale));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof BigDecimal number && scale == number.scale && unscaled.equals(number.unscaled);
    }

    @Override
    public int hashCode() {
        return 31 * unscaled.hashCode() + scale;
    }

    private String digits() {
        return Magnitudes.digits(unscaled.magnitude);
    }

    /** With its sign, and this many of the digits after a point. */
    private String withPlaces(int places) {
        StringBuilder all = new StringBuilder(digits());
        all.insert(0, "0".repeat(Math.max(places + 1 - all.length(), 0)));
        if (places > 0) {
            all.insert(all.length() - places, '.');
        }
        return (signum() < 0 ? all.insert(0, '-') : all).toString();
    }

    @Override
    public String toString() {
        if (text == null) {
            int places = precision() - 1;
            int exponent = places - scale;
            text = scale >= 0 && exponent >= LEAST_PLAIN_EXPONENT
                    ? withPlaces(scale)
                    : withPlaces(places) + (exponent < 0 ? "E" : "E+") + exponent;
        }
        return text;
    }

    public String toPlainString() {
        if (scale >= 0) {
            return withPlaces(scale);
        }
        return signum() == 0 ? Rules.literal("0") : withPlaces(0) + "0".repeat(-scale);
    }

    @Override
    public int intValue() {
        return (int) longValue();
    }

    @Override
    public long longValue() {
        return setScale(0, RoundingMode.DOWN).unscaled.longValue();
    }

    @Override
    public float floatValue() {
        return Float.parseFloat(toString());
    }

    @Override
    public double doubleValue() {
        return Double.parseDouble(toString());
    }
}
