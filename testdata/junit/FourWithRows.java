import java.util.*;
import org.junit.*;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

/** Rows for a constructor: when they are made and named, and which objects arrive. */
@RunWith(Parameterized.class)
public class FourWithRows {
    static class Loud {
        final String name;
        Loud(String name) { this.name = name; }
        @Override public String toString() { System.out.println("naming " + name); return name; }
    }

    @Parameterized.Parameters(name = "{index}: {3} isn''t '{2}' {3} {1} {7}")
    public static Iterable<Object[]> rows() {
        System.out.println("rows");
        List<Object[]> rows = Arrays.asList(new Object[][] {
            {"ab", 1, new Loud("hidden"), new Loud("first")},
            {new String("ab"), 'c', null, new Loud("second")},
            {null, 3L, 1.5, null},
        });
        return () -> rows.stream().peek(row -> System.out.println("row " + row[1])).iterator();
    }

    final String text;

    public FourWithRows(String text, long number, Object hidden, Loud shown) {
        System.out.println("new " + text + " " + number);
        this.text = Objects.requireNonNull(text, "no text");
    }

    @BeforeClass public static void open() { System.out.println("open"); }
    @AfterClass public static void close() { System.out.println("close"); }
    @Before public void setUp() { System.out.println("before"); }
    @After public void tearDown() { System.out.println("after"); }
    @Test public void literal() { Assert.assertSame("ab", text); }
    @Test(expected = NumberFormatException.class) public void parsed() { Integer.parseInt(text); }
    @Test @Ignore public void ignored() {}
}
