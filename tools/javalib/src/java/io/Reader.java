package java.io;

import cpool.StandardStreams;
import java.nio.charset.Charset;
import java.util.Objects;

/** A source of characters. */
public abstract class Reader implements Readable, Closeable {
    protected Object lock;

    protected Reader() {
        lock = this;
    }

    protected Reader(Object lock) {
        this.lock = Objects.requireNonNull(lock);
    }

    /** Whether the characters come from the process's standard input. */
    boolean readsStandardInput() {
        return false;
    }

    /** Not in the JDK: a new string of characters from this reader, marked with their origin. */
    public static String stringFrom(Reader source, char[] chars, int offset, int length) {
        return source.readsStandardInput()
                ? StandardStreams.inputString(chars, offset, length)
                : new String(chars, offset, length);
    }

    /** Not in the JDK: a reader that refuses malformed text, for a Scanner or else a BufferedReader. */
    public static Reader strict(InputStream in, Charset charset, boolean isScanned) {
        return new StrictReader(in, charset, isScanned);
    }

    public abstract int read(char[] chars, int offset, int length) throws IOException;

    public int read() throws IOException {
        char[] one = new char[1];
        return read(one, 0, 1) == -1 ? -1 : one[0];
    }

    public int read(char[] chars) throws IOException {
        return read(chars, 0, chars.length);
    }

    public long skip(long count) throws IOException {
        if (count < 0) {
            throw new IllegalArgumentException("skip value is negative");
        }
        return copy(count, null);
    }

    public long transferTo(Writer out) throws IOException {
        return copy(Long.MAX_VALUE, Objects.requireNonNull(out, "out"));
    }

    /** Reads up to the limit, into the destination if there is one. */
    private long copy(long limit, Writer destination) throws IOException {
        char[] piece = new char[(int) Math.min(limit, InputStream.BUFFER_SIZE)];
        long left = limit;
        for (int count;
                left > 0 && (count = read(piece, 0, (int) Math.min(left, piece.length))) >= 0;
                left -= count) {
            if (destination != null) {
                destination.write(piece, 0, count);
            }
        }
        return limit - left;
    }

    public boolean ready() throws IOException {
        return false;
    }

    public boolean markSupported() {
        return false;
    }

    public void mark(int readAheadLimit) throws IOException {
        throw new IOException("mark() not supported");
    }

    public void reset() throws IOException {
        throw new IOException("reset() not supported");
    }

    @Override
    public abstract void close() throws IOException;
}
