package java.lang;

import java.util.IdentityHashMap;
import java.util.Objects;
import java.util.function.Supplier;

/** A variable with one value for each thread. */
public class ThreadLocal<T> {
    public ThreadLocal() {}

    public static <S> ThreadLocal<S> withInitial(Supplier<? extends S> supplier) {
        Objects.requireNonNull(supplier);
        return new ThreadLocal<S>() {
            @Override
            protected S initialValue() {
                return supplier.get();
            }
        };
    }

    protected T initialValue() {
        return null;
    }

    @SuppressWarnings("unchecked")
    public T get() {
        if (!values().containsKey(this)) {
            values().put(this, initialValue());
        }
        return (T) values().get(this);
    }

    public void set(T value) {
        values().put(this, value);
    }

    public void remove() {
        values().remove(this);
    }

    private static IdentityHashMap<ThreadLocal<?>, Object> values() {
        Thread self = Thread.currentThread();
        if (self.locals == null) {
            self.locals = new IdentityHashMap<>();
        }
        return self.locals;
    }
}
