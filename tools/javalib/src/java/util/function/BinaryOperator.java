package java.util.function;

import java.util.Comparator;
import java.util.Objects;

/** A function from two objects of a type to a third. */
@FunctionalInterface
public interface BinaryOperator<T> extends BiFunction<T, T, T> {
    static <T> BinaryOperator<T> minBy(Comparator<? super T> order) {
        Objects.requireNonNull(order);
        return (first, second) -> order.compare(first, second) <= 0 ? first : second;
    }

    static <T> BinaryOperator<T> maxBy(Comparator<? super T> order) {
        Objects.requireNonNull(order);
        return (first, second) -> order.compare(first, second) >= 0 ? first : second;
    }
}
