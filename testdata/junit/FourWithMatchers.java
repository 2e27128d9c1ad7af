import static org.hamcrest.CoreMatchers.*;
import static org.hamcrest.MatcherAssert.assertThat;

import java.util.Arrays;
import org.hamcrest.Matcher;
import org.hamcrest.Matchers;
import org.hamcrest.core.*;
import org.junit.Assert;
import org.junit.Test;

/** Each of Hamcrest's matchers on each kind of value. */
public class FourWithMatchers {
    @Test public void sameLiteral() { assertThat("a" + "b", is(sameInstance("ab"))); }
    @Test public void anotherObject() { Assert.assertThat(new String("ab"), IsSame.sameInstance("ab")); }
    @Test public void withReason() { Assert.assertThat("interned", "ab".intern(), Is.is(IsNot.not(Matchers.theInstance("ab")))); }
    @Test public void plainCondition() { assertThat("holds", true); assertThat("two objects", "ab" == new String("ab")); }

    @Test @SuppressWarnings("unchecked") public void messages() {
        Object[] values = {"ab", new String("ab"), null, 1};
        for (Matcher<?> matcher : new Matcher<?>[] {
            is("ab"), is(equalTo("ab")), not("ab"), not(sameInstance("ab")), theInstance("ab"), sameInstance(null), equalTo(null),
            nullValue(), nullValue(String.class), notNullValue(), is(notNullValue(String.class)), instanceOf(CharSequence.class),
            instanceOf(int.class), is(instanceOf(String[].class)), not(instanceOf(String.class)), containsString("b"), containsString("\"\n"),
            startsWith("a"), is(startsWith("b")), endsWith("b"), endsWith("a"), not(endsWith("")),
        }) {
            System.out.println(matcher);
            for (Object value : values) {
                check(() -> assertThat(value, (Matcher<Object>) matcher));
            }
        }
        for (Object value : new Object[] {
            "\"'\\\t\r\n\b\u00e9", 'a', '"', '\'', '\\', (byte) 1, (short) 1, 1L, 1f, 1.0, true, new StringBuilder("ab"), Arrays.asList("a"),
            String.class, new int[0], new long[] {1, 2}, new String[][] {{"a", null}, {}},
        }) {
            check(() -> assertThat("why", value, nullValue()));
        }
        check(() -> assertThat(null, "a", is("b")));
        check(() -> assertThat(new int[][] {{1}}, is(new int[][] {{1}})));
        check(() -> assertThat(new int[] {1}, is(new int[] {1, 2})));
        check(() -> assertThat(new int[] {1}, equalTo((Object) new Integer[] {1})));
        check(() -> assertThat(new int[] {1}, equalTo((Object) 1)));
        check(() -> assertThat(1, equalTo((Object) new int[] {1})));
        check(() -> assertThat(new Object() { @Override public boolean equals(Object other) { return true; } }, is((Object) "ab")));
        check(() -> containsString(null));
        check(() -> assertThat("\"\t", containsString("b")));
        check(() -> assertThat(new Object() {
            @Override public int hashCode() { return 1; }
            @Override public String toString() { throw new IllegalStateException(); }
        }, nullValue()));
    }

    static void check(Runnable assertion) {
        try {
            assertion.run();
            System.out.println("holds");
        } catch (Throwable thrown) {
            System.out.println(thrown.toString().replace("\n", "|").replace("\b", "BS"));
        }
    }
}
