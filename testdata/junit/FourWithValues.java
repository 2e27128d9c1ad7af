import org.junit.*;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

/** A value that is no array is a row by itself. */
@RunWith(Parameterized.class)
public class FourWithValues {
    @Parameterized.Parameters public static Object[] rows() { return new Object[] {"a", new String("a"), null, new String[] {"b"}}; }
    @Parameterized.Parameter public String text;
    @Test public void value() { System.out.println(text + " " + (text == "a")); }
}
