/* The sections of a manifest, or of a signature file, which has the same syntax. */
#ifndef CLASSFILE_CONTAINER_SECTIONS_H
#define CLASSFILE_CONTAINER_SECTIONS_H

#include <cpool/arena.h>
#include <cpool/manifest.h>

#define MANIFEST_PATH "META-INF/MANIFEST.MF"

typedef struct manifest_section {
    cpool_bytes name;       /* Absent for the main section. */
    cpool_bytes attributes; /* A name, a value, a name and so on, each ending with a NUL. */
    size_t start, end;      /* Its lines in the text that was parsed. */
    size_t end_of_gap;      /* Past the empty line that follows them. */
    struct manifest_section *next;
    struct manifest_section *namesake;      /* The next of this name; the JVM merges them. */
    struct manifest_section *last_namesake; /* Kept in the first only. */
} manifest_section;

/* The named sections follow it. */
const manifest_section *cpool_main_section(const cpool_manifest *manifest);

/* The first of that name, or NULL. */
const manifest_section *cpool_find_section(const cpool_manifest *manifest, cpool_bytes name);

/* As cpool_manifest_get, in a section and its namesakes. Accepts NULL. */
const char *cpool_section_get(const manifest_section *section, const char *name);

/* Takes the first attribute off a section's `attributes`. False if there is none. */
bool cpool_next_attribute(cpool_bytes *rest, cpool_bytes *name, const char **value);

/* Whether a name is `wanted`, without regard to the case of ASCII letters. */
bool cpool_is_named(cpool_bytes name, const char *wanted);

/*
 * One thing that is worked out about a jar on first use, and lives as long as its manifest. Any
 * thread may ask. `derive` returns NULL if memory runs out, and is then called again next time.
 */
const void *cpool_manifest_derived(cpool_manifest *manifest,
                                   const void *(*derive)(const void *context, cpool_arena *arena),
                                   const void *context);

#endif
