package java.lang;

import cpool.NamedAsInJdk;
import cpool.Nulls;
import cpool.Rules;
import java.io.Serializable;
import java.io.UnsupportedEncodingException;
import java.lang.invoke.MethodHandles;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Formatter;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The characters are kept in C (tools/interp/native/string.c). This class checks arguments and
 * decides what each method returns: the receiver, a literal or a fresh object.
 */
public final class String implements Serializable, Comparable<String>, CharSequence {
    public static final Comparator<String> CASE_INSENSITIVE_ORDER = new CaseInsensitiveComparator();

    private static final class CaseInsensitiveComparator implements Comparator<String>, Serializable, NamedAsInJdk {
        @Override
        public int compare(String first, String second) {
            return first.compareToIgnoreCase(second);
        }
    }

    /** Zero until it is known. */
    private int hash;

    public String() {
        takeTextOf("");
    }

    public String(String original) {
        if (original == null) {
            throw Nulls.readingText("original");
        }
        takeTextOf(original);
        hash = original.hash;
    }

    public String(StringBuilder builder) {
        if (builder == null) {
            throw Nulls.invoking("java.lang.AbstractStringBuilder.getValue()", "asb");
        }
        takeUnits(builder.units, 0, builder.count);
    }

    public String(StringBuffer buffer) {
        if (buffer == null) {
            throw Nulls.invoking("java.lang.StringBuffer.toString()", "buffer");
        }
        if (buffer.length() > 0 && !Rules.holds("STRINGS_ARE_COMPACT")) {
            takeUnits(buffer.units, 0, buffer.count);
        } else {
            takeTextOf(buffer.toString());
        }
    }

    public String(char[] units) {
        takeUnits(units, 0, lengthOf(units, "value"));
    }

    public String(char[] units, int offset, int count) {
        if (units == null || offset < 0 || count < 0 || count > units.length - offset) {
            TextBounds.checkSpan(offset, count, negativeComesFirst(offset, count) ? 0 : lengthOf(units, "value"));
        }
        takeUnits(units, offset, count);
    }

    public String(int[] codePoints, int offset, int count) {
        if (codePoints == null && !negativeComesFirst(offset, count)) {
            throw Nulls.measuringArray("codePoints");
        }
        TextBounds.checkSpan(offset, count, codePoints == null ? 0 : codePoints.length);
        StringBuilder text = new StringBuilder(count);
        for (int i = offset; i < offset + count; i++) {
            if (!Character.isValidCodePoint(codePoints[i])) {
                throw new IllegalArgumentException(Integer.toString(codePoints[i]));
            }
            text.appendCodePoint(codePoints[i]);
        }
        takeUnits(text.units, 0, text.count);
    }

    public String(byte[] bytes) {
        this(bytes, Charset.defaultCharset());
    }

    public String(byte[] bytes, int offset, int count) {
        this(bytes, offset, count, Charset.defaultCharset());
    }

    public String(byte[] bytes, String charsetName) throws UnsupportedEncodingException {
        takeTextOf(Encodings.decode(bytes, charsetName));
    }

    public String(byte[] bytes, int offset, int count, String charsetName) throws UnsupportedEncodingException {
        takeTextOf(Encodings.decode(bytes, offset, count, charsetName));
    }

    public String(byte[] bytes, Charset charset) {
        takeTextOf(Encodings.decode(bytes, charset));
    }

    public String(byte[] bytes, int offset, int count, Charset charset) {
        takeTextOf(Encodings.decode(bytes, offset, count, charset));
    }

    public String(byte[] lowBytes, int highByte) {
        this(lowBytes, highByte, 0, Encodings.lengthOf(lowBytes, "ascii"));
    }

    public String(byte[] lowBytes, int highByte, int offset, int count) {
        Encodings.checkSpan(lowBytes, "ascii", offset, count);
        char[] units = new char[count];
        for (int i = 0; i < count; i++) {
            units[i] = (char) (highByte << Byte.SIZE | Byte.toUnsignedInt(lowBytes[offset + i]));
        }
        takeUnits(units, 0, count);
    }

    /** Java 8 objects to a negative number before it looks at the array. */
    static boolean negativeComesFirst(int offset, int count) {
        return (offset < 0 || count < 0) && TextBounds.terse();
    }

    static int lengthOf(char[] units, String variable) {
        if (units == null) {
            throw Nulls.measuringArray(variable);
        }
        return units.length;
    }

    // The primitives. Every String that one of them returns is fresh.

    private native void takeTextOf(String other);

    private native void takeUnits(char[] units, int offset, int count);

    private native String slice(int start, int end);

    private native String followedBy(String other);

    private native String repeated(int count);

    private native String withTextReplaced(String from, String to);

    private static native String joined(String delimiter, String[] parts, int count);

    private native int compareUnits(String other);

    /** False if either region is out of bounds. */
    private native boolean regionEquals(int offset, String other, int otherOffset, int count);

    /** The first match within the range, which is first clamped to the string. */
    private native int find(String wanted, int start, int end);

    private native int findUnit(int unit, int start, int end);

    /** The last match that starts at or before `start`. */
    private native int findLast(String wanted, int start);

    native void copyUnits(int start, int end, char[] target, int at);

    native boolean isLatin1();

    @Override
    public native int length();

    @Override
    public native boolean isEmpty();

    @Override
    public native char charAt(int index);

    @Override
    public native boolean equals(Object other);

    private native int computeHash();

    @Override
    public int hashCode() {
        int known = hash;
        return known != 0 ? known : (hash = computeHash());
    }

    public native String intern();

    // Characters and code points

    public int codePointAt(int index) {
        TextBounds.checkIndex(index, length());
        return Character.codePointAt(this, index);
    }

    public int codePointBefore(int index) {
        TextBounds.checkIndexBefore(index, length());
        return Character.codePointBefore(this, index);
    }

    public int codePointCount(int start, int end) {
        return Character.codePointCount(this, start, end);
    }

    public int offsetByCodePoints(int index, int distance) {
        return Character.offsetByCodePoints(this, index, distance);
    }

    @Override
    public void getChars(int start, int end, char[] target, int at) {
        TextBounds.checkRange("begin", start, end, length());
        if (!TextBounds.isSpan(at, end - start, lengthOf(target, "dst"))) {
            throw TextBounds.terse() ? new ArrayIndexOutOfBoundsException()
                    : new StringIndexOutOfBoundsException(TextBounds.span(at, end - start, target.length));
        }
        copyUnits(start, end, target, at);
    }

    public char[] toCharArray() {
        char[] units = new char[length()];
        copyUnits(0, units.length, units, 0);
        return units;
    }

    public void getBytes(int start, int end, byte[] target, int at) {
        TextBounds.checkRange("begin", start, end, length());
        Objects.requireNonNull(target);
        if (!TextBounds.terse()) {
            TextBounds.checkSpan(at, end - start, target.length);
        }
        for (int i = start; i < end; i++) {
            target[at++] = (byte) charAt(i);
        }
    }

    public byte[] getBytes() {
        return getBytes(Charset.defaultCharset());
    }

    public byte[] getBytes(String charsetName) throws UnsupportedEncodingException {
        return getBytes(Encodings.named(Objects.requireNonNull(charsetName)));
    }

    public byte[] getBytes(Charset charset) {
        return Encodings.encode(this, Objects.requireNonNull(charset).name());
    }

    // Comparison

    public boolean contentEquals(StringBuffer buffer) {
        return contentEquals((CharSequence) buffer);
    }

    public boolean contentEquals(CharSequence other) {
        if (other == null) {
            throw Nulls.invoking("java.lang.CharSequence.length()", "cs");
        }
        return other.length() == length() && CharSequence.compare(this, other) == 0;
    }

    public boolean equalsIgnoreCase(String other) {
        return other != null && other.length() == length() && regionMatches(true, 0, other, 0, length());
    }

    @Override
    public int compareTo(String other) {
        if (other == null) {
            throw Nulls.readingText("anotherString");
        }
        return compareUnits(other);
    }

    public int compareToIgnoreCase(String other) {
        if (other == null) {
            throw Nulls.readingText("s2");
        }
        return LetterCase.compareIgnoring(this, other);
    }

    public boolean regionMatches(int offset, String other, int otherOffset, int count) {
        if (other == null && !Rules.holds("SEARCH_MEASURES_ITS_ARGUMENT_FIRST")) {
            throw Nulls.readingText("other");
        }
        return regionsExist(offset, other, otherOffset, count)
                && (count <= 0 || regionEquals(offset, other, otherOffset, count));
    }

    public boolean regionMatches(boolean ignoreCase, int offset, String other, int otherOffset, int count) {
        if (!ignoreCase) {
            return regionMatches(offset, other, otherOffset, count);
        }
        if (other == null && TextBounds.terse()) {
            throw new NullPointerException();
        }
        return regionsExist(offset, other, otherOffset, count) && (count <= 0 || LetterCase.compareIgnoring(
                slice(offset, offset + count), other.slice(otherOffset, otherOffset + count)) == 0);
    }

    private boolean regionsExist(int offset, String other, int otherOffset, int count) {
        if (offset < 0 || otherOffset < 0 || (long) offset + count > length()) {
            return false;
        }
        return (long) otherOffset + count <= lengthOf(other, "other");
    }

    static int lengthOf(String text, String variable) {
        if (text == null) {
            throw Nulls.invoking("String.length()", variable);
        }
        return text.length();
    }

    public boolean startsWith(String prefix) {
        return regionEquals(0, prefix, 0, lengthOf(prefix, "prefix"));
    }

    public boolean startsWith(String prefix, int offset) {
        if (offset < 0 && !TextBounds.terse()) {
            return false;
        }
        return regionEquals(offset, prefix, 0, lengthOf(prefix, "prefix"));
    }

    public boolean endsWith(String suffix) {
        int count = lengthOf(suffix, "suffix");
        return regionEquals(length() - count, suffix, 0, count);
    }

    // Searching

    public int indexOf(int codePoint) {
        return findCodePoint(codePoint, 0, Integer.MAX_VALUE);
    }

    public int indexOf(int codePoint, int start) {
        return findCodePoint(codePoint, start, Integer.MAX_VALUE);
    }

    public int indexOf(int codePoint, int start, int end) {
        TextBounds.checkRange("begin", start, end, length());
        return findCodePoint(codePoint, start, end);
    }

    private int findCodePoint(int codePoint, int start, int end) {
        if (codePoint <= Character.MAX_VALUE || codePoint > Character.MAX_CODE_POINT) {
            return findUnit(codePoint, start, end);
        }
        return find(Character.toString(codePoint), start, end);
    }

    public int lastIndexOf(int codePoint) {
        return lastIndexOf(codePoint, Integer.MAX_VALUE);
    }

    public int lastIndexOf(int codePoint, int start) {
        return Character.isValidCodePoint(codePoint) ? findLast(Character.toString(codePoint), start) : -1;
    }

    public int indexOf(String wanted) {
        if (wanted == null) {
            throw Nulls.invoking("String.coder()", "str");
        }
        return find(wanted, 0, Integer.MAX_VALUE);
    }

    public int indexOf(String wanted, int start) {
        return find(checkWanted(wanted), start, Integer.MAX_VALUE);
    }

    public int indexOf(String wanted, int start, int end) {
        lengthOf(wanted, "str");
        TextBounds.checkRange("begin", start, end, length());
        return find(wanted, start, end);
    }

    static String checkWanted(String wanted) {
        if (wanted == null) {
            throw Rules.holds("SEARCH_MEASURES_ITS_ARGUMENT_FIRST") ? Nulls.invoking("String.length()", "tgtStr")
                                                                    : Nulls.readingText("tgtStr");
        }
        return wanted;
    }

    public int lastIndexOf(String wanted) {
        return lastIndexOf(wanted, Integer.MAX_VALUE);
    }

    public int lastIndexOf(String wanted, int start) {
        if (wanted == null) {
            throw Nulls.readingText("tgtStr");
        }
        return findLast(wanted, start);
    }

    public boolean contains(CharSequence wanted) {
        return indexOf(textOf(wanted, "s")) >= 0;
    }

    private static String textOf(CharSequence text, String variable) {
        if (text == null) {
            throw Nulls.invoking("java.lang.CharSequence.toString()", variable);
        }
        return text.toString();
    }

    // Parts

    public String substring(int start) {
        if ((start < 0 || start > length()) && !Rules.holds("SUBSTRING_MESSAGE_NAMES_THE_END")) {
            throw TextBounds.blaming(start < 0 ? start : length() - start);
        }
        return substring(start, length());
    }

    public String substring(int start, int end) {
        int length = length();
        if (start < 0 || start > end || end > length) {
            TextBounds.checkRange("begin", start, end, length);
        }
        if (end - start == length) {
            return this;
        }
        return start == end ? emptyPart() : slice(start, end);
    }

    static String emptyPart() {
        return Rules.holds("EMPTY_PART_IS_LITERAL") ? Rules.literal("") : new String();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return substring(start, end);
    }

    public String trim() {
        int start = 0;
        int end = length();
        while (start < end && charAt(start) <= ' ') {
            start++;
        }
        while (start < end && charAt(end - 1) <= ' ') {
            end--;
        }
        return substring(start, end);
    }

    public String strip() {
        return isBlank() ? Rules.literal("") : substring(blankPrefixEnd(), blankSuffixStart());
    }

    public String stripLeading() {
        return stripsToLiteral() ? Rules.literal("") : substring(blankPrefixEnd());
    }

    public String stripTrailing() {
        return stripsToLiteral() ? Rules.literal("") : substring(0, blankSuffixStart());
    }

    private boolean stripsToLiteral() {
        return isEmpty() ? !Rules.holds("ONE_SIDED_STRIP_KEEPS_EMPTY_RECEIVER") : isBlank();
    }

    public boolean isBlank() {
        return blankPrefixEnd() == length();
    }

    int blankPrefixEnd() {
        int end = 0;
        while (end < length() && Character.isWhitespace(charAt(end))) {
            end++;
        }
        return end;
    }

    int blankSuffixStart() {
        int start = length();
        while (start > 0 && Character.isWhitespace(charAt(start - 1))) {
            start--;
        }
        return start;
    }

    // New text from old

    public String concat(String other) {
        if (other == null) {
            throw Nulls.invoking("String.isEmpty()", "str");
        }
        if (other.isEmpty()) {
            return this;
        }
        return isEmpty() && Rules.holds("EMPTY_RECEIVER_OF_CONCAT_SHARES") ? new String(other) : followedBy(other);
    }

    public String repeat(int count) {
        checkCount(count);
        if (count == 1) {
            return this;
        }
        if (count == 0 || isEmpty()) {
            return Rules.literal("");
        }
        if (count > Integer.MAX_VALUE / length()) {
            throw new OutOfMemoryError(Rules.UNKNOWN_MESSAGE);
        }
        return repeated(count);
    }

    static void checkCount(int count) {
        if (count < 0) {
            throw new IllegalArgumentException("count is negative: " + count);
        }
    }

    public String replace(char from, char to) {
        return from == to || indexOf(from) < 0 ? this : withTextReplaced(valueOf(from), valueOf(to));
    }

    public String replace(CharSequence target, CharSequence replacement) {
        String from = textOf(target, "target");
        String to = textOf(replacement, "replacement");
        if (from.isEmpty()) {
            return withTextBetweenUnits(to);
        }
        if (indexOf(from) < 0) {
            return this;
        }
        if (from.length() == 1 && from.equals(to) && Rules.holds("REPLACING_A_CHAR_BY_ITSELF_KEEPS_RECEIVER")) {
            return this;
        }
        String result = withTextReplaced(from, to);
        return result.isEmpty() && Rules.holds("EMPTY_REPLACEMENT_IS_LITERAL") ? Rules.literal("") : result;
    }

    private String withTextBetweenUnits(String filling) {
        StringBuilder result = new StringBuilder(filling);
        for (int i = 0; i < length(); i++) {
            result.append(charAt(i)).append(filling);
        }
        return result.toString();
    }

    public static String join(CharSequence delimiter, CharSequence... elements) {
        String between = textOf(delimiter, "delimiter");
        if (elements == null) {
            throw Nulls.measuringArray("elements");
        }
        String[] parts = new String[elements.length];
        for (int i = 0; i < parts.length; i++) {
            parts[i] = partOf(elements[i]);
        }
        return join(between, parts, parts.length);
    }

    public static String join(CharSequence delimiter, Iterable<? extends CharSequence> elements) {
        Objects.requireNonNull(elements);
        String between = Objects.requireNonNull(delimiter).toString();
        String[] parts = new String[1];
        int count = 0;
        for (CharSequence element : elements) {
            if (count == parts.length) {
                parts = Arrays.copyOf(parts, 2 * count);
            }
            parts[count++] = partOf(element);
        }
        return join(between, parts, count);
    }

    private static String partOf(CharSequence element) {
        return Objects.requireNonNull(valueOf(element), Rules.UNKNOWN_MESSAGE);
    }

    private static String join(String delimiter, String[] parts, int count) {
        if (count <= 1 && Rules.holds("JOIN_REUSES_ONLY_ELEMENT")) {
            return count == 0 ? Rules.literal("") : parts[0];
        }
        return joined(delimiter, parts, count);
    }

    public String toLowerCase() {
        return toLowerCase(Locale.getDefault());
    }

    public String toLowerCase(Locale locale) {
        return LetterCase.convert(this, Objects.requireNonNull(locale), false);
    }

    public String toUpperCase() {
        return toUpperCase(Locale.getDefault());
    }

    public String toUpperCase(Locale locale) {
        return LetterCase.convert(this, Objects.requireNonNull(locale), true);
    }

    /** Unlike substring, never gives the receiver. */
    public Stream<String> lines() {
        return Stream.of(slice(0, length())).flatMap(copy -> TextBlocks.startedLines(copy).stream());
    }

    public String indent(int width) {
        return isEmpty() ? Rules.literal("") : TextBlocks.indent(this, width);
    }

    public String stripIndent() {
        return isEmpty() ? Rules.literal("") : TextBlocks.stripIndent(this);
    }

    public String translateEscapes() {
        return isEmpty() ? Rules.literal("") : TextBlocks.translateEscapes(this);
    }

    public <R> R transform(Function<? super String, ? extends R> function) {
        return function.apply(this);
    }

    // Regular expressions and formatting

    public boolean matches(String regex) {
        return compile(regex).matcher(this).matches();
    }

    public String replaceFirst(String regex, String replacement) {
        return compile(regex).matcher(this).replaceFirst(replacement);
    }

    public String replaceAll(String regex, String replacement) {
        return compile(regex).matcher(this).replaceAll(replacement);
    }

    private static Pattern compile(String regex) {
        if (regex == null) {
            throw Nulls.invoking("String.isEmpty()", "this.pattern");
        }
        return Pattern.compile(regex);
    }

    public String[] split(String regex) {
        return split(regex, 0);
    }

    public String[] split(String regex, int limit) {
        return Splitter.split(this, regex, limit, false);
    }

    public String[] splitWithDelimiters(String regex, int limit) {
        return Splitter.split(this, regex, limit, true);
    }

    public static String format(String format, Object... arguments) {
        return new Formatter().format(format, arguments).toString();
    }

    public static String format(Locale locale, String format, Object... arguments) {
        return new Formatter(locale).format(format, arguments).toString();
    }

    public String formatted(Object... arguments) {
        return format(this, arguments);
    }

    // Conversion

    @Override
    public String toString() {
        return this;
    }

    public static String valueOf(Object value) {
        return value == null ? Rules.literal("null") : value.toString();
    }

    public Optional<String> describeConstable() {
        return Optional.of(this);
    }

    public String resolveConstantDesc(MethodHandles.Lookup unused) {
        return this;
    }

    /** An operand of a concatenation, where even a toString() that gives null reads "null". */
    static String stringOf(Object value) {
        String text = value == null ? null : value.toString();
        return text == null ? "null" : text;
    }

    public static String valueOf(char[] units) {
        return new String(units);
    }

    public static String valueOf(char[] units, int offset, int count) {
        return new String(units, offset, count);
    }

    public static String copyValueOf(char[] units) {
        return new String(units);
    }

    public static String copyValueOf(char[] units, int offset, int count) {
        return new String(units, offset, count);
    }

    public static String valueOf(boolean value) {
        return Rules.literal(value ? "true" : "false");
    }

    public static native String valueOf(char unit);

    public static String valueOf(int value) {
        return Integer.toString(value);
    }

    public static String valueOf(long value) {
        return Long.toString(value);
    }

    public static String valueOf(float value) {
        return Float.toString(value);
    }

    public static String valueOf(double value) {
        return Double.toString(value);
    }
}
