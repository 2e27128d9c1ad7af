package cpool.junit;

import java.lang.reflect.Array;
import java.util.Objects;
import org.junit.ComparisonFailure;
import org.junit.internal.ArrayComparisonFailure;

/** The tests and messages behind JUnit 4's assertions. */
public class VintageChecks extends Checks {
    protected static AssertionError failure(String message) {
        return message == null ? new AssertionError() : new AssertionError(message);
    }

    protected static String prefix(String message, String separator) {
        return message == null || message.isEmpty() ? "" : message + separator;
    }

    protected static String contrast(Object expected, Object actual) {
        if (printAlike(expected, actual)) {
            return "expected: " + withClass(expected) + " but was: " + withClass(actual);
        }
        return "expected:<" + expected + "> but was:<" + actual + ">";
    }

    private static String withClass(Object value) {
        return (value == null ? "null" : value.getClass().getName()) + "<" + value + ">";
    }

    private static String before(String message) {
        return message == null ? "" : message + " ";
    }

    static void is(String message, boolean expected, boolean actual) {
        if (expected != actual) {
            throw failure(message);
        }
    }

    static void equal(String message, Object expected, Object actual) {
        if (areEqual(expected, actual)) {
            return;
        }
        if (expected instanceof String && actual instanceof String) {
            throw new ComparisonFailure(message, (String) expected, (String) actual);
        }
        throw failure(prefix(message, " ") + contrast(expected, actual));
    }

    static void near(String message, Object expected, Object actual, double delta, boolean isNear) {
        if (!isNear) {
            equal(message, expected, actual);
        }
    }

    static void needsDelta(String message, double expected, double actual) {
        throw failure("Use assertEquals(expected, actual, delta) to compare floating-point numbers");
    }

    static void unequal(String message, Object unexpected, Object actual) {
        if (areEqual(unexpected, actual)) {
            throw failure((message == null ? "Values should be different" : message) + ". Actual: " + actual);
        }
    }

    static void same(String message, Object expected, Object actual) {
        if (expected != actual) {
            throw failure(before(message) + "expected same:<" + expected + "> was not:<" + actual + ">");
        }
    }

    static void notSame(String message, Object unexpected, Object actual) {
        is(before(message) + "expected not same", false, unexpected == actual);
    }

    static void isNull(String message, Object actual) {
        if (actual != null) {
            throw failure(before(message) + "expected null, but was:<" + actual + ">");
        }
    }

    static void notNull(String message, Object actual) {
        is(message, true, actual != null);
    }

    static void arraysEqual(String message, Object expected, Object actual) {
        if (Objects.deepEquals(expected, actual)) {
            return;
        }
        if (expected == null || actual == null) {
            throw failure(prefix(message, ": ") + (expected == null ? "expected" : "actual") + " array was null");
        }
        throw new ArrayComparisonFailure(prefix(message, ": ") + firstDifference(expected, actual, ""));
    }

    private static String firstDifference(Object expected, Object actual, String indexes) {
        int length = Array.getLength(expected);
        int shorter = Math.min(length, Array.getLength(actual));
        int index = 0;
        while (index < shorter && Objects.deepEquals(element(expected, index), element(actual, index))) {
            index++;
        }
        Object wanted = elementOrEnd(expected, index);
        Object found = elementOrEnd(actual, index);
        if (isArray(wanted) && isArray(found)) {
            return firstDifference(wanted, found, indexes + "[" + index + "]");
        }
        String place = (length == Array.getLength(actual) ? ""
                : "array lengths differed, expected.length=" + length + " actual.length=" + Array.getLength(actual) + "; ")
                + "arrays first differed at element " + indexes + "[" + index + "]; ";
        if (index == shorter) {
            return place + contrast(brief(wanted), brief(found));
        }
        if (wanted instanceof String && found instanceof String) {
            return place + new ComparisonFailure(null, (String) wanted, (String) found).getMessage();
        }
        return place + contrast(wanted, found);
    }

    private static Object brief(Object value) {
        return isArray(value) ? value.getClass().getComponentType().getName() + "[" + Array.getLength(value) + "]" : value;
    }

    private static Object elementOrEnd(Object array, int index) {
        return index < Array.getLength(array) ? element(array, index) : "end of array";
    }
}
