package java.lang;

/** The bytecode of a method breaks the rules. */
public class VerifyError extends LinkageError {
    public VerifyError() {}

    public VerifyError(String message) {
        super(message);
    }
}
