package java.util.function;

import java.util.Objects;

/** A function of one object. */
@FunctionalInterface
public interface Function<T, R> {
    R apply(T value);

    default <V> Function<V, R> compose(Function<? super V, ? extends T> earlier) {
        Objects.requireNonNull(earlier);
        return value -> apply(earlier.apply(value));
    }

    default <V> Function<T, V> andThen(Function<? super R, ? extends V> next) {
        Objects.requireNonNull(next);
        return value -> next.apply(apply(value));
    }

    static <T> Function<T, T> identity() {
        return value -> value;
    }
}
