package java.util.function;

import java.util.Objects;

/** An action on one double. */
@FunctionalInterface
public interface DoubleConsumer {
    void accept(double value);

    default DoubleConsumer andThen(DoubleConsumer next) {
        Objects.requireNonNull(next);
        return value -> {
            accept(value);
            next.accept(value);
        };
    }
}
