package org.junit.runners;

/** The orders that FixMethodOrder can name. */
public enum MethodSorters {
    NAME_ASCENDING,
    JVM,
    DEFAULT
}
