package java.lang;

import cpool.NamedAsInJdk;
import cpool.Nulls;
import cpool.Rules;

/** The text of a StringBuilder or StringBuffer, and every edit to it. Capacities grow as the JDK's do. */
abstract class AbstractStringBuilder implements Appendable, CharSequence, NamedAsInJdk {
    static final int SPARE_CAPACITY = 16;

    private static final int LONGEST_FLOAT = 15;
    private static final int LONGEST_DOUBLE = 24;

    char[] units;
    int count;
    /** Counts the changes other than appending. */
    private int edits;

    AbstractStringBuilder(int capacity) {
        units = new char[capacity];
    }

    // Reading

    /** Not in the JDK: a number that changes whenever the text does, so that a Matcher may keep a copy. */
    public final long revision() {
        return (long) edits << Integer.SIZE | count;
    }

    @Override
    public int length() {
        return count;
    }

    public int capacity() {
        return units.length;
    }

    @Override
    public char charAt(int index) {
        if (index < 0 || index >= count) {
            throw TextBounds.badIndex(index, count);
        }
        return units[index];
    }

    public int codePointAt(int index) {
        return Character.codePointAt(this, index);
    }

    public int codePointBefore(int index) {
        TextBounds.checkIndexBefore(index, count);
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
        if (TextBounds.terse()) {
            checkTerseCopy(start, end);
        } else {
            TextBounds.checkRange("start", start, end, count);
            TextBounds.checkSourceRange(at, at + end - start, String.lengthOf(target, "dst"));
        }
        System.arraycopy(units, start, target, at, end - start);
    }

    private void checkTerseCopy(int start, int end) {
        if (start < 0 || end < 0 || end > count) {
            throw TextBounds.blaming(start < 0 ? start : end);
        }
        if (start > end) {
            throw new StringIndexOutOfBoundsException("srcBegin > srcEnd");
        }
    }

    public String substring(int start) {
        return substring(start, count);
    }

    public String substring(int start, int end) {
        TextBounds.checkRange("start", start, end, count);
        return start == end ? String.emptyPart() : new String(units, start, end - start);
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return substring(start, end);
    }

    public int indexOf(String wanted) {
        return indexOf(wanted, 0);
    }

    public int indexOf(String wanted, int start) {
        return find(units, count, String.checkWanted(wanted), start);
    }

    public int lastIndexOf(String wanted) {
        return lastIndexOf(wanted, count);
    }

    public int lastIndexOf(String wanted, int start) {
        if (wanted == null) {
            throw Nulls.readingText("tgtStr");
        }
        return findLast(units, count, wanted, start);
    }

    private static native int find(char[] units, int count, String wanted, int start);

    private static native int findLast(char[] units, int count, String wanted, int start);

    final int compareWith(AbstractStringBuilder other) {
        if (other == null) {
            throw Nulls.readingText("another");
        }
        return CharSequence.compare(this, other);
    }

    static native String freshString(char[] units, int count);

    static String emptyString() {
        return Rules.holds("EMPTY_BUILDER_IS_LITERAL") ? Rules.literal("") : new String();
    }

    // Room

    public void ensureCapacity(int capacity) {
        if (capacity > units.length) {
            resize(Math.max(capacity, 2 * units.length + 2));
        }
    }

    public void trimToSize() {
        resize(count);
    }

    private void resize(int capacity) {
        char[] old = units;
        units = new char[capacity];
        System.arraycopy(old, 0, units, 0, count);
    }

    private void reserve(long extra) {
        if (count + extra > Integer.MAX_VALUE) {
            throw new OutOfMemoryError(Rules.UNKNOWN_MESSAGE);
        }
        ensureCapacity((int) (count + extra));
    }

    /** Puts `length` units of unspecified content in the place of a range. */
    private void splice(int start, int end, int length) {
        int growth = length - (end - start);
        reserve(growth);
        System.arraycopy(units, end, units, start + length, count - end);
        count += growth;
        edits++;
    }

    public void setLength(int length) {
        if (length < 0) {
            throw TextBounds.blaming(length);
        }
        if (length > count) {
            addRepeated(0, length - count);
        }
        count = length;
        edits++;
    }

    // Appending

    final void add(String text) {
        if (text == null) {
            text = "null";
        }
        int length = text.length();
        if (length > units.length - count) {
            reserve(length);
        }
        text.copyUnits(0, length, units, count);
        count += length;
    }

    final void add(char unit) {
        if (count == units.length) {
            reserve(1);
        }
        units[count++] = unit;
    }

    final void add(long number) {
        int end = writeDecimal(number, units, count);
        if (end < 0) {
            add(Long.toString(number));
        } else {
            count = end;
        }
    }

    final void add(float number) {
        addFloatText(Float.digits(number), LONGEST_FLOAT);
    }

    final void add(double number) {
        addFloatText(Double.digits(number), LONGEST_DOUBLE);
    }

    private void addFloatText(String digits, int longest) {
        if (Rules.holds("APPENDING_A_FLOAT_RESERVES_ROOM")) {
            reserve(longest);
        }
        add(digits);
    }

    /** Returns where the digits end, or -1 if they do not fit. */
    private static native int writeDecimal(long number, char[] units, int at);

    final void add(CharSequence text) {
        if (text == null || text instanceof String) {
            add((String) text);
        } else {
            add(text, 0, text.length());
        }
    }

    final void add(CharSequence text, int start, int end) {
        CharSequence source = text == null ? "null" : text;
        TextBounds.checkSourceRange(start, end, source.length());
        reserve(end - start);
        copy(source, start, end, count);
        count += end - start;
    }

    private void copy(CharSequence source, int start, int end, int at) {
        if (source instanceof String text) {
            text.copyUnits(start, end, units, at);
        } else if (source instanceof AbstractStringBuilder builder && builder != this) {
            System.arraycopy(builder.units, start, units, at, end - start);
        } else {
            for (int i = start; i < end; i++) {
                units[at++] = source.charAt(i);
            }
        }
    }

    final void add(char[] source) {
        add(source, 0, String.lengthOf(source, "str"));
    }

    final void add(char[] source, int offset, int length) {
        if (!TextBounds.terse()) {
            TextBounds.checkSourceRange(offset, offset + length, String.lengthOf(source, "str"));
        }
        reserve(length);
        System.arraycopy(source, offset, units, count, length);
        count += length;
    }

    final void addCodePoint(int codePoint) {
        if (Character.isBmpCodePoint(codePoint)) {
            add((char) codePoint);
        } else {
            add(Character.toString(codePoint));
        }
    }

    final void addRepeated(int codePoint, int times) {
        String.checkCount(times);
        if (times > 0) {
            addRepeated(Character.toString(codePoint), times);
        }
    }

    final void addRepeated(CharSequence text, int times) {
        add(String.stringOf(text).repeat(times));
    }

    // Editing

    public void setCharAt(int index, char unit) {
        TextBounds.checkIndex(index, count);
        units[index] = unit;
        edits++;
    }

    final void put(int position, String text) {
        TextBounds.checkPosition(position, count);
        overwrite(position, position, text == null ? "null" : text);
    }

    final void put(int position, char unit) {
        if ((position < 0 || position > count) && TextBounds.terse()) {
            reserve(1);
            throw new ArrayIndexOutOfBoundsException();
        }
        put(position, String.valueOf(unit));
    }

    final void put(int position, char[] source) {
        TextBounds.checkPosition(position, count);
        put(position, source, 0, String.lengthOf(source, "str"));
    }

    final void put(int position, char[] source, int offset, int length) {
        TextBounds.checkPosition(position, count);
        if (!TextBounds.terse()) {
            TextBounds.checkRange("start", offset, offset + length, String.lengthOf(source, "str"));
        } else if (!TextBounds.isSpan(offset, length, source.length)) {
            throw new StringIndexOutOfBoundsException(
                    "offset " + offset + ", len " + length + ", str.length " + source.length);
        }
        splice(position, position, length);
        System.arraycopy(source, offset, units, position, length);
    }

    final void put(int position, CharSequence text) {
        if (text == null || text instanceof String) {
            put(position, (String) text);
        } else {
            put(position, text, 0, text.length());
        }
    }

    final void put(int position, CharSequence text, int start, int end) {
        if ((position < 0 || position > count) && TextBounds.terse()) {
            throw new IndexOutOfBoundsException("dstOffset " + position);
        }
        TextBounds.checkPosition(position, count);
        CharSequence source = text == null ? "null" : text;
        TextBounds.checkSourceRange(start, end, source.length());
        splice(position, position, end - start);
        copy(source, start, end, position);
    }

    private void overwrite(int start, int end, String text) {
        splice(start, end, text.length());
        text.copyUnits(0, text.length(), units, start);
    }

    final void remove(int start, int end) {
        int last = Math.min(end, count);
        if (start >= 0 && start > last && TextBounds.terse()) {
            throw new StringIndexOutOfBoundsException();
        }
        TextBounds.checkRange("start", start, last, count);
        splice(start, last, 0);
    }

    final void removeAt(int index) {
        TextBounds.checkIndex(index, count);
        splice(index, index + 1, 0);
    }

    final void substitute(int start, int end, String text) {
        int last = Math.min(end, count);
        if (start >= 0 && start > last && TextBounds.terse()) {
            throw new StringIndexOutOfBoundsException(start > count ? "start > length()" : "start > end");
        }
        TextBounds.checkRange("start", start, last, count);
        String.lengthOf(text, "str");
        overwrite(start, last, text);
    }

    final void turnRound() {
        edits++;
        for (int left = 0, right = count - 1; left < right; left++, right--) {
            swap(left, right);
        }
        for (int i = 1; i < count; i++) {
            if (Character.isSurrogatePair(units[i], units[i - 1])) {
                swap(i - 1, i++);
            }
        }
    }

    private void swap(int first, int second) {
        char unit = units[first];
        units[first] = units[second];
        units[second] = unit;
    }
}
