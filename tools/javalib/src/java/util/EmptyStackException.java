package java.util;

/** A Stack has no top. */
public class EmptyStackException extends RuntimeException {
    public EmptyStackException() {}
}
