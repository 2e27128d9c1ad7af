package java.lang;

import cpool.Nulls;
import cpool.Rules;

/** What Float and Double share: their syntax, their hexadecimal form, and which of their texts are literals. */
final class FloatText {
    private static final int FRACTION_BITS = Double.PRECISION - 1;

    private final String text;
    private int at;

    private FloatText(String text) {
        this.text = text;
    }

    static String shareIfLiteral(String digits, double value) {
        boolean literal = !Double.isFinite(value) || value == 0 && Rules.holds("ZERO_TEXT_IS_LITERAL");
        return literal ? Rules.literal(digits) : digits;
    }

    static String hexadecimal(double value, int minExponent) {
        if (!Double.isFinite(value)) {
            return Double.toString(value);
        }
        int exponent = value == 0 ? 0 : Math.max(Math.getExponent(value), minExponent);
        long bits = (long) Math.scalb(Math.abs(value), FRACTION_BITS - exponent);
        String digits = Long.toHexString(bits | 1L << FRACTION_BITS);
        int end = digits.length();
        while (end > 2 && digits.charAt(end - 1) == '0') {
            end--;
        }
        String sign = Math.copySign(1, value) < 0 ? "-" : "";
        return sign + "0x" + (bits >> FRACTION_BITS) + "." + digits.substring(1, end) + "p" + exponent;
    }

    /** The nearest double, or float if `single`, to the number that the text starts with. */
    private static native double nearest(String text, boolean single);

    static double parse(String text, boolean single) {
        if (text == null) {
            throw Nulls.invoking(
                    Rules.holds("FLOAT_PARSER_MEASURES_FIRST") ? "String.length()" : "String.trim()", "in");
        }
        String trimmed = text.trim();
        if (trimmed.isEmpty()) {
            throw new NumberFormatException("empty String");
        }
        if (!new FloatText(trimmed).isNumber()) {
            String shown = trimmed != text && Rules.holds("FLOAT_PARSER_MEASURES_FIRST") ? text : trimmed;
            throw new NumberFormatException("For input string: \"" + shown + "\"");
        }
        return nearest(trimmed, single);
    }

    private boolean isNumber() {
        skipOneOf("+-");
        if (isRest("NaN") || isRest("Infinity")) {
            return true;
        }
        boolean hex = text.regionMatches(true, at, "0x", 0, 2);
        at += hex ? 2 : 0;
        String digits = hex ? "0123456789abcdefABCDEF" : "0123456789";
        boolean valid = skipAllOf(digits);
        if (skipOneOf(".")) {
            valid |= skipAllOf(digits);
            if (text.startsWith(".", at) && (!hex || Rules.holds("FLOAT_PARSER_MEASURES_FIRST"))) {
                throw new NumberFormatException("multiple points");
            }
        }
        if (skipOneOf(hex ? "pP" : "eE")) {
            skipOneOf("+-");
            valid &= skipAllOf("0123456789");
        } else {
            valid &= !hex;
        }
        skipOneOf("fFdD");
        return valid && at == text.length();
    }

    private boolean isRest(String word) {
        return text.length() - at == word.length() && text.endsWith(word);
    }

    private boolean skipOneOf(String units) {
        boolean found = at < text.length() && units.indexOf(text.charAt(at)) >= 0;
        at += found ? 1 : 0;
        return found;
    }

    private boolean skipAllOf(String units) {
        boolean found = false;
        while (skipOneOf(units)) {
            found = true;
        }
        return found;
    }
}
