package java.io;

import cpool.Rules;
import cpool.StandardStreams;

/** Standard output or standard error, with no buffer that the program can notice. */
public class FileOutputStream extends OutputStream {
    /** By descriptor, since closing one stream closes all that share it. */
    private static final boolean[] CLOSED = new boolean[StandardStreams.ERROR + 1];

    private final int descriptor;

    public FileOutputStream(FileDescriptor descriptor) {
        this(descriptor.number);
        // From now on a close may pass System.out by, so it must look.
        PrintStream.leaveDirectPaths();
    }

    FileOutputStream(int descriptor) {
        if (descriptor == StandardStreams.INPUT) {
            throw Rules.unsupported("writing to standard input's descriptor");
        }
        this.descriptor = descriptor;
    }

    @Override
    public void write(int value) throws IOException {
        writeRange(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        Checks.range(offset, length, bytes.length);
        if (length > 0) {
            writeRange(bytes, offset, length);
        }
    }

    private void writeRange(byte[] bytes, int offset, int length) throws IOException {
        if (CLOSED[descriptor]) {
            throw new IOException("Stream Closed");
        }
        StandardStreams.write(descriptor, bytes, offset, length);
    }

    @Override
    public void close() throws IOException {
        CLOSED[descriptor] = true;
    }
}
