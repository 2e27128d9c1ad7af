package java.util;

import cpool.NamedAsInJdk;
import cpool.Rules;
import java.io.Serializable;
import java.lang.reflect.Array;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Static methods for arrays. The overloads for each type of element rest on AnyArray. */
@SuppressWarnings("unchecked")
public final class Arrays {
    static final int HASH_MULTIPLIER = 31;

    private Arrays() {}

    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T> List<T> asList(T... elements) {
        return new ArrayList<>(Objects.requireNonNull(elements));
    }

    /** Its name shows in the well-known failure to cast it to java.util.ArrayList. */
    private static final class ArrayList<E>
            extends AbstractList<E> implements RandomAccess, Serializable, NamedAsInJdk {
        private final E[] elements;

        ArrayList(E[] elements) {
            this.elements = elements;
        }

        public int size() {
            return elements.length;
        }

        public E get(int index) {
            return elements[index];
        }

        public E set(int index, E element) {
            E old = elements[index];
            elements[index] = element;
            return old;
        }

        public void sort(Comparator<? super E> order) {
            Arrays.sort(elements, order);
        }

        public Object[] toArray() {
            return Rules.holds("AS_LIST_KEEPS_ARRAY_TYPE") ? elements.clone()
                                                           : copyOf(elements, elements.length, Object[].class);
        }

        public <T> T[] toArray(T[] target) {
            return Elements.copyInto(target, elements, elements.length);
        }

        public Iterator<E> iterator() {
            return Rules.holds("AS_LIST_KEEPS_ARRAY_TYPE") ? super.iterator()
                                                           : Elements.readOnly(new ListCursor.Bounded<>(this, 0));
        }
    }

    // Copying.

    public static <T> T[] copyOf(T[] source, int length) {
        return (T[]) copyOf(source, length, source.getClass());
    }

    public static <T, U> T[] copyOf(U[] source, int length, Class<? extends T[]> type) {
        Object target = type == (Class<?>) Object[].class ? new Object[length]
                                                          : Array.newInstance(type.getComponentType(), length);
        return (T[]) copy(source, source.length, 0, target, length);
    }

    public static <T> T[] copyOfRange(T[] source, int from, int to) {
        return (T[]) copyOfRange(source, from, to, source.getClass());
    }

    public static <T, U> T[] copyOfRange(U[] source, int from, int to, Class<? extends T[]> type) {
        return (T[]) copy(
                source, source.length, from, Array.newInstance(type.getComponentType(), span(from, to)), to - from);
    }

    private static int span(int from, int to) {
        if (to - from < 0) {
            throw new IllegalArgumentException(from + " > " + to);
        }
        return to - from;
    }

    private static <A> A copy(Object source, int sourceLength, int from, A target, int targetLength) {
        System.arraycopy(source, from, target, 0, Math.min(sourceLength - from, targetLength));
        return target;
    }

    public static boolean[] copyOf(boolean[] source, int length) {
        return copy(source, source.length, 0, new boolean[length], length);
    }

    public static boolean[] copyOfRange(boolean[] source, int from, int to) {
        return copy(source, source.length, from, new boolean[span(from, to)], to - from);
    }

    public static byte[] copyOf(byte[] source, int length) {
        return copy(source, source.length, 0, new byte[length], length);
    }

    public static byte[] copyOfRange(byte[] source, int from, int to) {
        return copy(source, source.length, from, new byte[span(from, to)], to - from);
    }

    public static char[] copyOf(char[] source, int length) {
        return copy(source, source.length, 0, new char[length], length);
    }

    public static char[] copyOfRange(char[] source, int from, int to) {
        return copy(source, source.length, from, new char[span(from, to)], to - from);
    }

    public static short[] copyOf(short[] source, int length) {
        return copy(source, source.length, 0, new short[length], length);
    }

    public static short[] copyOfRange(short[] source, int from, int to) {
        return copy(source, source.length, from, new short[span(from, to)], to - from);
    }

    public static int[] copyOf(int[] source, int length) {
        return copy(source, source.length, 0, new int[length], length);
    }

    public static int[] copyOfRange(int[] source, int from, int to) {
        return copy(source, source.length, from, new int[span(from, to)], to - from);
    }

    public static long[] copyOf(long[] source, int length) {
        return copy(source, source.length, 0, new long[length], length);
    }

    public static long[] copyOfRange(long[] source, int from, int to) {
        return copy(source, source.length, from, new long[span(from, to)], to - from);
    }

    public static float[] copyOf(float[] source, int length) {
        return copy(source, source.length, 0, new float[length], length);
    }

    public static float[] copyOfRange(float[] source, int from, int to) {
        return copy(source, source.length, from, new float[span(from, to)], to - from);
    }

    public static double[] copyOf(double[] source, int length) {
        return copy(source, source.length, 0, new double[length], length);
    }

    public static double[] copyOfRange(double[] source, int from, int to) {
        return copy(source, source.length, from, new double[span(from, to)], to - from);
    }

    // Filling.

    /** Copies the first element of a range over the rest, twice as far each time. */
    private static void spread(Object array, int from, int to) {
        for (int done = 1, count; done < to - from; done += count) {
            count = Math.min(done, to - from - done);
            System.arraycopy(array, from, array, from + done, count);
        }
    }

    public static void fill(Object[] array, Object value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(Object[] array, int from, int to, Object value) {
        if (Checks.arrayRange(from, to, array.length) > 0) {
            array[from] = value;
            spread(array, from, to);
        }
    }

    public static void fill(boolean[] array, boolean value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(boolean[] array, int from, int to, boolean value) {
        if (Checks.arrayRange(from, to, array.length) > 0) {
            array[from] = value;
            spread(array, from, to);
        }
    }

    public static void fill(byte[] array, byte value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(byte[] array, int from, int to, byte value) {
        if (Checks.arrayRange(from, to, array.length) > 0) {
            array[from] = value;
            spread(array, from, to);
        }
    }

    public static void fill(char[] array, char value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(char[] array, int from, int to, char value) {
        if (Checks.arrayRange(from, to, array.length) > 0) {
            array[from] = value;
            spread(array, from, to);
        }
    }

    public static void fill(short[] array, short value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(short[] array, int from, int to, short value) {
        if (Checks.arrayRange(from, to, array.length) > 0) {
            array[from] = value;
            spread(array, from, to);
        }
    }

    public static void fill(int[] array, int value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(int[] array, int from, int to, int value) {
        if (Checks.arrayRange(from, to, array.length) > 0) {
            array[from] = value;
            spread(array, from, to);
        }
    }

    public static void fill(long[] array, long value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(long[] array, int from, int to, long value) {
        if (Checks.arrayRange(from, to, array.length) > 0) {
            array[from] = value;
            spread(array, from, to);
        }
    }

    public static void fill(float[] array, float value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(float[] array, int from, int to, float value) {
        if (Checks.arrayRange(from, to, array.length) > 0) {
            array[from] = value;
            spread(array, from, to);
        }
    }

    public static void fill(double[] array, double value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(double[] array, int from, int to, double value) {
        if (Checks.arrayRange(from, to, array.length) > 0) {
            array[from] = value;
            spread(array, from, to);
        }
    }

    public static <T> void setAll(T[] array, IntFunction<? extends T> generator) {
        Objects.requireNonNull(generator);
        for (int i = 0; i < array.length; i++) {
            array[i] = generator.apply(i);
        }
    }

    public static void setAll(int[] array, IntUnaryOperator generator) {
        Objects.requireNonNull(generator);
        for (int i = 0; i < array.length; i++) {
            array[i] = generator.applyAsInt(i);
        }
    }

    public static void setAll(long[] array, IntToLongFunction generator) {
        Objects.requireNonNull(generator);
        for (int i = 0; i < array.length; i++) {
            array[i] = generator.applyAsLong(i);
        }
    }

    public static void setAll(double[] array, IntToDoubleFunction generator) {
        Objects.requireNonNull(generator);
        for (int i = 0; i < array.length; i++) {
            array[i] = generator.applyAsDouble(i);
        }
    }

    // Sorting.

    public static void sort(Object[] array) {
        sort(array, 0, array.length, null);
    }

    public static void sort(Object[] array, int from, int to) {
        sort(array, from, to, null);
    }

    public static <T> void sort(T[] array, Comparator<? super T> order) {
        sort(array, 0, array.length, order);
    }

    public static <T> void sort(T[] array, int from, int to, Comparator<? super T> order) {
        Checks.arrayRange(from, to, array.length);
        new MergeSort<T>(array, Orders.orNatural(order)).sort(from, to);
    }

    public static void sort(byte[] array) {
        sort(array, 0, array.length);
    }

    public static void sort(byte[] array, int from, int to) {
        AnyArray.sort(array, from, Checks.arrayRange(from, to, array.length));
    }

    public static void sort(char[] array) {
        sort(array, 0, array.length);
    }

    public static void sort(char[] array, int from, int to) {
        AnyArray.sort(array, from, Checks.arrayRange(from, to, array.length));
    }

    public static void sort(short[] array) {
        sort(array, 0, array.length);
    }

    public static void sort(short[] array, int from, int to) {
        AnyArray.sort(array, from, Checks.arrayRange(from, to, array.length));
    }

    public static void sort(int[] array) {
        sort(array, 0, array.length);
    }

    public static void sort(int[] array, int from, int to) {
        AnyArray.sort(array, from, Checks.arrayRange(from, to, array.length));
    }

    public static void sort(long[] array) {
        sort(array, 0, array.length);
    }

    public static void sort(long[] array, int from, int to) {
        AnyArray.sort(array, from, Checks.arrayRange(from, to, array.length));
    }

    public static void sort(float[] array) {
        sort(array, 0, array.length);
    }

    public static void sort(float[] array, int from, int to) {
        AnyArray.sort(array, from, Checks.arrayRange(from, to, array.length));
    }

    public static void sort(double[] array) {
        sort(array, 0, array.length);
    }

    public static void sort(double[] array, int from, int to) {
        AnyArray.sort(array, from, Checks.arrayRange(from, to, array.length));
    }

    public static void parallelSort(byte[] array) {
        sort(array);
    }

    public static void parallelSort(char[] array) {
        sort(array);
    }

    public static void parallelSort(short[] array) {
        sort(array);
    }

    public static void parallelSort(int[] array) {
        sort(array);
    }

    public static void parallelSort(long[] array) {
        sort(array);
    }

    public static void parallelSort(float[] array) {
        sort(array);
    }

    public static void parallelSort(double[] array) {
        sort(array);
    }

    public static <T extends Comparable<? super T>> void parallelSort(T[] array) {
        sort(array);
    }

    public static <T> void parallelSort(T[] array, Comparator<? super T> order) {
        sort(array, order);
    }

    // Searching.

    /** `signAt` compares the element at an index with the key. */
    static int bisect(int from, int to, IntUnaryOperator signAt) {
        while (from < to) {
            int middle = (from + to - 1) >>> 1;
            int sign = signAt.applyAsInt(middle);
            if (sign == 0) {
                return middle;
            }
            from = sign < 0 ? middle + 1 : from;
            to = sign < 0 ? to : middle;
        }
        return -from - 1;
    }

    private static int bisect(Object array, int length, int from, int to, long rank) {
        Checks.arrayRange(from, to, length);
        return bisect(from, to, index -> Long.compare(AnyArray.rank(array, index), rank));
    }

    public static int binarySearch(Object[] array, Object key) {
        return binarySearch(array, 0, array.length, key, null);
    }

    public static int binarySearch(Object[] array, int from, int to, Object key) {
        return binarySearch(array, from, to, key, null);
    }

    public static <T> int binarySearch(T[] array, T key, Comparator<? super T> order) {
        return binarySearch(array, 0, array.length, key, order);
    }

    public static <T> int binarySearch(T[] array, int from, int to, T key, Comparator<? super T> order) {
        Checks.arrayRange(from, to, array.length);
        return bisect(from, to, index -> Orders.orNatural(order).compare(array[index], key));
    }

    public static int binarySearch(byte[] array, byte key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(byte[] array, int from, int to, byte key) {
        return bisect(array, array.length, from, to, key);
    }

    public static int binarySearch(char[] array, char key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(char[] array, int from, int to, char key) {
        return bisect(array, array.length, from, to, key);
    }

    public static int binarySearch(short[] array, short key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(short[] array, int from, int to, short key) {
        return bisect(array, array.length, from, to, key);
    }

    public static int binarySearch(int[] array, int key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(int[] array, int from, int to, int key) {
        return bisect(array, array.length, from, to, key);
    }

    public static int binarySearch(long[] array, long key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(long[] array, int from, int to, long key) {
        return bisect(array, array.length, from, to, key);
    }

    public static int binarySearch(float[] array, float key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(float[] array, int from, int to, float key) {
        return bisect(array, array.length, from, to, AnyArray.rank(key));
    }

    public static int binarySearch(double[] array, double key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(double[] array, int from, int to, double key) {
        return bisect(array, array.length, from, to, AnyArray.rank(key));
    }

    // Comparing.

    public static boolean deepEquals(Object[] first, Object[] second) {
        return AnyArray.deepEquals(first, second);
    }

    public static <T extends Comparable<? super T>> int compare(T[] first, T[] second) {
        return compare(first, second, Comparator.nullsFirst(Orders.natural()));
    }

    public static <T> int compare(T[] first, T[] second, Comparator<? super T> order) {
        return AnyArray.compare(first, second, index -> Objects.compare(first[index], second[index], order));
    }

    public static int compare(boolean[] first, boolean[] second) {
        return AnyArray.compare(first, second, index -> Boolean.compare(first[index], second[index]));
    }

    public static int compare(byte[] first, byte[] second) {
        return AnyArray.compare(first, second, index -> Byte.compare(first[index], second[index]));
    }

    public static int compare(char[] first, char[] second) {
        return AnyArray.compare(first, second, index -> Character.compare(first[index], second[index]));
    }

    public static int compare(short[] first, short[] second) {
        return AnyArray.compare(first, second, index -> Short.compare(first[index], second[index]));
    }

    public static int compare(int[] first, int[] second) {
        return AnyArray.compare(first, second, index -> Integer.compare(first[index], second[index]));
    }

    public static int compare(long[] first, long[] second) {
        return AnyArray.compare(first, second, index -> Long.compare(first[index], second[index]));
    }

    public static int compare(float[] first, float[] second) {
        return AnyArray.compare(first, second, index -> Float.compare(first[index], second[index]));
    }

    public static int compare(double[] first, double[] second) {
        return AnyArray.compare(first, second, index -> Double.compare(first[index], second[index]));
    }

    public static boolean equals(Object[] first, Object[] second) {
        return AnyArray.equals(first, second);
    }

    public static int mismatch(Object[] first, Object[] second) {
        return AnyArray.mismatch(first, first.length, second, second.length);
    }

    public static boolean equals(boolean[] first, boolean[] second) {
        return AnyArray.equals(first, second);
    }

    public static int mismatch(boolean[] first, boolean[] second) {
        return AnyArray.mismatch(first, first.length, second, second.length);
    }

    public static boolean equals(byte[] first, byte[] second) {
        return AnyArray.equals(first, second);
    }

    public static int mismatch(byte[] first, byte[] second) {
        return AnyArray.mismatch(first, first.length, second, second.length);
    }

    public static boolean equals(char[] first, char[] second) {
        return AnyArray.equals(first, second);
    }

    public static int mismatch(char[] first, char[] second) {
        return AnyArray.mismatch(first, first.length, second, second.length);
    }

    public static boolean equals(short[] first, short[] second) {
        return AnyArray.equals(first, second);
    }

    public static int mismatch(short[] first, short[] second) {
        return AnyArray.mismatch(first, first.length, second, second.length);
    }

    public static boolean equals(int[] first, int[] second) {
        return AnyArray.equals(first, second);
    }

    public static int mismatch(int[] first, int[] second) {
        return AnyArray.mismatch(first, first.length, second, second.length);
    }

    public static boolean equals(long[] first, long[] second) {
        return AnyArray.equals(first, second);
    }

    public static int mismatch(long[] first, long[] second) {
        return AnyArray.mismatch(first, first.length, second, second.length);
    }

    public static boolean equals(float[] first, float[] second) {
        return AnyArray.equals(first, second);
    }

    public static int mismatch(float[] first, float[] second) {
        return AnyArray.mismatch(first, first.length, second, second.length);
    }

    public static boolean equals(double[] first, double[] second) {
        return AnyArray.equals(first, second);
    }

    public static int mismatch(double[] first, double[] second) {
        return AnyArray.mismatch(first, first.length, second, second.length);
    }

    // Describing.

    public static int deepHashCode(Object[] array) {
        return AnyArray.hashCode(array, true);
    }

    public static String deepToString(Object[] array) {
        return array == null ? Rules.literal("null") : AnyArray.describe(array, new java.util.ArrayList<>());
    }

    public static int hashCode(Object[] array) {
        return AnyArray.hashCode(array, false);
    }

    public static String toString(Object[] array) {
        return AnyArray.toString(array);
    }

    public static int hashCode(boolean[] array) {
        return AnyArray.hashCode(array, false);
    }

    public static String toString(boolean[] array) {
        return AnyArray.toString(array);
    }

    public static int hashCode(byte[] array) {
        return AnyArray.hashCode(array, false);
    }

    public static String toString(byte[] array) {
        return AnyArray.toString(array);
    }

    public static int hashCode(char[] array) {
        return AnyArray.hashCode(array, false);
    }

    public static String toString(char[] array) {
        return AnyArray.toString(array);
    }

    public static int hashCode(short[] array) {
        return AnyArray.hashCode(array, false);
    }

    public static String toString(short[] array) {
        return AnyArray.toString(array);
    }

    public static int hashCode(int[] array) {
        return AnyArray.hashCode(array, false);
    }

    public static String toString(int[] array) {
        return AnyArray.toString(array);
    }

    public static int hashCode(long[] array) {
        return AnyArray.hashCode(array, false);
    }

    public static String toString(long[] array) {
        return AnyArray.toString(array);
    }

    public static int hashCode(float[] array) {
        return AnyArray.hashCode(array, false);
    }

    public static String toString(float[] array) {
        return AnyArray.toString(array);
    }

    public static int hashCode(double[] array) {
        return AnyArray.hashCode(array, false);
    }

    public static String toString(double[] array) {
        return AnyArray.toString(array);
    }

    public static <T> Stream<T> stream(T[] elements) {
        return Stream.of(elements);
    }

    public static <T> Stream<T> stream(T[] elements, int from, int to) {
        if (from < 0 || from > to || to > elements.length) {
            throw new ArrayIndexOutOfBoundsException(Rules.UNKNOWN_MESSAGE);
        }
        return asList(elements).subList(from, to).stream();
    }

    public static IntStream stream(int[] values) {
        return IntStream.of(values);
    }

    public static LongStream stream(long[] values) {
        return LongStream.of(values);
    }

    public static DoubleStream stream(double[] values) {
        return DoubleStream.of(values);
    }
}
