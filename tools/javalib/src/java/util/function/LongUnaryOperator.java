package java.util.function;

import java.util.Objects;

/** A function from long to long. */
@FunctionalInterface
public interface LongUnaryOperator {
    long applyAsLong(long value);

    default LongUnaryOperator compose(LongUnaryOperator earlier) {
        Objects.requireNonNull(earlier);
        return value -> applyAsLong(earlier.applyAsLong(value));
    }

    default LongUnaryOperator andThen(LongUnaryOperator next) {
        Objects.requireNonNull(next);
        return value -> next.applyAsLong(applyAsLong(value));
    }

    static LongUnaryOperator identity() {
        return value -> value;
    }
}
