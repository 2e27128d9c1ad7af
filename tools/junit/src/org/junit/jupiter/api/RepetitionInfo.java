package org.junit.jupiter.api;

/** Tells a method how far a repeated test has come, counting from 1. */
public interface RepetitionInfo {
    int getCurrentRepetition();

    int getTotalRepetitions();
}
