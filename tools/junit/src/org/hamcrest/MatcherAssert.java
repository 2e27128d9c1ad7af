package org.hamcrest;

/** Hamcrest's assertions. */
public class MatcherAssert {
    public static <T> void assertThat(T actual, Matcher<? super T> matcher) {
        assertThat("", actual, matcher);
    }

    public static <T> void assertThat(String reason, T actual, Matcher<? super T> matcher) {
        if (!matcher.matches(actual)) {
            throw new AssertionError(reason + "\nExpected: " + matcher + "\n     but: " + matcher.mismatch.apply(actual));
        }
    }

    public static void assertThat(String reason, boolean holds) {
        if (!holds) {
            throw new AssertionError(reason);
        }
    }
}
