package org.junit.function;

/** Code that an assertion runs. */
public interface ThrowingRunnable {
    void run() throws Throwable;
}
