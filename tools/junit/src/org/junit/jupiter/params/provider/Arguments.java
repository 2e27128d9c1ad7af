package org.junit.jupiter.params.provider;

/** What one round of a parameterized test gets. */
public interface Arguments {
    Object[] get();

    static Arguments of(Object... values) {
        if (values == null) {
            throw cpool.junit.Checks.unsupported("Arguments.of with a null array");
        }
        return () -> values;
    }

    static Arguments arguments(Object... values) {
        return of(values);
    }
}
