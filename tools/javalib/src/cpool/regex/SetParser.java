package cpool.regex;

import cpool.Rules;
import java.util.regex.Pattern;

/** Parses what matches one character: classes in brackets, and escapes. */
final class SetParser {
    private static final int HEXADECIMAL = 16;
    private static final int OCTAL = 8;
    private static final int LAST_OCTAL_ESCAPE = 0xff;
    private static final int CONTROL_BIT = 0x40;
    private static final int UNICODE_ESCAPE_DIGITS = 4;

    private final Cursor in;

    SetParser(Cursor in) {
        this.in = in;
    }

    /** After the opening bracket. */
    CharSet bracketed() {
        boolean negated = in.peekRaw(0) == '^' && in.skip('^');
        // Nested classes that the negation does not cover.
        CharSet exempt = null;
        boolean afterNested = false;
        CharSet intersection = null;
        CharSet union = null;
        while (union == null && intersection == null && exempt == null || !in.skip(']')) {
            if (in.peek() == Cursor.END) {
                throw in.error("Unclosed character class");
            }
            if (in.skip('[')) {
                afterNested = true;
                CharSet set = bracketed();
                if (negated && !Rules.holds("REGEX_NEGATION_COVERS_WHOLE_CLASS")) {
                    exempt = either(exempt, set);
                } else {
                    union = either(union, set);
                }
            } else if (atIntersection()) {
                if (negated && !Rules.holds("REGEX_NEGATION_COVERS_WHOLE_CLASS")) {
                    throw in.unsupported("&& in a negated class on Java 8");
                }
                intersection = both(intersection, union);
                union = null;
                afterNested = false;
            } else {
                if (afterNested && (intersection != null || exempt != null)) {
                    throw in.unsupported("characters after a nested class, with ^ or &&");
                }
                union = either(union, member());
            }
        }
        if (union == null && exempt != null) {
            return exempt;
        }
        CharSet set = both(intersection, union);
        return negated ? either(exempt, set.complement()) : set;
    }

    private boolean atIntersection() {
        if (in.peek() != '&') {
            return false;
        }
        if (in.has(Pattern.COMMENTS)) {
            throw in.unsupported("& in a class with comments on");
        }
        if (in.peekRaw(1) != '&') {
            return false;
        }
        if (in.peekRaw(2) == '&') {
            throw in.unsupported("&&&");
        }
        return in.skip('&') && in.skip('&');
    }

    private static CharSet either(CharSet earlier, CharSet next) {
        return earlier == null ? next : earlier.or(next);
    }

    private CharSet both(CharSet earlier, CharSet next) {
        if (next == null) {
            throw in.unsupported("&& with an empty side");
        }
        return earlier == null ? next : earlier.and(next);
    }

    /** A character, a range or an escape for a set. */
    private CharSet member() {
        int first = in.take();
        if (first == '\\') {
            if (in.peekRaw(0) == 'v' && in.peekRaw(1) == '-') {
                throw in.unsupported("\\v before a hyphen");
            }
            if (in.peekRaw(0) == Cursor.END) {
                throw in.error("Unclosed character class", 1);
            }
            CharSet named = escapedSet();
            if (named != null) {
                return named;
            }
            first = escapedCharacter();
        }
        first = Cursor.unquoted(first);
        if (in.peek() != '-' || in.peekRaw(1) == ']' || in.peekRaw(1) == '[') {
            return CharSet.single(first, in.flags);
        }
        in.take();
        int last = rangeEnd();
        if (last < first) {
            throw in.error("Illegal character range");
        }
        return CharSet.range(first, last, in.flags);
    }

    private int rangeEnd() {
        int last = in.take();
        if (last != '\\') {
            return last == Cursor.END ? last : Cursor.unquoted(last);
        }
        if ("vpP".indexOf(in.peekRaw(0)) >= 0) {
            throw in.unsupported("a range that ends in \\v or \\p");
        }
        return escapedSet() == null ? escapedCharacter() : -1;
    }

    /** After a backslash: the set that it names, or null, with nothing taken, if it names none. */
    CharSet escapedSet() {
        int letter = in.peekRaw(0);
        boolean unicode = in.has(Pattern.UNICODE_CHARACTER_CLASS);
        CharSet set = switch (letter) {
            case 'd', 'D' -> unicode ? Property.method("Digit") : CharSet.ranges("09");
            case 's', 'S' -> unicode ? Property.unicodeSpace() : CharSet.ranges("\t\r  ");
            case 'w', 'W' -> unicode ? Property.unicodeWord() : CharSet.ranges("09AZ__az");
            case 'v', 'V' -> CharSet.ranges("\n\r\u0085\u0085\u2028\u2029");
            case 'h', 'H' -> CharSet.ranges(
                    "\t\t  \u00a0\u00a0\u1680\u1680\u180e\u180e\u2000\u200a\u202f\u202f\u205f\u205f\u3000\u3000");
            default -> null;
        };
        if (set == null && letter != 'p' && letter != 'P') {
            return null;
        }
        in.takeRaw();
        set = set == null ? Property.named(propertyName(), in.flags) : set;
        return letter < 'a' ? set.complement() : set;
    }

    private String propertyName() {
        StringBuilder name = new StringBuilder();
        boolean braced = in.skip('{');
        do {
            int c = in.takeRaw();
            if (c < ' ' || c > '~') {
                throw in.unsupported("a malformed \\p");
            }
            name.append((char) c);
        } while (braced && !in.skip('}'));
        return name.toString();
    }

    /** After a backslash: the one character that it stands for. */
    int escapedCharacter() {
        int letter = in.takeRaw();
        return switch (letter) {
            case 'a' -> '\007';
            case 'e' -> '\033';
            case 'f' -> '\f';
            case 'n' -> '\n';
            case 'r' -> '\r';
            case 't' -> '\t';
            case '0' -> octal();
            case 'x' -> hexadecimal();
            case 'u' -> unicode();
            case 'c' -> control();
            case 'N', 'X' -> throw in.unsupported("\\" + (char) letter);
            case Cursor.END -> throw in.trailingBackslash();
            default -> {
                if (letter <= 'z' && Character.isLetterOrDigit(letter)) {
                    throw in.error("Illegal/unsupported escape sequence");
                }
                yield letter;
            }
        };
    }

    private int control() {
        int c = in.take();
        if (c == Cursor.END || c != Cursor.unquoted(c)) {
            throw in.unsupported("a malformed \\c");
        }
        return c ^ CONTROL_BIT;
    }

    private static int digit(int c, int radix) {
        return c >= '0' && c <= 'f' ? Character.digit(c, radix) : -1;
    }

    private int octal() {
        int value = digit(in.take(), OCTAL);
        if (value < 0) {
            throw in.error("Illegal octal escape sequence");
        }
        for (int more = 2; more > 0 && value * OCTAL <= LAST_OCTAL_ESCAPE && digit(in.peek(), OCTAL) >= 0; more--) {
            value = value * OCTAL + digit(in.take(), OCTAL);
        }
        return value;
    }

    private int hexadecimal() {
        if (in.peek() != '{' || digit(in.peekRaw(1), HEXADECIMAL) < 0) {
            return fixedDigits(2, "Illegal hexadecimal escape sequence");
        }
        in.take();
        int value = 0;
        for (int c; (c = in.take()) != '}'; ) {
            if (digit(c, HEXADECIMAL) < 0) {
                throw in.error("Unclosed hexadecimal escape sequence");
            }
            value = value * HEXADECIMAL + digit(c, HEXADECIMAL);
            if (value > Character.MAX_CODE_POINT) {
                throw in.error("Hexadecimal codepoint is too big");
            }
        }
        return value;
    }

    /** Two escapes that spell a surrogate pair are one code point. */
    private int unicode() {
        String complaint = "Illegal Unicode escape sequence";
        char unit = (char) fixedDigits(UNICODE_ESCAPE_DIGITS, complaint);
        if (!Character.isHighSurrogate(unit) || in.peek() != '\\' || in.peekRaw(1) != 'u') {
            return unit;
        }
        int before = in.position();
        in.moveTo(before + 2);
        char next = (char) fixedDigits(UNICODE_ESCAPE_DIGITS, complaint);
        if (Character.isLowSurrogate(next)) {
            return Character.toCodePoint(unit, next);
        }
        in.moveTo(before);
        return unit;
    }

    private int fixedDigits(int count, String complaint) {
        int value = 0;
        for (int i = 0; i < count; i++) {
            int digit = digit(in.take(), HEXADECIMAL);
            if (digit < 0) {
                throw in.error(complaint);
            }
            value = value * HEXADECIMAL + digit;
        }
        return value;
    }
}
