package cpool.regex;

import cpool.Rules;

/** Runs one program on one text. */
public final class Search {
    /** Modes: the match must begin at the start; must end at the limit; the text may grow. */
    public static final int ANCHORED = 1;
    public static final int TO_LIMIT = 2;
    public static final int MORE_MAY_FOLLOW = 4;

    public static final int NO_MATCH = 0;
    public static final int MATCH = 1;
    /** More text could change the result. */
    public static final int UNDECIDED = 2;

    private final Program program;
    private final char[] text;
    private final char[] code;
    private boolean hasSurrogates;
    /** PCRE2 sees only the window, and a match ends by the limit. */
    private int windowStart;
    private int windowEnd;
    private int limit;

    public Search(Program program, char[] text) {
        this.program = program;
        this.text = text;
        int at = skipAscii(text, 0);
        if (at < text.length && program.review.foldsUnicodeReference) {
            throw Rules.unsupported("a back reference that ignores case outside ASCII");
        }
        for (; at < text.length; at = skipAscii(text, at + 1)) {
            meet(at);
        }
        code = program.code(hasSurrogates);
    }

    public static char[] charactersOf(CharSequence input) {
        if (input instanceof String || input instanceof StringBuilder || input instanceof StringBuffer) {
            return input.toString().toCharArray();
        }
        char[] text = new char[input.length()];
        for (int i = 0; i < text.length; i++) {
            text[i] = input.charAt(i);
        }
        return text;
    }

    /** The index of the first character outside ASCII from this index on, or the length. */
    private static native int skipAscii(char[] text, int from);

    private static native int run(char[] code, char[] text, int windowStart, int windowEnd, int start,
            int limit, int previousEnd, int mode, int[] groups);

    private void meet(int at) {
        int codePoint = Character.codePointAt(text, at);
        hasSurrogates |= Character.isSurrogate(text[at]);
        program.meet(codePoint);
        if (!program.review.hasWordBoundary) {
            return;
        }
        boolean isMark = Character.getType(codePoint) == Character.NON_SPACING_MARK;
        if (codePoint > Character.MAX_VALUE && (isMark || Character.isLetterOrDigit(codePoint))
                || isMark && at > 0 && Character.isLetterOrDigit(text[at - 1])) {
            throw Rules.unsupported("\\b in a text with combining marks or supplementary letters");
        }
    }

    private boolean splitsPair(int at) {
        return at > 0 && at < text.length && Character.isSurrogatePair(text[at - 1], text[at]);
    }

    public void setRegion(int start, int end, boolean transparent, boolean anchoring) {
        windowStart = start;
        windowEnd = limit = end;
        if (start == 0 && end == text.length) {
            return;
        }
        Review review = program.review;
        boolean anchorsSeeAll = review.hasAnchor && !anchoring;
        boolean looksOutside = review.looksAround && transparent;
        if (anchorsSeeAll || looksOutside) {
            windowStart = 0;
            windowEnd = text.length;
        }
        if (splitsPair(start) || splitsPair(end)
                || review.hasAnchor && review.looksAround && anchorsSeeAll != looksOutside
                || review.hasAnchor && anchoring && start > 0 && text[start - 1] == '\r'
                || review.possesses && windowEnd > end) {
            throw Rules.unsupported("this regular expression with these bounds of a region");
        }
    }

    public boolean seesEndOfText() {
        return windowEnd == text.length;
    }

    public boolean seesBeforeRegion() {
        return program.review.hasAnchor || program.review.looksAround;
    }

    /** Fills in the groups if there is a match. \G stands for previousEnd. */
    public int find(int start, int previousEnd, int mode, int[] groups) {
        int result = run(code, text, windowStart, windowEnd, start, limit, previousEnd, mode, groups);
        if (result == MATCH && hasSurrogates && groups[0] > start && splitsPair(groups[0])) {
            // Whether the JDK tries such a place depends on its release and on the expression.
            throw Rules.unsupported("a match that starts inside a surrogate pair");
        }
        return result;
    }
}
