package java.io;

/** Collects characters in memory. */
public class CharArrayWriter extends Writer {
    private final StringBuffer buffer;

    public CharArrayWriter() {
        buffer = new StringBuffer();
    }

    public CharArrayWriter(int capacity) {
        buffer = new StringBuffer(Checks.initialSize(capacity));
    }

    @Override
    public void write(int value) {
        buffer.append((char) value);
    }

    @Override
    public void write(char[] chars, int offset, int length) {
        Checks.range(offset, length, chars.length);
        buffer.append(chars, offset, length);
    }

    @Override
    public void write(String text, int offset, int length) {
        Checks.range(offset, length, text.length());
        buffer.append(text, offset, offset + length);
    }

    public void writeTo(Writer out) throws IOException {
        out.write(toCharArray(), 0, size());
    }

    @Override
    public CharArrayWriter append(CharSequence text) {
        buffer.append(String.valueOf(text));
        return this;
    }

    @Override
    public CharArrayWriter append(CharSequence text, int start, int end) {
        return append((text == null ? "null" : text).subSequence(start, end));
    }

    @Override
    public CharArrayWriter append(char value) {
        write(value);
        return this;
    }

    public void reset() {
        buffer.setLength(0);
    }

    public char[] toCharArray() {
        char[] chars = new char[buffer.length()];
        buffer.getChars(0, chars.length, chars, 0);
        return chars;
    }

    public int size() {
        return buffer.length();
    }

    @Override
    public String toString() {
        return new String(toCharArray());
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
