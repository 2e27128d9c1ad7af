package org.junit;

import cpool.junit.VintageOverloads;
import org.hamcrest.Matcher;
import org.hamcrest.MatcherAssert;
import org.junit.function.ThrowingRunnable;

/** The assertions of JUnit 4. Those that come in many overloads are inherited. */
public class Assert extends VintageOverloads {
    public static void fail() {
        throw failure(null);
    }

    public static void fail(String message) {
        throw failure(message);
    }

    public static <T> void assertThat(T actual, Matcher<? super T> matcher) {
        MatcherAssert.assertThat(actual, matcher);
    }

    public static <T> void assertThat(String reason, T actual, Matcher<? super T> matcher) {
        MatcherAssert.assertThat(reason, actual, matcher);
    }

    public static <T extends Throwable> T assertThrows(Class<T> type, ThrowingRunnable code) {
        return assertThrows(null, type, code);
    }

    public static <T extends Throwable> T assertThrows(String message, Class<T> type, ThrowingRunnable code) {
        try {
            code.run();
        } catch (Throwable thrown) {
            if (type.isInstance(thrown)) {
                return type.cast(thrown);
            }
            throw new AssertionError(prefix(message, ": ") + "unexpected exception type thrown; "
                    + contrast(nameOf(type), nameOf(thrown.getClass())), thrown);
        }
        throw failure(prefix(message, ": ") + "expected " + nameOf(type) + " to be thrown, but nothing was thrown");
    }
}
