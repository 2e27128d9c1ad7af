package java.io;

/** Reads the characters of a string. */
public class StringReader extends Reader {
    private String text;
    private final int end;
    private int position;
    private int mark;

    public StringReader(String text) {
        this.text = text;
        end = text.length();
    }

    @Override
    public int read() throws IOException {
        Checks.open(text != null);
        return position == end ? -1 : text.charAt(position++);
    }

    @Override
    public int read(char[] chars, int offset, int length) throws IOException {
        Checks.open(text != null);
        Checks.range(offset, length, chars.length);
        int count = Math.min(length, end - position);
        text.getChars(position, position + count, chars, offset);
        position += count;
        return count == 0 && length > 0 ? -1 : count;
    }

    /** Skips backwards too, unless the end has been reached. */
    @Override
    public long skip(long count) throws IOException {
        Checks.open(text != null);
        int step = position == end ? 0 : (int) Math.max(-position, Math.min(count, end - position));
        position += step;
        return step;
    }

    @Override
    public boolean ready() throws IOException {
        Checks.open(text != null);
        return true;
    }

    @Override
    public boolean markSupported() {
        return true;
    }

    @Override
    public void mark(int readAheadLimit) throws IOException {
        Checks.readAheadLimit(readAheadLimit);
        Checks.open(text != null);
        mark = position;
    }

    @Override
    public void reset() throws IOException {
        Checks.open(text != null);
        position = mark;
    }

    @Override
    public void close() {
        text = null;
    }
}
