package java.lang;

import cpool.Rules;
import java.io.Serializable;

public final class StringBuffer extends AbstractStringBuilder
        implements Appendable, Serializable, Comparable<StringBuffer>, CharSequence {
    /** Whether toString() has run since the last edit, after which the JDK answers from a cache. */
    private boolean converted;

    /** A private twin of that call's result, whose array the next shares. */
    private String cache;

    public StringBuffer() {
        super(SPARE_CAPACITY);
    }

    public StringBuffer(int capacity) {
        super(capacity);
    }

    public StringBuffer(String text) {
        super(String.lengthOf(text, "str") + SPARE_CAPACITY);
        add(text);
    }

    public StringBuffer(CharSequence text) {
        super(TextBounds.lengthOf(text) + SPARE_CAPACITY);
        add(text);
    }

    @Override
    public synchronized String toString() {
        boolean again = converted;
        converted = true;
        if (count > 0) {
            if (!again) {
                cache = freshString(units, count);
            }
            return new String(cache);
        }
        if (!again) {
            return emptyString();
        }
        return Rules.holds("EMPTY_BUFFER_IS_LITERAL_AGAIN") ? Rules.literal("") : new String();
    }

    private StringBuffer edited() {
        converted = false;
        cache = null;
        return this;
    }

    @Override
    public synchronized int compareTo(StringBuffer other) {
        return compareWith(other);
    }

    public synchronized StringBuffer append(Object value) {
        add(String.stringOf(value));
        return edited();
    }

    public synchronized StringBuffer append(String text) {
        add(text);
        return edited();
    }

    public synchronized StringBuffer append(StringBuffer text) {
        add(String.stringOf(text));
        return edited();
    }

    @Override
    public synchronized StringBuffer append(CharSequence text) {
        add(text);
        return edited();
    }

    @Override
    public synchronized StringBuffer append(CharSequence text, int start, int end) {
        add(text, start, end);
        return edited();
    }

    public synchronized StringBuffer append(char[] source) {
        add(source);
        return edited();
    }

    public synchronized StringBuffer append(char[] source, int offset, int length) {
        add(source, offset, length);
        return edited();
    }

    public synchronized StringBuffer append(boolean value) {
        add(value ? "true" : "false");
        return edited();
    }

    @Override
    public synchronized StringBuffer append(char unit) {
        add(unit);
        return edited();
    }

    public synchronized StringBuffer append(int value) {
        add((long) value);
        return edited();
    }

    public synchronized StringBuffer append(long value) {
        add(value);
        return edited();
    }

    public synchronized StringBuffer append(float value) {
        add(value);
        return edited();
    }

    public synchronized StringBuffer append(double value) {
        add(value);
        return edited();
    }

    public synchronized StringBuffer appendCodePoint(int codePoint) {
        addCodePoint(codePoint);
        return edited();
    }

    public synchronized StringBuffer repeat(int codePoint, int times) {
        addRepeated(codePoint, times);
        return edited();
    }

    public synchronized StringBuffer repeat(CharSequence text, int times) {
        addRepeated(text, times);
        return edited();
    }

    public synchronized StringBuffer insert(int position, Object value) {
        put(position, String.stringOf(value));
        return edited();
    }

    public synchronized StringBuffer insert(int position, String text) {
        put(position, text);
        return edited();
    }

    public synchronized StringBuffer insert(int position, CharSequence text) {
        put(position, text);
        return edited();
    }

    public synchronized StringBuffer insert(int position, CharSequence text, int start, int end) {
        put(position, text, start, end);
        return edited();
    }

    public synchronized StringBuffer insert(int position, char[] source) {
        put(position, source);
        return edited();
    }

    public synchronized StringBuffer insert(int position, char[] source, int offset, int length) {
        put(position, source, offset, length);
        return edited();
    }

    public synchronized StringBuffer insert(int position, char unit) {
        put(position, unit);
        return edited();
    }

    public synchronized StringBuffer insert(int position, boolean value) {
        put(position, String.valueOf(value));
        return edited();
    }

    public synchronized StringBuffer insert(int position, int value) {
        put(position, String.valueOf(value));
        return edited();
    }

    public synchronized StringBuffer insert(int position, long value) {
        put(position, String.valueOf(value));
        return edited();
    }

    public synchronized StringBuffer insert(int position, float value) {
        put(position, String.valueOf(value));
        return edited();
    }

    public synchronized StringBuffer insert(int position, double value) {
        put(position, String.valueOf(value));
        return edited();
    }

    public synchronized StringBuffer delete(int start, int end) {
        remove(start, end);
        return edited();
    }

    public synchronized StringBuffer deleteCharAt(int index) {
        removeAt(index);
        return edited();
    }

    public synchronized StringBuffer replace(int start, int end, String text) {
        substitute(start, end, text);
        return edited();
    }

    public synchronized StringBuffer reverse() {
        turnRound();
        return edited();
    }

    @Override
    public synchronized void setLength(int length) {
        super.setLength(length);
        edited();
    }

    @Override
    public synchronized void setCharAt(int index, char unit) {
        super.setCharAt(index, unit);
        edited();
    }

    @Override
    public synchronized void ensureCapacity(int capacity) {
        super.ensureCapacity(capacity);
    }

    @Override
    public synchronized void trimToSize() {
        super.trimToSize();
    }

    @Override
    public synchronized int length() {
        return super.length();
    }

    @Override
    public synchronized char charAt(int index) {
        return super.charAt(index);
    }

    @Override
    public synchronized int codePointAt(int index) {
        return super.codePointAt(index);
    }

    @Override
    public synchronized int codePointBefore(int index) {
        return super.codePointBefore(index);
    }

    @Override
    public synchronized int codePointCount(int start, int end) {
        return super.codePointCount(start, end);
    }

    @Override
    public synchronized int offsetByCodePoints(int index, int distance) {
        return super.offsetByCodePoints(index, distance);
    }

    @Override
    public synchronized void getChars(int start, int end, char[] target, int at) {
        super.getChars(start, end, target, at);
    }

    @Override
    public synchronized String substring(int start) {
        return super.substring(start);
    }

    @Override
    public synchronized String substring(int start, int end) {
        return super.substring(start, end);
    }

    @Override
    public synchronized int indexOf(String wanted, int start) {
        return super.indexOf(wanted, start);
    }

    @Override
    public synchronized int lastIndexOf(String wanted, int start) {
        return super.lastIndexOf(wanted, start);
    }
}
