package org.junit.jupiter.api.function;

/** Code that an assertion runs. */
public interface Executable {
    void execute() throws Throwable;
}
