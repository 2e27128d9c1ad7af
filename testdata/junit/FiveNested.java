import static org.junit.jupiter.api.Assertions.*;

import java.time.Duration;
import org.junit.jupiter.api.*;

/** The order and the instances of nested tests, and assertTimeout. */
@TestMethodOrder(MethodOrderer.MethodName.class)
class FiveNested extends FiveNestedBase {
    static int made;
    final int number = ++made;
    String text;

    FiveNested() { say("new outer " + number); }
    @BeforeAll static void first() { say("first"); }
    @AfterAll static void last() { say("last"); }
    @BeforeEach void setUp() { text = "ab"; say("outer setUp " + number); }
    @AfterEach void tearDown() { say("outer tearDown"); }

    @Nested class Literals {
        Literals() { say("new Literals"); }
        @BeforeEach void setUp() { say("inner setUp"); }
        @AfterEach void tearDown() { say("inner tearDown"); }
        @Test void z() { say("z"); assertSame("a" + "b", text); }
        @Test void aLongName() { say("aLongName"); assertTrue(new String(text) == text); }

        @Nested @DisplayName("deeper still") class Deeper {
            @BeforeEach void setUp() { say("deeper setUp"); }
            @Test void reaches() { say("deeper " + text); }
        }
    }

    @Nested @TestInstance(TestInstance.Lifecycle.PER_CLASS) class Shared {
        int count;
        @BeforeAll void begin() { say("begin " + number); }
        @AfterAll void end() { say("end " + count); }
        @RepeatedTest(2) void counts() { count++; }
        @Nested class Within {
            int own;
            @RepeatedTest(2) void counts() { say(++own + " " + ++count); }
        }
    }

    @Nested class OnlyHolds { @Nested class Held { @Test void held() { say("held"); } } }
    @Nested class BadSetUp {
        @BeforeEach void setUp() { fail("no set-up"); }
        @AfterEach void tearDown() { say("bad tearDown"); }
        @Test void never() { say("never"); }
        @Nested class Below {
            @AfterEach void tearDown() { say("below tearDown"); }
            @Test void never() { say("never"); }
        }
    }
    @Nested class BadConstructor {
        BadConstructor() { fail("no instance"); }
        @Test void never() { say("never"); }
    }
    @Nested @Disabled class Off { @Test void a() {} @Test void b() {} }
    @Nested class OneOff { @Disabled @Test void a() {} }
    @Nested @Disabled class Empty {}
    @Nested private class Hidden { @Test void hidden() { say("hidden"); } }
    class Unmarked { @Test void unmarked() { say("unmarked"); } }

    @Test void inTime() {
        assertTimeout(Duration.ofMinutes(1), () -> say(Thread.currentThread().getName()));
        assertSame("ab", assertTimeout(Duration.ofMinutes(1), () -> text, "m"));
        assertTimeout(Duration.ofMinutes(1), () -> { throw new java.io.IOException("passes through"); }, () -> "m");
    }
}

abstract class FiveNestedBase {
    static void say(String text) { System.out.println(text); }
    @Nested class Inherited { @Test void inherited() { say("inherited"); } }
}
