package cpool.regex;

/** A node of a parsed regular expression. */
final class Node {
    static final int UNBOUNDED = Integer.MAX_VALUE;

    static final int CHARACTER = 0;
    static final int SEQUENCE = 1;
    static final int ALTERNATIVES = 2;
    /** Captures if it has a number. */
    static final int GROUP = 3;
    static final int ATOMIC = 4;
    static final int LOOK_AHEAD = 5;
    static final int LOOK_BEHIND = 6;
    static final int REPEAT = 7;
    /** An assertion that is already in PCRE2's syntax. */
    static final int ANCHOR = 8;
    /** Its set holds the word characters. */
    static final int WORD_BOUNDARY = 9;
    static final int BACK_REFERENCE = 10;
    static final int LINE_BREAK = 11;

    final int kind;
    /** The first child, which links to the others. */
    Node child;
    Node sibling;

    CharSet set;
    /** An anchor's or back reference's code, or a repeat's suffix: none, ? or +. */
    String code;
    int number;
    boolean negated;
    /** A back reference that ignores case beyond ASCII. */
    boolean foldsUnicode;
    int min;
    int max;
    /** The counts were written in braces. */
    boolean braced;

    Node(int kind, Node child) {
        this.kind = kind;
        this.child = child;
    }

    static Node of(CharSet set) {
        Node node = new Node(CHARACTER, null);
        node.set = set;
        return node;
    }

    static Node coded(int kind, String code) {
        Node node = new Node(kind, null);
        node.code = code;
        return node;
    }

    boolean isPossessive() {
        return kind == REPEAT && code.equals("+");
    }

    /** A greedy * or + of one character. */
    boolean isSimpleRepeat() {
        return kind == REPEAT && child.kind == CHARACTER && max == UNBOUNDED && !braced && code.isEmpty();
    }

    boolean isLookAround() {
        return kind == LOOK_AHEAD || kind == LOOK_BEHIND;
    }

    /** The fewest characters that it can match, or the most, up to UNBOUNDED. */
    int length(boolean most) {
        long length = 0;
        switch (kind) {
            case CHARACTER -> length = 1;
            case LINE_BREAK -> length = most ? 2 : 1;
            case BACK_REFERENCE -> length = most ? UNBOUNDED : 0;
            case GROUP, ATOMIC -> length = child.length(most);
            case REPEAT -> length = (long) child.length(most) * (most ? max : min);
            case SEQUENCE -> {
                for (Node part = child; part != null; part = part.sibling) {
                    length += part.length(most);
                }
            }
            case ALTERNATIVES -> {
                length = most ? 0 : UNBOUNDED;
                for (Node part = child; part != null; part = part.sibling) {
                    int own = part.length(most);
                    length = most ? Math.max(length, own) : Math.min(length, own);
                }
            }
            default -> length = 0;
        }
        return (int) Math.min(length, UNBOUNDED);
    }

    /** Whether it offers no choice. The JDK repeats such a group without backtracking into it. */
    boolean isRigid() {
        if (kind == ALTERNATIVES || kind == REPEAT && min != max) {
            return false;
        }
        for (Node part = isLookAround() ? null : child; part != null; part = part.sibling) {
            if (!part.isRigid()) {
                return false;
            }
        }
        return true;
    }

    boolean captures() {
        return kind == GROUP && number > 0;
    }

    boolean holdsCapture() {
        boolean found = captures();
        for (Node part = child; part != null && !found; part = part.sibling) {
            found = part.holdsCapture();
        }
        return found;
    }
}
