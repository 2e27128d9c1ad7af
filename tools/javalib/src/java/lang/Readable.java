package java.lang;

/** A source of characters. Its one method takes a CharBuffer, which this library lacks. */
public interface Readable {}
