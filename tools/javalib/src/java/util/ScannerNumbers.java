package java.util;

import cpool.Rules;
import cpool.format.Separators;

/** The forms of numbers that a Scanner accepts, as its documentation gives them. */
final class ScannerNumbers {
    private static final int GROUP_SIZE = 3;
    private static final int DECIMAL = 10;
    /** What some locales and releases write for infinity and NaN. */
    private static final String SPECIAL_VALUES = "\u221e\ufffd";
    private static final String HEX_FLOAT = "[-+]?0[xX]\\p{XDigit}*\\.\\p{XDigit}+([pP][-+]?\\d+)?";

    private final String token;
    private final int radix;
    private final Separators separators;
    /** The token without its group separators, and with a point as its decimal separator. */
    private String plain;
    private int at;

    private ScannerNumbers(String token, int radix, Locale locale) {
        this.token = token;
        this.radix = radix;
        separators = Separators.of(locale);
        plain = token;
    }

    static boolean isRadix(int radix) {
        return radix >= Character.MIN_RADIX && radix <= Character.MAX_RADIX;
    }

    /**
     * A box of the type with this descriptor, or null if the token has another form. Throws
     * NumberFormatException if it has the form, but not a value of that type.
     */
    static Object parse(String token, char type, int radix, Locale locale) {
        if (type == 'Z') {
            boolean truth = token.equalsIgnoreCase("true");
            return truth || token.equalsIgnoreCase("false") && token.indexOf('\u017f') < 0 ? truth : null;
        }
        if (!isRadix(radix)) {
            throw Rules.unsupported("scanning in the radix " + radix);
        }
        ScannerNumbers number = new ScannerNumbers(token, radix, locale);
        if (!(type == 'F' || type == 'D' ? number.isFloating() : number.isInteger())) {
            return null;
        }
        return switch (type) {
            case 'B' -> Byte.valueOf(number.plain, radix);
            case 'S' -> Short.valueOf(number.plain, radix);
            case 'I' -> Integer.valueOf(number.plain, radix);
            case 'J' -> Long.valueOf(number.plain, radix);
            case 'F' -> Float.valueOf(number.plain);
            default -> Double.valueOf(number.plain);
        };
    }

    private char peek() {
        char c = at < token.length() ? token.charAt(at) : 0;
        if (c > '~' && (Character.digit(c, Character.MAX_RADIX) >= 0 || SPECIAL_VALUES.indexOf(c) >= 0)) {
            throw Rules.unsupported("scanning a number from digits or signs outside ASCII");
        }
        return c;
    }

    private boolean skip(char one, char other) {
        char c = peek();
        boolean found = c == one || c == other;
        at += found ? 1 : 0;
        return found;
    }

    /** Decimal digits fit the form in any radix. */
    private int skipDigits() {
        int start = at;
        for (char c; (c = peek()) >= '0' && c <= '9' || radix > DECIMAL && Character.digit(c, radix) >= 0; ) {
            at++;
        }
        return at - start;
    }

    /** Digits, in groups or not. Returns how many there are in the first group, or -1 for bad groups. */
    private int skipNumeral() {
        char first = peek();
        int count = skipDigits();
        if (peek() != separators.grouping) {
            return count;
        }
        boolean sound = count > 0 && count <= GROUP_SIZE && first != '0';
        while (sound && skip(separators.grouping, separators.grouping)) {
            sound = skipDigits() == GROUP_SIZE;
        }
        plain = token.replace(String.valueOf(separators.grouping), "");
        return sound ? count : -1;
    }

    private boolean isInteger() {
        skip('+', '-');
        return skipNumeral() > 0 && at == token.length();
    }

    private boolean isFloating() {
        skip('+', '-');
        String unsigned = token.substring(at);
        if (unsigned.equals("NaN") || unsigned.equals("Infinity")) {
            return true;
        }
        if (unsigned.regionMatches(true, 0, "0x", 0, 2)) {
            if (separators.decimal != '.') {
                throw Rules.unsupported("scanning a hexadecimal fraction in a locale with a decimal comma");
            }
            return token.matches(HEX_FLOAT);
        }
        int whole = skipNumeral();
        int fraction = skip(separators.decimal, separators.decimal) ? skipDigits() : 0;
        if (whole < 0 || whole + fraction == 0) {
            return false;
        }
        if (skip('e', 'E')) {
            skip('+', '-');
            if (skipDigits() == 0) {
                return false;
            }
        }
        plain = plain.replace(separators.decimal, '.');
        return at == token.length();
    }
}
