package java.util.regex;

import cpool.Rules;
import cpool.Startup;
import cpool.regex.Program;
import java.io.Serializable;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A regular expression. The package cpool.regex parses and runs it. */
public final class Pattern implements Serializable {
    public static final int UNIX_LINES = 1;
    public static final int CASE_INSENSITIVE = 1 << 1;
    public static final int COMMENTS = 1 << 2;
    public static final int MULTILINE = 1 << 3;
    public static final int LITERAL = 1 << 4;
    public static final int DOTALL = 1 << 5;
    public static final int UNICODE_CASE = 1 << 6;
    public static final int CANON_EQ = 1 << 7;
    public static final int UNICODE_CHARACTER_CLASS = 1 << 8;

    private static final int FIRST_PIECES = 8;

    private final String source;
    final Program program;
    /** Not in the JDK: for Scanner, which runs the program itself. */
    public final int givenFlags;

    private Pattern(String source, int flags) {
        Startup.reachRegex();
        if (flags >>> 1 >= UNICODE_CHARACTER_CLASS || (flags & CANON_EQ) != 0) {
            throw Rules.unsupported("Pattern.CANON_EQ or an unknown flag");
        }
        this.source = source;
        givenFlags = flags;
        program = Program.of(source, flags);
    }

    public static Pattern compile(String source) {
        return new Pattern(source, 0);
    }

    public static Pattern compile(String source, int flags) {
        return new Pattern(source, flags);
    }

    public static boolean matches(String source, CharSequence input) {
        return compile(source).matcher(input).matches();
    }

    public static String quote(String text) {
        return "\\Q" + text.replace("\\E", "\\E\\\\E\\Q") + "\\E";
    }

    public Matcher matcher(CharSequence input) {
        return new Matcher(this, input);
    }

    public String pattern() {
        return source;
    }

    public int flags() {
        return program.finalFlags;
    }

    @Override
    public String toString() {
        return source;
    }

    public Predicate<String> asPredicate() {
        return text -> matcher(text).find();
    }

    public Predicate<String> asMatchPredicate() {
        return text -> matcher(text).matches();
    }

    public String[] split(CharSequence input) {
        return split(input, 0, false);
    }

    public String[] split(CharSequence input, int limit) {
        return split(input, limit, false);
    }

    public Stream<String> splitAsStream(CharSequence input) {
        if (input.length() == 0) {
            throw Rules.unsupported("splitAsStream of an empty text");
        }
        return Stream.of(input).flatMap(whole -> Stream.of(split(whole)));
    }

    public String[] splitWithDelimiters(CharSequence input, int limit) {
        return split(input, limit, true);
    }

    private String[] split(CharSequence input, int limit, boolean withDelimiters) {
        Matcher delimiter = matcher(input);
        String[] pieces = new String[FIRST_PIECES];
        int count = 0;
        int start = 0;
        for (int cuts = 0; (limit <= 0 || cuts < limit - 1) && delimiter.find(); ) {
            int end = delimiter.end();
            if (end == 0) {
                continue;
            }
            if (count + 2 >= pieces.length) {
                pieces = Arrays.copyOf(pieces, pieces.length * 2);
            }
            pieces[count++] = input.subSequence(start, delimiter.start()).toString();
            if (withDelimiters) {
                pieces[count++] = delimiter.group();
            }
            start = end;
            cuts++;
        }
        if (start == 0) {
            return new String[] {input.toString()};
        }
        pieces[count++] = input.subSequence(start, input.length()).toString();
        while (limit == 0 && count > 0 && pieces[count - 1].isEmpty()) {
            count--;
        }
        return Arrays.copyOf(pieces, count);
    }
}
