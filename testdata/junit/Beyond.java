import static org.junit.jupiter.api.Assertions.*;

import java.time.Duration;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.converter.*;
import org.junit.jupiter.params.provider.*;
import org.junit.runner.RunWith;
import org.junit.runners.*;

// Each of these, run alone, must end with status 3.

class BeyondEnums { @ParameterizedTest @EnumSource(Thread.State.class) void test(Object value) {} }
class BeyondQuotes { @ParameterizedTest @CsvSource("'a'b") void test(String text) {} }
class BeyondSettings { @ParameterizedTest @CsvSource(value = "''", emptyValue = "e") void test(String text) {} }
class BeyondNumbers { @ParameterizedTest @CsvSource("one") void test(int number) {} }
class BeyondNull { @ParameterizedTest @NullSource void test(int number) {} }
class BeyondParameters { @ParameterizedTest @ValueSource(ints = 1) void test(int first, int second) {} }
class BeyondConverters { @ParameterizedTest @ValueSource(strings = "a") void test(@JavaTimeConversionPattern("") String text) {} }
class BeyondFactories { @ParameterizedTest @MethodSource("absent") void test(String text) {} }
class BeyondSources { @ParameterizedTest void test(String text) {} }
class BeyondCycles { @Nested class Inner extends BeyondCycles { @Test void test() {} } }
class BeyondTime { @Test void test() { assertTimeout(Duration.ofMillis(1), () -> Thread.sleep(20)); } }
class BeyondRepetitions { @Test void test(RepetitionInfo info) {} }
@RunWith(Suite.class) class BeyondRunners {}
@RunWith(JUnit4.class) class BeyondVintage { @Test void test() {} }

class BeyondRows {
    @RunWith(Parameterized.class) public static class Text {
        @Parameterized.Parameters public static Object[] rows() { return new Object[] {"1"}; }
        public Text(int number) {}
        @org.junit.Test public void test() {}
    }
}

class BeyondFields {
    @RunWith(Parameterized.class) public static class Hidden {
        @Parameterized.Parameters public static Object[] rows() { return new Object[] {1}; }
        @Parameterized.Parameter int number;
        @org.junit.Test public void test() {}
    }
}
