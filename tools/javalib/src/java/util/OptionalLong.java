package java.util;

import cpool.Rules;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** A long, or none. */
public final class OptionalLong {
    private static final OptionalLong EMPTY = new OptionalLong(Optional.empty());

    private final Optional<Long> box;

    private OptionalLong(Optional<Long> box) {
        this.box = box;
    }

    public static OptionalLong empty() {
        return EMPTY;
    }

    public static OptionalLong of(long value) {
        return new OptionalLong(Optional.of(value));
    }

    public long getAsLong() {
        return box.get();
    }

    public long orElseThrow() {
        return box.get();
    }

    public long orElse(long other) {
        return box.orElse(other);
    }

    public long orElseGet(LongSupplier other) {
        return isPresent() ? box.get() : other.getAsLong();
    }

    public <X extends Throwable> long orElseThrow(Supplier<? extends X> failure) throws X {
        return box.orElseThrow(failure);
    }

    public boolean isPresent() {
        return box.isPresent();
    }

    public boolean isEmpty() {
        return box.isEmpty();
    }

    public void ifPresent(LongConsumer action) {
        box.ifPresent(value -> action.accept(value));
    }

    public void ifPresentOrElse(LongConsumer action, Runnable otherwise) {
        box.ifPresentOrElse(value -> action.accept(value), otherwise);
    }

    public LongStream stream() {
        return LongStream.over(box.stream());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof OptionalLong given && box.equals(given.box);
    }

    @Override
    public int hashCode() {
        return box.hashCode();
    }

    @Override
    public String toString() {
        return box.isPresent() ? "OptionalLong[" + box.get() + "]" : Rules.literal("OptionalLong.empty");
    }
}
