package java.io;

/** A destination that holds output back until it is flushed. */
public interface Flushable {
    void flush() throws IOException;
}
