package java.util;

import cpool.Rules;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;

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

    public double orElseGet(DoubleSupplier other) {
        return isPresent() ? box.get() : other.getAsDouble();
    }

    public <X extends Throwable> double orElseThrow(Supplier<? extends X> failure) throws X {
        return box.orElseThrow(failure);
    }

    public boolean isPresent() {
        return box.isPresent();
    }

    public boolean isEmpty() {
        return box.isEmpty();
    }

    public void ifPresent(DoubleConsumer action) {
        box.ifPresent(value -> action.accept(value));
    }

    public void ifPresentOrElse(DoubleConsumer action, Runnable otherwise) {
        box.ifPresentOrElse(value -> action.accept(value), otherwise);
    }

    public DoubleStream stream() {
        return DoubleStream.over(box.stream());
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
