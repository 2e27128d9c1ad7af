package java.util;

import cpool.Rules;
import java.util.function.LongConsumer;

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

    public boolean isPresent() {
        return box.isPresent();
    }

    public boolean isEmpty() {
        return box.isEmpty();
    }

    public void ifPresent(LongConsumer action) {
        box.ifPresent(action::accept);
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
