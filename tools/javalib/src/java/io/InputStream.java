package java.io;

import cpool.StandardStreams;
import java.util.Objects;

/** A source of bytes. */
public abstract class InputStream implements Closeable {
    static final int BUFFER_SIZE = 8192;

    public InputStream() {}

    /** Not in the JDK: makes System.in. */
    public static InputStream standardInput() {
        return new BufferedInputStream(new FileInputStream(StandardStreams.INPUT));
    }

    /** Whether the bytes come from the process's standard input. */
    boolean readsStandardInput() {
        return false;
    }

    public abstract int read() throws IOException;

    public int read(byte[] bytes) throws IOException {
        return read(bytes, 0, bytes.length);
    }

    public int read(byte[] bytes, int offset, int length) throws IOException {
        Checks.range(offset, length, bytes.length);
        int count = 0;
        try {
            for (int next; count < length && (next = read()) != -1; count++) {
                bytes[offset + count] = (byte) next;
            }
        } catch (IOException failure) {
            if (count == 0) {
                throw failure;
            }
        }
        return count == 0 && length > 0 ? -1 : count;
    }

    public byte[] readAllBytes() throws IOException {
        return readNBytes(Integer.MAX_VALUE);
    }

    public byte[] readNBytes(int length) throws IOException {
        if (length < 0) {
            throw new IllegalArgumentException("len < 0");
        }
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        copy(length, all);
        return all.toByteArray();
    }

    public int readNBytes(byte[] bytes, int offset, int length) throws IOException {
        Checks.range(offset, length, bytes.length);
        byte[] taken = readNBytes(length);
        System.arraycopy(taken, 0, bytes, offset, taken.length);
        return taken.length;
    }

    public long transferTo(OutputStream out) throws IOException {
        return copy(Long.MAX_VALUE, Objects.requireNonNull(out, "out"));
    }

    public long skip(long count) throws IOException {
        return copy(count, null);
    }

    /** Reads up to the limit, into the destination if there is one. */
    private long copy(long limit, OutputStream destination) throws IOException {
        byte[] piece = new byte[BUFFER_SIZE];
        long total = 0;
        while (total < limit) {
            int count = read(piece, 0, (int) Math.min(piece.length, limit - total));
            if (count < 0) {
                break;
            }
            if (destination != null) {
                destination.write(piece, 0, count);
            }
            total += count;
        }
        return total;
    }

    public int available() throws IOException {
        return 0;
    }

    @Override
    public void close() throws IOException {}

    public void mark(int readLimit) {}

    public void reset() throws IOException {
        throw new IOException("mark/reset not supported");
    }

    public boolean markSupported() {
        return false;
    }
}
