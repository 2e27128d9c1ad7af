import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Expressions that people use, and those where Java's meaning is not PCRE2's. */
public class Main {
    private static final String[][] EXAMPLES = {
        {"(?<=\\G.{3})", "abcdefgh"},
        {"(?<=\\d{1,3}|^)x", "x1x22xax"},
        {"(?=(\\w\\w))", "abc"},
        {"(?i)\\b(\\w+)(\\s+\\1\\b)+", "The the end End END"},
        {"(\\d)(?=(\\d{3})+$)", "1234567"},
        {"\"([^\"]*)\"|(\\S+)", "a \"b c\" d"},
        {"[a-z&&[^aeiou]]+", "sequoia tree"},
        {"(?m)^|$", "a\r\n\u2028b\n"},
        {"$", "a\r\n"},
        {"(?d).+$", "a\rb\n"},
        {"\\R+", "a\r\n\nb"},
        {"(?x) \\d+ # digits\n [ a ]", "12a 3 a"},
        {"\\Q.*\\E+", "a.**"},
        {"(?iu)\u00e9|[j-l]", "\u00c9\u212a"},
        {"(?i)\u00e9|k", "\u00c9\u212aK"},
        {"\\p{Lu}\\p{IsAlphabetic}*", "\u00c9t\u00e9 \u0394\u03b1"},
        {"(?U)\\w+\\b", "na\u00efve \u4e2d"},
        {"\\b", "caf\u00e9 x"},
        {".", "\ud83d\ude00\ude00\ud83d"},
        {"", "\ud83d\ude00"},
        {"[^\\x00-\\x7f]+|\\x{1f600}", "a\ud83d\ude00\u00e9"},
        {"(a*)*b|(\\w?)+", "aab c"},
        {"(?:a|ab){2}+c", "abac aac"},
    };

    public static void main(String[] args) {
        for (String[] example : EXAMPLES) {
            List<String> bounds = new ArrayList<>();
            for (Matcher matcher = Pattern.compile(example[0]).matcher(example[1]); matcher.find(); ) {
                int last = Math.min(matcher.groupCount(), 1);
                bounds.add(matcher.start() + "-" + matcher.end() + "/" + matcher.end(last));
            }
            System.out.println(example[0].replace('\n', ' ') + " " + bounds);
        }
    }
}
