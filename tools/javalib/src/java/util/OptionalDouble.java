package java.util;

import cpool.Rules;
import java.util.function.DoubleConsumer;

/** A double, or none. */
public final class OptionalDouble {
    private static final OptionalDouble EMPTY = new OptionalDouble(Optional.empty());

    private final Optional<Double> box;

    private OptionalDouble(Optional<Double> box) {
        this.box = box;
    }

    public static OptionalDouble empty() {
        return EMPTY;
    }

    public static OptionalDouble of(double value) {
        return new OptionalDouble(Optional.of(value));
    }

    public double getAsDouble() {
        return box.get();
    }

    public double orElseThrow() {
        return box.get();
    }

    public double orElse(double other) {
        return box.orElse(other);
    }

    public boolean isPresent() {
        return box.isPresent();
    }

    public boolean isEmpty() {
        return box.isEmpty();
    }

    public void ifPresent(DoubleConsumer action) {
        box.ifPresent(action::accept);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof OptionalDouble given && box.equals(given.box);
    }

    @Override
    public int hashCode() {
        return box.hashCode();
    }

    @Override
    public String toString() {
        return box.isPresent() ? "OptionalDouble[" + box.get() + "]" : Rules.literal("OptionalDouble.empty");
    }
}
