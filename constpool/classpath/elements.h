/* What the files that build a class path ask of each other. False means that memory ran out. */
#ifndef CONSTPOOL_CLASSPATH_ELEMENTS_H
#define CONSTPOOL_CLASSPATH_ELEMENTS_H

#include "constpool/classpath/roots.h"

/* A path that waits to be added. */
typedef struct element {
    struct element *next;
    const char *path;
    const char *url; /* The absolute path as java spells it, if a jar has named it; else NULL. */
    class_root root; /* What is known of the root that it will be. */
} element;

/* Adds these, each followed by what it names. */
bool cpool_add_elements(cpool_classpath *classpath, element *waiting);

/* Adds a path that came from a folder's listing. Nobody may ever write to a pipe that lies there.
 */
bool cpool_add_listed(cpool_classpath *classpath, const char *path, class_root root);

/* Puts what `jar` names at the front of `*waiting`. `url` is as an element's. */
bool cpool_queue_named(cpool_classpath *classpath, const class_root *jar, const char *url,
                       element **waiting);

/*
 * Whether `java` keeps a container of the kind CPOOL_CONTAINER_ZIP on its class path. If so, the
 * caller owns `*manifest`. If not, `error` says why.
 */
bool cpool_java_keeps(const cpool_classpath *classpath, const cpool_container *jar,
                      cpool_manifest **manifest, cpool_error *error);

/* Leaves out what `java` does not take, for the cause in `why`, and remembers its classes. */
bool cpool_drop(cpool_classpath *classpath, const class_root *wanted, const cpool_error *why);

/* Adds an input with all that it brings. */
bool cpool_add_input_roots(cpool_classpath *classpath, cpool_container *container);

/* The same for the jar after -jar. */
bool cpool_add_launched_roots(cpool_classpath *classpath, cpool_container *jar,
                              const char **main_class);

#endif
