package org.hamcrest;

import cpool.junit.Checks;
import java.lang.reflect.Array;
import java.util.StringJoiner;
import java.util.function.BiPredicate;

/** The usual matchers. The other classes that offer them inherit them from here. */
public class CoreMatchers {
    public static <T> Matcher<T> is(Matcher<T> matcher) {
        return new Matcher<>(matcher::matches, () -> "is " + matcher, matcher.mismatch);
    }

    public static <T> Matcher<T> is(T expected) {
        return is(equalTo(expected));
    }

    public static <T> Matcher<T> not(Matcher<T> matcher) {
        return new Matcher<>(actual -> !matcher.matches(actual), () -> "not " + matcher, CoreMatchers::was);
    }

    public static <T> Matcher<T> not(T unexpected) {
        return not(equalTo(unexpected));
    }

    public static <T> Matcher<T> equalTo(T expected) {
        return new Matcher<>(actual -> areEqual(actual, expected), () -> show(expected), CoreMatchers::was);
    }

    public static <T> Matcher<T> sameInstance(T expected) {
        return new Matcher<>(actual -> actual == expected, () -> "sameInstance(" + show(expected) + ")", CoreMatchers::was);
    }

    public static <T> Matcher<T> theInstance(T expected) {
        return sameInstance(expected);
    }

    public static Matcher<Object> nullValue() {
        return nullValue(Object.class);
    }

    public static <T> Matcher<T> nullValue(Class<T> type) {
        return new Matcher<>(actual -> actual == null, () -> "null", CoreMatchers::was);
    }

    public static Matcher<Object> notNullValue() {
        return not(nullValue());
    }

    public static <T> Matcher<T> notNullValue(Class<T> type) {
        return not(nullValue(type));
    }

    public static <T> Matcher<T> instanceOf(Class<?> type) {
        return new Matcher<>(Checks.boxOf(type)::isInstance, () -> "an instance of " + type.getName(),
                actual -> actual == null ? "null" : show(actual) + " is a " + actual.getClass().getName());
    }

    public static Matcher<String> containsString(String part) {
        return having(part, String::contains, "containing");
    }

    public static Matcher<String> startsWith(String part) {
        return having(part, String::startsWith, "starting with");
    }

    public static Matcher<String> endsWith(String part) {
        return having(part, String::endsWith, "ending with");
    }

    private static Matcher<String> having(String part, BiPredicate<String, String> has, String relation) {
        if (part == null) {
            throw new IllegalArgumentException("missing substring");
        }
        return new Matcher<>(actual -> actual instanceof String && has.test((String) actual, part),
                () -> "a string " + relation + " " + show(part),
                actual -> actual instanceof String ? "was \"" + actual + "\""
                        : actual == null ? was(null) : "was a " + actual.getClass().getName() + " (" + show(actual) + ")");
    }

    private static boolean areEqual(Object actual, Object expected) {
        if (actual == null || expected == null || !Checks.isArray(actual)) {
            return actual == null ? expected == null : actual.equals(expected);
        }
        boolean isEqual = Checks.isArray(expected) && Array.getLength(actual) == Array.getLength(expected);
        for (int i = 0; isEqual && i < Array.getLength(actual); i++) {
            isEqual = areEqual(Checks.element(actual, i), Checks.element(expected, i));
        }
        return isEqual;
    }

    private static String was(Object actual) {
        return "was " + show(actual);
    }

    private static String show(Object value) {
        if (value instanceof String || value instanceof Character) {
            return "\"" + value.toString().replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n")
                    .replace("\r", "\\r").replace("\t", "\\t") + "\"";
        }
        if (Checks.isArray(value)) {
            StringJoiner elements = new StringJoiner(", ", "[", "]");
            for (int i = 0; i < Array.getLength(value); i++) {
                elements.add(show(Checks.element(value, i)));
            }
            return elements.toString();
        }
        String suffix = value instanceof Byte ? "b" : value instanceof Short ? "s" : value instanceof Long ? "L"
                : value instanceof Float ? "F" : "";
        return value == null ? "null" : "<" + Checks.textOf(value) + suffix + ">";
    }
}
