package cpool.regex;

import cpool.Rules;
import java.util.regex.Pattern;

/** A set of code points, known only by asking for one at a time. */
final class CharSet {
    private static final int RANGES = 0;
    private static final int UNION = 1;
    private static final int INTERSECTION = 2;
    private static final int COMPLEMENT = 3;
    private static final int PROPERTY = 4;
    private static final int RANGE = 5;
    private static final int SINGLE = 6;

    private static final int CASE_FLAGS = Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE;
    private static final int ASCII_CASE_BIT = 'a' - 'A';

    private final int kind;
    private CharSet left;
    private CharSet right;
    /** Pairs of first and last characters. */
    private String ranges;
    private Property property;
    private int first;
    private int last;
    private int caseFlags;

    private CharSet(int kind) {
        this.kind = kind;
    }

    static CharSet ranges(String pairs) {
        CharSet set = new CharSet(RANGES);
        set.ranges = pairs;
        return set;
    }

    static CharSet of(Property property) {
        CharSet set = new CharSet(PROPERTY);
        set.property = property;
        return set;
    }

    static CharSet single(int codePoint, int flags) {
        return span(SINGLE, codePoint, codePoint, flags);
    }

    static CharSet range(int first, int last, int flags) {
        return span(RANGE, first, last, flags);
    }

    private static CharSet span(int kind, int first, int last, int flags) {
        CharSet set = new CharSet(kind);
        set.first = first;
        set.last = last;
        set.caseFlags = (flags & Pattern.CASE_INSENSITIVE) == 0 ? 0 : flags & CASE_FLAGS;
        return set;
    }

    CharSet or(CharSet other) {
        return combine(UNION, other);
    }

    CharSet and(CharSet other) {
        return combine(INTERSECTION, other);
    }

    CharSet complement() {
        return combine(COMPLEMENT, null);
    }

    private CharSet combine(int operation, CharSet other) {
        CharSet set = new CharSet(operation);
        set.left = this;
        set.right = other;
        return set;
    }

    /** The one character in the set, if it is plain that there is only one; else -1. */
    int onlyCharacter() {
        return kind == SINGLE && caseFlags == 0 && first < Character.MIN_SURROGATE ? first : -1;
    }

    boolean contains(int c) {
        return switch (kind) {
            case RANGES -> inRanges(c);
            case UNION -> right.contains(c) || left.contains(c);
            case INTERSECTION -> left.contains(c) && right.contains(c);
            case COMPLEMENT -> !left.contains(c);
            case PROPERTY -> property.holdsFor(c);
            default -> c >= first && c <= last || caseFlags != 0 && containsOtherCase(c);
        };
    }

    private boolean inRanges(int c) {
        for (int i = 0; i < ranges.length() && c >= ranges.charAt(i); i += 2) {
            if (c <= ranges.charAt(i + 1)) {
                return true;
            }
        }
        return false;
    }

    private boolean spans(int c) {
        return c >= first && c <= last;
    }

    private boolean containsOtherCase(int c) {
        if (caseFlags != CASE_FLAGS) {
            int lower = c | ASCII_CASE_BIT;
            return lower >= 'a' && lower <= 'z' && spans(c ^ ASCII_CASE_BIT);
        }
        int upper = Character.toUpperCase(c);
        int folded = Character.toLowerCase(upper);
        if (kind == RANGE) {
            return spans(upper) || spans(folded);
        }
        int ownUpper = Character.toUpperCase(first);
        boolean same = folded == Character.toLowerCase(ownUpper);
        if (same && ownUpper == folded) {
            // Such as the sharp s, which the JDK folds in a word but not when it stands alone.
            throw Rules.unsupported("ignoring the case of a letter that has no simple upper case");
        }
        return same;
    }
}
