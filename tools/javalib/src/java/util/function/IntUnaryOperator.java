package java.util.function;

import java.util.Objects;

/** A function from int to int. */
@FunctionalInterface
public interface IntUnaryOperator {
    int applyAsInt(int value);

    default IntUnaryOperator compose(IntUnaryOperator earlier) {
        Objects.requireNonNull(earlier);
        return value -> applyAsInt(earlier.applyAsInt(value));
    }

    default IntUnaryOperator andThen(IntUnaryOperator next) {
        Objects.requireNonNull(next);
        return value -> next.applyAsInt(applyAsInt(value));
    }

    static IntUnaryOperator identity() {
        return value -> value;
    }
}
