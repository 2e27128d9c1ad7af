package java.io;

/** Reading or writing failed beyond repair. */
public class IOError extends Error {
    public IOError(Throwable cause) {
        super(cause);
    }
}
