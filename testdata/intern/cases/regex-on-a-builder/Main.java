import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A Matcher sees each kind of change to its builder, also one that keeps the length. */
public class Main {
    static void show(Matcher matcher) {
        System.out.println(matcher.reset().find() ? matcher.start() + " " + matcher.group() : "none");
    }

    public static void main(String[] args) {
        StringBuilder text = new StringBuilder("a1bc");
        Matcher digits = Pattern.compile("[0-9]+").matcher(text);
        show(digits);
        text.setCharAt(0, '7');
        show(digits);
        text.reverse();
        show(digits);
        text.replace(0, 3, "5xy");
        show(digits);
        text.setLength(0);
        text.append("wxyz");
        show(digits);
        text.append(42);
        show(digits);
        text.deleteCharAt(0).append('3');
        show(digits);

        StringBuffer buffer = new StringBuffer("ab1");
        show(digits.reset(buffer));
        buffer.setCharAt(0, '2');
        show(digits);
    }
}
