package java.io;

/** Collects bytes, and passes them on when the next would not fit or when it is flushed. */
public class BufferedOutputStream extends FilterOutputStream {
    private final byte[] buffer;
    private int used;

    public BufferedOutputStream(OutputStream out) {
        this(out, InputStream.BUFFER_SIZE);
    }

    public BufferedOutputStream(OutputStream out, int size) {
        super(out);
        buffer = new byte[Checks.bufferSize(size)];
    }

    /** Passes the collected bytes on, without flushing the other stream. */
    final void drain() throws IOException {
        if (used > 0) {
            out.write(buffer, 0, used);
            used = 0;
        }
    }

    final int room() {
        return buffer.length - used;
    }

    /** Collects bytes that are known to fit. */
    final void collect(byte[] bytes, int offset, int length) {
        System.arraycopy(bytes, offset, buffer, used, length);
        used += length;
    }

    @Override
    public synchronized void write(int value) throws IOException {
        if (room() == 0) {
            drain();
        }
        buffer[used++] = (byte) value;
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
        Checks.range(offset, length, bytes.length);
        if (length > room() || length == buffer.length) {
            drain();
        }
        if (length < buffer.length) {
            collect(bytes, offset, length);
        } else {
            out.write(bytes, offset, length);
        }
    }

    @Override
    public synchronized void flush() throws IOException {
        drain();
        out.flush();
    }
}
