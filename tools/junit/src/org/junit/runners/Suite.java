package org.junit.runners;

/** Only here so that a run can refuse it by name. */
public class Suite {
    public @interface SuiteClasses {
        Class<?>[] value();
    }
}
