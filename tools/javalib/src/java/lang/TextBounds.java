package java.lang;

import cpool.Nulls;
import cpool.Rules;

/** Index checks for text, and each release's words for a failed one. */
final class TextBounds {
    private TextBounds() {}

    static boolean isRange(int start, int end, int length) {
        return start >= 0 && start <= end && end <= length;
    }

    static boolean isSpan(int offset, int count, int length) {
        return offset >= 0 && count >= 0 && count <= length - offset;
    }

    static int lengthOf(CharSequence text) {
        if (text == null) {
            throw Nulls.invoking("java.lang.CharSequence.length()", "seq");
        }
        return text.length();
    }

    /** Whether messages are still Java 8's, which blame a single number. */
    static boolean terse() {
        return !Rules.holds("BOUNDS_MESSAGES_NAME_THE_LENGTH");
    }

    static boolean uniform() {
        return Rules.holds("BOUNDS_MESSAGES_ARE_UNIFORM");
    }

    static StringIndexOutOfBoundsException blaming(int number) {
        return new StringIndexOutOfBoundsException(number);
    }

    /** Throws. In C, because String.charAt words its own failure the same way. */
    static native StringIndexOutOfBoundsException badIndex(int index, int length);

    static void checkIndex(int index, int length) {
        if (index < 0 || index >= length) {
            throw badIndex(index, length);
        }
    }

    static void checkIndexBefore(int index, int length) {
        if (index < 1 || index > length) {
            throw uniform() ? badIndex(index - 1, length) : blaming(index);
        }
    }

    /** Checks a place to insert at. */
    static void checkPosition(int position, int length) {
        if (position >= 0 && position <= length) {
            return;
        }
        if (terse()) {
            throw blaming(position);
        }
        String comma = Rules.holds("INDEX_MESSAGE_HAS_A_SPACE") ? ", " : ",";
        throw new StringIndexOutOfBoundsException(
                uniform() ? range("", position, length, length) : "offset " + position + comma + "length " + length);
    }

    /** Checks a range of text. `startWord` is what releases 11 and 17 call its first index. */
    static void checkRange(String startWord, int start, int end, int length) {
        if (isRange(start, end, length)) {
            return;
        }
        if (terse()) {
            if (start >= 0 && end < 0 && end - start >= 0) {
                throw new StringIndexOutOfBoundsException(Rules.UNKNOWN_MESSAGE);
            }
            throw blaming(start < 0 ? start : end > length ? end : end - start);
        }
        throw new StringIndexOutOfBoundsException(range(startWord, start, end, length));
    }

    /** Checks `count` elements of an array. */
    static void checkSpan(int offset, int count, int length) {
        if (isSpan(offset, count, length)) {
            return;
        }
        if (terse()) {
            throw blaming(offset < 0 ? offset : count < 0 ? count : offset + count);
        }
        throw new StringIndexOutOfBoundsException(span(offset, count, length));
    }

    static void checkByteSpan(int offset, int count, int length) {
        if (count < 0 && terse()) {
            throw blaming(count);
        }
        checkSpan(offset, count, length);
    }

    /** Checks a range for the methods whose exception had no message before it was made uniform. */
    static void checkPlainRange(int start, int end, int length) {
        if (!isRange(start, end, length)) {
            throw new IndexOutOfBoundsException(uniform() ? range("", start, end, length) : null);
        }
    }

    /** Checks the part of a sequence that a builder is to take in. */
    static void checkSourceRange(int start, int end, int length) {
        if (!isRange(start, end, length)) {
            throw new IndexOutOfBoundsException(
                    terse() ? "start " + start + ", end " + end + ", s.length() " + length
                            : range("start", start, end, length));
        }
    }

    static String range(String startWord, int start, int end, int length) {
        return uniform() ? "Range [" + start + ", " + end + ") out of bounds for length " + length
                         : startWord + " " + start + ", end " + end + ", length " + length;
    }

    static String span(int offset, int count, int length) {
        return uniform() ? "Range [" + offset + ", " + offset + " + " + count + ") out of bounds for length " + length
                         : "offset " + offset + ", count " + count + ", length " + length;
    }
}
