import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Random;

/** Decoding, case conversion and comparison of seeded random text, for `check diff` against live JVMs. */
public class RandomText {
    private static final int ROUNDS = 6000;
    private static final int[] BYTES = {0, 0x41, 0x80, 0x8f, 0x90, 0x9f, 0xa0, 0xbf, 0xc0, 0xc1, 0xc2, 0xd8, 0xdc, 0xdf,
            0xe0, 0xe1, 0xed, 0xef, 0xf0, 0xf1, 0xf4, 0xf5, 0xf8, 0xfe, 0xff};
    /** Neighbours are equal but for case, or nearly so. */
    private static final String[] LETTERS = {"a", "A", "\u00b5", "\u039c", "\u00ff", "\u0178", "\u0130", "i", "\u0131",
            "I", "\ud801\udc00", "\ud801\udc28", "\ud801", "\udc00", "\udc28", "\u4e2d", "\uffff", "\ud83d\ude00",
            "\u212a", "k"};
    private static final Random RANDOM = new Random(1);

    private static String hex(String text) {
        StringBuilder units = new StringBuilder(" ");
        for (char unit : text.toCharArray()) {
            units.append(Integer.toHexString(unit)).append('.');
        }
        return units.toString();
    }

    private static void decode() {
        byte[] bytes = new byte[RANDOM.nextInt(7)];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) BYTES[RANDOM.nextInt(BYTES.length)];
        }
        StringBuilder line = new StringBuilder(Arrays.toString(bytes));
        for (String charset : new String[] {"UTF-8", "UTF-16", "UTF-16LE", "ASCII"}) {
            line.append(hex(new String(bytes, Charset.forName(charset))));
        }
        System.out.println(line);
    }

    private static void compare() {
        String first = "";
        String second = "";
        for (int left = RANDOM.nextInt(4); left > 0; left--) {
            int letter = RANDOM.nextInt(LETTERS.length);
            first += LETTERS[letter];
            second += LETTERS[RANDOM.nextBoolean() ? letter ^ RANDOM.nextInt(2) : RANDOM.nextInt(LETTERS.length)];
        }
        System.out.println(hex(first) + hex(second) + " " + first.compareTo(second) + " "
                + first.compareToIgnoreCase(second) + first.equalsIgnoreCase(second)
                + first.regionMatches(true, 1, second, 1, 1));
    }

    private static void convert(String text) {
        String upper = text.toUpperCase();
        String lower = text.toLowerCase();
        if (!upper.equals(text) || !lower.equals(text)) {
            System.out.println(hex(text) + hex(upper) + hex(lower) + (upper == text) + (lower == text));
        }
    }

    public static void main(String[] args) {
        for (int round = 0; round < ROUNDS; round++) {
            decode();
            compare();
        }
        for (int codePoint = 0; codePoint < 2 * Character.MIN_SUPPLEMENTARY_CODE_POINT; codePoint++) {
            convert(new String(Character.toChars(codePoint)));
        }
    }
}
