package cpool.junit;

import java.util.Objects;

/** What the assertions of both JUnits need. */
public class Checks {
    protected static String nameOf(Class<?> type) {
        return type.getCanonicalName() != null ? type.getCanonicalName() : type.getName();
    }

    static boolean isArray(Object value) {
        return value != null && value.getClass().isArray();
    }

    static boolean areEqual(Object expected, Object actual) {
        return expected == null ? actual == null : expected.equals(actual);
    }

    static boolean printAlike(Object expected, Object actual) {
        return Objects.equals(String.valueOf(expected), String.valueOf(actual));
    }
}
