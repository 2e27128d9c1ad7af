import java.util.stream.Stream;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.*;

@Tag("base") @DisplayName("not inherited")
abstract class Tagged {}

/** What TestInfo and RepetitionInfo tell, wherever they may be asked for. */
@Tag("outer") @Tag(" padded ")
class FiveWithInfo extends Tagged {
    static void show(String place, TestInfo info) {
        System.out.println(place + " <" + info.getDisplayName() + "> " + info.getTags() + " "
                + info.getTestClass().get().getName() + " " + info.getTestMethod().map(method -> method.getName()));
    }

    FiveWithInfo(TestInfo info) { System.out.println("new " + info.getDisplayName()); }

    @BeforeAll static void open(TestInfo info) { System.out.println(info + " " + (info.getDisplayName() == "FiveWithInfo")); }
    @AfterAll static void close(TestInfo info) { show("close", info); }
    @BeforeEach void setUp(TestInfo info) { show("before", info); }

    @Test @Tag("own") @Tag("two words") @Tag("a|b") @Tag("outer") void plain(TestInfo one, TestInfo other) {
        System.out.println(one + " " + (one == other) + " " + (one.getDisplayName() == other.getDisplayName()));
        System.out.println((one.getTags() == one.getTags()) + " " + (one.getTags().iterator().next() == "own"));
        try {
            System.out.println(one.getTags().add("more") + " " + other.getTags());
        } catch (UnsupportedOperationException fixed) {
            System.out.println("fixed");
        }
    }

    @Test @DisplayName(" named ") void named(TestInfo info) { Assertions.assertSame("named", info.getDisplayName()); }
    @Test @DisplayName(" ") void blank() {}

    @ParameterizedTest @CsvSource({"a, 1", ", 2"}) void rows(String text, int number, TestInfo info) { show("rows", info); }
    @ParameterizedTest(name = " {displayName}: {1} isn''t '{0}' {5} #{index} ") @CsvSource("a, b, c") void pattern(String a, String b) {}
    @ParameterizedTest(name = "{displayName} {argumentsWithNames}") @DisplayName("it's {0}") @ValueSource(ints = 1000) void quoted(int n) {}
    @ParameterizedTest(name = "{displayName} {arguments}") @DisplayName("of {0}") @ValueSource(doubles = 1e4) void braces(double n) {}
    @ParameterizedTest @MethodSource void shapes(Object value) {}

    static Stream<Object> shapes() {
        return Stream.of(new int[] {1, 2}, Arguments.of((Object) new String[] {"x"}), String.class, 'c', "", "{0}'", "a\tb",
                new String(new char[513]).replace('\0', 'x'));
    }

    @Nested @Tag("inner") class Repeated {
        Repeated(TestInfo info) { show("new", info); }
        @AfterEach void tearDown(RepetitionInfo info) { System.out.println(info); }
        @RepeatedTest(2) @Tag("again") void twice(RepetitionInfo count, TestInfo info) {
            Assertions.assertEquals(count.getTotalRepetitions(), count.getCurrentRepetition(), info.getDisplayName());
        }
        @RepeatedTest(value = 1, name = RepeatedTest.LONG_DISPLAY_NAME) void longName(RepetitionInfo count) {}
        @RepeatedTest(value = 1, name = " '{totalRepetitions}' {0} ") void ownName() {}
    }

    @Nested @DisplayName("shared") @TestInstance(TestInstance.Lifecycle.PER_CLASS) class Shared {
        @BeforeAll void open(TestInfo info) { show("open", info); }
        @Test void test() {}
    }
}
