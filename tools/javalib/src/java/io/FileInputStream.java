package java.io;

import cpool.Rules;
import cpool.StandardStreams;
import cpool.StoredFile;
import java.util.Objects;

/** A file, or standard input. */
public class FileInputStream extends InputStream {
    /** The streams on standard input share its descriptor, so closing one closes all. */
    private static boolean inputClosed;

    /** Null for standard input. */
    private StoredFile file;
    private boolean fileClosed;

    public FileInputStream(String name) throws FileNotFoundException {
        this(new File(name));
    }

    public FileInputStream(File source) throws FileNotFoundException {
        file = new StoredFile(Objects.requireNonNull(source).getPath());
        if (file.fault != 0) {
            throw new FileNotFoundException(source.getPath() + " (" + file.reason() + ")");
        }
    }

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
        return file == null;
    }

    private void checkOpen() throws IOException {
        if (file == null ? inputClosed : fileClosed) {
            throw new IOException("Stream Closed");
        }
    }

    @Override
    public int read() throws IOException {
        checkOpen();
        if (file != null) {
            return file.read();
        }
        byte[] one = new byte[1];
        return StandardStreams.read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        Checks.range(offset, length, bytes.length);
        if (length == 0) {
            return 0;
        }
        checkOpen();
        return file != null ? file.read(bytes, offset, length) : StandardStreams.read(bytes, offset, length);
    }

    @Override
    public byte[] readAllBytes() throws IOException {
        refuseStandardInput();
        return super.readAllBytes();
    }

    @Override
    public byte[] readNBytes(int length) throws IOException {
        refuseStandardInput();
        return super.readNBytes(length);
    }

    /** Unlike the other two, this one works on any standard input. */
    @Override
    public int readNBytes(byte[] bytes, int offset, int length) throws IOException {
        Checks.range(offset, length, bytes.length);
        int total = 0;
        for (int count; total < length && (count = read(bytes, offset + total, length - total)) >= 0; ) {
            total += count;
        }
        return total;
    }

    /** JDK 17 and 21 seek first, which fails on a pipe. */
    private void refuseStandardInput() {
        if (file == null) {
            throw Rules.unsupported("readAllBytes or readNBytes of a FileInputStream on standard input");
        }
    }

    /** On standard input, the JVM's answer depends on its release and on whether that is a pipe. */
    @Override
    public long skip(long count) throws IOException {
        if (file == null) {
            throw Rules.unsupported("skipping unread standard input");
        }
        checkOpen();
        return file.skip(count);
    }

    @Override
    public int available() throws IOException {
        checkOpen();
        return file != null ? file.available() : StandardStreams.available();
    }

    @Override
    public void close() throws IOException {
        inputClosed |= file == null;
        fileClosed = true;
    }
}
