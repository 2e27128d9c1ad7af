package codec;

public class Codec {
    public static String encode(String text) {
        return "<" + text + ">";
    }
}
