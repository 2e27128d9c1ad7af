package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

/** A reference whose methods are atomic because no thread is preempted in library code. */
public class AtomicReference<V> implements Serializable {
    private V value;

    public AtomicReference() {}

    public AtomicReference(V initial) {
        value = initial;
    }

    public final V get() {
        return value;
    }

    public final void set(V next) {
        value = next;
    }

    public final V getAndSet(V next) {
        V previous = value;
        value = next;
        return previous;
    }

    public final boolean compareAndSet(V expected, V next) {
        if (value != expected) {
            return false;
        }
        value = next;
        return true;
    }

    /** Another thread may run while the update does, so it may have to be tried again. */
    public final V getAndUpdate(UnaryOperator<V> update) {
        V previous;
        do {
            previous = value;
        } while (!compareAndSet(previous, update.apply(previous)));
        return previous;
    }

    public final V updateAndGet(UnaryOperator<V> update) {
        getAndUpdate(update);
        return value;
    }

    public final V accumulateAndGet(V operand, BinaryOperator<V> operator) {
        return updateAndGet(previous -> operator.apply(previous, operand));
    }

    @Override
    public String toString() {
        return String.valueOf(value);
    }
}
