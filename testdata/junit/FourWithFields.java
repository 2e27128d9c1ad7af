import org.junit.*;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.*;

/** Rows for fields, with a runner that is inherited. */
public class FourWithFields extends WithRunner {
    @Parameter public String text;
    @Parameters public static Object[][] rows() { return new Object[][] {{"a", 1, 127}, {"A".toLowerCase(), 2.5f, 128}}; }

    int plain = 7;
    @Parameter(2) public Integer box;
    @Parameter(1) public double number = -1;

    public FourWithFields() { System.out.println("new " + text + " " + number); }

    @Before public void setUp() { System.out.println(text + " " + number + " " + plain); }
    @Test public void identity() { System.out.println((text == "a") + " " + (box == Integer.valueOf(box.intValue()))); }
}

@RunWith(Parameterized.class)
abstract class WithRunner {}
