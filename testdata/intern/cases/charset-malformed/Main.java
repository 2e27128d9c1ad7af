import java.util.Arrays;

/** Bytes that are no text, and text that a charset cannot hold. */
public class Main {
    static final String[] CHARSETS = {"UTF-8", "latin1", "ASCII", "UTF-16", "UTF-16BE", "UTF-16LE"};
    static final String[] INPUTS = {"", "c3a9e4b8adf09f9880", "c080", "e08080", "eda080", "e4b841", "f09f98", "f4908080",
        "fffe61003d", "feffd83d0061dc00", "d83dde00", "d83d"};

    public static void main(String[] args) throws Exception {
        for (String charset : CHARSETS) {
            for (String hex : INPUTS) {
                byte[] bytes = new byte[hex.length() / 2];
                for (int i = 0; i < bytes.length; i++) {
                    bytes[i] = (byte) Integer.parseInt(hex.substring(2 * i, 2 * i + 2), 16);
                }
                StringBuilder line = new StringBuilder(charset).append(' ').append(hex).append(':');
                for (char unit : new String(bytes, charset).toCharArray()) {
                    line.append(' ').append(Integer.toHexString(unit));
                }
                System.out.println(line);
            }
            System.out.println(Arrays.toString("a\u00e9\u4e2d\ud83d\ude00\ude00\ud83d".getBytes(charset)));
        }
    }
}
