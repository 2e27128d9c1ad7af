/*
 * The pcs, or pool indexes, that a walk has yet to visit. They are taken in rising order, in as
 * many sweeps as it needs, which suits code since most of it runs forwards. It never allocates.
 *
 *     for (cpool_worklist_start(&list, code.size, 0); cpool_worklist_take(&list, &pc);)
 *         for (size_t i = 0; i < successor_count(&at); i++)
 *             if (the state at cpool_successor(code, &at, i) has changed)
 *                 cpool_worklist_add(&list, that successor);
 */
#ifndef CLASSFILE_CODE_WORKLIST_H
#define CLASSFILE_CODE_WORKLIST_H

#include <cpool/bytes.h>

enum {
    WORD_BITS = 64,
    WORKLIST_WORDS = (UINT16_MAX + 1) / WORD_BITS
};

typedef struct worklist {
    size_t limit;
    unsigned cursor;                                 /* How far the sweep has come. */
    uint64_t busy_words[WORKLIST_WORDS / WORD_BITS]; /* Those of `waiting` that are not 0. */
    uint64_t waiting[WORKLIST_WORDS];
    uint64_t seen[WORKLIST_WORDS];
} worklist;

/* For numbers below `limit`, of which `first` is waiting. */
void cpool_worklist_start(worklist *list, size_t limit, int32_t first);

/* Passes over a number that is out of range. */
void cpool_worklist_add(worklist *list, int32_t number);

/* Counts a number as seen. False if it had been added or seen before, or is out of range. */
bool cpool_worklist_see(worklist *list, int32_t number);

/* False if nothing is waiting. */
bool cpool_worklist_take(worklist *list, unsigned *number);

#endif
