package cpool.format;

/** The %a form of a finite number that is not negative. */
final class HexFloat {
    private static final int FRACTION_DIGITS = 13;
    private static final int DIGIT_BITS = 4;
    /** Two to this power makes every subnormal number normal. */
    private static final int NORMALIZING_EXPONENT = 54;

    private HexFloat() {}

    static String format(double value, int precision) {
        String exact = Double.toHexString(value);
        if (precision == Specifier.ABSENT) {
            return exact;
        }
        int places = Math.max(precision, 1);
        String text = value == 0 || places >= FRACTION_DIGITS ? exact : rounded(value, places);
        int exponentAt = text.indexOf('p');
        int missing = places - (exponentAt - text.indexOf('.') - 1);
        return text.substring(0, exponentAt) + "0".repeat(missing) + text.substring(exponentAt);
    }

    /** Rounds half to even, and writes even a subnormal number with a leading 1. */
    private static String rounded(double value, int places) {
        int scale = value < Double.MIN_NORMAL ? NORMALIZING_EXPONENT : 0;
        long bits = Double.doubleToLongBits(value * (1L << scale));
        int dropped = (FRACTION_DIGITS - places) * DIGIT_BITS;
        bits += (1L << dropped - 1) - 1 + (bits >> dropped & 1);
        String kept = Long.toHexString(bits >> dropped);
        long exponent = (bits >> FRACTION_DIGITS * DIGIT_BITS) - Double.MAX_EXPONENT - scale;
        return "0x1." + kept.substring(kept.length() - places) + "p" + exponent;
    }
}
