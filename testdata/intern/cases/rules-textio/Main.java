import java.util.FormatFlagsConversionMismatchException;
import java.util.Locale;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** One probe for each row of tools/interp/jdk/rules/textio.def. */
public class Main {
    private static void probe(String rule, boolean holds) {
        System.out.println(rule + " " + holds);
    }

    private static RuntimeException thrownBy(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException thrown) {
            return thrown;
        }
        throw new AssertionError();
    }

    private static PatternSyntaxException malformed(String pattern) {
        return (PatternSyntaxException) thrownBy(() -> Pattern.compile(pattern));
    }

    private static boolean countVisits(UnaryOperator<Stream<String>> stage) {
        StringBuilder visited = new StringBuilder();
        stage.apply(Stream.of("a", "b").peek(visited::append)).count();
        return visited.length() > 0;
    }

    public static void main(String[] args) {
        String only = "only";
        StringJoiner empty = new StringJoiner(",", "[", "]");
        probe("JOIN_REUSES_ONLY_ELEMENT", String.join(",", only) == only);
        probe("EMPTY_JOINER_KEEPS_ITS_STRING", empty.toString() == empty.toString());
        probe("FORMAT_PADS_PERCENT_SIGN", String.format("%3%").length() == 3);
        probe("FORMAT_UPPER_CASES_BY_ITS_LOCALE", !String.format(new Locale("tr"), "%S", "i").equals("I"));
        RuntimeException mismatch = thrownBy(() -> String.format("%+,s", only));
        probe("FORMAT_BLAMES_EVERY_FLAG", ((FormatFlagsConversionMismatchException) mismatch).getFlags().length() == 2);
        probe("FRENCH_GROUPS_BY_NARROW_SPACE", String.format(Locale.FRANCE, "%,d", 1000).charAt(1) == '\u202f');
        probe("MATCHER_ALWAYS_SAYS_NO_MATCH_FOUND",
                thrownBy(() -> Pattern.compile("a").matcher("").start()).getMessage().endsWith("found"));
        probe("REGEX_NEGATION_COVERS_WHOLE_CLASS", !"b".matches("[^a[b]]"));
        probe("REGEX_LINE_BREAK_BACKTRACKS", "\r\n".matches("\\R\\n"));
        probe("REGEX_CASE_PROPERTIES_IGNORE_CASE", "A".matches("(?i)\\p{Ll}"));
        probe("REGEX_BLAMES_WHAT_FOLLOWS_BRACE", malformed("a{").getIndex() == 2);
        probe("REGEX_NAMES_TRAILING_BACKSLASH", malformed("\\").getDescription().contains("backslash"));
        probe("REGEX_WORD_BOUNDARY_IS_ASCII", !"\u00e9".matches("\\b."));
        Matcher digits = Pattern.compile("\\d+").matcher("1x");
        probe("REGEX_SIMPLE_REPEAT_LEAVES_NO_TRACE", !digits.matches() && digits.find());
        probe("STREAM_COUNT_SKIPS_STAGES", !countVisits(stream -> stream));
        probe("STREAM_SLICE_KEEPS_SIZE", !countVisits(stream -> stream.limit(1)));
        probe("STREAM_SUM_SUBTRACTS_LAST_ERROR", DoubleStream.of(0.7, 2.7, 17.7).sum() != 21.100000000000005);
        probe("RANDOM_STREAMS_DRAW_FROM_RANGE", new Random(1).ints(1, 0, 16).sum() != new Random(1).nextInt(16));
        probe("TO_MAP_NAMES_DUPLICATE_KEY",
                thrownBy(() -> Stream.of(1, 2).collect(Collectors.toMap(n -> only, n -> n)))
                        .getMessage()
                        .contains(only));
    }
}
