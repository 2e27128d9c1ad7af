package java.io;

import cpool.Rules;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** What it takes to encode and decode text that arrives in pieces. */
final class Coding {
    static final char NOTHING_HELD = 0;

    private static final int CONTINUATION_MASK = 0xc0;
    private static final int CONTINUATION = 0x80;
    private static final int LONGEST_UTF8_SEQUENCE = 4;

    private Coding() {}

    static Charset named(String name) throws UnsupportedEncodingException {
        Objects.requireNonNull(name, "charsetName");
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            throw new UnsupportedEncodingException(name);
        }
    }

    /** Returns the charset, if pieces can be coded with it one by one. */
    static Charset stateless(Charset charset) {
        historicalName(Objects.requireNonNull(charset, "charset"));
        return charset;
    }

    static String historicalName(Charset charset) {
        if (charset == StandardCharsets.UTF_8) {
            return "UTF8";
        }
        if (charset == StandardCharsets.ISO_8859_1) {
            return "ISO8859_1";
        }
        if (charset == StandardCharsets.US_ASCII) {
            return "ASCII";
        }
        throw Rules.unsupported("a stream in the charset " + charset.name());
    }

    /**
     * Writes the held character, then the text. A high surrogate at the end must wait for its
     * partner: it is returned, to be held until the next call.
     */
    static char encode(char held, String text, Charset charset, OutputStream out)
            throws IOException {
        String whole = held == NOTHING_HELD ? text : held + text;
        if (whole.isEmpty()) {
            return NOTHING_HELD;
        }
        char last = whole.charAt(whole.length() - 1);
        boolean waits = Character.isHighSurrogate(last);
        byte[] bytes = (waits ? whole.substring(0, whole.length() - 1) : whole).getBytes(charset);
        if (bytes.length > 0) {
            out.write(bytes, 0, bytes.length);
        }
        return waits ? last : NOTHING_HELD;
    }

    /** How many of the bytes can be decoded without knowing those that follow. */
    static int completeLength(byte[] bytes, int length, Charset charset) {
        if (charset != StandardCharsets.UTF_8) {
            return length;
        }
        for (int back = 1; back < LONGEST_UTF8_SEQUENCE && back <= length; back++) {
            byte lead = bytes[length - back];
            if ((lead & CONTINUATION_MASK) != CONTINUATION) {
                int sequenceLength = Integer.numberOfLeadingZeros(~lead << Integer.SIZE - Byte.SIZE);
                return sequenceLength > back ? length - back : length;
            }
        }
        return length;
    }
}
