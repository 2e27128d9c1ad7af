import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.CharArrayWriter;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.text.MessageFormat;
import java.util.Formatter;
import java.util.Scanner;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which results of formatting, matching, scanning and joining are objects that already existed. */
public class Main {
    private static final String WORD = "plover";

    private static void show(String what, String result) {
        System.out.println(what + ": "
                + (result == WORD                                               ? "the word"
                                : result == result.intern() && result.isEmpty() ? "\"\""
                                                                                : "new"));
    }

    private static Matcher found(String regex) {
        Matcher matcher = Pattern.compile(regex).matcher(WORD);
        matcher.find();
        return matcher;
    }

    public static void main(String[] args) throws IOException {
        show("whole group", found(".+").group());
        show("empty group", found("x*").group());
        show("whole group of a result", found(".+").toMatchResult().group());
        show("pattern", Pattern.compile(WORD).pattern());
        show("quoteReplacement", Matcher.quoteReplacement(WORD));
        show("replaceAll without a match", WORD.replaceAll("x", ""));
        show("replaceAll by itself", WORD.replaceAll(".+", "$0"));
        show("replaceFirst by nothing", WORD.replaceFirst(".+", ""));
        show("split at the end", WORD.split("$", -1)[0]);
        show("last piece", WORD.split("$", -1)[1]);
        show("splitAsStream", Pattern.compile(",").splitAsStream(WORD).findFirst().get());
        show("token", new StringTokenizer(WORD).nextToken());
        show("next", new Scanner(WORD).next());
        show("nextLine", new Scanner(WORD).nextLine());
        show("blank line", new Scanner("\r\n").nextLine());
        BufferedReader twoAtATime = new BufferedReader(new StringReader("\r\n\r\n"), 2);
        show("blank line within a buffer", twoAtATime.readLine());
        show("blank line across buffers", twoAtATime.readLine());
        show("empty token", new Scanner(",,x").useDelimiter(",").next());
        show("empty findInLine", new Scanner(WORD).findInLine("x*"));
        show("blank line of bytes", new DataInputStream(new ByteArrayInputStream(new byte[] {'\r', '\n'})).readLine());
        show("empty message", MessageFormat.format("{0}", ""));
        System.out.println(MessageFormat.format("{1} '{0}' isn''t {0} {2} {3}}", WORD, 12345, null));
        show("only line", new BufferedReader(new StringReader(WORD)).lines().findFirst().get());
        show("empty Formatter", new Formatter().toString());
        show("empty StringWriter", new StringWriter().toString());
        show("empty CharArrayWriter", new CharArrayWriter().toString());
        show("empty ByteArrayOutputStream", new ByteArrayOutputStream().toString());
        show("empty value", new StringJoiner(",").setEmptyValue(WORD).toString());
        show("only a prefix", new StringJoiner(",", WORD, "").toString());
        show("merged", new StringJoiner(",").merge(new StringJoiner("-").add(WORD)).toString());
        show("two empty elements", new StringJoiner("").add("").add("").toString());
        show("joining()", Stream.of(WORD).collect(Collectors.joining()));
        show("joining(,)", Stream.of(WORD).collect(Collectors.joining(",")));
        show("joining() nothing", Stream.<String>empty().collect(Collectors.joining()));
        show("joining(,) nothing", Stream.<String>empty().collect(Collectors.joining(",")));
        show("distinct", Stream.of(WORD, new String(WORD)).distinct().reduce((first, last) -> last).get());
        show("max", Stream.of(WORD, new String(WORD)).max(String::compareTo).get());
    }
}
