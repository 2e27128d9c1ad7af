package java.util;

import cpool.Rules;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** An int, or none. */
public final class OptionalInt {
    private static final OptionalInt EMPTY = new OptionalInt(Optional.empty());

    private final Optional<Integer> box;

    private OptionalInt(Optional<Integer> box) {
        this.box = box;
    }

    public static OptionalInt empty() {
        return EMPTY;
    }

    public static OptionalInt of(int value) {
        return new OptionalInt(Optional.of(value));
    }

    public int getAsInt() {
        return box.get();
    }

    public int orElseThrow() {
        return box.get();
    }

    public int orElse(int other) {
        return box.orElse(other);
    }

    public int orElseGet(IntSupplier other) {
        return isPresent() ? box.get() : other.getAsInt();
    }

    public <X extends Throwable> int orElseThrow(Supplier<? extends X> failure) throws X {
        return box.orElseThrow(failure);
    }

    public boolean isPresent() {
        return box.isPresent();
    }

    public boolean isEmpty() {
        return box.isEmpty();
    }

    public void ifPresent(IntConsumer action) {
        box.ifPresent(value -> action.accept(value));
    }

    public void ifPresentOrElse(IntConsumer action, Runnable otherwise) {
        box.ifPresentOrElse(value -> action.accept(value), otherwise);
    }

    public IntStream stream() {
        return IntStream.over(box.stream());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof OptionalInt given && box.equals(given.box);
    }

    @Override
    public int hashCode() {
        return box.hashCode();
    }

    @Override
    public String toString() {
        return box.isPresent() ? "OptionalInt[" + box.get() + "]" : Rules.literal("OptionalInt.empty");
    }
}
