package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

/** An int whose methods are atomic because no thread is preempted in library code. */
public class AtomicInteger extends Number implements Serializable {
    private int value;

    public AtomicInteger() {}

    public AtomicInteger(int initial) {
        value = initial;
    }

    public final int get() {
        return value;
    }

    public final void set(int next) {
        value = next;
    }

    public final int getAndSet(int next) {
        int previous = value;
        value = next;
        return previous;
    }

    public final boolean compareAndSet(int expected, int next) {
        if (value != expected) {
            return false;
        }
        value = next;
        return true;
    }

    public final int addAndGet(int step) {
        return value += step;
    }

    public final int getAndAdd(int step) {
        return getAndSet(value + step);
    }

    public final int incrementAndGet() {
        return ++value;
    }

    public final int getAndIncrement() {
        return value++;
    }

    public final int decrementAndGet() {
        return --value;
    }

    public final int getAndDecrement() {
        return value--;
    }

    /** Another thread may run while the update does, so it may have to be tried again. */
    public final int getAndUpdate(IntUnaryOperator update) {
        int previous;
        do {
            previous = value;
        } while (!compareAndSet(previous, update.applyAsInt(previous)));
        return previous;
    }

    public final int updateAndGet(IntUnaryOperator update) {
        getAndUpdate(update);
        return value;
    }

    public final int accumulateAndGet(int operand, IntBinaryOperator operator) {
        return updateAndGet(previous -> operator.applyAsInt(previous, operand));
    }

    @Override
    public int intValue() {
        return value;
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
