package java.nio.charset;

public class UnsupportedCharsetException extends IllegalArgumentException {
    public UnsupportedCharsetException(String charsetName) {
        super(String.valueOf(charsetName));
    }

    public String getCharsetName() {
        return getMessage();
    }
}
