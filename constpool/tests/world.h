/* What constpool's suites share: a loader over classes that a test has assembled. */
#ifndef CONSTPOOL_TESTS_WORLD_H
#define CONSTPOOL_TESTS_WORLD_H

#include "dev/testkit/assembler.h"
#include "dev/testkit/testkit.h"
#include "dev/testkit/zipwriter.h"

#include <cpool/linkage.h>
#include <cpool/resolve.h>
#include <cpool/stringtable.h>

#define OBJECT "java/lang/Object"

typedef struct test_world {
    zip_writer jar; /* The input. */
    cpool_platform *platform;
    cpool_classpath *classpath;
    cpool_heap *heap;
    cpool_stringtable *strings;
    cpool_loader_options options;
    cpool_loader *loader;
    cpool_failure failure;
} test_world;

extern test_world world;

/* A suite whose tests each get a fresh `world`. */
Suite *make_world_suite(const char *name, TCase **tests);

asm_class *new_class(const char *name);
asm_class *new_interface(const char *name, const char *extended); /* `extended` may be NULL. */

/* A method that only returns, or has no code if it is abstract. */
asm_member *add_void_method(asm_class *c, unsigned flags, const char *name);

/* These finish the class. */
void pack_class(zip_writer *jar, const char *folder, asm_class *c);
void add_class(asm_class *c);

/* Object, and the two interfaces of arrays. */
void pack_jdk_classes(zip_writer *jar, uint16_t major);

/* Made at its first use, with `world.jar` as an input unless it is empty. */
cpool_loader *world_loader(void);

/* NULL, with `world.failure`, if it does not load. */
cpool_class *try_load(const char *name);
cpool_class *load(const char *name);

const char *text_of(cpool_bytes bytes);

/* "NoSuchMethodError: message" */
const char *last_error(void);

/* Checks every batch, on the calling thread. */
cpool_linkage *link_all(cpool_loader *loader);

#endif
