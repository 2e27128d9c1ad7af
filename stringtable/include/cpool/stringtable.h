/*
 * The StringTable: at most one string object for each text.
 *
 * It holds references, not copies, and holds them weakly. Any number of threads may find and
 * intern at once; finding takes no lock. Sweeping and visiting need the table to themselves.
 */
#ifndef CPOOL_STRINGTABLE_H
#define CPOOL_STRINGTABLE_H

#include <cpool/string.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct cpool_stringtable cpool_stringtable;

/* A table for strings of `heap`, which must outlive it. Returns NULL if out of memory. */
cpool_stringtable *cpool_stringtable_new(cpool_heap *heap);

/* The strings stay on their heap. Accepts NULL. */
void cpool_stringtable_free(cpool_stringtable *table);

/* The table's string with this text, or NULL. */
cpool_string *cpool_stringtable_find(const cpool_stringtable *table, cpool_text text);

/*
 * String.intern(): the table's string with the same text. If there is none, `string` itself is
 * adopted. Returns NULL if out of memory.
 */
cpool_string *cpool_stringtable_intern(cpool_stringtable *table, cpool_string *string);

/*
 * As a literal is resolved: the table's string with this text, made on the heap if there is none.
 * Returns NULL if the heap is full or memory has run out.
 */
cpool_string *cpool_stringtable_intern_text(cpool_stringtable *table, cpool_text text);

size_t cpool_stringtable_count(const cpool_stringtable *table);

/* Calls `visit` on each string, in an order that differs from run to run. */
void cpool_stringtable_visit(const cpool_stringtable *table,
                             void (*visit)(void *context, cpool_string *string), void *context);

/*
 * Drops the dead strings, follows the others to their new places, and returns how many it dropped.
 * Every collection of the heap must call this from its `weak` callback, after any lookups it makes.
 */
size_t cpool_stringtable_sweep(cpool_stringtable *table, const cpool_collector *collector);

#ifdef __cplusplus
}
#endif

#endif
