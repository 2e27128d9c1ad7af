package java.lang;

import java.util.ArrayList;
import java.util.List;

/** The String methods that came with text blocks. Each returns a fresh string. */
final class TextBlocks {
    private static final String ESCAPE_LETTERS = "bfnrst\"'\\";
    private static final String ESCAPED_UNITS = "\b\f\n\r \t\"'\\";
    private static final int OCTAL = 8;
    private static final int MAX_OCTAL_DIGITS = 3;
    private static final int MAX_OCTAL_ESCAPE = 0377;

    private TextBlocks() {}

    /** The lines, with what follows the last line break as one more even if it is empty. */
    private static List<String> lines(String text) {
        List<String> lines = new ArrayList<>();
        int start = 0;
        for (int i = 0; i < text.length(); i++) {
            char unit = text.charAt(i);
            if (unit == '\n' || unit == '\r') {
                lines.add(text.substring(start, i));
                i += text.startsWith("\r\n", i) ? 1 : 0;
                start = i + 1;
            }
        }
        lines.add(text.substring(start));
        return lines;
    }

    /** The lines as String.lines counts them: a line break at the end starts none. */
    static List<String> startedLines(String text) {
        List<String> lines = lines(text);
        if (lines.get(lines.size() - 1).isEmpty()) {
            lines.remove(lines.size() - 1);
        }
        return lines;
    }

    static String indent(String text, int width) {
        StringBuilder result = new StringBuilder();
        for (String line : startedLines(text)) {
            int removed = width >= 0 ? 0 : (int) Math.min(-(long) width, line.blankPrefixEnd());
            result.repeat(' ', Math.max(width, 0)).append(line, removed, line.length()).append('\n');
        }
        return new String(result);
    }

    static String stripIndent(String text) {
        List<String> lines = lines(text);
        int margin = lines.get(lines.size() - 1).blankPrefixEnd();
        for (String line : lines) {
            if (!line.isBlank()) {
                margin = Math.min(margin, line.blankPrefixEnd());
            }
        }
        StringBuilder result = new StringBuilder();
        for (String line : lines) {
            if (!line.isBlank()) {
                result.append(line, margin, line.blankSuffixStart());
            }
            result.append('\n');
        }
        return new String(result.units, 0, result.count - 1);
    }

    static String translateEscapes(String text) {
        StringBuilder result = new StringBuilder();
        for (int i = 0; i < text.length(); ) {
            char unit = text.charAt(i++);
            if (unit == '\\') {
                i = translateEscape(text, i, result);
            } else {
                result.append(unit);
            }
        }
        return new String(result);
    }

    /** Translates what follows a backslash, and returns where it ends. */
    private static int translateEscape(String text, int start, StringBuilder result) {
        char letter = start < text.length() ? text.charAt(start) : '\0';
        if (letter == '\n' || letter == '\r') {
            return start + (text.startsWith("\r\n", start) ? 2 : 1);
        }
        if (isOctal(letter)) {
            return translateOctal(text, start, result);
        }
        if (ESCAPE_LETTERS.indexOf(letter) < 0) {
            throw new IllegalArgumentException(
                    String.format("Invalid escape sequence: \\%c \\\\u%04X", letter, (int) letter));
        }
        result.append(ESCAPED_UNITS.charAt(ESCAPE_LETTERS.indexOf(letter)));
        return start + 1;
    }

    private static int translateOctal(String text, int start, StringBuilder result) {
        int limit = Math.min(start + MAX_OCTAL_DIGITS, text.length());
        int value = 0;
        int end = start;
        while (end < limit && isOctal(text.charAt(end)) && value * OCTAL <= MAX_OCTAL_ESCAPE) {
            value = value * OCTAL + text.charAt(end++) - '0';
        }
        result.append((char) value);
        return end;
    }

    private static boolean isOctal(char unit) {
        return unit >= '0' && unit <= '7';
    }
}
