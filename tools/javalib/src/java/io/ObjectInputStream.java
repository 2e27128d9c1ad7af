package java.io;

import cpool.Rules;
import cpool.serial.Reader;

/** Deserializes objects from a byte array. */
public class ObjectInputStream extends InputStream {
    private Reader reader;

    public ObjectInputStream(InputStream in) throws IOException {
        if (getClass() != ObjectInputStream.class || in == null || in.getClass() != ByteArrayInputStream.class) {
            throw Rules.unsupported("deserialization other than by an ObjectInputStream on a ByteArrayInputStream");
        }
        reader = new Reader((ByteArrayInputStream) in, this);
    }

    private Reader reader() {
        if (reader == null) {
            throw Rules.unsupported("reading from an ObjectInputStream that is closed");
        }
        return reader;
    }

    public final Object readObject() throws IOException, ClassNotFoundException {
        return reader().readObject();
    }

    public void defaultReadObject() throws IOException, ClassNotFoundException {
        reader().readDefault();
    }

    @Override
    public int read() throws IOException {
        throw Rules.unsupported("reading bytes from an ObjectInputStream");
    }

    @Override
    public int available() throws IOException {
        throw Rules.unsupported("ObjectInputStream.available");
    }

    @Override
    public void close() throws IOException {
        reader = null;
    }
}
