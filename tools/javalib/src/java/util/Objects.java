package java.util;

import cpool.Rules;
import java.util.function.Supplier;

/** Null-safe forms of Object's methods, and checks of arguments. */
public final class Objects {
    private Objects() {}

    public static boolean equals(Object first, Object second) {
        return first == second || (first != null && first.equals(second));
    }

    public static boolean deepEquals(Object first, Object second) {
        return AnyArray.deepEquals(first, second);
    }

    public static int hashCode(Object object) {
        return object == null ? 0 : object.hashCode();
    }

    public static int hash(Object... values) {
        return Arrays.hashCode(values);
    }

    public static String toString(Object object) {
        return String.valueOf(object);
    }

    public static String toString(Object object, String ifNull) {
        return object == null ? ifNull : object.toString();
    }

    public static String toIdentityString(Object object) {
        return requireNonNull(object).getClass().getName() + "@" + Integer.toHexString(System.identityHashCode(object));
    }

    public static <T> int compare(T first, T second, Comparator<? super T> order) {
        return first == second ? 0 : order.compare(first, second);
    }

    public static boolean isNull(Object object) {
        return object == null;
    }

    public static boolean nonNull(Object object) {
        return object != null;
    }

    public static <T> T requireNonNull(T object) {
        if (object == null) {
            throw new NullPointerException();
        }
        return object;
    }

    public static <T> T requireNonNull(T object, String message) {
        if (object == null) {
            throw new NullPointerException(message);
        }
        return object;
    }

    public static <T> T requireNonNull(T object, Supplier<String> message) {
        if (object == null) {
            throw new NullPointerException(message == null ? null : message.get());
        }
        return object;
    }

    public static <T> T requireNonNullElse(T object, T fallback) {
        return object != null ? object : requireNamed(fallback, "defaultObj");
    }

    public static <T> T requireNonNullElseGet(T object, Supplier<? extends T> fallback) {
        return object != null ? object : requireNamed(requireNamed(fallback, "supplier").get(), "supplier.get()");
    }

    /** For the methods of the library that name a null argument in the exception. */
    static <T> T requireNamed(T object, String name) {
        if (object == null) {
            throw new NullPointerException(Rules.literal(name));
        }
        return object;
    }

    public static int checkIndex(int index, int length) {
        return (int) checkIndex((long) index, length);
    }

    public static long checkIndex(long index, long length) {
        if (index < 0 || index >= length) {
            throw outOfBounds("Index " + index, length);
        }
        return index;
    }

    public static int checkFromToIndex(int from, int to, int length) {
        return (int) checkFromToIndex((long) from, to, length);
    }

    public static long checkFromToIndex(long from, long to, long length) {
        if (from < 0 || from > to || to > length) {
            throw outOfBounds("Range [" + from + ", " + to + ")", length);
        }
        return from;
    }

    public static int checkFromIndexSize(int from, int size, int length) {
        return (int) checkFromIndexSize((long) from, size, length);
    }

    public static long checkFromIndexSize(long from, long size, long length) {
        if (from < 0 || size < 0 || length < 0 || size > length - from) {
            throw outOfBounds("Range [" + from + ", " + from + " + " + size + ")", length);
        }
        return from;
    }

    private static IndexOutOfBoundsException outOfBounds(String what, long length) {
        return new IndexOutOfBoundsException(what + " out of bounds for length " + length);
    }
}
