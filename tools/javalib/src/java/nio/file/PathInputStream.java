package java.nio.file;

import cpool.Rules;
import cpool.StoredFile;
import java.io.IOException;
import java.io.InputStream;

/** What Files.newInputStream gives. */
final class PathInputStream extends InputStream {
    private StoredFile file;

    PathInputStream(StoredFile file) {
        this.file = file;
    }

    private StoredFile file() {
        if (file == null) {
            throw Rules.unsupported("reading a closed stream of Files.newInputStream");
        }
        return file;
    }

    @Override
    public int read() throws IOException {
        return file().read();
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        if (offset < 0 || length < 0 || length > bytes.length - offset) {
            throw new IndexOutOfBoundsException(Rules.UNKNOWN_MESSAGE);
        }
        return file().read(bytes, offset, length);
    }

    @Override
    public long skip(long count) {
        return file().skip(Math.min(count, available()));
    }

    @Override
    public int available() {
        return file().available();
    }

    @Override
    public void close() {
        file = null;
    }
}
