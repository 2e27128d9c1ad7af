package java.lang;

import cpool.Rules;
import java.util.Locale;

/** Case conversion of whole strings, with Unicode's special cases, and comparison without regard to case. */
final class LetterCase {
    private static final char DOTTED_CAPITAL_I = '\u0130';
    private static final char DOTLESS_I = '\u0131';
    private static final char DOT_ABOVE = '\u0307';
    private static final char CAPITAL_SIGMA = '\u03a3';
    private static final char FINAL_SIGMA = '\u03c2';

    private LetterCase() {}

    /** The receiver if nothing changes, else a fresh string; null unless the text is all ASCII. */
    private static native String convertAscii(String text, boolean upper);

    /** The upper case of a code point that has several, such as "SS" for sharp s; else null. */
    private static native String expansion(int codePoint);

    static String convert(String text, Locale locale, boolean upper) {
        String language = locale.getLanguage();
        boolean turkic = language.equals("tr") || language.equals("az");
        String result = turkic ? null : convertAscii(text, upper);
        if (result != null) {
            return result;
        }
        if (language.equals("lt") || turkic && text.indexOf(DOT_ABOVE) >= 0) {
            throw Rules.unsupported("case conversion of accented text in the language " + language);
        }
        StringBuilder converted = new StringBuilder(text.length());
        boolean surrogates = false;
        for (int i = 0; i < text.length(); ) {
            int codePoint = text.codePointAt(i);
            surrogates |= Character.isSurrogate(text.charAt(i));
            if (upper) {
                appendUpper(converted, codePoint, turkic);
            } else if (codePoint == CAPITAL_SIGMA && hasCasedLetter(text, i, -1) && !hasCasedLetter(text, i + 1, 1)) {
                converted.append(FINAL_SIGMA);
            } else {
                appendLower(converted, codePoint, turkic);
            }
            i += Character.charCount(codePoint);
        }
        result = new String(converted);
        // The JDK counts a dotted capital I as changed even when it stays.
        boolean changed = !result.equals(text) || text.indexOf(DOTTED_CAPITAL_I) >= 0;
        return changed || surrogates && Rules.holds("CASE_CONVERSION_COPIES_SURROGATES") ? result : text;
    }

    private static void appendUpper(StringBuilder converted, int codePoint, boolean turkic) {
        String several = expansion(codePoint);
        if (several != null) {
            converted.append(several);
        } else {
            converted.appendCodePoint(turkic && codePoint == 'i' ? DOTTED_CAPITAL_I : Character.toUpperCase(codePoint));
        }
    }

    private static void appendLower(StringBuilder converted, int codePoint, boolean turkic) {
        converted.appendCodePoint(turkic && codePoint == 'I' ? DOTLESS_I : Character.toLowerCase(codePoint));
        if (codePoint == DOTTED_CAPITAL_I && !turkic) {
            converted.append(DOT_ABOVE);
        }
    }

    /**
     * Whether the word has a cased letter on that side of `index`. The JDK finds words with a
     * BreakIterator, so only the cases where no boundary is in doubt are answered.
     */
    private static boolean hasCasedLetter(String text, int index, int direction) {
        boolean inDoubt = false;
        while (direction < 0 ? index > 0 : index < text.length()) {
            int codePoint = direction < 0 ? text.codePointBefore(index) : text.codePointAt(index);
            if (Character.isWhitespace(codePoint)) {
                break;
            }
            if (Character.isLowerCase(codePoint) || Character.isUpperCase(codePoint)
                    || Character.isTitleCase(codePoint)) {
                if (inDoubt || codePoint > Character.MAX_VALUE
                        || Character.getType(codePoint) > Character.TITLECASE_LETTER) {
                    throw Rules.unsupported("the lower case of a sigma beside punctuation inside a word");
                }
                return true;
            }
            inDoubt |= Character.getType(codePoint) != Character.NON_SPACING_MARK;
            index += direction * Character.charCount(codePoint);
        }
        return false;
    }

    static int compareIgnoring(String first, String second) {
        for (int left = 0, right = 0; left < first.length() && right < second.length(); left++, right++) {
            char leftUnit = first.charAt(left);
            char rightUnit = second.charAt(right);
            int difference = leftUnit == rightUnit ? 0 : fold(leftUnit) - fold(rightUnit);
            if (difference != 0 && !first.isLatin1() && !second.isLatin1()
                    && Rules.holds("IGNORING_CASE_READS_SURROGATE_PAIRS")) {
                difference = fold(codePointAround(first, left)) - fold(codePointAround(second, right));
                left += Character.charCount(first.codePointAt(left)) - 1;
                right += Character.charCount(second.codePointAt(right)) - 1;
            }
            if (difference != 0) {
                return difference;
            }
        }
        return first.length() - second.length();
    }

    private static int codePointAround(String text, int index) {
        return Character.isLowSurrogate(text.charAt(index)) ? text.codePointBefore(index + 1) : text.codePointAt(index);
    }

    private static int fold(int codePoint) {
        return Character.toLowerCase(Character.toUpperCase(codePoint));
    }
}
