package java.util.function;

import java.util.Objects;

/** A function from double to double. */
@FunctionalInterface
public interface DoubleUnaryOperator {
    double applyAsDouble(double value);

    default DoubleUnaryOperator compose(DoubleUnaryOperator earlier) {
        Objects.requireNonNull(earlier);
        return value -> applyAsDouble(earlier.applyAsDouble(value));
    }

    default DoubleUnaryOperator andThen(DoubleUnaryOperator next) {
        Objects.requireNonNull(next);
        return value -> next.applyAsDouble(applyAsDouble(value));
    }

    static DoubleUnaryOperator identity() {
        return value -> value;
    }
}
