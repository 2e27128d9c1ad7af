package java.util;

import cpool.Rules;
import java.util.function.IntConsumer;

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

    public boolean isPresent() {
        return box.isPresent();
    }

    public boolean isEmpty() {
        return box.isEmpty();
    }

    public void ifPresent(IntConsumer action) {
        box.ifPresent(action::accept);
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
