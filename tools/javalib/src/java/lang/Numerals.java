package java.lang;

import cpool.Nulls;
import cpool.Rules;
import java.util.Objects;

/** What the integer boxes share: digits in and out. `max` is a signed type's MAX_VALUE. */
final class Numerals {
    static final int BINARY = 2;
    static final int OCTAL = 8;
    static final int DECIMAL = 10;
    static final int HEX = 16;
    static final int CACHE_SIZE = 256;

    private Numerals() {}

    static String property(String name) {
        return name == null || name.isEmpty() ? null : System.getProperty(name);
    }

    static int usable(int radix) {
        return radix < Character.MIN_RADIX || radix > Character.MAX_RADIX ? DECIMAL : radix;
    }

    static native String signed(long value, int radix);

    static native String unsigned(long value, int radix);

    static native long divideUnsigned(long dividend, long divisor);

    /** Whether there are digits from `start` on, nothing else, and their unsigned value is at most `limit`. */
    private static native boolean fits(String text, int start, int radix, long limit);

    /** The value of digits that fit. */
    private static native long magnitude(String text, int start, int radix);

    static long parse(String text, int radix, long max) {
        checkArguments(text, radix);
        if (!isSigned(text, radix, max)) {
            boolean named = radix != DECIMAL && Rules.holds("NUMBER_MESSAGES_ARE_FULLER");
            throw new NumberFormatException(
                    "For input string: \"" + text + "\"" + (named ? " under radix " + radix : ""));
        }
        return signedValue(text, radix);
    }

    private static void checkArguments(String text, int radix) {
        if (text == null) {
            throw new NumberFormatException(
                    Rules.holds("NUMBER_MESSAGES_ARE_FULLER") ? "Cannot parse null string" : "null");
        }
        if (radix < Character.MIN_RADIX) {
            throw new NumberFormatException("radix " + radix + " less than Character.MIN_RADIX");
        }
        if (radix > Character.MAX_RADIX) {
            throw new NumberFormatException("radix " + radix + " greater than Character.MAX_RADIX");
        }
    }

    private static int signLength(String text) {
        return !text.isEmpty() && (text.charAt(0) == '-' || text.charAt(0) == '+') ? 1 : 0;
    }

    private static boolean isSigned(String text, int radix, long max) {
        int start = signLength(text);
        return fits(text, start, radix, start > 0 && text.charAt(0) == '-' ? max + 1 : max);
    }

    private static long signedValue(String text, int radix) {
        long magnitude = magnitude(text, signLength(text), radix);
        return text.charAt(0) == '-' ? -magnitude : magnitude;
    }

    static String part(CharSequence text, int start, int end) {
        TextBounds.checkPlainRange(start, end, Objects.requireNonNull(text).length());
        return text.subSequence(start, end).toString();
    }

    static long parsePart(CharSequence text, int start, int end, int radix, long max) {
        String digits = part(text, start, end);
        if (usable(radix) != radix || !isSigned(digits, radix, max)) {
            throw new NumberFormatException(Rules.UNKNOWN_MESSAGE);
        }
        return signedValue(digits, radix);
    }

    static long parseUnsigned(String text, int radix, long limit) {
        int start = text != null && text.startsWith("+") ? 1 : 0;
        if (text == null || usable(radix) != radix || !fits(text, start, radix, limit)) {
            throw new NumberFormatException(Rules.UNKNOWN_MESSAGE);
        }
        return magnitude(text, start, radix);
    }

    static int parseNarrow(String text, int radix, int max) {
        int value = Integer.parseInt(text, radix);
        if (value < ~max || value > max) {
            throw new NumberFormatException("Value out of range. Value:\"" + text + "\" Radix:" + radix);
        }
        return value;
    }

    static long decode(String text, long max) {
        if (text == null) {
            throw Nulls.invoking("String.isEmpty()", "nm");
        }
        if (text.isEmpty()) {
            throw new NumberFormatException("Zero length string");
        }
        String number = text.substring(signLength(text));
        int prefix = number.startsWith("0x") || number.startsWith("0X") ? 2 : number.startsWith("#") ? 1 : 0;
        boolean octal = prefix == 0 && number.length() > 1 && number.startsWith("0");
        String digits = number.substring(octal ? 1 : prefix);
        if (signLength(digits) > 0) {
            throw new NumberFormatException("Sign character in wrong position");
        }
        return parse(text.startsWith("-") ? "-" + digits : digits, octal ? OCTAL : prefix > 0 ? HEX : DECIMAL, max);
    }

    static int decodeNarrow(String text, int max) {
        long value = decode(text, Integer.MAX_VALUE);
        if (value < ~max || value > max) {
            throw new NumberFormatException("Value " + value + " out of range from input " + text);
        }
        return (int) value;
    }
}
