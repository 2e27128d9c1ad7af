import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.*;
import java.util.stream.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.*;

/** What each source hands to a parameterized test, in which order, and which objects. */
class FiveWithArguments {
    static final String CONSTANT = "con" + "stant";
    static Object previous, firstEmpty;
    enum Kind { LITERAL, COMPUTED }

    static void say(Object text) { System.out.println(text); }

    /** Interning a copy leaves the argument out of the table. */
    static String show(Object value) {
        boolean isShared = value instanceof String ? value == new String((String) value).intern()
                : value == (Object) 1 || value == (Object) 1L || value == (Object) 'a' || value == (Object) true
                        || value == (Object) (byte) 1 || value == (Object) (short) 1;
        String text = value == null ? "null" : value.getClass().getSimpleName() + " [" + value + "]"
                + (isShared ? " shared" : "") + (value == previous ? " again" : "");
        previous = value;
        return text.replace("\0", "NUL");
    }

    @ParameterizedTest @ValueSource(strings = {"hello", "hello", "", "", CONSTANT, "a", "gr\u00fc\u00df \u20ac\0", "true"})
    void strings(String text) { say(show(text) + " " + (text == "hello") + " " + (text == CONSTANT)); }
    @ParameterizedTest(name = "{index}: {0}") @ValueSource(strings = "only in an annotation")
    void adopted(String text) { say("adopted " + (text.intern() == text)); }
    @ParameterizedTest @CsvSource("only in a row, q\u00e9")
    void adoptedFromRow(String text, String other) { say("adopted " + (text.intern() == text) + (other.intern() == other)); }
    @ParameterizedTest @DisplayName("one fails") @ValueSource(strings = {"same", "other"})
    void fails(String text) { assertSame("same", text.intern()); }

    @ParameterizedTest @ValueSource(ints = {1, 1, -1000}) void ints(Integer value) { say(show(value)); }
    @ParameterizedTest @ValueSource(longs = {1, Long.MIN_VALUE}) void longs(Object value) { say(show(value)); }
    @ParameterizedTest @ValueSource(shorts = 1) void shorts(Object value) { say(show(value)); }
    @ParameterizedTest @ValueSource(bytes = 1) void bytes(Object value) { say(show(value)); }
    @ParameterizedTest @ValueSource(chars = 'a') void chars(Object value) { say(show(value)); }
    @ParameterizedTest @ValueSource(booleans = {true, false}) void booleans(Object value) { say(show(value)); }
    @ParameterizedTest @ValueSource(floats = {0.1f, Float.NaN}) void floats(Object value) { say(show(value)); }
    @ParameterizedTest @ValueSource(doubles = {0.1, -0.0}) void doubles(double value) { say(value); }
    @ParameterizedTest @ValueSource(classes = {String.class, Kind.class, int.class, int[][].class, String[].class})
    void classes(Class<?> type) { say(type); }
    @ParameterizedTest @ValueSource(ints = 7) void widened(double value) { say(value); }
    @ParameterizedTest @ValueSource(chars = 'a') void widenedChar(long value) { say(value); }
    @ParameterizedTest @ValueSource(strings = {"0x10", "010", "1_000", "-1"}) void parsed(int value) { say(value); }
    @ParameterizedTest @ValueSource(ints = {1, 2}) void takesNone() { say("none"); }

    @ParameterizedTest @NullAndEmptySource @ValueSource(strings = " ") void both(String text) { say(show(text)); }
    @ParameterizedTest @ValueSource(strings = " ") @EmptySource @NullSource void inOrder(String text) { say(show(text)); }
    @ParameterizedTest @NullSource @NullAndEmptySource void once(String text) { say(show(text)); }
    @ParameterizedTest @EmptySource void noList(List<String> list) { say(list == Collections.<String>emptyList()); }
    @ParameterizedTest @EmptySource void noSet(Set<String> set) { say(set == Collections.<String>emptySet()); }
    @ParameterizedTest @EmptySource void noMap(Map<String, String> map) { say(map == Collections.<String, String>emptyMap()); }
    @ParameterizedTest @EmptySource void noArray(String[] array) { say(array.length); }

    @ParameterizedTest
    @CsvSource({"a,a", "hello, hello", " x y ,\tz ", "'', ''", "'',", ",", " , ' '", "'a, b', ' c '", "'it''s', it's", "null, \"q\"",
        "a, b, spare", "'a' , 'b' ", "a#, #b", "a\\, '\\n'", "'''', '''a'''", "a'', b''c", "'a\tb', '\u00e9\u20ac'"})
    void rows(String left, CharSequence right) { say(show(left) + " " + show(right)); }
    @ParameterizedTest @CsvSource("''") void empty(String text) { say("one empty " + ((firstEmpty == null ? firstEmpty = text : firstEmpty) == text)); }
    @ParameterizedTest @CsvSource("''") void emptyToo(String text) { empty(text); }
    @ParameterizedTest @CsvSource({"yes", "True"}) void truth(boolean value) { say(value); }
    @ParameterizedTest @CsvSource("lone") void lone(String text) { say(show(text) + " " + (text == "lone")); }
    @ParameterizedTest @CsvSource(value = {"a,b|NIL", "'NIL' | ''", "nil|"}, delimiter = '|', nullValues = "NIL")
    void piped(String left, String right) { say(show(left) + " " + show(right)); }
    @ParameterizedTest @CsvSource(value = {"a -> b", "a>b->'->'"}, delimiterString = "->")
    void arrows(String left, String right) { say(show(left) + " " + show(right)); }
    @ParameterizedTest @CsvSource(textBlock = "# heading\na, 'b'\n\n  c  , ''\n")
    void block(String left, String right) { say(show(left) + " " + show(right)); }
    @ParameterizedTest @CsvSource({"TRUE, a, 1, 1, 1, 1, 1.5, 1_0e3, LITERAL", "false, ' ', -1, 0x7f, 1000, 010, NaN, 2d, COMPUTED"})
    void converted(Boolean z, Character c, Byte b, Short s, Integer i, Long j, float f, Double d, Kind kind) {
        say(show(z) + show(c) + show(b) + show(s) + show(i) + show(j) + f + show(d) + kind);
    }

    static Stream<Arguments> pairs() {
        return Stream.of(Arguments.of("ab", "a" + "b", true), arguments("ab", new String("ab"), "false"), () -> new Object[] {null, "", false})
                .peek(each -> say("pulled"));
    }
    static List<String> listed() { return Arrays.asList("hello", new String("hello"), null); }
    static Iterator<Object[]> iterated() { return Arrays.asList(new Object[] {"a", 2}, new String[] {"b"}).iterator(); }
    static Iterable<Integer> iterable() { return () -> Arrays.asList(1).iterator(); }
    private static Object[][] table() { return new Object[][] {{1L}, {'a'}}; }
    static int[] numbers() { return new int[] {1}; }
    static IntStream range() { return IntStream.range(1, 3); }
    static LongStream longRange() { return LongStream.range(1, 2); }
    static DoubleStream reals() { return DoubleStream.of(1, 2); }
    static Stream<Object> grids() { return Stream.of(new int[] {1}, new String[][] {{"a"}, {"b"}}); }
    static Stream<String> broken() { return Stream.of("a", null).map(text -> text == null ? fail("broken") : text); }
    static Stream<Object> noisy() {
        return Stream.of(new AutoCloseable() {
            @Override public String toString() { say("named"); return "noisy"; }
            @Override public void close() { say("argument closed"); }
        }).map(each -> Arguments.of(each, each));
    }

    @ParameterizedTest @MethodSource void pairs(String left, String right, boolean isSame) { say(show(left)); assertEquals(isSame, left == right); }
    @ParameterizedTest
    @MethodSource({"listed", "iterated()", "iterable", "table", "numbers", "range", "longRange", "reals", "Elsewhere#words"})
    void made(Object value) { say(show(value)); }
    @ParameterizedTest @MethodSource void grids(Object value) { say(value.getClass().getSimpleName()); }
    @ParameterizedTest @MethodSource @NullSource void broken(String text) { say(text); }
    @ParameterizedTest @MethodSource("noisy") void closes(Object value) { say("uses"); }
    @ParameterizedTest(autoCloseArguments = false, name = "{index}") @MethodSource("noisy") void staysOpen(Object value) { say("uses"); }
    @ParameterizedTest(name = "'{1}' ''{0}''") @MethodSource("noisy") void closesBoth(Object first, Object second) { say("uses both"); }
    @ParameterizedTest @Disabled @MethodSource("pairs") void disabled(String text) { say("disabled"); }

    @ParameterizedTest @ValueSource(ints = 1) void twin(long value) { say("twin long"); }
    @ParameterizedTest @ValueSource(strings = "s") void twin(String value) { say("twin String"); }
    @Test void twin() { say("twin"); }
    @ParameterizedTest @ValueSource(ints = 1) void twin(int value) { say("twin int"); }

    @Nested @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    class OnOneInstance {
        int count;
        Stream<Integer> counts() { return Stream.of(++count, ++count); }
        @ParameterizedTest @MethodSource void counts(int value) { say(value + " of " + count); }
    }

    @Nested
    class BadSetUp {
        @BeforeEach void setUp() { fail("no set-up"); }
        @ParameterizedTest @MethodSource("FiveWithArguments#noisy") void never(Object value) { say("never"); }
    }

    @Nested
    class LifeCycle {
        LifeCycle() { say("new"); }
        @BeforeEach void setUp() { say("setUp"); }
        @AfterEach void tearDown() { say("tearDown"); }
        @ParameterizedTest @MethodSource({"FiveWithArguments#noisy", "FiveWithArguments#pairs"}) void each(Object value) { say("test"); }
    }
}

class Elsewhere {
    static { System.out.println("initialized"); }
    static String[] words() { return new String[] {"word"}; }
}
