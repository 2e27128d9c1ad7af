package java.io;

/** What a readResolve declares. */
public abstract class ObjectStreamException extends IOException {
    protected ObjectStreamException() {}

    protected ObjectStreamException(String message) {
        super(message);
    }
}
