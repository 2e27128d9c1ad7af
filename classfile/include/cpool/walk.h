/*
 * Every class of an input, through all the archives inside it.
 *
 *     cpool_walk *walk = cpool_walk_open("app.ear");
 *     cpool_step step;
 *     while (walk && (step = cpool_walk_next(walk, &error)) != CPOOL_STEP_END) {
 *         if (step == CPOOL_STEP_ENTRY && cpool_walk_read(walk, &bytes, &error))
 *             printf("%s: %zu bytes\n", cpool_walk_location(walk), bytes.size);
 *         else
 *             fprintf(stderr, "%s: %s\n", cpool_walk_location(walk), error.message);
 *     }
 *     cpool_walk_close(walk);
 */
#ifndef CPOOL_WALK_H
#define CPOOL_WALK_H

#include <cpool/container.h>

#ifdef __cplusplus
extern "C" {
#endif

/* For one thread at a time. What its accessors return is valid until the next step. */
typedef struct cpool_walk cpool_walk;

/*
 * "-" is standard input. Returns NULL only if memory runs out: an input that cannot be opened is a
 * failed first step.
 */
cpool_walk *cpool_walk_open(const char *path);

/* The same for a container that is already open, which it retains. */
cpool_walk *cpool_walk_open_container(cpool_container *container);

/* From now on the walk also stops at each file that is neither a class nor an archive. */
void cpool_walk_include_resources(cpool_walk *walk);
bool cpool_walk_is_at_resource(const cpool_walk *walk);

/*
 * Moves to the next class, or to the next thing that might hold one and cannot be read. The classes
 * that agents store as .classdata or .esclazz count too.
 */
cpool_step cpool_walk_next(cpool_walk *walk, cpool_error *error);

/* Of the class or the failure, such as "app.ear!/web.war!/WEB-INF/classes/p/C.class". */
const char *cpool_walk_location(const cpool_walk *walk);

/* Reads the current class. */
bool cpool_walk_read(cpool_walk *walk, cpool_bytes *content, cpool_error *error);

/* Where the current class is. Retain the one and copy the other to read it later or elsewhere. */
cpool_container *cpool_walk_container(const cpool_walk *walk);
const cpool_entry *cpool_walk_entry(const cpool_walk *walk);

/* Accepts NULL. */
void cpool_walk_close(cpool_walk *walk);

#ifdef __cplusplus
}
#endif

#endif
