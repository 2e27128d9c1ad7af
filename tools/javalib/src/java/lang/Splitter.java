package java.lang;

import java.util.Arrays;
import java.util.regex.Pattern;

/** String.split. Like the JDK's, it cuts at a single character without compiling a pattern. */
final class Splitter {
    private static final String METACHARACTERS = ".$|()[{^?*+\\";

    private Splitter() {}

    static String[] split(String text, String regex, int limit, boolean withDelimiters) {
        if (isOneCharacter(regex)) {
            return splitAt(text, regex.charAt(regex.length() - 1), limit, withDelimiters);
        }
        Pattern pattern = Pattern.compile(regex);
        return withDelimiters ? pattern.splitWithDelimiters(text, limit) : pattern.split(text, limit);
    }

    private static boolean isOneCharacter(String regex) {
        int length = String.lengthOf(regex, "regex");
        if (length == 0 || Character.isSurrogate(regex.charAt(length - 1))) {
            return false;
        }
        char last = regex.charAt(length - 1);
        return length == 1 ? METACHARACTERS.indexOf(last) < 0
                           : length == 2 && regex.charAt(0) == '\\' && (last > 'z' || !Character.isLetterOrDigit(last));
    }

    private static String[] splitAt(String text, char delimiter, int limit, boolean withDelimiters) {
        int cuts = 0;
        for (int at = 0; (limit <= 0 || cuts < limit - 1) && (at = text.indexOf(delimiter, at) + 1) > 0; ) {
            cuts++;
        }
        String[] pieces = new String[(withDelimiters ? 2 * cuts : cuts) + 1];
        int count = 0;
        int start = 0;
        for (int cut = 0; cut < cuts; cut++) {
            int end = text.indexOf(delimiter, start);
            pieces[count++] = text.substring(start, end);
            if (withDelimiters) {
                pieces[count++] = String.valueOf(delimiter);
            }
            start = end + 1;
        }
        pieces[count++] = text.substring(start);
        while (limit == 0 && cuts > 0 && count > 0 && pieces[count - 1].isEmpty()) {
            count--;
        }
        return count == pieces.length ? pieces : Arrays.copyOf(pieces, count);
    }
}
