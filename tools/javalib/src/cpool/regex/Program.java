package cpool.regex;

import cpool.Nulls;
import cpool.Rules;

/** A parsed expression with its translations. Recent ones are kept, as String's methods compile at each call. */
public final class Program {
    private static final int KEPT = 32;
    private static final Program[] RECENT = new Program[KEPT];

    public final int groupCount;
    /** With the changes that the expression makes outside its groups. */
    public final int finalFlags;

    final Review review;

    private final String source;
    private final int flags;
    private final Node root;
    private final String[] names;
    private final Alphabet alphabet = new Alphabet();
    private char[] plainCode;
    private char[] surrogateCode;

    private Program(String source, int flags) {
        // A copy, so that keeping it does not keep the program's own string alive.
        this.source = new String(source);
        this.flags = flags;
        Parser parser = new Parser(source, flags);
        root = parser.parse();
        names = parser.names;
        groupCount = names.length - 1;
        finalFlags = parser.in.flags;
        review = new Review(root, groupCount, parser.in);
    }

    public static Program of(String source, int flags) {
        if (source == null) {
            throw Nulls.invoking("String.isEmpty()", "this.pattern");
        }
        int place = source.hashCode() & KEPT - 1;
        Program known = RECENT[place];
        if (known == null || known.flags != flags || !known.source.equals(source)) {
            known = RECENT[place] = new Program(source, flags);
        }
        return known;
    }

    /** Its number, or -1. */
    public int groupNamed(String name) {
        return Parser.find(names, name);
    }

    public void requireSoundGroup(int group) {
        if (review.unsoundGroups[group]) {
            throw Rules.unsupported(
                    "reading a group that may keep a failed capture in the regular expression " + source);
        }
    }

    /** Whether a search can go on, after an attempt that failed, as if that had not been made. */
    public boolean forgetsFailure(boolean nothingWasLeftToFind) {
        return !review.strays || nothingWasLeftToFind && !review.looksBack;
    }

    /** Whether it is like \d+, and a failed matches() leaves the matcher after the run that it took. */
    public boolean straysByOneRun() {
        Node only = review.strays && root.kind == Node.SEQUENCE ? root.child : null;
        return only != null && only.sibling == null && only.isSimpleRepeat();
    }

    public boolean looksBack() {
        return review.looksBack;
    }

    void meet(int codePoint) {
        if (alphabet.add(codePoint)) {
            plainCode = null;
            surrogateCode = null;
        }
    }

    char[] code(boolean withSurrogates) {
        if (withSurrogates && surrogateCode == null) {
            surrogateCode = Translator.translate(root, alphabet, true);
        } else if (!withSurrogates && plainCode == null) {
            plainCode = Translator.translate(root, alphabet, false);
        }
        return withSurrogates ? surrogateCode : plainCode;
    }
}
