package java.util.regex;

import cpool.Nulls;
import cpool.Rules;
import cpool.regex.Search;
import java.util.Arrays;
import java.util.ConcurrentModificationException;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Flow;
import java.util.stream.Stream;

/** Walks the matches of a pattern in a text, and builds replacements from them. */
public final class Matcher implements MatchResult {
    private static final int UNSET = -1;

    private Pattern pattern;
    private CharSequence input;
    private Search search;
    /** Of the input, when the search copied it. */
    private long searchedRevision;
    /** The start and end of each group. */
    private int[] groups;
    private int regionStart;
    private int regionEnd;
    private int matchStart = UNSET;
    private int matchEnd;
    /** What \G matches, if a match has set it. */
    private int previousEnd = UNSET;
    /** Where the JDK would go on from is unknown. */
    private boolean strayed;
    private int appendedTo;
    private int changes;
    private boolean transparent;
    private boolean anchoring = true;

    Matcher(Pattern pattern, CharSequence input) {
        adopt(pattern);
        reset(input);
    }

    private void adopt(Pattern newPattern) {
        pattern = newPattern;
        search = null;
        groups = new int[(pattern.program.groupCount + 1) * 2];
    }

    public Pattern pattern() {
        return pattern;
    }

    public Matcher usePattern(Pattern newPattern) {
        if (newPattern == null) {
            throw new IllegalArgumentException("Pattern cannot be null");
        }
        adopt(newPattern);
        Arrays.fill(groups, UNSET);
        changes++;
        return this;
    }

    public Matcher reset() {
        matchStart = UNSET;
        matchEnd = 0;
        previousEnd = UNSET;
        strayed = false;
        appendedTo = 0;
        regionStart = 0;
        regionEnd = input.length();
        changes++;
        return this;
    }

    public Matcher reset(CharSequence newInput) {
        if (newInput == null) {
            throw Nulls.invoking("java.lang.CharSequence.length()", "this.text");
        }
        input = newInput;
        search = null;
        return reset();
    }

    public Matcher region(int start, int end) {
        if (start < 0 || start > input.length()) {
            throw new IndexOutOfBoundsException("start");
        }
        if (end < 0 || end > input.length()) {
            throw new IndexOutOfBoundsException("end");
        }
        if (start > end) {
            throw new IndexOutOfBoundsException("start > end");
        }
        reset();
        regionStart = start;
        regionEnd = end;
        return this;
    }

    public int regionStart() {
        return regionStart;
    }

    public int regionEnd() {
        return regionEnd;
    }

    public boolean hasTransparentBounds() {
        return transparent;
    }

    public Matcher useTransparentBounds(boolean wanted) {
        transparent = wanted;
        return this;
    }

    public boolean hasAnchoringBounds() {
        return anchoring;
    }

    public Matcher useAnchoringBounds(boolean wanted) {
        anchoring = wanted;
        return this;
    }

    public boolean matches() {
        return attempt(regionStart, Search.ANCHORED | Search.TO_LIMIT);
    }

    public boolean lookingAt() {
        return attempt(regionStart, Search.ANCHORED);
    }

    public boolean find() {
        int start = Math.max(matchEnd == matchStart ? matchEnd + 1 : matchEnd, regionStart);
        if (start > regionEnd && !strayed) {
            Arrays.fill(groups, UNSET);
            return false;
        }
        return attempt(start, 0);
    }

    public boolean find(int start) {
        if (start < 0 || start > input.length()) {
            throw new IndexOutOfBoundsException("Illegal start index");
        }
        reset();
        return attempt(start, 0);
    }

    private long inputRevision() {
        if (input instanceof StringBuilder builder) {
            return builder.revision();
        }
        if (input instanceof StringBuffer buffer) {
            return buffer.revision();
        }
        // Any other CharSequence may have changed since the last attempt.
        return input instanceof String ? 0 : searchedRevision + 1;
    }

    private boolean attempt(int start, int mode) {
        long revision = inputRevision();
        if (search == null || revision != searchedRevision) {
            searchedRevision = revision;
            search = new Search(pattern.program, Search.charactersOf(input));
        }
        if (regionEnd > input.length()) {
            throw Rules.unsupported("matching a text that has shrunk since the Matcher was reset");
        }
        if (strayed && (mode == 0 || pattern.program.looksBack())) {
            throw Rules.unsupported("going on without reset() after a failure in the regular expression " + pattern);
        }
        search.setRegion(regionStart, regionEnd, transparent, anchoring);
        boolean found =
                search.find(start, previousEnd == UNSET ? start : previousEnd, mode, groups) == Search.MATCH;
        strayed = !found && !pattern.program.forgetsFailure(mode == 0 && start == matchEnd);
        if (strayed && pattern.program.straysByOneRun()) {
            boolean tookRun = search.find(start, start, Search.ANCHORED, groups) == Search.MATCH && groups[1] > start;
            matchEnd = tookRun ? groups[1] : matchEnd;
            strayed = false;
        }
        matchStart = found ? groups[0] : UNSET;
        matchEnd = found ? groups[1] : matchEnd;
        previousEnd = matchEnd;
        changes++;
        return found;
    }

    public boolean hasMatch() {
        return matchStart != UNSET;
    }

    /** Not in the JDK: the result of a search that Scanner made in this matcher's text. */
    public MatchResult resultFrom(int[] bounds) {
        groups = bounds.clone();
        matchStart = bounds[0];
        matchEnd = bounds[1];
        return this;
    }

    public MatchResult toMatchResult() {
        Matcher copy = new Matcher(pattern, input.toString());
        copy.resultFrom(groups);
        copy.matchStart = matchStart;
        copy.matchEnd = matchEnd;
        return copy;
    }

    public Stream<MatchResult> results() {
        return Flow.untilNull(() -> find() ? toMatchResult() : null);
    }

    private void requireMatch(boolean forText) {
        if (matchStart == UNSET) {
            boolean saysFound = forText || Rules.holds("MATCHER_ALWAYS_SAYS_NO_MATCH_FOUND");
            throw new IllegalStateException(saysFound ? "No match found" : "No match available");
        }
    }

    private int bound(int group, int side, boolean forText) {
        requireMatch(forText);
        if (group < 0 || group * 2L >= groups.length) {
            throw new IndexOutOfBoundsException("No group " + group);
        }
        if (group > 0) {
            pattern.program.requireSoundGroup(group);
        }
        return groups[group * 2 + side];
    }

    private int numberOf(String name) {
        Objects.requireNonNull(name, "Group name");
        requireMatch(true);
        int group = pattern.program.groupNamed(name);
        if (group == UNSET) {
            throw new IllegalArgumentException("No group with name <" + name + ">");
        }
        return group;
    }

    @Override
    public int groupCount() {
        return pattern.program.groupCount;
    }

    @Override
    public int start() {
        requireMatch(false);
        return matchStart;
    }

    @Override
    public int start(int group) {
        return bound(group, 0, false);
    }

    public int start(String name) {
        return start(numberOf(name));
    }

    @Override
    public int end() {
        requireMatch(false);
        return matchEnd;
    }

    @Override
    public int end(int group) {
        return bound(group, 1, false);
    }

    public int end(String name) {
        return end(numberOf(name));
    }

    @Override
    public String group() {
        return group(0);
    }

    @Override
    public String group(int group) {
        int start = bound(group, 0, true);
        return start == UNSET ? null : input.subSequence(start, groups[group * 2 + 1]).toString();
    }

    public String group(String name) {
        return group(numberOf(name));
    }

    public static String quoteReplacement(String text) {
        return text.replace("\\", "\\\\").replace("$", "\\$");
    }

    public Matcher appendReplacement(StringBuffer out, String replacement) {
        StringBuilder piece = new StringBuilder();
        appendReplacement(piece, replacement);
        out.append(piece);
        return this;
    }

    public Matcher appendReplacement(StringBuilder out, String replacement) {
        requireMatch(false);
        String expanded = Replacement.expand(replacement, this);
        out.append(input, appendedTo, matchStart).append(expanded);
        appendedTo = matchEnd;
        changes++;
        return this;
    }

    public StringBuffer appendTail(StringBuffer out) {
        return out.append(input, appendedTo, input.length());
    }

    public StringBuilder appendTail(StringBuilder out) {
        return out.append(input, appendedTo, input.length());
    }

    public String replaceAll(String replacement) {
        return replace(replacement, null, true);
    }

    public String replaceFirst(String replacement) {
        return replace(Objects.requireNonNull(replacement, "replacement"), null, false);
    }

    public String replaceAll(Function<MatchResult, String> replacer) {
        return replace(null, Objects.requireNonNull(replacer), true);
    }

    public String replaceFirst(Function<MatchResult, String> replacer) {
        return replace(null, Objects.requireNonNull(replacer), false);
    }

    private String replace(String fixed, Function<MatchResult, String> replacer, boolean all) {
        reset();
        if (!find()) {
            return input.toString();
        }
        StringBuilder out = new StringBuilder();
        do {
            int changesBefore = changes;
            String replacement = replacer == null ? fixed : replacer.apply(this);
            if (changes != changesBefore) {
                throw new ConcurrentModificationException();
            }
            appendReplacement(out, replacement);
        } while (all && find());
        return appendTail(out).toString();
    }

    @Override
    public String toString() {
        String match = matchStart == UNSET ? null : group();
        return "java.util.regex.Matcher[pattern=" + pattern + " region=" + regionStart + "," + regionEnd
                + " lastmatch=" + (match == null ? "" : match) + "]";
    }
}
