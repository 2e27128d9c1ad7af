package codec;

public class Codec {
    public static String encode(String text, boolean strict) {
        return "<" + (strict ? text.trim() : text) + ">";
    }
}
