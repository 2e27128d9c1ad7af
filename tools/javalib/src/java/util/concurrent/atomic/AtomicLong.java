package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;

/** A long whose methods are atomic because no thread is preempted in library code. */
public class AtomicLong extends Number implements Serializable {
    private long value;

    public AtomicLong() {}

    public AtomicLong(long initial) {
        value = initial;
    }

    public final long get() {
        return value;
    }

    public final void set(long next) {
        value = next;
    }

    public final long getAndSet(long next) {
        long previous = value;
        value = next;
        return previous;
    }

    public final boolean compareAndSet(long expected, long next) {
        if (value != expected) {
            return false;
        }
        value = next;
        return true;
    }

    public final long addAndGet(long step) {
        return value += step;
    }

    public final long getAndAdd(long step) {
        return getAndSet(value + step);
    }

    public final long incrementAndGet() {
        return ++value;
    }

    public final long getAndIncrement() {
        return value++;
    }

    public final long decrementAndGet() {
        return --value;
    }

    public final long getAndDecrement() {
        return value--;
    }

    /** Another thread may run while the update does, so it may have to be tried again. */
    public final long getAndUpdate(LongUnaryOperator update) {
        long previous;
        do {
            previous = value;
        } while (!compareAndSet(previous, update.applyAsLong(previous)));
        return previous;
    }

    public final long updateAndGet(LongUnaryOperator update) {
        getAndUpdate(update);
        return value;
    }

    public final long accumulateAndGet(long operand, LongBinaryOperator operator) {
        return updateAndGet(previous -> operator.applyAsLong(previous, operand));
    }

    @Override
    public int intValue() {
        return (int) value;
    }

    @Override
    public long longValue() {
        return value;
    }

    @Override
    public float floatValue() {
        return value;
    }

    @Override
    public double doubleValue() {
        return value;
    }

    @Override
    public String toString() {
        return String.valueOf(value);
    }
}
