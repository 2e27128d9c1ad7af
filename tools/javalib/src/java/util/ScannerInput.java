package java.util;

import cpool.Rules;
import cpool.regex.Program;
import cpool.regex.Search;
import java.io.IOException;
import java.io.Reader;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A Scanner's buffer. Finds tokens, lines and matches in it, and reads no more than they need. */
final class ScannerInput {
    private static final int FIRST_CAPACITY = 1024;
    private static final int NO_HORIZON = 0;

    /** Null for white space, which is found without a regular expression. */
    Pattern delimiter;
    IOException failure;
    /** Set by the Scanner, and cleared by whatever next looks at the input. */
    boolean tokenIsCurrent;

    private Reader source;
    private boolean exhausted;
    private char[] buffer = new char[FIRST_CAPACITY];
    private int position;
    private int end;
    private long dropped;

    /** Where the token found last lies. Like all offsets here, they count from the position. */
    private int tokenStart;
    private int tokenEnd;

    /** The last search, kept until the buffer changes, and the groups of its match. */
    private Search search;
    private Pattern searched;
    private int[] groups;
    private boolean groupsAreCurrent;

    ScannerInput(Reader source) {
        this.source = source;
    }

    void close() {
        try {
            if (source != null) {
                source.close();
            }
        } catch (IOException thrown) {
            failure = thrown;
        }
        source = null;
    }

    private void begin() {
        if (source == null) {
            throw new IllegalStateException("Scanner closed");
        }
        groupsAreCurrent = false;
        tokenIsCurrent = false;
    }

    /** Returns false if the source has ended. */
    private boolean readMore() {
        if (exhausted) {
            return false;
        }
        if (end == buffer.length) {
            char[] roomier = position > 0 ? buffer : new char[buffer.length * 2];
            System.arraycopy(buffer, position, roomier, 0, end - position);
            buffer = roomier;
            end -= position;
            dropped += position;
            position = 0;
        }
        int count = -1;
        try {
            count = source.read(buffer, end, buffer.length - end);
        } catch (IOException thrown) {
            failure = thrown;
        }
        exhausted = count < 0;
        end += Math.max(count, 0);
        search = null;
        return !exhausted;
    }

    private boolean reaches(int offset) {
        while (position + offset >= end) {
            if (!readMore()) {
                return false;
            }
        }
        return true;
    }

    long consumed() {
        return dropped + position;
    }

    private String text(int from, int to) {
        return Reader.stringFrom(source, buffer, position + from, to - from);
    }

    /** The end of the run of white space, or of other characters, that starts at the offset. */
    private int runEnd(int offset, boolean ofSpace) {
        int at = offset;
        while (position + at < end || reaches(at)) {
            char c = buffer[position + at];
            if ((c == ' ' || (c < ' ' || c > '~') && Character.isWhitespace(c)) != ofSpace) {
                break;
            }
            at++;
        }
        return at;
    }

    /** Looks for the next token, and moves past nothing. */
    boolean findToken() {
        begin();
        if (delimiter == null) {
            tokenStart = runEnd(0, true);
            tokenEnd = runEnd(tokenStart, false);
            return tokenEnd > tokenStart;
        }
        tokenStart = match(delimiter, 0, 0, NO_HORIZON, Search.ANCHORED) ? groups[1] - position : 0;
        if (!reaches(tokenStart)) {
            return false;
        }
        boolean delimited = match(delimiter, tokenStart, tokenStart, NO_HORIZON, 0);
        if (delimited && groups[1] - position == tokenStart) {
            delimited = match(delimiter, tokenStart + 1, tokenStart, NO_HORIZON, 0);
        }
        tokenEnd = (delimited ? groups[0] : end) - position;
        return true;
    }

    /** Moves to the start of the next token, even if there turns out to be none. */
    void requireToken() {
        boolean found = findToken();
        position += tokenStart;
        tokenEnd -= tokenStart;
        tokenStart = 0;
        if (!found) {
            throw new NoSuchElementException();
        }
    }

    String token() {
        return text(tokenStart, tokenEnd);
    }

    void passToken() {
        position += tokenEnd;
        tokenIsCurrent = false;
    }

    String takeToken() {
        String token = token();
        passToken();
        return token;
    }

    boolean tokenMatches(Pattern pattern) {
        int start = position + tokenStart;
        prepare(pattern).setRegion(start, position + tokenEnd, true, false);
        if (dropped + end >= FIRST_CAPACITY && search.seesBeforeRegion()) {
            // The JDK may or may not have dropped what precedes the token by now.
            throw Rules.unsupported("a pattern that looks around a token, once a Scanner's buffer has been full");
        }
        groupsAreCurrent = search.find(start, start, Search.ANCHORED | Search.TO_LIMIT, groups) == Search.MATCH;
        return groupsAreCurrent;
    }

    boolean hasLine() {
        begin();
        return reaches(lineLength()) || position < end;
    }

    int lineLength() {
        begin();
        int at = 0;
        for (; position + at < end || reaches(at); at++) {
            char c = buffer[position + at];
            if (c <= '\r' ? c == '\n' || c == '\r' : c > '~' && "\u0085\u2028\u2029".indexOf(c) >= 0) {
                break;
            }
        }
        return at;
    }

    String takeLine() {
        int length = lineLength();
        int taken = length;
        if (reaches(taken) && buffer[position + taken++] == '\r' && reaches(taken)
                && buffer[position + taken] == '\n') {
            taken++;
        }
        // An empty line is whatever an empty substring is on this release.
        String line = length > 0 ? text(0, length) : text(0, taken).substring(0, 0);
        position += taken;
        return line;
    }

    /** Moves past the next match, and returns it. Null if there is none. */
    String takeMatch(Pattern pattern, int horizon, int mode) {
        begin();
        groupsAreCurrent = match(pattern, 0, 0, horizon, mode);
        if (!groupsAreCurrent) {
            return null;
        }
        String matched = text(groups[0] - position, groups[1] - position);
        position = groups[1];
        return matched;
    }

    MatchResult lastMatch() {
        if (!groupsAreCurrent || groups[0] == groups[1]) {
            throw Rules.unsupported("Scanner.match other than after a pattern has matched some text");
        }
        return searched.matcher(new String(buffer, 0, end)).resultFrom(groups);
    }

    private Search prepare(Pattern pattern) {
        if (search == null || pattern != searched) {
            Program program = Program.of(pattern.pattern(), pattern.givenFlags);
            search = new Search(program, Arrays.copyOf(buffer, end));
            groups = new int[(program.groupCount + 1) * 2];
        }
        searched = pattern;
        return search;
    }

    /** Searches from the offset, reading on for as long as that could change the result. */
    private boolean match(Pattern pattern, int offset, int previousEnd, int horizon, int mode) {
        while (true) {
            boolean cut = horizon != NO_HORIZON && horizon <= end - position;
            int start = position + offset;
            prepare(pattern).setRegion(position, cut ? position + horizon : end, true, false);
            boolean whole = exhausted || !search.seesEndOfText();
            int result =
                    search.find(start, position + previousEnd, whole ? mode : mode | Search.MORE_MAY_FOLLOW, groups);
            if (whole || result == Search.MATCH && start < end
                    || result == Search.NO_MATCH && start < end && (cut || mode == Search.ANCHORED)) {
                return result == Search.MATCH;
            }
            readMore();
        }
    }
}
