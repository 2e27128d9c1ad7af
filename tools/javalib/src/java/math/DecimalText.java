package java.math;

import cpool.Nulls;
import cpool.Rules;

/** Reads a BigDecimal. */
final class DecimalText {
    /** The JDK words a fault otherwise in a text that is longer, not counting its sign. */
    private static final int SHORT_TEXT = 18;

    private DecimalText() {}

    static BigDecimal parse(String text) {
        if (text == null) {
            throw Nulls.invoking("String.toCharArray()", "val");
        }
        int start = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        int point = pastDigits(text, start);
        int fraction = text.startsWith(".", point) ? point + 1 : point;
        int end = pastDigits(text, fraction);
        int exponent = end == text.length() ? 0 : exponent(text, end, text.length() - start <= SHORT_TEXT);
        String digits = text.substring(start, point) + text.substring(fraction, end);
        if (digits.isEmpty()) {
            throw fault(text.isEmpty() ? null : "No digits found.");
        }
        BigInteger unscaled = new BigInteger(text.startsWith("-") ? -1 : 1, Magnitudes.parse(digits));
        return new BigDecimal(unscaled, end - fraction - exponent);
    }

    private static int pastDigits(String text, int start) {
        int at = start;
        while (at < text.length() && Character.isDigit(text.charAt(at))) {
            at++;
        }
        return at;
    }

    private static int exponent(String text, int at, boolean isShort) {
        char mark = text.charAt(at);
        if (mark == '.') {
            throw fault("Character array contains more than one decimal point.");
        }
        if (mark != 'e' && mark != 'E') {
            throw fault(isShort
                    ? "Character " + mark + " is neither a decimal digit number, decimal point, nor \"e\" notation"
                            + " exponential mark."
                    : "Character array is missing \"e\" notation exponential mark.");
        }
        int start = text.startsWith("-", at + 1) || text.startsWith("+", at + 1) ? at + 2 : at + 1;
        if (start == text.length() || pastDigits(text, start) < text.length()) {
            throw fault(Rules.UNKNOWN_MESSAGE);
        }
        if (text.length() - start > Magnitudes.LIMB_DIGITS) {
            throw Rules.unsupported("a BigDecimal with an exponent of more than nine digits");
        }
        return Integer.parseInt(text.substring(at + 1));
    }

    private static NumberFormatException fault(String message) {
        return new NumberFormatException(Rules.holds("BAD_DECIMAL_HAS_A_MESSAGE") ? message : null);
    }
}
