import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Random regular expressions, some of them malformed, on short texts. */
final class RegexTrials extends Trials {
    private static final String FACE = "\ud83d\ude00";

    private Pattern pattern;
    private boolean exotic;

    @Override
    void trial() {
        exotic = oneIn(4);
        String source = oneIn(8) ? noise() : alternatives(3);
        int flags = oneIn(4) ? 1 << random.nextInt(7) | random.nextInt(2) * Pattern.CASE_INSENSITIVE : 0;
        show(source);
        show(flags);
        if (!attempt(() -> (pattern = Pattern.compile(source, flags)).flags())) {
            return;
        }
        for (int i = 0; i < 3; i++) {
            exercise(exotic
                    ? some(7, "a", "b", "K", "\u212a", "\u00e9", "\u00c9", "\u4e2d", FACE, "\ud83d", "\ude00", "\u2028")
                    : some(9, "a", "a", "a", "b", "b", "c", "A", "1", " ", "\n", "\r", "\r\n", "-"));
        }
    }

    private void exercise(String text) {
        show(text);
        Matcher matcher = pattern.matcher(text);
        if (oneIn(6)) {
            int start = random.nextInt(text.length() + 1);
            matcher.region(start, start + random.nextInt(text.length() - start + 1));
            matcher.useTransparentBounds(oneIn(2)).useAnchoringBounds(oneIn(2));
        }
        while (matcher.find()) {
            StringBuilder groups = new StringBuilder();
            for (int group = 0; group <= matcher.groupCount(); group++) {
                groups.append(matcher.start(group)).append(':').append(matcher.end(group)).append(' ');
            }
            show(groups);
        }
        show(oneIn(40) ? matcher.find() : "");
        show((oneIn(40) ? matcher : matcher.reset()).matches() + " " + (oneIn(40) ? matcher.find() : ""));
        show(matcher.reset().lookingAt() && matcher.find());
        show(Arrays.toString(pattern.split(text, random.nextInt(4) - 1)));
        attempt(() -> matcher.replaceAll(some(2, "x", "$0", "$1", "\\$", "", "")));
    }

    private String noise() {
        return some(7, "(", ")", "[", "]", "{", "}", "\\", "^", "$", "*", "+", "?", "|", "-", "&&", "a", "b", "1", "0",
                ",", "<", ">", "=", "!", ":", "x", "u", "d", "k", "c", "i", " ", "#", "\\Q", "\\E", "(?", "[^");
    }

    private String alternatives(int depth) {
        StringBuilder text = new StringBuilder();
        for (int count = oneIn(12) ? 0 : 1 + random.nextInt(3); count > 0; count--) {
            text.append(oneIn(7) ? assertion(depth) : atom(depth) + repeat());
        }
        return oneIn(5) ? text + "|" + alternatives(depth) : text.toString();
    }

    private String repeat() {
        return oneIn(2)
                ? ""
                : pick("*", "+", "?", "*", "+", "?", "{2}", "{1,2}", "{0,2}", "{2,}") + pick("", "", "", "?", "+");
    }

    private String assertion(int depth) {
        if (depth > 0 && oneIn(2)) {
            return oneIn(2) ? pick("(?=", "(?!") + alternatives(depth - 1) + ")"
                            : pick("(?<=", "(?<!")
                            + some(3, "a", "b", ".", "|", "a?", "\\w{1,2}", "^", "\\G", "(a|bc)", "\\b") + ")";
        }
        return pick(
                "^", "$", "\\b", "\\B", "\\A", "\\z", "\\Z", "\\G", "(?i)", "(?m)", "(?s)", "(?d)", "(?U)", "(?-i)");
    }

    private String atom(int depth) {
        if (depth > 0 && oneIn(4)) {
            return pick("(", "(", "(", "(?:", "(?>", "(?i:") + alternatives(depth - 1) + ")";
        }
        if (oneIn(5)) {
            return bracketed();
        }
        if (exotic && oneIn(2)) {
            return pick("\u00e9", "k", FACE, "\\x{1f600}", "\\ud83d", "\\p{L}", "\\P{Lu}", "\\p{So}", "\\h", "\\V",
                    "\\p{IsAlphabetic}");
        }
        return pick("a", "a", "a", "b", "b", "c", ".", "\\w", "\\W", "\\d", "\\s", "\\S", "\\n", "\\R", "\\1", "\\2",
                "\\Qa-\\E", "\\p{Upper}", "\\p{Punct}", "\\x61", "\\0141", " ");
    }

    private String bracketed() {
        return pick("[", "[", "[^") + pick("a", "a-c", "\\w", "]", "-")
                + some(2, "b", "A-Z", "\\d", "\\s", "-", "[bc]", "&&[^a]", "&&a-b", "^", "\\n",
                        exotic ? "\u00e0-\u00ff" + FACE : ".")
                + "]";
    }
}
