/*
 * What became of an attempt to load a class. One that failed has a cpool_class too, with its name,
 * and its origin and file as far as they were found. Any thread may call.
 */
#ifndef CONSTPOOL_LOAD_ATTEMPT_H
#define CONSTPOOL_LOAD_ATTEMPT_H

#include <cpool/loader.h>

struct class_root;
struct name_map;

const cpool_loader_options *cpool_loader_settings(const cpool_loader *loader);

/* A new loader like this one, in which `root` wins with its `copies`. NULL if memory runs out. */
cpool_loader *cpool_loader_preferring(const cpool_loader *loader, const struct class_root *root,
                                      const struct name_map *copies);

/* The same, in which the roots marked by position come first within their wildcards. */
cpool_loader *cpool_loader_reordered(const cpool_loader *loader, const bool *is_first);

/* NULL only if memory runs out. */
cpool_class *cpool_attempt_class(cpool_loader *loader, cpool_bytes name);

/* Loads nothing. NULL if no attempt has been made. */
const cpool_class *cpool_attempted_class(const cpool_loader *loader, cpool_bytes name);

bool cpool_class_has_failed(const cpool_class *type);

/* Of a class that has failed. Returns the direct supertype that it fails through, if any. */
cpool_bytes cpool_class_failure(const cpool_class *type, cpool_failure *failure);

/* Whether its file could be parsed. */
bool cpool_class_has_pool(const cpool_class *type);

/* Where on the class path it comes from, or NULL. */
const struct class_root *cpool_class_root(const cpool_class *type);

/* Whether a root that is no input supplies it. */
bool cpool_is_of_a_library(const cpool_class *type);

/* Whether one of its constants has resolved to such a class, or to a member of one. */
bool cpool_uses_library(const cpool_class *type);

/* Remembers that a call of any method that it inherits would select one. */
void cpool_mark_complete(const cpool_class *type);
bool cpool_is_marked_complete(const cpool_class *type);

/* The name of the module that has its package, in the JDK or on the module path. */
cpool_bytes cpool_class_module(const cpool_class *type);

/* Where that module lies, if it is on the module path. Otherwise NULL. */
const cpool_container *cpool_class_module_container(const cpool_class *type);

/* What must be loaded before it is, in HotSpot's order. False past the last. */
bool cpool_prerequisite(const cpool_class *type, size_t position, cpool_bytes *name);

#endif
