package org.junit;

/** Ends a test that neither passes nor fails. */
public class AssumptionViolatedException extends RuntimeException {
    public AssumptionViolatedException(String message) {
        super(message);
    }
}
