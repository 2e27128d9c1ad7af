package java.io;

import cpool.Rules;
import cpool.serial.Writer;

/** Serializes objects into a byte array. */
public class ObjectOutputStream extends OutputStream {
    private Writer writer;

    public ObjectOutputStream(OutputStream out) throws IOException {
        if (getClass() != ObjectOutputStream.class || out == null || out.getClass() != ByteArrayOutputStream.class) {
            throw Rules.unsupported("serialization other than by an ObjectOutputStream on a ByteArrayOutputStream");
        }
        writer = new Writer((ByteArrayOutputStream) out, this);
    }

    private Writer writer() {
        if (writer == null) {
            throw Rules.unsupported("writing to an ObjectOutputStream that is closed");
        }
        return writer;
    }

    public final void writeObject(Object object) throws IOException {
        writer().writeObject(object);
    }

    public void defaultWriteObject() throws IOException {
        writer().writeDefault();
    }

    @Override
    public void write(int value) throws IOException {
        throw Rules.unsupported("writing bytes to an ObjectOutputStream");
    }

    @Override
    public void close() throws IOException {
        writer = null;
    }
}
