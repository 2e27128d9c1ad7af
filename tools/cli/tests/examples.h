/* The compiled programs of testdata/intern, for tests that have no JDK. */
#ifndef CLI_TESTS_EXAMPLES_H
#define CLI_TESTS_EXAMPLES_H

#include <stdbool.h>
#include <stddef.h>

#define EXAMPLE_CLASSES "testdata/intern/classes.zip"
#define EXAMPLE_CASES "testdata/intern/cases"

/*
 * Unpacks the classes of a case that the newest compiler up to `release` made, and returns their
 * folder. NULL if the case needs a later release.
 */
const char *example_classes(const char *name, int release);

/* Copies the entries whose names start so into the scratch folder. False if there is none. */
bool unpack_classes(const char *archive, const char *prefix);

#endif
