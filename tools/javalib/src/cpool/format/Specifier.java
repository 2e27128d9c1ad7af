package cpool.format;

import cpool.Rules;
import java.util.DuplicateFormatFlagsException;
import java.util.FormatFlagsConversionMismatchException;
import java.util.IllegalFormatFlagsException;
import java.util.IllegalFormatPrecisionException;
import java.util.IllegalFormatWidthException;
import java.util.MissingFormatArgumentException;
import java.util.MissingFormatWidthException;
import java.util.UnknownFormatConversionException;

/** One %[index$][flags][width][.precision]conversion of a format string, parsed and checked. */
public final class Specifier {
    static final int ABSENT = -1;

    /** A flag's bit is its place here, which is also its place in messages. ^ is upper case. */
    private static final String FLAG_NAMES = "-^#+ 0,(<";
    static final int LEFT = 1;
    static final int UPPER_CASE = 1 << 1;
    static final int ALTERNATE = 1 << 2;
    static final int PLUS = 1 << 3;
    static final int SPACE = 1 << 4;
    static final int ZEROS = 1 << 5;
    static final int GROUPED = 1 << 6;
    static final int PARENTHESES = 1 << 7;
    private static final int PREVIOUS = 1 << 8;

    private static final String CONVERSIONS = "sdfn%bcxoegahSBCXEGAH";
    private static final String DATE_SUFFIXES = "HIklMSLNpzZsQBbhAaCYyjmdeRTrDFc";
    private static final int LONGEST_NUMBER = 9;

    public final int start;
    public int end;
    public int width = ABSENT;
    public int precision = ABSENT;
    public Specifier following;

    int flags;
    /** In lower case. */
    char conversion;

    private int writtenIndex = ABSENT;
    private int argumentIndex = ABSENT;

    /** The first specifier of the format, linked to the others, or null if it has none. */
    public static Specifier parseAll(String format) {
        Specifier first = null;
        Specifier last = null;
        int nextOrdinary = 0;
        int previous = ABSENT;
        for (int at = format.indexOf('%'); at >= 0; at = format.indexOf('%', last.end)) {
            Specifier parsed = new Specifier(format, at);
            if (parsed.takesArgument()) {
                if (!parsed.has(PREVIOUS)) {
                    previous = parsed.writtenIndex > 0 ? parsed.writtenIndex - 1 : nextOrdinary++;
                }
                parsed.argumentIndex = previous;
            }
            if (last == null) {
                first = parsed;
            } else {
                last.following = parsed;
            }
            last = parsed;
        }
        return first;
    }

    private Specifier(String format, int start) {
        this.start = start;
        end = start + 1;
        int duplicate = isLetter(peek(format)) ? 0 : readModifiers(format);
        char letter = peek(format);
        if (!isLetter(letter) && letter != '%') {
            char blamed = start + 1 < format.length() ? format.charAt(start + 1) : '%';
            throw new UnknownFormatConversionException(String.valueOf(blamed));
        }
        end++;
        if (writtenIndex == 0) {
            throw Rules.unsupported("the argument index 0 in a format");
        }
        if (duplicate != 0) {
            throw new DuplicateFormatFlagsException(flagNames(duplicate));
        }
        if (CONVERSIONS.indexOf(letter) < 0) {
            throw unknown(letter, peek(format));
        }
        boolean upperCase = letter >= 'A' && letter <= 'Z';
        conversion = upperCase ? Character.toLowerCase(letter) : letter;
        flags |= upperCase ? UPPER_CASE : 0;
        if (end - start > 2) {
            check();
        }
    }

    private static RuntimeException unknown(char letter, char suffix) {
        if (letter != 't' && letter != 'T' || !isLetter(suffix) && suffix != '%') {
            return new UnknownFormatConversionException(String.valueOf(letter));
        }
        if (DATE_SUFFIXES.indexOf(suffix) < 0) {
            return new UnknownFormatConversionException("t" + suffix);
        }
        throw Rules.unsupported("formatting a date or time with %" + letter + suffix);
    }

    /** Reads up to the conversion. Returns the first flag that stands twice, or 0. */
    private int readModifiers(String format) {
        int number = readNumber(format);
        if (number != ABSENT && peek(format) == '$') {
            writtenIndex = number;
            end++;
        } else {
            end = start + 1;
        }
        int duplicate = 0;
        for (int place; (place = FLAG_NAMES.indexOf(peek(format))) >= 0; end++) {
            if (1 << place == UPPER_CASE) {
                break;
            }
            duplicate = duplicate == 0 ? flags & 1 << place : duplicate;
            flags |= 1 << place;
        }
        width = readNumber(format);
        if (peek(format) == '.') {
            end++;
            precision = readNumber(format);
            end -= precision == ABSENT ? 1 : 0;
        }
        return duplicate;
    }

    private int readNumber(String format) {
        int first = end;
        int number = 0;
        for (char digit; (digit = peek(format)) >= '0' && digit <= '9'; end++) {
            number = number * 10 + digit - '0';
        }
        if (end - first > LONGEST_NUMBER) {
            throw Rules.unsupported("a number of ten digits or more in a format");
        }
        return end == first ? ABSENT : number;
    }

    private char peek(String format) {
        return end < format.length() ? format.charAt(end) : 0;
    }

    private static boolean isLetter(char c) {
        return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z';
    }

    private void check() {
        switch (conversion) {
            case 's', 'b', 'h' -> {
                refuse(conversion == 's' ? "" : "#");
                needWidth(LEFT);
                refuse("+ 0,(");
            }
            case 'c' -> {
                refusePrecision();
                refuse("#+ 0,(");
                needWidth(LEFT);
            }
            case 'd', 'o', 'x' -> {
                checkNumberFlags();
                refusePrecision();
                refuse(conversion == 'd' ? "#" : ",");
            }
            case 'n', '%' -> checkText();
            default -> {
                checkNumberFlags();
                refuse(conversion == 'a' ? "(," : conversion == 'e' ? "," : conversion == 'g' ? "#" : "");
            }
        }
    }

    private void checkText() {
        refusePrecision();
        if (conversion == 'n' && width != ABSENT) {
            throw new IllegalFormatWidthException(width);
        }
        if (has(conversion == 'n' ? ~0 : ~LEFT)) {
            throw new IllegalFormatFlagsException(flagNames(flags));
        }
        needWidth(LEFT);
    }

    private void checkNumberFlags() {
        needWidth(LEFT | ZEROS);
        if (has(PLUS) && has(SPACE) || has(LEFT) && has(ZEROS)) {
            throw new IllegalFormatFlagsException(flagNames(flags));
        }
    }

    private void needWidth(int paddingFlags) {
        if (width == ABSENT && has(paddingFlags)) {
            throw new MissingFormatWidthException(toString());
        }
    }

    private void refusePrecision() {
        if (precision != ABSENT) {
            throw new IllegalFormatPrecisionException(precision);
        }
    }

    /** Throws if one of these flags is set. Where only one is blamed, it is the first named. */
    void refuse(String names) {
        int blamed = 0;
        for (int i = 0; flags != 0 && i < names.length(); i++) {
            int flag = flags & 1 << FLAG_NAMES.indexOf(names.charAt(i));
            if (flag != 0 && (blamed == 0 || Rules.holds("FORMAT_BLAMES_EVERY_FLAG"))) {
                blamed |= flag;
            }
        }
        if (blamed != 0) {
            throw new FormatFlagsConversionMismatchException(flagNames(blamed), conversion);
        }
    }

    boolean has(int anyOfFlags) {
        return (flags & anyOfFlags) != 0;
    }

    private boolean takesArgument() {
        return conversion != 'n' && conversion != '%';
    }

    public boolean isString() {
        return conversion == 's';
    }

    /** The flags as FormattableFlags numbers them, which our bits follow. */
    public int formattableFlags() {
        return flags;
    }

    /** This specifier's argument. A null array supplies null for every one. */
    public Object pick(Object[] arguments) {
        if (!takesArgument()) {
            return null;
        }
        if (argumentIndex == ABSENT || arguments != null && argumentIndex >= arguments.length) {
            throw new MissingFormatArgumentException(toString());
        }
        return arguments == null ? null : arguments[argumentIndex];
    }

    private static String flagNames(int flags) {
        StringBuilder names = new StringBuilder();
        for (int place = 0; place < FLAG_NAMES.length(); place++) {
            if ((flags & 1 << place) != 0) {
                names.append(FLAG_NAMES.charAt(place));
            }
        }
        return names.toString();
    }

    /** As messages spell it, with the index after the flags. */
    @Override
    public String toString() {
        return "%"
                + flagNames(flags & ~UPPER_CASE)
                + (writtenIndex > 0 && !has(PREVIOUS) && takesArgument() ? writtenIndex + "$" : "")
                + (width == ABSENT ? "" : width)
                + (precision == ABSENT ? "" : "." + precision)
                + (has(UPPER_CASE) ? Character.toUpperCase(conversion) : conversion);
    }
}
