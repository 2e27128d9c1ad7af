package org.junit.internal;

/** Two arrays differ in an element. */
public class ArrayComparisonFailure extends AssertionError {
    public ArrayComparisonFailure(String message) {
        super(message);
    }

    @Override
    public String toString() {
        return getMessage();
    }
}
