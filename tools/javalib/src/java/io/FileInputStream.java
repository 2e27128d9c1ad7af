package java.io;

import cpool.Rules;
import cpool.StandardStreams;

/** Standard input, unbuffered. */
public class FileInputStream extends InputStream {
    /** Every instance reads the same descriptor, so closing one closes all. */
    private static boolean closed;

    public FileInputStream(FileDescriptor descriptor) {
        this(descriptor.number);
    }

    FileInputStream(int descriptor) {
        if (descriptor != StandardStreams.INPUT) {
            throw Rules.unsupported("reading from an output stream's descriptor");
        }
    }

    @Override
    boolean readsStandardInput() {
        return true;
    }

    private static void checkOpen() throws IOException {
        if (closed) {
            throw new IOException("Stream Closed");
        }
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        checkOpen();
        return StandardStreams.read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        Checks.range(offset, length, bytes.length);
        if (length == 0) {
            return 0;
        }
        checkOpen();
        return StandardStreams.read(bytes, offset, length);
    }

    /** The JVM's answer depends on its release and on whether the input is a file or a pipe. */
    @Override
    public long skip(long count) throws IOException {
        throw Rules.unsupported("skipping unread standard input");
    }

    @Override
    public int available() throws IOException {
        checkOpen();
        return StandardStreams.available();
    }

    @Override
    public void close() throws IOException {
        closed = true;
    }
}
