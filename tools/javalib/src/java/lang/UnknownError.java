package java.lang;

/** The virtual machine failed for a reason that it cannot name. */
public class UnknownError extends VirtualMachineError {
    public UnknownError() {}

    public UnknownError(String message) {
        super(message);
    }
}
