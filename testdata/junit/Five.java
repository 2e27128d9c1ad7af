import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;
import org.junit.jupiter.api.function.Executable;

/** The order, life cycle and messages of JUnit 5. */
class Five extends FiveBase {
    static { say("initialized"); }
    Five() { say("new"); }
    @BeforeAll static void first() { say("first"); }
    @BeforeAll static void second() { say("second"); }
    @AfterAll static void last() { say("last"); }
    @AfterAll static void end() { say("end"); }
    @BeforeEach void setUp() { say("setUp"); }
    @BeforeEach void prepare() { say("prepare"); }
    @AfterEach void tearDown() { say("tearDown"); }
    @AfterEach void clean() { say("clean"); }
    @Override void replaced() { say("replaced here"); }

    @Test @DisplayName("literals are shared") void literalsAreShared() { say("literals"); assertSame("ab", "a" + "b"); }
    @Test void newIsAnother() { assertTrue("ab" == new String("ab"), "two objects"); }
    @Test void throwsByItself() { throw new IllegalStateException("mine"); }
    @Test private void isNoTest() { say("private"); }
    @RepeatedTest(2) void twice() { say("twice"); }
    @Disabled @Test void disabled() { say("disabled"); }
    @Test void assumes() { Assumptions.assumeTrue(false); }

    @Test void messages() {
        Integer boxed = 1000;
        for (Executable check : new Executable[] {
            () -> fail(), () -> fail("m"), () -> assertTrue(false), () -> assertFalse(true, () -> "m"), () -> assertTrue(() -> false, " "),
            () -> assertEquals(1, 2), () -> assertEquals('a', 'b', "m"), () -> assertEquals(1000, boxed), () -> assertEquals(97, 'a'),
            () -> assertEquals((Object) boxed, 1000L), () -> assertEquals("abc", "axc"), () -> assertEquals("null", null),
            () -> assertEquals(0.0, -0.0), () -> assertEquals(1.0, 1.5, 0.1), () -> assertEquals(1f, 1.5f, 0.5f), () -> assertEquals(1.0, 1.0, -1),
            () -> assertEquals(new int[] {1}, new int[] {2}), () -> assertNotEquals(1, 1), () -> assertNotEquals("a", "a", "m"),
            () -> assertSame("a", new String("a")), () -> assertSame("a", "b", "m"), () -> assertNotSame("a", "a"),
            () -> assertNull("a"), () -> assertNull("null"), () -> assertNotNull(null, "m"),
            () -> assertArrayEquals(new int[] {1, 2}, new int[] {1, 3}), () -> assertArrayEquals(new char[] {'a'}, new char[] {'a', 'b'}, "m"),
            () -> assertArrayEquals(null, new byte[0]), () -> assertArrayEquals(new int[][] {{1}}, new int[][] {{2}}),
            () -> assertArrayEquals(new int[][] {{1}}, new int[][] {{}}), () -> assertArrayEquals(new int[][] {{1}}, new int[][] {null}),
            () -> assertThrows(Error.class, () -> {}), () -> assertThrows(Exception.class, () -> fail(), "m"),
            () -> assertDoesNotThrow(() -> { throw new Exception("e"); }), () -> assertDoesNotThrow(() -> 1),
            () -> assertInstanceOf(String.class, 1), () -> assertInstanceOf(String.class, null),
            () -> assertAll(() -> fail()), () -> assertAll("h", () -> assertEquals(1, 2), () -> {}, () -> fail("m")),
        }) {
            try {
                check.execute();
                say("holds");
            } catch (Throwable thrown) {
                say(thrown.toString());
            }
        }
    }
}

abstract class FiveBase {
    static void say(String text) { System.out.println(text); }
    @BeforeEach void baseSetUp() { say("baseSetUp"); }
    @AfterEach void baseTearDown() { say("baseTearDown"); }
    @Test void inherited() { say("inherited"); }
    @Test void replaced() { say("replaced in the base"); }
}
