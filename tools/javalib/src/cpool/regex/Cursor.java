package cpool.regex;

import cpool.Rules;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** A place in the text of a regular expression, with the flags in force there. */
final class Cursor {
    static final int END = -1;

    /** Set on a code point between \Q and \E, so that it equals no piece of syntax. */
    private static final int QUOTED = 1 << 24;

    int flags;

    private final String source;
    private final int[] codePoints;
    private int length;
    private int at;
    /** Quoting and comments shift the index that the JDK reports. */
    private boolean indexesShift;

    Cursor(String source, int flags) {
        this.source = source;
        this.flags = flags;
        codePoints = new int[source.length()];
        boolean literal = has(Pattern.LITERAL);
        boolean quoting = literal;
        boolean escaped = false;
        for (int i = 0; i < source.length(); ) {
            int c = source.codePointAt(i);
            if (c == '\\' && !escaped && !literal && source.startsWith(quoting ? "E" : "Q", i + 1)) {
                quoting = !quoting;
                indexesShift = true;
                i += 2;
            } else {
                codePoints[length++] = quoting ? c | QUOTED : c;
                escaped = c == '\\' && !escaped && !quoting;
                i += Character.charCount(c);
            }
        }
    }

    static int unquoted(int c) {
        return c & ~QUOTED;
    }

    boolean has(int flag) {
        return (flags & flag) != 0;
    }

    /** The next code point, even if it is white space that the flags say to skip. */
    int peekRaw(int ahead) {
        return at + ahead < length ? codePoints[at + ahead] : END;
    }

    int takeRaw() {
        int c = peekRaw(0);
        at++;
        return c;
    }

    int position() {
        return at;
    }

    void moveTo(int position) {
        at = position;
    }

    int peek() {
        if (has(Pattern.COMMENTS)) {
            skipComments();
        }
        return peekRaw(0);
    }

    int take() {
        peek();
        return takeRaw();
    }

    boolean skip(char wanted) {
        boolean found = peek() == wanted;
        at += found ? 1 : 0;
        return found;
    }

    private void skipComments() {
        indexesShift = true;
        boolean inComment = false;
        for (int c; (c = peekRaw(0)) != END; at++) {
            if (inComment && (c > '~' || c == 0)) {
                throw unsupported("quoting or characters outside ASCII in a comment");
            }
            boolean endsLine = c == '\n' || c == '\r' && !has(Pattern.UNIX_LINES);
            inComment = c == '#' || inComment && !endsLine;
            if (!inComment && c != ' ' && (c < '\t' || c > '\r')) {
                return;
            }
        }
    }

    /** Blames the code point taken last, or one that lies this far beyond it. */
    RuntimeException error(String description, int beyond) {
        if (indexesShift) {
            throw unsupported("reporting \"" + description + "\" after quoting or comments");
        }
        return new PatternSyntaxException(description, source, at - 1 + beyond);
    }

    RuntimeException error(String description) {
        return error(description, 0);
    }

    RuntimeException trailingBackslash() {
        if (source.indexOf('(') >= 0 || source.indexOf('[') >= 0) {
            throw unsupported("reporting a backslash at the end of what may be a group or a class");
        }
        boolean named = Rules.holds("REGEX_NAMES_TRAILING_BACKSLASH");
        return error(named ? "Unescaped trailing backslash" : "Unexpected internal error");
    }

    Error unsupported(String what) {
        return Rules.unsupported(what + " in the regular expression " + source);
    }
}
