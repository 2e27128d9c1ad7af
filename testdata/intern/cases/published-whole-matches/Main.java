import java.util.*;

/** Library methods that hand back the string they were given. */
public class Main {
    static void print(Object o) {
        System.out.println(o);
    }

    public static void main(String[] args) throws Exception {
        StringTokenizer t = new StringTokenizer("abc");
        print(t.nextToken() == "abc");
        Scanner s = new Scanner("abc");
        print(s.next() == "abc");
        java.util.regex.Matcher m = java.util.regex.Pattern.compile("a.*").matcher("abc");
        m.find();
        print(m.group() == "abc");
        print(java.util.regex.Pattern.compile("abc").pattern() == "abc");
        print(java.util.regex.Matcher.quoteReplacement("abc") == "abc");
        print(new java.io.BufferedReader(new java.io.StringReader("abc")).readLine() == "abc");
        print(new Exception("abc").getMessage() == "abc");
        print(new StringJoiner(",").setEmptyValue("abc").toString() == "abc");
        print(new Thread("abc").getName() == "abc");
        print(Objects.requireNonNull("abc") == "abc");
        print(Character.toString('a') == Character.toString('a'));
    }
}
