package cpool.regex;

import cpool.Rules;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes a parsed expression in PCRE2's syntax. PCRE2 runs without its UTF mode, which refuses the
 * lone surrogates that Java allows, so pairs are spelled out for the texts that have them.
 */
final class Translator {
    static final String NEVER = "(?!)";
    /** The callouts that regex.c answers. */
    static final String AT_PREVIOUS_END = "(?C1)";
    private static final String AT_END_OF_PATTERN = "(?C2)";

    private static final String LINE_BREAKS = "\r\n|[\n-\r\u0085\u2028\u2029])";
    private static final String NO_LOW_SURROGATE_FOLLOWS = "(?![\udc00-\udfff])";
    private static final int MOST_LOOK_BEHIND_FORMS = 256;

    private final Alphabet alphabet;
    private final boolean withSurrogates;
    private boolean lookingBehind;

    private Translator(Alphabet alphabet, boolean withSurrogates) {
        this.alphabet = alphabet;
        this.withSurrogates = withSurrogates;
    }

    static char[] translate(Node root, Alphabet alphabet, boolean withSurrogates) {
        // With any other idea of a newline, PCRE2 would never start between \r and \n.
        StringBuilder out = new StringBuilder("(*LF)");
        new Translator(alphabet, withSurrogates).enclose("(?:", root, out);
        return Search.charactersOf(out.append(AT_END_OF_PATTERN));
    }

    private void enclose(String opening, Node node, StringBuilder out) {
        write(node, out.append(opening));
        out.append(')');
    }

    private void write(Node node, StringBuilder out) {
        switch (node.kind) {
            case Node.CHARACTER -> writeSet(node.set, out);
            case Node.SEQUENCE, Node.ALTERNATIVES -> {
                for (Node part = node.child; part != null; part = part.sibling) {
                    write(part, out);
                    if (node.kind == Node.ALTERNATIVES && part.sibling != null) {
                        out.append('|');
                    }
                }
            }
            case Node.GROUP -> enclose(node.captures() ? "(" : "(?:", node.child, out);
            case Node.ATOMIC -> enclose("(?>", node.child, out);
            case Node.LOOK_AHEAD, Node.LOOK_BEHIND -> writeLookAround(node, out);
            case Node.REPEAT -> writeRepeat(node, out);
            case Node.WORD_BOUNDARY -> writeWordBoundary(node, out);
            case Node.LINE_BREAK ->
                    out.append(Rules.holds("REGEX_LINE_BREAK_BACKTRACKS") ? "(?:" : "(?>").append(LINE_BREAKS);
            default -> out.append(node.code);
        }
    }

    private void writeRepeat(Node repeat, StringBuilder out) {
        Node body = repeat.child;
        if (body.kind == Node.CHARACTER || body.kind == Node.GROUP && !repeat.isPossessive()) {
            write(body, out);
        } else {
            enclose("(?>", body, out);
        }
        out.append('{').append(repeat.min).append(',');
        if (repeat.max != Node.UNBOUNDED) {
            out.append(repeat.max);
        }
        out.append('}').append(repeat.code);
    }

    /** Search has made sure that no word character in the text is a surrogate pair. */
    private void writeWordBoundary(Node boundary, StringBuilder out) {
        StringBuilder word = new StringBuilder();
        new Translator(alphabet, false).writeSet(boundary.set, word);
        out.append("(?(?<=").append(word).append(boundary.negated ? ")(?=" : ")(?!").append(word);
        out.append(boundary.negated ? ")|(?!" : ")|(?=").append(word).append("))");
    }

    private void writeLookAround(Node look, StringBuilder out) {
        boolean outer = lookingBehind;
        lookingBehind = look.kind == Node.LOOK_BEHIND;
        String opening = (lookingBehind ? "(?<" : "(?") + (look.negated ? "!" : "=");
        out.append(opening).append(lookingBehind ? String.join("|", fixedForms(look.child)) : text(look.child));
        out.append(')');
        lookingBehind = outer;
    }

    private String text(Node node) {
        StringBuilder out = new StringBuilder();
        write(node, out);
        return out.toString();
    }

    /** Alternatives of one length each that together match what the node does: PCRE2 needs that. */
    private List<String> fixedForms(Node node) {
        List<String> forms = new ArrayList<>();
        if (node.length(false) == node.length(true)) {
            forms.add("(?:" + text(node) + ")");
        } else if (node.kind == Node.ATOMIC || node.isPossessive() || node.holdsCapture()) {
            throw Rules.unsupported("a look-behind of varying length that captures or possesses");
        } else if (node.kind == Node.SEQUENCE) {
            forms.add("");
            for (Node part = node.child; part != null; part = part.sibling) {
                forms = product(forms, fixedForms(part));
            }
        } else if (node.kind == Node.REPEAT) {
            for (String once : fixedForms(node.child)) {
                for (int count = node.min; count <= node.max; count++) {
                    forms.add(count == 0 ? "" : "(?:" + once + "){" + count + "}");
                }
            }
        } else {
            for (Node part = node.child; part != null; part = part.sibling) {
                forms.addAll(fixedForms(part));
            }
        }
        return forms;
    }

    private static List<String> product(List<String> heads, List<String> tails) {
        if ((long) heads.size() * tails.size() > MOST_LOOK_BEHIND_FORMS) {
            throw Rules.unsupported("a look-behind with more than " + MOST_LOOK_BEHIND_FORMS + " forms");
        }
        List<String> forms = new ArrayList<>();
        for (String head : heads) {
            for (String tail : tails) {
                forms.add(head + tail);
            }
        }
        return forms;
    }

    private void writeSet(CharSet set, StringBuilder out) {
        if (set.onlyCharacter() >= 0) {
            writeUnit(set.onlyCharacter(), out);
            return;
        }
        StringBuilder single = new StringBuilder();
        StringBuilder longer = new StringBuilder();
        for (int page : alphabet.pages) {
            boolean high = page >= Character.MIN_HIGH_SURROGATE && page <= Character.MAX_HIGH_SURROGATE;
            boolean pair = page >= Character.MIN_SUPPLEMENTARY_CODE_POINT;
            if (!high && !pair) {
                writeMembers(set, page, page, single);
            } else if (withSurrogates) {
                writeSurrogateMembers(set, page, pair, longer);
            }
        }
        String units = single.length() == 0 ? "[^\\s\\S]" : "[" + single + "]";
        if (longer.length() > 0 && lookingBehind) {
            throw Rules.unsupported("looking behind at surrogate pairs");
        }
        out.append(longer.length() == 0 ? units : "(?:" + units + longer + ")");
    }

    /** One more alternative, for a page of pairs or of high surrogates that stand alone. */
    private static void writeSurrogateMembers(CharSet set, int page, boolean pair, StringBuilder out) {
        StringBuilder members = new StringBuilder();
        writeMembers(set, page, pair ? Character.lowSurrogate(page) : page, members);
        if (members.length() > 0 && pair) {
            out.append('|').append(Character.highSurrogate(page)).append('[').append(members).append(']');
        } else if (members.length() > 0) {
            out.append("|[").append(members).append(']').append(NO_LOW_SURROGATE_FOLLOWS);
        }
    }

    /** The page's members as ranges of units, where its first code point is the given unit. */
    private static void writeMembers(CharSet set, int page, int firstUnit, StringBuilder out) {
        for (int i = 0; i < Alphabet.PAGE_SIZE; i++) {
            if (set.contains(page + i)) {
                writeUnit(firstUnit + i, out);
                while (i + 1 < Alphabet.PAGE_SIZE && set.contains(page + i + 1)) {
                    i++;
                }
                writeUnit(firstUnit + i, out.append('-'));
            }
        }
    }

    private static void writeUnit(int unit, StringBuilder out) {
        boolean punctuation = unit <= '~' && !Character.isLetterOrDigit(unit);
        (punctuation ? out.append('\\') : out).append((char) unit);
    }
}
