package java.nio.charset;

public class IllegalCharsetNameException extends IllegalArgumentException {
    public IllegalCharsetNameException(String charsetName) {
        super(String.valueOf(charsetName));
    }

    public String getCharsetName() {
        return getMessage();
    }
}
