package java.util;

import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/** An order on objects, and ways to make one from others. */
@FunctionalInterface
public interface Comparator<T> {
    int compare(T first, T second);

    boolean equals(Object other);

    default Comparator<T> reversed() {
        return Orders.reverseOf(this);
    }

    default Comparator<T> thenComparing(Comparator<? super T> next) {
        Objects.requireNonNull(next);
        return Orders.serializable((first, second) -> {
            int sign = compare(first, second);
            return sign != 0 ? sign : next.compare(first, second);
        });
    }

    default <U> Comparator<T> thenComparing(Function<? super T, ? extends U> key, Comparator<? super U> order) {
        return thenComparing(comparing(key, order));
    }

    default <U extends Comparable<? super U>> Comparator<T> thenComparing(Function<? super T, ? extends U> key) {
        return thenComparing(comparing(key));
    }

    default Comparator<T> thenComparingInt(ToIntFunction<? super T> key) {
        return thenComparing(comparingInt(key));
    }

    default Comparator<T> thenComparingLong(ToLongFunction<? super T> key) {
        return thenComparing(comparingLong(key));
    }

    default Comparator<T> thenComparingDouble(ToDoubleFunction<? super T> key) {
        return thenComparing(comparingDouble(key));
    }

    static <T extends Comparable<? super T>> Comparator<T> naturalOrder() {
        return Orders.natural();
    }

    static <T extends Comparable<? super T>> Comparator<T> reverseOrder() {
        return Orders.reverseOf(null);
    }

    static <T> Comparator<T> nullsFirst(Comparator<? super T> order) {
        return new Orders.WithNulls<>(true, order);
    }

    static <T> Comparator<T> nullsLast(Comparator<? super T> order) {
        return new Orders.WithNulls<>(false, order);
    }

    static <T, U> Comparator<T> comparing(Function<? super T, ? extends U> key, Comparator<? super U> order) {
        Objects.requireNonNull(key);
        Objects.requireNonNull(order);
        return Orders.serializable((first, second) -> order.compare(key.apply(first), key.apply(second)));
    }

    static <T, U extends Comparable<? super U>> Comparator<T> comparing(Function<? super T, ? extends U> key) {
        return comparing(key, Orders.natural());
    }

    static <T> Comparator<T> comparingInt(ToIntFunction<? super T> key) {
        Objects.requireNonNull(key);
        return Orders.serializable((first, second) -> Integer.compare(key.applyAsInt(first), key.applyAsInt(second)));
    }

    static <T> Comparator<T> comparingLong(ToLongFunction<? super T> key) {
        Objects.requireNonNull(key);
        return Orders.serializable((first, second) -> Long.compare(key.applyAsLong(first), key.applyAsLong(second)));
    }

    static <T> Comparator<T> comparingDouble(ToDoubleFunction<? super T> key) {
        Objects.requireNonNull(key);
        return Orders.serializable((first, second) -> Double.compare(key.applyAsDouble(first), key.applyAsDouble(second)));
    }
}
