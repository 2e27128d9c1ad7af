package java.io;

import java.nio.charset.Charset;
import java.util.Arrays;

/** Collects bytes in a growing array. */
public class ByteArrayOutputStream extends OutputStream {
    private static final int DEFAULT_CAPACITY = 32;

    protected byte[] buf;
    protected int count;

    public ByteArrayOutputStream() {
        this(DEFAULT_CAPACITY);
    }

    public ByteArrayOutputStream(int capacity) {
        buf = new byte[Checks.initialSize(capacity)];
    }

    private void makeRoom(int length) {
        if (length > buf.length - count) {
            buf = Arrays.copyOf(buf, Math.max(count + length, buf.length * 2));
        }
    }

    @Override
    public synchronized void write(int value) {
        makeRoom(1);
        buf[count++] = (byte) value;
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        Checks.range(offset, length, bytes.length);
        makeRoom(length);
        System.arraycopy(bytes, offset, buf, count, length);
        count += length;
    }

    public void writeBytes(byte[] bytes) {
        write(bytes, 0, bytes.length);
    }

    public synchronized void writeTo(OutputStream out) throws IOException {
        out.write(buf, 0, count);
    }

    public synchronized void reset() {
        count = 0;
    }

    public synchronized byte[] toByteArray() {
        return Arrays.copyOf(buf, count);
    }

    public synchronized int size() {
        return count;
    }

    @Override
    public synchronized String toString() {
        return new String(buf, 0, count);
    }

    public synchronized String toString(String charsetName) throws UnsupportedEncodingException {
        return new String(buf, 0, count, charsetName);
    }

    public synchronized String toString(Charset charset) {
        return new String(buf, 0, count, charset);
    }
}
