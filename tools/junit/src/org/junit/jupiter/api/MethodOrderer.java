package org.junit.jupiter.api;

/** The orders that TestMethodOrder can name. */
public interface MethodOrderer {
    class OrderAnnotation implements MethodOrderer {}

    class MethodName implements MethodOrderer {}

    class DisplayName implements MethodOrderer {}
}
