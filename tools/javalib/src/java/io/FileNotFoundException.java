package java.io;

/** A file could not be opened. Programs name it, though they cannot open files here. */
public class FileNotFoundException extends IOException {
    public FileNotFoundException() {}

    public FileNotFoundException(String message) {
        super(message);
    }
}
