import static org.junit.Assert.*;

import org.junit.*;
import org.junit.function.ThrowingRunnable;

/** The order, life cycle and messages of JUnit 4. */
public class Four extends FourBase {
    static { say("initialized"); }
    public Four() { say("new"); }
    @BeforeClass public static void first() { say("first"); }
    @BeforeClass public static void second() { say("second"); }
    @AfterClass public static void last() { say("last"); }
    @Before public void setUp() { say("setUp"); }
    @Before public void prepare() { say("prepare"); }
    @After public void tearDown() { say("tearDown"); }
    @After public void clean() { say("clean"); }
    @Override public void replaced() { say("replaced here"); }

    @Test public void literalsAreShared() { say("literals"); assertSame("ab", "a" + "b"); }
    @Test public void newIsAnother() { assertSame("ab", new String("ab")); }
    @Test public void throwsByItself() { throw new IllegalStateException("mine"); }
    @Test(expected = RuntimeException.class) public void expectedCame() { throw new IllegalStateException(); }
    @Test(expected = RuntimeException.class) public void expectedStayedAway() {}
    @Test(expected = RuntimeException.class) public void anotherCame() throws Exception { throw new Exception(); }
    @Test(timeout = 60000) public void inTime() { say(Thread.currentThread().getName()); }
    @Ignore @Test public void ignored() { say("ignored"); }
    @Test public void assumes() { Assume.assumeTrue(false); }

    @Test public void messages() {
        String same = "abcdefghijklmnopqrstuvwxyz";
        Integer boxed = 1000;
        for (ThrowingRunnable check : new ThrowingRunnable[] {
            () -> fail(), () -> fail("m"), () -> assertTrue(false), () -> assertFalse("m", true),
            () -> assertEquals(1, 2), () -> assertEquals("m", 'a', 'b'), () -> assertEquals(boxed, (Object) 1000L),
            () -> assertEquals("abc", "axc"), () -> assertEquals("m", "aa", "aaa"), () -> assertEquals("", "a", null),
            () -> assertEquals(same + 1 + same, same + 2 + same), () -> assertEquals("null", null),
            () -> assertEquals("ab", new StringBuilder("ab")), () -> assertEquals(1.0, 1.0),
            () -> assertEquals(1.0, 1.5, 0.1), () -> assertEquals(1f, 1.5f, 0.5f), () -> assertEquals(Double.NaN, Double.NaN, 0),
            () -> assertNotEquals(1, 1), () -> assertNotEquals("m", "a", "a"), () -> assertSame("m", "a", "b"),
            () -> assertNotSame("a", "a"), () -> assertNotSame("m", "a", "a"), () -> assertNull("a"), () -> assertNull("m", "a"),
            () -> assertNotNull(null), () -> assertNotNull("m", null),
            () -> assertArrayEquals(new int[] {1, 2}, new int[] {1, 3}), () -> assertArrayEquals("m", new char[] {'a'}, new char[] {'a', 'b'}),
            () -> assertArrayEquals(new String[] {"ab"}, new String[] {"ac"}), () -> assertArrayEquals(null, new byte[0]),
            () -> assertArrayEquals(new int[][] {{1}}, new int[][] {{2}}), () -> assertArrayEquals(new Object[] {"a"}, new String[] {"a"}),
            () -> assertArrayEquals(new int[][] {{1}}, new int[][] {{1, 2}}), () -> assertArrayEquals(new int[][] {{1}}, new int[][] {}),
            () -> assertArrayEquals(new int[][] {{1}}, new int[][] {null}),
            () -> assertThrows(Error.class, () -> {}), () -> assertThrows("m", Exception.class, () -> fail()),
        }) {
            try {
                check.run();
                say("holds");
            } catch (Throwable thrown) {
                say(thrown.toString());
            }
        }
    }
}

abstract class FourBase {
    static void say(String text) { System.out.println(text); }
    @Before public void baseSetUp() { say("baseSetUp"); }
    @After public void baseTearDown() { say("baseTearDown"); }
    @Test public void inherited() { say("inherited"); }
    @Test public void replaced() { say("replaced in the base"); }
}
