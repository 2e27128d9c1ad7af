package cpool.regex;

import cpool.Rules;
import java.util.Arrays;
import java.util.regex.Pattern;

/** Parses the structure of a regular expression: alternatives, groups, repeats and anchors. */
final class Parser {
    /** The inline flags, each at the place of its bit in Pattern. */
    private static final String FLAG_LETTERS = "dixm-su-U";
    private static final int MOST_REPEATS = 65535;

    /** The line ends other than \n and \r, as members of a PCRE2 class. */
    private static final String OTHER_ENDS = "\u0085\u2028\u2029";
    private static final String LINE_START = "(?:\\A|(?<=[\n" + OTHER_ENDS + "])|(?<=\r)(?!\n))(?!\\z)";
    private static final String LINE_END = "(?:\\z|(?=[\r" + OTHER_ENDS + "])|(?<!\r)(?=\n))";
    private static final String LAST_LINE_END = "(?=(?:\r\n|[\r" + OTHER_ENDS + "]|(?<!\r)\n)?\\z)";

    final Cursor in;
    /** By group number; null for a group without a name. */
    String[] names = new String[1];

    private final SetParser sets;

    Parser(String source, int flags) {
        boolean unicode = (flags & Pattern.UNICODE_CHARACTER_CLASS) != 0;
        in = new Cursor(source, unicode ? flags | Pattern.UNICODE_CASE : flags);
        sets = new SetParser(in);
    }

    Node parse() {
        Node root = alternatives();
        if (in.peek() == ')') {
            throw in.error("Unmatched closing ')'");
        }
        return root;
    }

    static int find(String[] names, String name) {
        int group = names.length - 1;
        while (group >= 0 && !name.equals(names[group])) {
            group--;
        }
        return group;
    }

    private Node alternatives() {
        Node first = sequence();
        for (Node last = first; in.skip('|'); last = last.sibling) {
            last.sibling = sequence();
        }
        return first.sibling == null ? first : new Node(Node.ALTERNATIVES, first);
    }

    private Node sequence() {
        Node sequence = new Node(Node.SEQUENCE, null);
        Node last = null;
        for (int c; (c = in.peek()) != Cursor.END && c != '|' && c != ')'; ) {
            Node atom = atom();
            if (atom != null && last == null) {
                last = sequence.child = repeated(atom);
            } else if (atom != null) {
                last = last.sibling = repeated(atom);
            }
        }
        return sequence;
    }

    /** Null for a group that only sets flags. */
    private Node atom() {
        int c = in.take();
        return switch (c) {
            case '(' -> group();
            case '[' -> Node.of(sets.bracketed());
            case '\\' -> escape();
            case '.' -> Node.of(CharSet.ranges(lineEnds()).complement());
            case '^' -> anchor(!in.has(Pattern.MULTILINE) ? "\\A" : byLineMode(LINE_START, "(?<![^\n])(?!\\z)"));
            case '$' -> in.has(Pattern.MULTILINE) ? anchor(byLineMode(LINE_END, "(?![^\n])")) : lastLineEnd();
            case '*', '+', '?' -> throw in.error("Dangling meta character '" + (char) c + "'");
            case '{' -> {
                requireCount();
                throw in.unsupported("a count with nothing to repeat");
            }
            default -> Node.of(CharSet.single(Cursor.unquoted(c), in.flags));
        };
    }

    private String byLineMode(String usual, String unix) {
        return in.has(Pattern.UNIX_LINES) ? unix : usual;
    }

    private String lineEnds() {
        return in.has(Pattern.DOTALL) ? "" : byLineMode("\n\n\r\r\u0085\u0085\u2028\u2029", "\n\n");
    }

    private static Node anchor(String code) {
        return Node.coded(Node.ANCHOR, code);
    }

    private Node lastLineEnd() {
        return anchor(byLineMode(LAST_LINE_END, "(?=\n?\\z)"));
    }

    private Node escape() {
        CharSet set = sets.escapedSet();
        if (set != null) {
            return Node.of(set);
        }
        if ("AzZGRbBk123456789".indexOf(in.peekRaw(0)) < 0) {
            return Node.of(CharSet.single(sets.escapedCharacter(), in.flags));
        }
        int letter = in.takeRaw();
        return switch (letter) {
            case 'A' -> anchor("\\A");
            case 'z' -> anchor("\\z");
            case 'Z' -> lastLineEnd();
            case 'G' -> anchor(Translator.AT_PREVIOUS_END);
            case 'R' -> new Node(Node.LINE_BREAK, null);
            case 'b', 'B' -> wordBoundary(letter == 'B');
            case 'k' -> namedReference();
            default -> numberedReference(letter - '0');
        };
    }

    private Node wordBoundary(boolean negated) {
        if (in.peek() == '{') {
            throw in.unsupported("\\b{");
        }
        Node boundary = new Node(Node.WORD_BOUNDARY, null);
        boundary.negated = negated;
        if (in.has(Pattern.UNICODE_CHARACTER_CLASS)) {
            boundary.set = Property.unicodeWord();
        } else if (Rules.holds("REGEX_WORD_BOUNDARY_IS_ASCII")) {
            boundary.set = CharSet.ranges("09AZ__az");
        } else {
            boundary.set = Property.method("LetterOrDigit").or(CharSet.ranges("__"));
        }
        return boundary;
    }

    /** Takes as many digits as still name a group that has been opened. */
    private Node numberedReference(int firstDigit) {
        int group = firstDigit;
        while (isDigit(in.peek()) && group * 10 + in.peek() - '0' < names.length) {
            group = group * 10 + in.take() - '0';
        }
        return reference(group);
    }

    private Node namedReference() {
        if (in.take() != '<') {
            throw in.error("\\k is not followed by '<' for named capturing group");
        }
        int group = find(names, groupName());
        if (group < 0) {
            throw in.unsupported("\\k with an unknown name");
        }
        return reference(group);
    }

    private Node reference(int group) {
        boolean ignoresCase = in.has(Pattern.CASE_INSENSITIVE);
        Node reference = Node.coded(Node.BACK_REFERENCE, (ignoresCase ? "(?i:\\g{" : "(?:\\g{") + group + "})");
        reference.number = group;
        reference.foldsUnicode = ignoresCase && in.has(Pattern.UNICODE_CASE);
        return reference;
    }

    private String groupName() {
        if (in.peek() < 'A' || !isNameCharacter(in.peek())) {
            throw in.unsupported("a group name that does not start with a letter");
        }
        StringBuilder name = new StringBuilder();
        while (isNameCharacter(in.peek())) {
            name.append((char) in.take());
        }
        if (in.take() != '>') {
            throw in.error("named capturing group is missing trailing '>'");
        }
        return name.toString();
    }

    private static boolean isNameCharacter(int c) {
        return c >= '0' && c <= 'z' && Character.isLetterOrDigit(c);
    }

    private static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    private Node group() {
        int outerFlags = in.flags;
        Node group = in.skip('?') ? specialGroup() : capturingGroup(null);
        if (group == null) {
            return null;
        }
        group.child = alternatives();
        if (group.kind == Node.LOOK_BEHIND) {
            Review.checkLookBehind(group.child, in);
        }
        if (in.take() != ')') {
            throw in.error("Unclosed group");
        }
        in.flags = outerFlags;
        return group;
    }

    private Node capturingGroup(String name) {
        if (name != null && find(names, name) >= 0) {
            throw in.error("Named capturing group <" + name + "> is already defined");
        }
        Node group = new Node(Node.GROUP, null);
        group.number = names.length;
        names = Arrays.copyOf(names, names.length + 1);
        names[group.number] = name;
        return group;
    }

    /** After "(?". */
    private Node specialGroup() {
        if (in.peek() == '$' || in.peek() == '@') {
            throw in.error("Unknown group type", 1);
        }
        if (in.skip('>')) {
            return new Node(Node.ATOMIC, null);
        }
        boolean behind = in.skip('<');
        if (in.peek() == '=' || in.peek() == '!') {
            Node look = new Node(behind ? Node.LOOK_BEHIND : Node.LOOK_AHEAD, null);
            look.negated = in.take() == '!';
            return look;
        }
        if (behind) {
            return capturingGroup(groupName());
        }
        in.flags |= inlineFlags();
        if (in.skip('-')) {
            in.flags &= ~inlineFlags();
        }
        int after = in.take();
        if (after != ')' && after != ':') {
            throw in.error("Unknown inline modifier");
        }
        return after == ':' ? new Node(Node.GROUP, null) : null;
    }

    private int inlineFlags() {
        int flags = 0;
        while (in.peek() != '-' && FLAG_LETTERS.indexOf(in.peek()) >= 0) {
            int letter = in.take();
            flags |= 1 << FLAG_LETTERS.indexOf(letter) | (letter == 'U' ? Pattern.UNICODE_CASE : 0);
        }
        if (in.peek() == 'c') {
            throw in.unsupported("canonical equivalence");
        }
        return flags;
    }

    private Node repeated(Node atom) {
        int c = in.peek();
        if (c != '*' && c != '+' && c != '?' && c != '{') {
            return atom;
        }
        in.take();
        Node repeat = new Node(Node.REPEAT, atom);
        repeat.min = c == '+' ? 1 : 0;
        repeat.max = c == '?' ? 1 : Node.UNBOUNDED;
        if (c == '{') {
            readCounts(repeat);
        }
        repeat.code = in.skip('?') ? "?" : in.skip('+') ? "+" : "";
        return repeat;
    }

    /** After an opening brace. */
    private void requireCount() {
        if (!isDigit(in.peekRaw(0))) {
            throw in.error("Illegal repetition", Rules.holds("REGEX_BLAMES_WHAT_FOLLOWS_BRACE") ? 1 : -1);
        }
    }

    private void readCounts(Node repeat) {
        requireCount();
        repeat.braced = true;
        repeat.min = count();
        repeat.max = !in.skip(',') ? repeat.min : isDigit(in.peek()) ? count() : Node.UNBOUNDED;
        if (in.take() != '}') {
            throw in.error("Unclosed counted closure");
        }
        if (repeat.max < repeat.min) {
            throw in.error("Illegal repetition range");
        }
    }

    private int count() {
        int count = 0;
        while (isDigit(in.peek())) {
            count = count * 10 + in.take() - '0';
            if (count > MOST_REPEATS) {
                throw in.unsupported("a count above " + MOST_REPEATS);
            }
        }
        return count;
    }
}
