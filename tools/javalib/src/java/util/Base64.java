package java.util;

import cpool.Rules;
import java.nio.charset.StandardCharsets;

/** The basic and the URL-safe encodings of RFC 4648. */
public class Base64 {
    private static final String SHARED_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
    private static final String BASIC = SHARED_DIGITS + "+/";
    private static final String URL_SAFE = SHARED_DIGITS + "-_";
    private static final int DIGIT_BITS = 6;
    private static final int DIGIT_MASK = (1 << DIGIT_BITS) - 1;
    private static final int GROUP_DIGITS = 4;

    private Base64() {}

    public static Encoder getEncoder() {
        return new Encoder(BASIC, true);
    }

    public static Encoder getUrlEncoder() {
        return new Encoder(URL_SAFE, true);
    }

    public static Decoder getDecoder() {
        return new Decoder(BASIC);
    }

    public static Decoder getUrlDecoder() {
        return new Decoder(URL_SAFE);
    }

    public static class Encoder {
        private final String digits;
        private final boolean pads;

        private Encoder(String digits, boolean pads) {
            this.digits = digits;
            this.pads = pads;
        }

        public Encoder withoutPadding() {
            return new Encoder(digits, false);
        }

        public byte[] encode(byte[] bytes) {
            return encodeToString(bytes).getBytes(StandardCharsets.ISO_8859_1);
        }

        public String encodeToString(byte[] bytes) {
            StringBuilder text = new StringBuilder();
            int bits = 0;
            int count = 0;
            for (byte next : bytes) {
                bits = bits << Byte.SIZE | next & 0xff;
                for (count += Byte.SIZE; count >= DIGIT_BITS; count -= DIGIT_BITS) {
                    text.append(digits.charAt(bits >> count - DIGIT_BITS & DIGIT_MASK));
                }
            }
            if (count > 0) {
                text.append(digits.charAt(bits << DIGIT_BITS - count & DIGIT_MASK));
            }
            while (pads && text.length() % GROUP_DIGITS != 0) {
                text.append('=');
            }
            return new String(text);
        }
    }

    public static class Decoder {
        private final String digits;

        private Decoder(String digits) {
            this.digits = digits;
        }

        public byte[] decode(byte[] text) {
            return decode(new String(text, StandardCharsets.ISO_8859_1));
        }

        public byte[] decode(String text) {
            int length = text.length();
            if (length % GROUP_DIGITS == 0) {
                length -= text.endsWith("==") ? 2 : text.endsWith("=") ? 1 : 0;
            }
            byte[] bytes = new byte[(int) ((long) length * DIGIT_BITS / Byte.SIZE)];
            int bits = 0;
            for (int i = 0, count = 0, filled = 0; i < length; i++) {
                int digit = digits.indexOf(text.charAt(i));
                if (digit < 0 || length % GROUP_DIGITS == 1) {
                    throw new IllegalArgumentException(Rules.UNKNOWN_MESSAGE);
                }
                bits = bits << DIGIT_BITS | digit;
                count += DIGIT_BITS;
                if (count >= Byte.SIZE) {
                    count -= Byte.SIZE;
                    bytes[filled++] = (byte) (bits >> count);
                }
            }
            return bytes;
        }
    }
}
