package cpool;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** The first bytes of some text that are no character, for the decoders that refuse them. */
public final class Malformed {
    private static final String REPLACEMENT = "\ufffd";
    private static final int LONGEST = 3;

    public final int offset;
    public final int length;

    private Malformed(int offset, int length) {
        this.offset = offset;
        this.length = length;
    }

    /** Null if all bytes before `end` are text. The lenient decoder shows where they are not. */
    public static Malformed find(byte[] bytes, int end, Charset charset) {
        if (charset.name().startsWith("UTF-16")) {
            throw Rules.unsupported("a file in the charset " + charset.name());
        }
        String text = new String(bytes, 0, end, charset);
        int offset = 0;
        for (int from = 0, at; (at = text.indexOf(REPLACEMENT, from)) >= 0; from = at + 1) {
            offset += text.substring(from, at).getBytes(charset).length;
            int length = Math.min(LONGEST, end - offset);
            while (!new String(bytes, offset, length, charset).equals(REPLACEMENT)) {
                length--;
            }
            if (length < LONGEST || !isReplacement(bytes, offset)) {
                return new Malformed(offset, length);
            }
            offset += length;
        }
        return null;
    }

    private static boolean isReplacement(byte[] bytes, int offset) {
        return new String(bytes, offset, LONGEST, StandardCharsets.ISO_8859_1).equals("\u00ef\u00bf\u00bd");
    }
}
