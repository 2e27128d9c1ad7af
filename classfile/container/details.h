/* What only cpool's own parts ask of a container. */
#ifndef CLASSFILE_CONTAINER_DETAILS_H
#define CLASSFILE_CONTAINER_DETAILS_H

#include <cpool/arena.h>
#include <cpool/container.h>
#include <cpool/walk.h>

/* cpool_container_read for the odd entry, with no reader to keep: the content is the arena's. */
bool cpool_container_copy(const cpool_container *container, const cpool_entry *entry,
                          cpool_arena *arena, cpool_bytes *content, cpool_error *error);

/* Lets the system take back the pages of a mapped file that were read. Any thread may still read.
 */
void cpool_container_trim(const cpool_container *container);

/* The start of its location that names a file on disk: itself, or the outermost archive. */
cpool_bytes cpool_container_file(const cpool_container *container);

/* An entry's location is the container's, then this ("!/", "/" or ""), then the entry's name. */
const char *cpool_container_separator(const cpool_container *container);

/*
 * The module of a jimage that holds the classes of `package` ("java/lang"). False if there is none,
 * or for any other kind of container. The name lives as long as the container.
 */
bool cpool_container_find_module(const cpool_container *container, cpool_bytes package,
                                 cpool_bytes *module);

/* Likewise for a jimage's modules in turn, from position 0 until it returns false. */
bool cpool_container_module_at(const cpool_container *container, size_t position,
                               cpool_bytes *module);

/* cpool_container_open, which also tells whether it failed for a file of some other kind. */
cpool_container *cpool_container_open_any(const char *path, bool *is_foreign, cpool_error *error);

/* Whether a JVM of this release opens a container of the kind CPOOL_CONTAINER_ZIP. */
bool cpool_jvm_opens(const cpool_container *zip, unsigned release, cpool_error *error);

/* What the launcher asks besides, of the file after -jar. */
bool cpool_launcher_opens(const cpool_container *file, cpool_error *error);

/* Whether an entry lies in a zip without compression, or in no zip. */
bool cpool_entry_is_stored(const cpool_container *container, const cpool_entry *entry);

/* Has a walk ask before it opens an entry that may be an archive. False passes over the entry. */
typedef bool cpool_walk_gate(void *context, const cpool_container *parent,
                             const cpool_entry *entry);
void cpool_walk_set_gate(cpool_walk *walk, cpool_walk_gate *gate, void *context);

/* "libdeflate 1.14" or "zlib 1.2.13". */
const char *cpool_inflate_library(void);

#endif
