package java.util;

/** Splits a string at any of a set of code points. */
public class StringTokenizer implements Enumeration<Object> {
    private static final String WHITE_SPACE = " \t\n\r\f";

    private final String text;
    private final int end;
    private final boolean returnsDelimiters;
    private String delimiters;
    private int position;

    public StringTokenizer(String text) {
        this(text, WHITE_SPACE);
    }

    public StringTokenizer(String text, String delimiters) {
        this(text, delimiters, false);
    }

    public StringTokenizer(String text, String delimiters, boolean returnsDelimiters) {
        this.text = text;
        this.delimiters = delimiters;
        this.returnsDelimiters = returnsDelimiters;
        end = text.length();
    }

    /** The end of the run of delimiters, or of other characters, that starts at the index. */
    private int runEnd(int from, boolean ofDelimiters) {
        int at = from;
        while (at < end) {
            int codePoint = text.codePointAt(at);
            if (delimiters.indexOf(codePoint) >= 0 != ofDelimiters) {
                break;
            }
            at += codePoint > Character.MAX_VALUE ? 2 : 1;
        }
        return at;
    }

    private int tokenStart(int from) {
        Objects.requireNonNull(delimiters);
        return returnsDelimiters ? from : runEnd(from, true);
    }

    private int tokenEnd(int start) {
        int at = runEnd(start, false);
        return at > start ? at : start + Character.charCount(text.codePointAt(start));
    }

    public boolean hasMoreTokens() {
        return tokenStart(position) < end;
    }

    public String nextToken() {
        int start = position = tokenStart(position);
        if (start == end) {
            throw new NoSuchElementException();
        }
        position = tokenEnd(start);
        return text.substring(start, position);
    }

    public String nextToken(String newDelimiters) {
        delimiters = newDelimiters;
        return nextToken();
    }

    public int countTokens() {
        int count = 0;
        for (int at = tokenStart(position); at < end; at = tokenStart(tokenEnd(at))) {
            count++;
        }
        return count;
    }

    @Override
    public boolean hasMoreElements() {
        return hasMoreTokens();
    }

    @Override
    public Object nextElement() {
        return nextToken();
    }
}
