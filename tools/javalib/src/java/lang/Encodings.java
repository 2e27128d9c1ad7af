package java.lang;

import cpool.Nulls;
import cpool.Rules;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;

/** Bytes to text and back, with the argument checks of String's constructors in each release's order. */
final class Encodings {
    private Encodings() {}

    static native byte[] encode(String text, String charsetName);

    private static native String decodeChecked(byte[] bytes, int offset, int count, String charsetName);

    static String decode(byte[] bytes, Charset charset) {
        if (charsetComesFirst()) {
            requireCharset(charset, "charset");
        }
        return decode(bytes, 0, lengthOf(bytes, "bytes"), charset);
    }

    static String decode(byte[] bytes, int offset, int count, Charset charset) {
        requireCharset(charset, "charset");
        checkSpan(bytes, "bytes", offset, count);
        return decodeChecked(bytes, offset, count, charset.name());
    }

    static String decode(byte[] bytes, String charsetName) throws UnsupportedEncodingException {
        if (charsetComesFirst()) {
            named(requireCharset(charsetName, "charsetName"));
        }
        return decode(bytes, 0, lengthOf(bytes, "bytes"), charsetName);
    }

    static String decode(byte[] bytes, int offset, int count, String charsetName) throws UnsupportedEncodingException {
        requireCharset(charsetName, "charsetName");
        if (!Rules.holds("CHARSET_IS_FOUND_BEFORE_BOUNDS")) {
            checkSpan(bytes, "bytes", offset, count);
        }
        return decode(bytes, offset, count, named(charsetName));
    }

    private static boolean charsetComesFirst() {
        return Rules.holds("CHARSET_IS_CHECKED_BEFORE_BYTES");
    }

    private static <T> T requireCharset(T charset, String variable) {
        if (charset == null) {
            throw new NullPointerException(Rules.holds("CHARSET_IS_FOUND_BEFORE_BOUNDS") ? null : variable);
        }
        return charset;
    }

    static Charset named(String charsetName) throws UnsupportedEncodingException {
        try {
            return Charset.forName(charsetName);
        } catch (IllegalArgumentException unknown) {
            throw new UnsupportedEncodingException(charsetName);
        }
    }

    static int lengthOf(byte[] bytes, String variable) {
        if (bytes == null) {
            throw Nulls.measuringArray(variable);
        }
        return bytes.length;
    }

    static void checkSpan(byte[] bytes, String variable, int offset, int count) {
        TextBounds.checkByteSpan(
                offset, count, String.negativeComesFirst(offset, count) ? 0 : lengthOf(bytes, variable));
    }
}
