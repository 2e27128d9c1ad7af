package org.hamcrest;

import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** A condition that words itself, and a value that fails it. Only CoreMatchers makes them. */
public final class Matcher<T> {
    final Function<Object, String> mismatch;

    private final Predicate<Object> condition;

    /** Not a String: a value may change, and only a failure calls its toString(). */
    private final Supplier<String> description;

    Matcher(Predicate<Object> condition, Supplier<String> description, Function<Object, String> mismatch) {
        this.condition = condition;
        this.description = description;
        this.mismatch = mismatch;
    }

    public boolean matches(Object actual) {
        return condition.test(actual);
    }

    @Override
    public String toString() {
        return description.get();
    }
}
