package org.junit.runners;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Asks JUnit 4 to run every test once for each row of arguments. */
public class Parameterized {
    @Retention(RetentionPolicy.RUNTIME)
    public @interface Parameters {
        String name() default "{index}";
    }

    @Retention(RetentionPolicy.RUNTIME)
    public @interface Parameter {
        int value() default 0;
    }

    /** This and the next are here so that a run can refuse them by name. */
    @Retention(RetentionPolicy.RUNTIME)
    public @interface BeforeParam {}

    @Retention(RetentionPolicy.RUNTIME)
    public @interface AfterParam {}
}
