package java.io;

/** Reads the characters of an array. */
public class CharArrayReader extends Reader {
    private char[] source;
    private final int end;
    private int position;
    private int mark;

    public CharArrayReader(char[] chars) {
        this(chars, 0, chars.length);
    }

    public CharArrayReader(char[] chars, int offset, int length) {
        if (offset < 0 || offset > chars.length || length < 0 || offset + length < 0) {
            throw new IllegalArgumentException();
        }
        source = chars;
        position = offset;
        mark = offset;
        end = Math.min(chars.length, offset + length);
    }

    @Override
    public int read() throws IOException {
        return ready() ? source[position++] : -1;
    }

    @Override
    public int read(char[] chars, int offset, int length) throws IOException {
        Checks.open(source != null);
        Checks.range(offset, length, chars.length);
        int count = Math.min(length, end - position);
        System.arraycopy(source, position, chars, offset, count);
        position += count;
        return count == 0 && length > 0 ? -1 : count;
    }

    @Override
    public long skip(long count) throws IOException {
        Checks.open(source != null);
        int step = (int) Math.max(0, Math.min(count, end - position));
        position += step;
        return step;
    }

    @Override
    public boolean ready() throws IOException {
        Checks.open(source != null);
        return position < end;
    }

    @Override
    public boolean markSupported() {
        return true;
    }

    @Override
    public void mark(int readAheadLimit) throws IOException {
        Checks.open(source != null);
        mark = position;
    }

    @Override
    public void reset() throws IOException {
        Checks.open(source != null);
        position = mark;
    }

    @Override
    public void close() {
        source = null;
    }
}
