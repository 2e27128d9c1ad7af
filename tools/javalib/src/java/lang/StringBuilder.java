package java.lang;

import java.io.Serializable;

public final class StringBuilder extends AbstractStringBuilder
        implements Appendable, Serializable, Comparable<StringBuilder>, CharSequence {
    public StringBuilder() {
        super(SPARE_CAPACITY);
    }

    public StringBuilder(int capacity) {
        super(capacity);
    }

    public StringBuilder(String text) {
        super(String.lengthOf(text, "str") + SPARE_CAPACITY);
        add(text);
    }

    public StringBuilder(CharSequence text) {
        super(TextBounds.lengthOf(text) + SPARE_CAPACITY);
        add(text);
    }

    @Override
    public String toString() {
        return count > 0 ? freshString(units, count) : emptyString();
    }

    @Override
    public int compareTo(StringBuilder other) {
        return compareWith(other);
    }

    public StringBuilder append(Object value) {
        add(String.stringOf(value));
        return this;
    }

    public StringBuilder append(String text) {
        add(text);
        return this;
    }

    public StringBuilder append(StringBuffer text) {
        add(String.stringOf(text));
        return this;
    }

    @Override
    public StringBuilder append(CharSequence text) {
        add(text);
        return this;
    }

    @Override
    public StringBuilder append(CharSequence text, int start, int end) {
        add(text, start, end);
        return this;
    }

    public StringBuilder append(char[] source) {
        add(source);
        return this;
    }

    public StringBuilder append(char[] source, int offset, int length) {
        add(source, offset, length);
        return this;
    }

    public StringBuilder append(boolean value) {
        add(value ? "true" : "false");
        return this;
    }

    @Override
    public StringBuilder append(char unit) {
        add(unit);
        return this;
    }

    public StringBuilder append(int value) {
        add((long) value);
        return this;
    }

    public StringBuilder append(long value) {
        add(value);
        return this;
    }

    public StringBuilder append(float value) {
        add(value);
        return this;
    }

    public StringBuilder append(double value) {
        add(value);
        return this;
    }

    public StringBuilder appendCodePoint(int codePoint) {
        addCodePoint(codePoint);
        return this;
    }

    public StringBuilder repeat(int codePoint, int times) {
        addRepeated(codePoint, times);
        return this;
    }

    public StringBuilder repeat(CharSequence text, int times) {
        addRepeated(text, times);
        return this;
    }

    public StringBuilder insert(int position, Object value) {
        put(position, String.stringOf(value));
        return this;
    }

    public StringBuilder insert(int position, String text) {
        put(position, text);
        return this;
    }

    public StringBuilder insert(int position, CharSequence text) {
        put(position, text);
        return this;
    }

    public StringBuilder insert(int position, CharSequence text, int start, int end) {
        put(position, text, start, end);
        return this;
    }

    public StringBuilder insert(int position, char[] source) {
        put(position, source);
        return this;
    }

    public StringBuilder insert(int position, char[] source, int offset, int length) {
        put(position, source, offset, length);
        return this;
    }

    public StringBuilder insert(int position, char unit) {
        put(position, unit);
        return this;
    }

    public StringBuilder insert(int position, boolean value) {
        put(position, String.valueOf(value));
        return this;
    }

    public StringBuilder insert(int position, int value) {
        put(position, String.valueOf(value));
        return this;
    }

    public StringBuilder insert(int position, long value) {
        put(position, String.valueOf(value));
        return this;
    }

    public StringBuilder insert(int position, float value) {
        put(position, String.valueOf(value));
        return this;
    }

    public StringBuilder insert(int position, double value) {
        put(position, String.valueOf(value));
        return this;
    }

    public StringBuilder delete(int start, int end) {
        remove(start, end);
        return this;
    }

    public StringBuilder deleteCharAt(int index) {
        removeAt(index);
        return this;
    }

    public StringBuilder replace(int start, int end, String text) {
        substitute(start, end, text);
        return this;
    }

    public StringBuilder reverse() {
        turnRound();
        return this;
    }
}
