package org.junit.jupiter.api.function;

/** Code that an assertion runs for its result. */
public interface ThrowingSupplier<T> {
    T get() throws Throwable;
}
