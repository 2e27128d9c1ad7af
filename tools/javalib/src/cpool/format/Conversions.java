package cpool.format;

import static cpool.format.Specifier.ABSENT;
import static cpool.format.Specifier.ALTERNATE;
import static cpool.format.Specifier.GROUPED;
import static cpool.format.Specifier.LEFT;
import static cpool.format.Specifier.PARENTHESES;
import static cpool.format.Specifier.PLUS;
import static cpool.format.Specifier.SPACE;
import static cpool.format.Specifier.UPPER_CASE;
import static cpool.format.Specifier.ZEROS;

import cpool.Rules;
import cpool.Startup;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.IllegalFormatCodePointException;
import java.util.IllegalFormatConversionException;
import java.util.Locale;

/** Turns one argument into the text that its specifier asks for. */
public final class Conversions {
    private static final int GROUP_SIZE = 3;
    private static final int DEFAULT_PRECISION = 6;

    private Conversions() {}

    public static String convert(Specifier specifier, Object value, Locale locale) {
        String text = unpadded(specifier, value, locale);
        if (specifier.width == ABSENT) {
            return text == null ? "null" : text;
        }
        if (specifier.conversion == '%' && !Rules.holds("FORMAT_PADS_PERCENT_SIGN")) {
            return text;
        }
        String padding = " ".repeat(Math.max(0, specifier.width - text.length()));
        return specifier.has(LEFT) ? text.concat(padding) : padding.concat(text);
    }

    private static String unpadded(Specifier specifier, Object value, Locale locale) {
        switch (specifier.conversion) {
            case 'n':
                return "\n";
            case '%':
                return "%";
            case 'b':
                boolean truth = value instanceof Boolean given ? given : value != null;
                return general(specifier, truth ? "true" : "false", locale);
            case 's':
                specifier.refuse("#");
                return general(specifier, value == null ? "null" : value.toString(), locale);
            default:
                break;
        }
        if (value == null) {
            return general(specifier, "null", locale);
        }
        return switch (specifier.conversion) {
            case 'h' -> general(specifier, Integer.toHexString(value.hashCode()), locale);
            case 'c' -> general(specifier, character(specifier, value), locale);
            case 'd' -> decimal(specifier, value, locale);
            case 'o', 'x' -> unsigned(specifier, value);
            default -> floating(specifier, value, locale);
        };
    }

    private static String general(Specifier specifier, String text, Locale locale) {
        boolean cut = specifier.precision != ABSENT && specifier.precision < text.length();
        String shown = cut ? text.substring(0, specifier.precision) : text;
        if (!specifier.has(UPPER_CASE)) {
            return shown;
        }
        boolean localized = locale != null && Rules.holds("FORMAT_UPPER_CASES_BY_ITS_LOCALE");
        return shown.toUpperCase(localized ? locale : Locale.getDefault());
    }

    private static RuntimeException mismatch(Specifier specifier, Object value) {
        return new IllegalFormatConversionException(specifier.conversion, value.getClass());
    }

    private static String character(Specifier specifier, Object value) {
        if (value instanceof Character) {
            return value.toString();
        }
        if (value instanceof Long) {
            throw mismatch(specifier, value);
        }
        int codePoint = (int) integer(specifier, value);
        if (!Character.isValidCodePoint(codePoint)) {
            throw new IllegalFormatCodePointException(codePoint);
        }
        return new String(Character.toChars(codePoint));
    }

    private static boolean isInteger(Object value) {
        return value instanceof Integer || value instanceof Long || value instanceof Short || value instanceof Byte;
    }

    private static long integer(Specifier specifier, Object value) {
        if (isInteger(value)) {
            return ((Number) value).longValue();
        }
        if (value instanceof BigInteger && specifier.conversion != 'c') {
            throw Rules.unsupported("%" + specifier.conversion + " of a BigInteger");
        }
        throw mismatch(specifier, value);
    }

    private static String decimal(Specifier specifier, Object value, Locale locale) {
        String digits = isInteger(value) || !(value instanceof BigInteger big)
                ? Long.toString(integer(specifier, value))
                : big.signum() == 0 ? "0" : big.toString();
        Separators separators = separators(locale);
        if (specifier.flags == 0) {
            return digits;
        }
        boolean negative = digits.startsWith("-");
        String magnitude = negative ? digits.substring(1) : digits;
        return signed(specifier, negative, localize(specifier, magnitude, separators), true);
    }

    private static String unsigned(Specifier specifier, Object value) {
        long bits = integer(specifier, value);
        specifier.refuse("( +");
        if (!(value instanceof Long)) {
            int size = value instanceof Integer ? Integer.SIZE : value instanceof Short ? Short.SIZE : Byte.SIZE;
            bits &= (1L << size) - 1;
        }
        boolean octal = specifier.conversion == 'o';
        String prefix = !specifier.has(ALTERNATE) ? "" : octal ? "0" : "0x";
        String digits = octal ? Long.toOctalString(bits) : Long.toHexString(bits);
        return inCase(specifier, fill(specifier, prefix, digits));
    }

    private static String floating(Specifier specifier, Object value, Locale locale) {
        if (!(value instanceof Double || value instanceof Float)) {
            return exact(specifier, value, locale);
        }
        double number = ((Number) value).doubleValue();
        if (Double.isNaN(number)) {
            return inCase(specifier, "NaN");
        }
        boolean negative = Double.doubleToLongBits(number) < 0;
        double magnitude = Math.abs(number);
        if (Double.isInfinite(number)) {
            return inCase(specifier, signed(specifier, negative, "Infinity", false));
        }
        String text;
        if (specifier.conversion == 'a') {
            if (specifier.has(ZEROS)) {
                throw Rules.unsupported("the flag 0 with %a, which the JDKs pad unevenly");
            }
            text = HexFloat.format(magnitude, specifier.precision);
        } else {
            text = localize(specifier, decimalDigits(specifier, magnitude), separators(locale));
        }
        return inCase(specifier, signed(specifier, negative, text, true));
    }

    private static String exact(Specifier specifier, Object value, Locale locale) {
        if (!(value instanceof BigDecimal number)) {
            throw mismatch(specifier, value);
        }
        if (specifier.conversion != 'f' || specifier.has(ALTERNATE) || number.signum() == 0 && number.scale() < 0) {
            throw Rules.unsupported("this format of a BigDecimal");
        }
        int precision = specifier.precision == ABSENT ? DEFAULT_PRECISION : specifier.precision;
        String digits = number.abs().setScale(precision, RoundingMode.HALF_UP).toPlainString();
        return signed(specifier, number.signum() < 0, localize(specifier, digits, separators(locale)), true);
    }

    private static String decimalDigits(Specifier specifier, double magnitude) {
        Decimal decimal = new Decimal(magnitude);
        int precision = specifier.precision == ABSENT ? DEFAULT_PRECISION : specifier.precision;
        return switch (specifier.conversion) {
            case 'f' -> decimal.fixed(precision, specifier.has(ALTERNATE));
            case 'e' -> decimal.scientific(precision, specifier.has(ALTERNATE));
            default -> decimal.general(Math.max(precision, 1));
        };
    }

    private static Separators separators(Locale locale) {
        Startup.reachNumberFormat();
        return Separators.of(locale);
    }

    /** Puts the locale's separators into digits that have at most a point. */
    private static String localize(Specifier specifier, String digits, Separators separators) {
        String text = digits.replace('.', separators.decimal);
        if (!specifier.has(GROUPED) || digits.indexOf('e') >= 0) {
            return text;
        }
        int point = digits.indexOf('.');
        int wholeLength = point < 0 ? digits.length() : point;
        StringBuilder grouped = new StringBuilder(text);
        for (int at = wholeLength - GROUP_SIZE; at > 0; at -= GROUP_SIZE) {
            grouped.insert(at, separators.grouping);
        }
        return grouped.toString();
    }

    private static String signed(Specifier specifier, boolean negative, String digits, boolean fills) {
        boolean enclosed = negative && specifier.has(PARENTHESES);
        String positive = specifier.has(PLUS) ? "+" : specifier.has(SPACE) ? " " : "";
        String sign = enclosed ? "(" : negative ? "-" : positive;
        String rest = enclosed ? digits.concat(")") : digits;
        return fills ? fill(specifier, sign, rest) : sign.concat(rest);
    }

    /** Joins the two, with zeros between them if the specifier asks for that. */
    private static String fill(Specifier specifier, String prefix, String rest) {
        int zeros = specifier.has(ZEROS) ? specifier.width - prefix.length() - rest.length() : 0;
        return zeros > 0 ? prefix + "0".repeat(zeros) + rest : prefix.concat(rest);
    }

    private static String inCase(Specifier specifier, String text) {
        return specifier.has(UPPER_CASE) ? text.toUpperCase(Locale.ROOT) : text;
    }
}
