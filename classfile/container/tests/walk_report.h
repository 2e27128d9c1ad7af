/* Describes a whole walk as text, for tests to compare. */
#ifndef CONTAINER_TESTS_WALK_REPORT_H
#define CONTAINER_TESTS_WALK_REPORT_H

#include "dev/testkit/testkit.h"
#include <cpool/walk.h>

/*
 * A line for each step: "LOCATION=CONTENT" or "LOCATION: CAUSE". Locations leave out the path
 * itself. Containers do not parse classes, so any text will do for one.
 */
const char *walk_report(const char *path);

/* The same for a file with these bytes. */
const char *walk_report_of(cpool_bytes bytes, const char *name);

/* For fail_allocations_in_turn: walks the path in `context`, and reads each class. */
bool walk_without_failure(void *context);

/* What a lookup of `name` reads, or NULL if it finds nothing. */
const char *content_found(const cpool_container *container, const char *name);

/* Fails the test if it cannot. */
cpool_container *must_open(const char *path);

#endif
