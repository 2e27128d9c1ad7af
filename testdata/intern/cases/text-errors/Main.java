import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.StringReader;
import java.util.Formatter;
import java.util.Scanner;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The exceptions of formats, regular expressions, scanners and readers, word for word. */
public class Main {
    private static void attempt(Callable<Object> action) {
        try {
            System.out.println(action.call());
        } catch (Exception thrown) {
            System.out.println(thrown);
        }
    }

    public static void main(String[] args) {
        for (String format :
                "% %-5 %q %.f %2$s %<s %-s %05s %#s %+,s %--5s %.2d %-05d %,x %+(x %f %.1c %5n %.1% %tq".split(" ")) {
            attempt(() -> String.format(format, 1));
        }
        for (String regex : ("( ) ab)c [a [a- a** a{ a{1, a{2,1} a\\ [b-a] [a-\\d] \\y \\08 \\xg \\x{110000} \\u12 \\k"
                + " (?<a>.)(?<a>.) (?<a_b>.) (?z) (?$ [\\b]").split(" ")) {
            attempt(() -> Pattern.compile(regex));
        }
        Pattern pattern = Pattern.compile("(?<n>a)(b)?");
        for (String replacement : new String[] {"$", "\\", "$x", "$3", "$13$2", "${", "${n", "${z}", "${1}", null}) {
            attempt(() -> pattern.matcher("a").replaceAll(replacement));
        }
        Matcher matcher = pattern.matcher("xa");
        attempt(matcher::start);
        attempt(() -> matcher.find(3));
        attempt(() -> matcher.region(2, 1));
        attempt(() -> matcher.find() + " " + matcher);
        attempt(() -> matcher.group(3));
        attempt(() -> matcher.group("z"));
        attempt(() -> pattern.matcher(null));
        attempt(() -> Pattern.compile(null));

        attempt(() -> new Scanner("").nextLine());
        attempt(() -> new Scanner("99,999,999,999").nextInt());
        attempt(() -> new Scanner("+999").nextByte());
        attempt(() -> new Scanner("x").useRadix(1));
        attempt(() -> new Scanner(System.in, "zz"));
        Scanner closed = new Scanner("x");
        closed.close();
        attempt(closed::hasNext);
        Formatter finished = new Formatter();
        finished.close();
        attempt(finished::toString);
        attempt(() -> new StringJoiner(null));
        attempt(() -> new InputStreamReader(System.in, "zz"));
        attempt(() -> new BufferedReader(new StringReader(""), 0));
    }
}
