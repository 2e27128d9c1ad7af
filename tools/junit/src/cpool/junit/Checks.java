package cpool.junit;

import java.lang.reflect.Array;
import java.util.Objects;

/** What the assertions of both JUnits and of Hamcrest need. */
public class Checks {
    protected static String nameOf(Class<?> type) {
        return type.getCanonicalName() != null ? type.getCanonicalName() : type.getName();
    }

    public static Error unsupported(String feature) {
        return Member.unsupported(feature);
    }

    /** Any other class is its own. */
    public static Class<?> boxOf(Class<?> type) {
        return !type.isPrimitive() ? type : type == void.class ? Void.class : element(Array.newInstance(type, 1), 0).getClass();
    }

    /** Even if its toString() throws. */
    public static String textOf(Object value) {
        try {
            return String.valueOf(value);
        } catch (Exception thrown) {
            return value.getClass().getName() + "@" + Integer.toHexString(value.hashCode());
        }
    }

    public static boolean isArray(Object value) {
        return value != null && value.getClass().isArray();
    }

    public static Object element(Object array, int index) {
        if (array instanceof boolean[]) {
            return ((boolean[]) array)[index];
        }
        if (array instanceof byte[]) {
            return ((byte[]) array)[index];
        }
        if (array instanceof char[]) {
            return ((char[]) array)[index];
        }
        if (array instanceof short[]) {
            return ((short[]) array)[index];
        }
        if (array instanceof int[]) {
            return ((int[]) array)[index];
        }
        if (array instanceof long[]) {
            return ((long[]) array)[index];
        }
        if (array instanceof float[]) {
            return ((float[]) array)[index];
        }
        if (array instanceof double[]) {
            return ((double[]) array)[index];
        }
        return ((Object[]) array)[index];
    }

    static boolean areEqual(Object expected, Object actual) {
        return expected == null ? actual == null : expected.equals(actual);
    }

    static boolean printAlike(Object expected, Object actual) {
        return Objects.equals(String.valueOf(expected), String.valueOf(actual));
    }
}
