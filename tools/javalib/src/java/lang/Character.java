package java.lang;

import cpool.Nulls;
import cpool.Rules;
import java.io.Serializable;

public final class Character implements Serializable, Comparable<Character> {
    public static final int MIN_RADIX = 2;
    public static final int MAX_RADIX = 36;
    public static final char MIN_VALUE = '\u0000';
    public static final char MAX_VALUE = '\uffff';
    public static final byte UNASSIGNED = 0;
    public static final byte UPPERCASE_LETTER = 1;
    public static final byte LOWERCASE_LETTER = 2;
    public static final byte TITLECASE_LETTER = 3;
    public static final byte MODIFIER_LETTER = 4;
    public static final byte OTHER_LETTER = 5;
    public static final byte NON_SPACING_MARK = 6;
    public static final byte ENCLOSING_MARK = 7;
    public static final byte COMBINING_SPACING_MARK = 8;
    public static final byte DECIMAL_DIGIT_NUMBER = 9;
    public static final byte LETTER_NUMBER = 10;
    public static final byte OTHER_NUMBER = 11;
    public static final byte SPACE_SEPARATOR = 12;
    public static final byte LINE_SEPARATOR = 13;
    public static final byte PARAGRAPH_SEPARATOR = 14;
    public static final byte CONTROL = 15;
    public static final byte FORMAT = 16;
    public static final byte PRIVATE_USE = 18;
    public static final byte SURROGATE = 19;
    public static final byte DASH_PUNCTUATION = 20;
    public static final byte START_PUNCTUATION = 21;
    public static final byte END_PUNCTUATION = 22;
    public static final byte CONNECTOR_PUNCTUATION = 23;
    public static final byte OTHER_PUNCTUATION = 24;
    public static final byte MATH_SYMBOL = 25;
    public static final byte CURRENCY_SYMBOL = 26;
    public static final byte MODIFIER_SYMBOL = 27;
    public static final byte OTHER_SYMBOL = 28;
    public static final byte INITIAL_QUOTE_PUNCTUATION = 29;
    public static final byte FINAL_QUOTE_PUNCTUATION = 30;
    public static final byte DIRECTIONALITY_UNDEFINED = -1;
    public static final byte DIRECTIONALITY_LEFT_TO_RIGHT = 0;
    public static final byte DIRECTIONALITY_RIGHT_TO_LEFT = 1;
    public static final byte DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC = 2;
    public static final byte DIRECTIONALITY_EUROPEAN_NUMBER = 3;
    public static final byte DIRECTIONALITY_EUROPEAN_NUMBER_SEPARATOR = 4;
    public static final byte DIRECTIONALITY_EUROPEAN_NUMBER_TERMINATOR = 5;
    public static final byte DIRECTIONALITY_ARABIC_NUMBER = 6;
    public static final byte DIRECTIONALITY_COMMON_NUMBER_SEPARATOR = 7;
    public static final byte DIRECTIONALITY_NONSPACING_MARK = 8;
    public static final byte DIRECTIONALITY_BOUNDARY_NEUTRAL = 9;
    public static final byte DIRECTIONALITY_PARAGRAPH_SEPARATOR = 10;
    public static final byte DIRECTIONALITY_SEGMENT_SEPARATOR = 11;
    public static final byte DIRECTIONALITY_WHITESPACE = 12;
    public static final byte DIRECTIONALITY_OTHER_NEUTRALS = 13;
    public static final byte DIRECTIONALITY_LEFT_TO_RIGHT_EMBEDDING = 14;
    public static final byte DIRECTIONALITY_LEFT_TO_RIGHT_OVERRIDE = 15;
    public static final byte DIRECTIONALITY_RIGHT_TO_LEFT_EMBEDDING = 16;
    public static final byte DIRECTIONALITY_RIGHT_TO_LEFT_OVERRIDE = 17;
    public static final byte DIRECTIONALITY_POP_DIRECTIONAL_FORMAT = 18;
    public static final byte DIRECTIONALITY_LEFT_TO_RIGHT_ISOLATE = 19;
    public static final byte DIRECTIONALITY_RIGHT_TO_LEFT_ISOLATE = 20;
    public static final byte DIRECTIONALITY_FIRST_STRONG_ISOLATE = 21;
    public static final byte DIRECTIONALITY_POP_DIRECTIONAL_ISOLATE = 22;
    public static final char MIN_HIGH_SURROGATE = '\ud800';
    public static final char MAX_HIGH_SURROGATE = '\udbff';
    public static final char MIN_LOW_SURROGATE = '\udc00';
    public static final char MAX_LOW_SURROGATE = '\udfff';
    public static final char MIN_SURROGATE = '\ud800';
    public static final char MAX_SURROGATE = '\udfff';
    public static final int MIN_SUPPLEMENTARY_CODE_POINT = 0x10000;
    public static final int MIN_CODE_POINT = 0;
    public static final int MAX_CODE_POINT = 0x10ffff;
    public static final int SIZE = 16;
    public static final int BYTES = 2;
    public static final Class<Character> TYPE = Class.primitive("char");

    private static final int SURROGATE_BITS = 10;
    private static final int SURROGATE_MASK = (1 << SURROGATE_BITS) - 1;
    private static final Character[] CACHE = new Character[Numerals.CACHE_SIZE];

    private final char value;

    public Character(char value) {
        this.value = value;
    }

    public static Character valueOf(char value) {
        if (value > Byte.MAX_VALUE) {
            return new Character(value);
        }
        int place = value;
        Character box = CACHE[place];
        return box != null ? box : (CACHE[place] = new Character(value));
    }

    public char charValue() {
        return value;
    }

    @Override
    public String toString() {
        return toString(value);
    }

    @Override
    public int hashCode() {
        return hashCode(value);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Character box && box.value == value;
    }

    @Override
    public int compareTo(Character other) {
        return compare(value, other.value);
    }

    public static String toString(char unit) {
        return String.valueOf(unit);
    }

    public static String toString(int codePoint) {
        return new String(toChars(codePoint));
    }

    public static int hashCode(char unit) {
        return unit;
    }

    public static int compare(char first, char second) {
        return first - second;
    }

    public static char reverseBytes(char unit) {
        return (char) (unit << Byte.SIZE | unit >> Byte.SIZE);
    }

    // UTF-16

    public static boolean isValidCodePoint(int codePoint) {
        return codePoint >= MIN_CODE_POINT && codePoint <= MAX_CODE_POINT;
    }

    public static boolean isBmpCodePoint(int codePoint) {
        return codePoint == (char) codePoint;
    }

    public static boolean isSupplementaryCodePoint(int codePoint) {
        return codePoint >= MIN_SUPPLEMENTARY_CODE_POINT && codePoint <= MAX_CODE_POINT;
    }

    public static boolean isHighSurrogate(char unit) {
        return unit >= MIN_HIGH_SURROGATE && unit <= MAX_HIGH_SURROGATE;
    }

    public static boolean isLowSurrogate(char unit) {
        return unit >= MIN_LOW_SURROGATE && unit <= MAX_LOW_SURROGATE;
    }

    public static boolean isSurrogate(char unit) {
        return unit >= MIN_SURROGATE && unit <= MAX_SURROGATE;
    }

    public static boolean isSurrogatePair(char high, char low) {
        return isHighSurrogate(high) && isLowSurrogate(low);
    }

    public static int charCount(int codePoint) {
        return codePoint < MIN_SUPPLEMENTARY_CODE_POINT ? 1 : 2;
    }

    public static int toCodePoint(char high, char low) {
        return MIN_SUPPLEMENTARY_CODE_POINT + (high - MIN_HIGH_SURROGATE << SURROGATE_BITS) + low - MIN_LOW_SURROGATE;
    }

    public static char highSurrogate(int codePoint) {
        return (char) (MIN_HIGH_SURROGATE + (codePoint - MIN_SUPPLEMENTARY_CODE_POINT >> SURROGATE_BITS));
    }

    public static char lowSurrogate(int codePoint) {
        return (char) (MIN_LOW_SURROGATE + (codePoint & SURROGATE_MASK));
    }

    public static char[] toChars(int codePoint) {
        char[] units = new char[charCount(codePoint)];
        toChars(codePoint, units, 0);
        return units;
    }

    public static int toChars(int codePoint, char[] target, int at) {
        if (!isValidCodePoint(codePoint)) {
            throw new IllegalArgumentException(!Rules.holds("BAD_CODE_POINT_IS_NAMED") ? null
                    : "Not a valid Unicode code point: 0x" + Integer.toHexString(codePoint).toUpperCase());
        }
        if (target == null) {
            throw Nulls.failure("store to char array", "dst");
        }
        if (isBmpCodePoint(codePoint)) {
            target[at] = (char) codePoint;
            return 1;
        }
        target[at + 1] = lowSurrogate(codePoint);
        target[at] = highSurrogate(codePoint);
        return 2;
    }

    public static int codePointAt(CharSequence text, int index) {
        char unit = unitOf(text, index);
        boolean paired = isHighSurrogate(unit) && index + 1 < text.length() && isLowSurrogate(text.charAt(index + 1));
        return paired ? toCodePoint(unit, text.charAt(index + 1)) : unit;
    }

    public static int codePointBefore(CharSequence text, int index) {
        char unit = unitOf(text, index - 1);
        boolean paired = isLowSurrogate(unit) && index > 1 && isHighSurrogate(text.charAt(index - 2));
        return paired ? toCodePoint(text.charAt(index - 2), unit) : unit;
    }

    private static char unitOf(CharSequence text, int index) {
        if (text == null) {
            throw Nulls.invoking("java.lang.CharSequence.charAt(int)", "seq");
        }
        return text.charAt(index);
    }

    public static int codePointCount(CharSequence text, int start, int end) {
        TextBounds.checkPlainRange(start, end, TextBounds.lengthOf(text));
        int count = end - start;
        for (int i = start + 1; i < end; i++) {
            count -= isSurrogatePair(text.charAt(i - 1), text.charAt(i)) ? 1 : 0;
        }
        return count;
    }

    public static int offsetByCodePoints(CharSequence text, int index, int distance) {
        int length = TextBounds.lengthOf(text);
        require(index >= 0 && index <= length);
        for (; distance > 0; distance--) {
            require(index < length);
            index += charCount(codePointAt(text, index));
        }
        for (; distance < 0; distance++) {
            require(index > 0);
            index -= charCount(codePointBefore(text, index));
        }
        return index;
    }

    private static void require(boolean inBounds) {
        if (!inBounds) {
            throw new IndexOutOfBoundsException();
        }
    }

    public static int codePointAt(char[] units, int index) {
        return pairAt(units, index, String.lengthOf(units, "a"));
    }

    public static int codePointAt(char[] units, int index, int limit) {
        require(index < limit && limit >= 0 && (index >= 0 || !TextBounds.uniform()));
        require(limit <= String.lengthOf(units, "a"));
        return pairAt(units, index, limit);
    }

    private static int pairAt(char[] units, int index, int limit) {
        char unit = units[index];
        return index + 1 < limit && isSurrogatePair(unit, units[index + 1])
                ? toCodePoint(unit, units[index + 1]) : unit;
    }

    public static int codePointBefore(char[] units, int index) {
        if (units == null) {
            throw Nulls.failure("load from char array", "a");
        }
        return pairBefore(units, index, 0);
    }

    public static int codePointBefore(char[] units, int index, int start) {
        require(index > start && start >= 0);
        require((TextBounds.uniform() ? index - 1 : start) < String.lengthOf(units, "a"));
        return pairBefore(units, index, start);
    }

    private static int pairBefore(char[] units, int index, int start) {
        char unit = units[index - 1];
        return index - 1 > start && isSurrogatePair(units[index - 2], unit)
                ? toCodePoint(units[index - 2], unit) : unit;
    }

    public static int codePointCount(char[] units, int offset, int count) {
        int length = String.lengthOf(units, "a");
        if (!TextBounds.isSpan(offset, count, length)) {
            throw new IndexOutOfBoundsException(TextBounds.uniform() ? TextBounds.span(offset, count, length) : null);
        }
        return codePointCount(new String(units, offset, count), 0, count);
    }

    public static int offsetByCodePoints(char[] units, int start, int count, int index, int distance) {
        require(TextBounds.isSpan(start, count, String.lengthOf(units, "a")) && index >= start);
        return start + offsetByCodePoints(new String(units, start, count), index - start, distance);
    }

    // Unicode's properties, as recorded from each release

    public static int getType(char unit) {
        return getType((int) unit);
    }

    public static int getType(int codePoint) {
        return Unicode.property(codePoint, Unicode.TYPE);
    }

    public static byte getDirectionality(char unit) {
        return getDirectionality((int) unit);
    }

    public static byte getDirectionality(int codePoint) {
        return (byte) Unicode.property(codePoint, Unicode.DIRECTION);
    }

    public static int getNumericValue(char unit) {
        return getNumericValue((int) unit);
    }

    public static int getNumericValue(int codePoint) {
        return Unicode.property(codePoint, Unicode.NUMERIC_VALUE);
    }

    public static char toLowerCase(char unit) {
        return (char) toLowerCase((int) unit);
    }

    public static int toLowerCase(int codePoint) {
        return codePoint + Unicode.property(codePoint, Unicode.TO_LOWER);
    }

    public static char toUpperCase(char unit) {
        return (char) toUpperCase((int) unit);
    }

    public static int toUpperCase(int codePoint) {
        return codePoint + Unicode.property(codePoint, Unicode.TO_UPPER);
    }

    public static char toTitleCase(char unit) {
        return (char) toTitleCase((int) unit);
    }

    public static int toTitleCase(int codePoint) {
        return codePoint + Unicode.property(codePoint, Unicode.TO_TITLE);
    }

    public static boolean isLetter(char unit) {
        return isLetter((int) unit);
    }

    public static boolean isLetter(int codePoint) {
        int type = getType(codePoint);
        return type >= UPPERCASE_LETTER && type <= OTHER_LETTER;
    }

    public static boolean isDigit(char unit) {
        return isDigit((int) unit);
    }

    public static boolean isDigit(int codePoint) {
        return getType(codePoint) == DECIMAL_DIGIT_NUMBER;
    }

    public static boolean isLetterOrDigit(char unit) {
        return isLetterOrDigit((int) unit);
    }

    public static boolean isLetterOrDigit(int codePoint) {
        return isLetter(codePoint) || isDigit(codePoint);
    }

    public static boolean isTitleCase(char unit) {
        return isTitleCase((int) unit);
    }

    public static boolean isTitleCase(int codePoint) {
        return getType(codePoint) == TITLECASE_LETTER;
    }

    public static boolean isDefined(char unit) {
        return isDefined((int) unit);
    }

    public static boolean isDefined(int codePoint) {
        return getType(codePoint) != UNASSIGNED;
    }

    public static boolean isISOControl(char unit) {
        return isISOControl((int) unit);
    }

    public static boolean isISOControl(int codePoint) {
        return getType(codePoint) == CONTROL;
    }

    public static boolean isSpaceChar(char unit) {
        return isSpaceChar((int) unit);
    }

    public static boolean isSpaceChar(int codePoint) {
        int type = getType(codePoint);
        return type >= SPACE_SEPARATOR && type <= PARAGRAPH_SEPARATOR;
    }

    public static boolean isLowerCase(char unit) {
        return isLowerCase((int) unit);
    }

    public static boolean isLowerCase(int codePoint) {
        return Unicode.has(codePoint, Unicode.LOWER_CASE);
    }

    public static boolean isUpperCase(char unit) {
        return isUpperCase((int) unit);
    }

    public static boolean isUpperCase(int codePoint) {
        return Unicode.has(codePoint, Unicode.UPPER_CASE);
    }

    public static boolean isWhitespace(char unit) {
        return isWhitespace((int) unit);
    }

    public static boolean isWhitespace(int codePoint) {
        return Unicode.has(codePoint, Unicode.WHITESPACE);
    }

    public static boolean isMirrored(char unit) {
        return isMirrored((int) unit);
    }

    public static boolean isMirrored(int codePoint) {
        return Unicode.has(codePoint, Unicode.MIRRORED);
    }

    public static boolean isJavaIdentifierStart(char unit) {
        return isJavaIdentifierStart((int) unit);
    }

    public static boolean isJavaIdentifierStart(int codePoint) {
        return Unicode.has(codePoint, Unicode.JAVA_IDENTIFIER_START);
    }

    public static boolean isJavaIdentifierPart(char unit) {
        return isJavaIdentifierPart((int) unit);
    }

    public static boolean isJavaIdentifierPart(int codePoint) {
        return Unicode.has(codePoint, Unicode.JAVA_IDENTIFIER_PART);
    }

    public static boolean isUnicodeIdentifierStart(char unit) {
        return isUnicodeIdentifierStart((int) unit);
    }

    public static boolean isUnicodeIdentifierStart(int codePoint) {
        return Unicode.has(codePoint, Unicode.UNICODE_IDENTIFIER_START);
    }

    public static boolean isUnicodeIdentifierPart(char unit) {
        return isUnicodeIdentifierPart((int) unit);
    }

    public static boolean isUnicodeIdentifierPart(int codePoint) {
        return Unicode.has(codePoint, Unicode.UNICODE_IDENTIFIER_PART);
    }

    public static boolean isIdentifierIgnorable(char unit) {
        return isIdentifierIgnorable((int) unit);
    }

    public static boolean isIdentifierIgnorable(int codePoint) {
        return Unicode.has(codePoint, Unicode.IDENTIFIER_IGNORABLE);
    }

    public static boolean isAlphabetic(int codePoint) {
        return Unicode.has(codePoint, Unicode.ALPHABETIC);
    }

    public static boolean isIdeographic(int codePoint) {
        return Unicode.has(codePoint, Unicode.IDEOGRAPHIC);
    }

    public static boolean isEmoji(int codePoint) {
        return Unicode.has(codePoint, Unicode.EMOJI);
    }

    public static boolean isEmojiPresentation(int codePoint) {
        return Unicode.has(codePoint, Unicode.EMOJI_PRESENTATION);
    }

    public static boolean isEmojiModifier(int codePoint) {
        return Unicode.has(codePoint, Unicode.EMOJI_MODIFIER);
    }

    public static boolean isEmojiModifierBase(int codePoint) {
        return Unicode.has(codePoint, Unicode.EMOJI_MODIFIER_BASE);
    }

    public static boolean isEmojiComponent(int codePoint) {
        return Unicode.has(codePoint, Unicode.EMOJI_COMPONENT);
    }

    public static boolean isExtendedPictographic(int codePoint) {
        return Unicode.has(codePoint, Unicode.EXTENDED_PICTOGRAPHIC);
    }

    public static boolean isJavaLetter(char unit) {
        return isJavaIdentifierStart(unit);
    }

    public static boolean isJavaLetterOrDigit(char unit) {
        return isJavaIdentifierPart(unit);
    }

    public static boolean isSpace(char unit) {
        return " \t\n\f\r".indexOf(unit) >= 0;
    }

    public static int digit(char unit, int radix) {
        return digit((int) unit, radix);
    }

    public static int digit(int codePoint, int radix) {
        int value = Unicode.has(codePoint, Unicode.RADIX_DIGIT) ? getNumericValue(codePoint) : -1;
        return Numerals.usable(radix) == radix && value < radix ? value : -1;
    }

    public static char forDigit(int digit, int radix) {
        return Numerals.usable(radix) == radix && digit >= 0 && digit < radix
                ? Numerals.signed(digit, radix).charAt(0) : 0;
    }
}
