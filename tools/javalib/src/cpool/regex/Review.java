package cpool.regex;

import cpool.Rules;

/** Finds the places in a parsed expression where PCRE2 and the JDK would part. */
final class Review {
    /** Inside something that the JDK does not backtrack into, and whose captures it never undoes. */
    private static final int SEALED = 1;
    /** A match need not pass here, or may try this place again after its last success. */
    private static final int AVOIDABLE = 1 << 1;
    private static final int IN_REPEATED_GROUP = 1 << 2;
    private static final int IN_LOOP = 1 << 3;

    /** By number: the groups in which the JDK may leave the capture of an attempt that failed. */
    final boolean[] unsoundGroups;
    boolean hasAnchor;
    boolean looksAround;
    boolean hasWordBoundary;
    /** Something takes characters and will not give them back. */
    boolean possesses;
    boolean foldsUnicodeReference;
    /** A failed attempt leaves the JDK's matcher wherever some part of the expression last matched. */
    boolean strays;
    /** A match may depend on what lies before its start. */
    boolean looksBack;

    private final Cursor source;
    private final boolean[] referenced;

    Review(Node root, int groupCount, Cursor source) {
        this.source = source;
        unsoundGroups = new boolean[groupCount + 1];
        referenced = new boolean[groupCount + 1];
        visit(root, 0);
        for (int group = 1; group <= groupCount; group++) {
            if (referenced[group] && unsoundGroups[group]) {
                throw source.unsupported("a reference to a group that may keep a failed capture");
            }
        }
    }

    private void visit(Node node, int context) {
        int inner = context;
        switch (node.kind) {
            case Node.GROUP -> unsoundGroups[node.number] |= (context & (SEALED | AVOIDABLE)) == (SEALED | AVOIDABLE);
            case Node.ALTERNATIVES -> inner |= AVOIDABLE;
            case Node.ANCHOR -> {
                hasAnchor = true;
                looksBack |= node.code.equals(Translator.AT_PREVIOUS_END);
            }
            case Node.WORD_BOUNDARY -> hasWordBoundary = looksAround = true;
            case Node.ATOMIC -> {
                possesses = strays = true;
                inner |= SEALED;
            }
            case Node.LOOK_AHEAD, Node.LOOK_BEHIND -> {
                looksAround = strays = true;
                looksBack |= node.kind == Node.LOOK_BEHIND;
                inner |= node.negated ? SEALED | AVOIDABLE : SEALED;
            }
            case Node.BACK_REFERENCE -> noteReference(node);
            case Node.LINE_BREAK -> {
                if ((context & IN_REPEATED_GROUP) != 0) {
                    throw source.unsupported("\\R in a repeated group");
                }
            }
            case Node.REPEAT -> {
                visitRepeat(node, context);
                return;
            }
            default -> inner = context;
        }
        for (Node part = node.child; part != null; part = part.sibling) {
            visit(part, inner);
        }
    }

    private void noteReference(Node reference) {
        if (reference.number >= referenced.length) {
            reference.code = Translator.NEVER;
        } else {
            referenced[reference.number] = true;
        }
        foldsUnicodeReference |= reference.foldsUnicode;
    }

    private void visitRepeat(Node repeat, int context) {
        Node body = repeat.child;
        boolean isGroup = body.kind == Node.GROUP;
        boolean optional = repeat.min == 0 && repeat.max == 1;
        boolean counted = repeat.min > 1 || repeat.max != Node.UNBOUNDED;
        boolean rigid = body.isRigid();
        if (body.length(false) == 0 && !optional && body.kind != Node.BACK_REFERENCE
                && (counted || rigid || !isGroup || repeat.isPossessive())) {
            throw source.unsupported("this repeat of something that can be empty");
        }
        possesses |= repeat.isPossessive();
        strays |= !repeat.isSimpleRepeat() || !Rules.holds("REGEX_SIMPLE_REPEAT_LEAVES_NO_TRACE");
        int inner = context
                | (repeat.min == repeat.max && rigid ? 0 : AVOIDABLE)
                | (repeat.isPossessive() ? SEALED : 0)
                | (repeat.max > 1 ? IN_LOOP : 0);
        if (!isGroup) {
            visit(body, inner);
            return;
        }
        boolean stepwise = rigid && !optional;
        unsoundGroups[body.number] |= (inner & (SEALED | AVOIDABLE)) == (SEALED | AVOIDABLE)
                || stepwise && (context & IN_LOOP) != 0;
        visit(body.child, inner | (optional ? 0 : IN_REPEATED_GROUP) | (stepwise ? SEALED : 0));
    }

    /** The JDK refuses some of these, and miscounts the length of others. */
    static void checkLookBehind(Node node, Cursor source) {
        boolean loops = node.kind == Node.REPEAT && (node.min != 0 || node.max != 1);
        if (node.length(true) == Node.UNBOUNDED || loops && !node.child.isRigid() || node.kind == Node.LINE_BREAK) {
            throw source.unsupported("a look-behind of no plain length");
        }
        for (Node part = node.isLookAround() ? null : node.child; part != null; part = part.sibling) {
            checkLookBehind(part, source);
        }
    }
}
