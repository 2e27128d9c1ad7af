package cpool.junit;

import java.lang.reflect.Array;
import java.time.Duration;
import java.util.Arrays;
import java.util.function.Supplier;
import org.junit.jupiter.api.function.ThrowingSupplier;
import org.opentest4j.AssertionFailedError;

/** The tests and messages behind JUnit 5's assertions. A message is null, a String or a Supplier. */
public class JupiterChecks extends Checks {
    protected static AssertionFailedError failure(Object message, String reason, Throwable cause) {
        String text = (String) (message instanceof Supplier ? ((Supplier<?>) message).get() : message);
        return new AssertionFailedError(isBlank(text) ? reason : text + " ==> " + reason, cause);
    }

    protected static boolean isBlank(String text) {
        return text == null || text.trim().isEmpty();
    }

    protected static String contrast(Object expected, Object actual) {
        String wanted = show(expected);
        String found = show(actual);
        if (wanted.equals(found)) {
            return "expected: " + withIdentity(expected, wanted) + " but was: " + withIdentity(actual, found);
        }
        return "expected: <" + wanted + "> but was: <" + found + ">";
    }

    static String show(Object value) {
        if (value instanceof Class) {
            return nameOf((Class<?>) value);
        }
        String listed = Arrays.deepToString(new Object[] {value});
        return listed.substring(1, listed.length() - 1);
    }

    private static String withIdentity(Object value, String text) {
        if (value == null) {
            return "<null>";
        }
        return nameOf(value.getClass()) + "@" + Integer.toHexString(System.identityHashCode(value)) + "<" + text + ">";
    }

    static void is(Object message, boolean expected, boolean actual) {
        equal(message, expected, actual);
    }

    static void equal(Object message, Object expected, Object actual) {
        if (!areEqual(expected, actual)) {
            throw failure(message, contrast(expected, actual), null);
        }
    }

    static void near(Object message, Object expected, Object actual, double delta, boolean isNear) {
        if (!(delta >= 0)) {
            throw failure(null, "positive delta expected but was: <" + delta + ">", null);
        }
        if (!isNear) {
            equal(message, expected, actual);
        }
    }

    static void unequal(Object message, Object unexpected, Object actual) {
        if (areEqual(unexpected, actual)) {
            throw failure(message, "expected: not equal but was: <" + actual + ">", null);
        }
    }

    static void same(Object message, Object expected, Object actual) {
        if (expected != actual) {
            throw failure(message, contrast(expected, actual), null);
        }
    }

    static void notSame(Object message, Object unexpected, Object actual) {
        if (unexpected == actual) {
            throw failure(message, "expected: not same but was: <" + actual + ">", null);
        }
    }

    static void isNull(Object message, Object actual) {
        same(message, null, actual);
    }

    static void notNull(Object message, Object actual) {
        if (actual == null) {
            throw failure(message, "expected: not <null>", null);
        }
    }

    /** We are slower than a JVM, so running out of time here proves nothing. */
    static <T> T inTime(Duration limit, ThrowingSupplier<T> code) {
        long start = System.nanoTime();
        try {
            T result = code.get();
            if (Duration.ofNanos(System.nanoTime() - start).toMillis() > limit.toMillis()) {
                throw unsupported("code that outlasts its assertTimeout");
            }
            return result;
        } catch (Throwable thrown) {
            throw JupiterChecks.<Error>unchecked(thrown);
        }
    }

    @SuppressWarnings("unchecked")
    private static <X extends Throwable> X unchecked(Throwable thrown) throws X {
        throw (X) thrown;
    }

    static void arraysEqual(Object message, Object expected, Object actual) {
        if (expected != actual) {
            compare(message, expected, actual, "");
        }
    }

    private static void compare(Object message, Object expected, Object actual, String indexes) {
        String place = indexes.isEmpty() ? "" : " at index " + indexes;
        if (expected == null || actual == null) {
            throw failure(message, (expected == null ? "expected" : "actual") + " array was <null>" + place, null);
        }
        int length = Array.getLength(expected);
        if (length != Array.getLength(actual)) {
            throw failure(message, "array lengths differ" + place + ", " + contrast(length, Array.getLength(actual)), null);
        }
        for (int i = 0; i < length; i++) {
            Object wanted = element(expected, i);
            Object found = element(actual, i);
            if (areComparedAsArrays(wanted, found)) {
                compare(message, wanted, found, indexes + "[" + i + "]");
            } else if (!areEqual(wanted, found)) {
                throw failure(message,
                        "array contents differ at index " + indexes + "[" + i + "], " + contrast(wanted, found), null);
            }
        }
    }

    private static boolean areComparedAsArrays(Object wanted, Object found) {
        if (wanted == null || found == null) {
            return isArray(wanted) || isArray(found);
        }
        return wanted instanceof Object[] && found instanceof Object[]
                || isArray(wanted) && wanted.getClass() == found.getClass();
    }
}
