package java.lang;

/** The columns of the Unicode table (tools/interp/native/unicode.c), in the order that its recorder prints them. */
final class Unicode {
    static final int TYPE = 0;
    static final int DIRECTION = 1;
    static final int FLAGS = 2;
    static final int NUMERIC_VALUE = 3;
    static final int TO_LOWER = 4;
    static final int TO_UPPER = 5;
    static final int TO_TITLE = 6;

    static final int RADIX_DIGIT = 1 << 0;
    static final int LOWER_CASE = 1 << 1;
    static final int UPPER_CASE = 1 << 2;
    static final int WHITESPACE = 1 << 3;
    static final int MIRRORED = 1 << 4;
    static final int JAVA_IDENTIFIER_START = 1 << 5;
    static final int JAVA_IDENTIFIER_PART = 1 << 6;
    static final int UNICODE_IDENTIFIER_START = 1 << 7;
    static final int UNICODE_IDENTIFIER_PART = 1 << 8;
    static final int IDENTIFIER_IGNORABLE = 1 << 9;
    static final int ALPHABETIC = 1 << 10;
    static final int IDEOGRAPHIC = 1 << 11;
    static final int EMOJI = 1 << 12;
    static final int EMOJI_PRESENTATION = 1 << 13;
    static final int EMOJI_MODIFIER = 1 << 14;
    static final int EMOJI_MODIFIER_BASE = 1 << 15;
    static final int EMOJI_COMPONENT = 1 << 16;
    static final int EXTENDED_PICTOGRAPHIC = 1 << 17;

    private Unicode() {}

    /** The case columns hold distances from the code point. */
    static native int property(int codePoint, int column);

    static boolean has(int codePoint, int flag) {
        return (property(codePoint, FLAGS) & flag) != 0;
    }
}
