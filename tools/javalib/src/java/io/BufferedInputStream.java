package java.io;

import cpool.Rules;

/** Reads another stream a buffer at a time. */
public class BufferedInputStream extends FilterInputStream {
    private final int size;
    /** Made at the first read, since most programs never read System.in. */
    private byte[] buffer;
    private int position;
    private int end;

    public BufferedInputStream(InputStream in) {
        super(in);
        size = BUFFER_SIZE;
    }

    public BufferedInputStream(InputStream in, int size) {
        super(in);
        this.size = Checks.bufferSize(size);
    }

    /** Whether there are bytes in the buffer, after filling it if there were none. */
    private boolean fill() throws IOException {
        Checks.open(in != null);
        if (position == end) {
            if (buffer == null) {
                buffer = new byte[size];
            }
            end = Math.max(in.read(buffer, 0, size), 0);
            position = 0;
        }
        return position < end;
    }

    @Override
    public synchronized int read() throws IOException {
        return position < end || fill() ? buffer[position++] & 0xff : -1;
    }

    @Override
    public synchronized int read(byte[] bytes, int offset, int length) throws IOException {
        Checks.open(in != null);
        Checks.range(offset, length, bytes.length);
        int total = 0;
        while (total < length && (total == 0 || in.available() > 0)) {
            int count = readOnce(bytes, offset + total, length - total);
            if (count <= 0) {
                return total == 0 ? count : total;
            }
            total += count;
        }
        return total;
    }

    private int readOnce(byte[] bytes, int offset, int length) throws IOException {
        if (position == end && length >= size) {
            return in.read(bytes, offset, length);
        }
        if (!fill()) {
            return -1;
        }
        int count = Math.min(length, end - position);
        System.arraycopy(buffer, position, bytes, offset, count);
        position += count;
        return count;
    }

    @Override
    public synchronized long skip(long count) throws IOException {
        Checks.open(in != null);
        if (count <= 0) {
            return 0;
        }
        if (position == end) {
            return in.skip(count);
        }
        int skipped = (int) Math.min(count, end - position);
        position += skipped;
        return skipped;
    }

    @Override
    public synchronized int available() throws IOException {
        Checks.open(in != null);
        return end - position + in.available();
    }

    @Override
    public void mark(int readLimit) {
        throw Rules.unsupported("java.io.BufferedInputStream.mark");
    }

    @Override
    public void reset() throws IOException {
        Checks.open(in != null);
        throw new IOException("Resetting to invalid mark");
    }

    @Override
    public boolean markSupported() {
        return true;
    }

    @Override
    public void close() throws IOException {
        InputStream source = in;
        in = null;
        position = end;
        if (source != null) {
            source.close();
        }
    }
}
