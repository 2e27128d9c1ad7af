package java.text;

import cpool.Rules;

/** NFC and NFD of strings in Latin-1, whose accents may stand apart. */
public final class Normalizer {
    public enum Form {
        NFD,
        NFC,
        NFKD,
        NFKC
    }

    /** Each accented letter of Latin-1, followed by its decomposition. */
    private static final String LETTERS =
            "\u00c0A\u0300\u00c1A\u0301\u00c2A\u0302\u00c3A\u0303\u00c4A\u0308\u00c5A\u030a\u00c7C\u0327"
            + "\u00c8E\u0300\u00c9E\u0301\u00caE\u0302\u00cbE\u0308\u00ccI\u0300\u00cdI\u0301\u00ceI\u0302"
            + "\u00cfI\u0308\u00d1N\u0303\u00d2O\u0300\u00d3O\u0301\u00d4O\u0302\u00d5O\u0303\u00d6O\u0308"
            + "\u00d9U\u0300\u00daU\u0301\u00dbU\u0302\u00dcU\u0308\u00ddY\u0301\u00e0a\u0300\u00e1a\u0301"
            + "\u00e2a\u0302\u00e3a\u0303\u00e4a\u0308\u00e5a\u030a\u00e7c\u0327\u00e8e\u0300\u00e9e\u0301"
            + "\u00eae\u0302\u00ebe\u0308\u00eci\u0300\u00edi\u0301\u00eei\u0302\u00efi\u0308\u00f1n\u0303"
            + "\u00f2o\u0300\u00f3o\u0301\u00f4o\u0302\u00f5o\u0303\u00f6o\u0308\u00f9u\u0300\u00fau\u0301"
            + "\u00fbu\u0302\u00fcu\u0308\u00fdy\u0301\u00ffy\u0308";

    private Normalizer() {}

    public static String normalize(CharSequence source, Form form) {
        if (!(source instanceof String text) || (form != Form.NFC && form != Form.NFD)) {
            throw Rules.unsupported("normalizing other than a String to NFC or NFD");
        }
        String result = form == Form.NFC ? composed(text) : decomposed(composed(text));
        boolean isKept = result.equals(text) && (isAscii(text) || Rules.holds("NORMAL_TEXT_IS_RETURNED"));
        return isKept ? text : result;
    }

    public static boolean isNormalized(CharSequence source, Form form) {
        return normalize(source, form).contentEquals(source);
    }

    private static boolean isAscii(String text) {
        return text.chars().allMatch(unit -> unit < 0x80);
    }

    private static String composed(String text) {
        StringBuilder result = new StringBuilder();
        for (int at = 0; at < text.length(); at++) {
            char unit = text.charAt(at);
            if (unit <= 0xff) {
                result.append(unit);
                continue;
            }
            int found = at > 0 ? LETTERS.indexOf(text.substring(at - 1, at + 1)) : -1;
            if (found % 3 != 1) {
                throw Rules.unsupported("normalizing text beyond Latin-1");
            }
            result.setCharAt(result.length() - 1, LETTERS.charAt(found - 1));
        }
        return result.toString();
    }

    private static String decomposed(String latin1) {
        StringBuilder result = new StringBuilder();
        for (char unit : latin1.toCharArray()) {
            int found = unit < 0x80 ? -1 : LETTERS.indexOf(unit);
            if (found < 0) {
                result.append(unit);
            } else {
                result.append(LETTERS, found + 1, found + 3);
            }
        }
        return result.toString();
    }
}
