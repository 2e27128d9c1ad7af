package java.util;

import cpool.Rules;
import java.io.IOException;

/** Reads the lines of a .properties file. */
final class PropertiesText {
    private static final int END = -1;
    private static final int BUFFER_SIZE = 8192;
    private static final String BLANKS = " \t\f";
    private static final String SEPARATORS = "=:";
    private static final String LINE_ENDS = "\r\n";
    private static final int HEX = 16;
    private static final int HEX_DIGITS = 4;

    interface Source {
        int read(char[] chars) throws IOException;
    }

    private final Source source;
    private final char[] buffer = new char[BUFFER_SIZE];
    private int position;
    private int count;

    PropertiesText(Source source) {
        this.source = source;
    }

    private int peek() throws IOException {
        if (position == count && count != END) {
            position = 0;
            count = source.read(buffer);
            count = count > 0 ? count : END;
        }
        return count == END ? END : buffer[position];
    }

    private boolean take(String choices) throws IOException {
        boolean isNext = choices.indexOf(peek()) >= 0;
        position += isNext ? 1 : 0;
        return isNext;
    }

    private void skip(String choices) throws IOException {
        while (take(choices)) {
            continue;
        }
    }

    private boolean isAtLineEnd() throws IOException {
        return peek() == END || LINE_ENDS.indexOf(peek()) >= 0;
    }

    void readInto(Properties properties) throws IOException {
        for (skip(BLANKS + LINE_ENDS); peek() != END; skip(BLANKS + LINE_ENDS)) {
            if (take("#!")) {
                skipComment();
            } else {
                define(joinedLine(), properties);
            }
        }
    }

    private void skipComment() throws IOException {
        boolean endsInEscape = false;
        while (!isAtLineEnd()) {
            endsInEscape = buffer[position++] == '\\' && !endsInEscape;
        }
        skip(BLANKS + LINE_ENDS);
        if (endsInEscape && peek() == '\\') {
            throw Rules.unsupported("a backslash on each side of the end of a comment, which Java 8 reads as a pair");
        }
    }

    /** A line with those that continue it. Each backslash that is left has a character after it. */
    private String joinedLine() throws IOException {
        StringBuilder line = new StringBuilder();
        while (!isAtLineEnd()) {
            if (!take("\\")) {
                line.append(buffer[position++]);
            } else if (!isAtLineEnd()) {
                line.append('\\').append(buffer[position++]);
            } else if (line.isEmpty()) {
                throw Rules.unsupported("a line of properties that has only a backslash");
            } else {
                take("\r");
                take("\n");
                skip(BLANKS);
            }
        }
        return line.toString();
    }

    private static void define(String line, Properties properties) {
        int keyEnd = 0;
        while (keyEnd < line.length() && !has(line, keyEnd, BLANKS) && !has(line, keyEnd, SEPARATORS)) {
            keyEnd += line.charAt(keyEnd) == '\\' ? 2 : 1;
        }
        int gap = pastBlanks(line, keyEnd);
        int valueStart = has(line, gap, SEPARATORS) ? pastBlanks(line, gap + 1) : gap;
        properties.put(unescaped(line, 0, keyEnd), unescaped(line, valueStart, line.length()));
    }

    private static boolean has(String line, int at, String choices) {
        return at < line.length() && choices.indexOf(line.charAt(at)) >= 0;
    }

    private static int pastBlanks(String line, int start) {
        int at = start;
        while (has(line, at, BLANKS)) {
            at++;
        }
        return at;
    }

    /** A new string, even if it is empty. */
    private static String unescaped(String line, int start, int end) {
        char[] chars = new char[end - start];
        int length = 0;
        for (int at = start; at < end; at++) {
            char c = line.charAt(at);
            if (c == '\\' && line.charAt(++at) == 'u') {
                c = codeUnit(line, at + 1, end);
                at += HEX_DIGITS;
            } else if (c == '\\') {
                int control = "tnrf".indexOf(line.charAt(at));
                c = control < 0 ? line.charAt(at) : "\t\n\r\f".charAt(control);
            }
            chars[length++] = c;
        }
        return new String(chars, 0, length);
    }

    private static char codeUnit(String line, int start, int end) {
        for (int at = start; at < start + HEX_DIGITS; at++) {
            if (at == end) {
                throw Rules.unsupported("a Unicode escape that the end of a property cuts short");
            }
            if (!has(line, at, "0123456789abcdefABCDEF")) {
                throw new IllegalArgumentException("Malformed \\uxxxx encoding.");
            }
        }
        return (char) Integer.parseInt(line, start, start + HEX_DIGITS, HEX);
    }
}
