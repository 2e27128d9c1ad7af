package java.util;

/** A Formatter was used after it was closed. */
public class FormatterClosedException extends IllegalStateException {
    public FormatterClosedException() {}
}
