package java.util.concurrent.atomic;

import java.io.Serializable;

/** A boolean whose methods are atomic because no thread is preempted in library code. */
public class AtomicBoolean implements Serializable {
    private boolean value;

    public AtomicBoolean() {}

    public AtomicBoolean(boolean initial) {
        value = initial;
    }

    public final boolean get() {
        return value;
    }

    public final void set(boolean next) {
        value = next;
    }

    public final boolean getAndSet(boolean next) {
        boolean previous = value;
        value = next;
        return previous;
    }

    public final boolean compareAndSet(boolean expected, boolean next) {
        if (value != expected) {
            return false;
        }
        value = next;
        return true;
    }

    @Override
    public String toString() {
        return String.valueOf(value);
    }
}
