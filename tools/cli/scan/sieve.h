/*
 * Picks from many patterns the few that a text may match, in one pass over the text.
 *
 * A clue is up to eight adjacent characters. Each item has a few, of which every text that it
 * matches holds one. The sieve ignores case, takes '/' and '$' for '.', and sees a '.' beyond both
 * ends of a text. So it may pick too much, but never too little.
 */
#ifndef CLI_SCAN_SIEVE_H
#define CLI_SCAN_SIEVE_H

#include "classfile/base/unicode.h"
#include "support/map.h"

typedef struct id_list {
    size_t *ids;
    size_t count;
    size_t capacity;
} id_list;

/* Start with zeroes. Once it is filled, threads may share it. */
typedef struct sieve {
    id_list all;
    id_list clueless;
    map by_clue;      /* a clue_items for each */
    uint8_t *lengths; /* by a hash of a clue's end, a bit for each length that ends so */
    unsigned all_lengths;
    size_t id_limit;

    uint64_t *clues; /* of the item that is being added */
    size_t clue_count;
    size_t clue_capacity;
} sieve;

/* Chooses the rarest clues from the parts of a pattern that must all match, one after another. */
typedef struct clue_choice {
    sieve *owner;
    size_t start;  /* where the best so far begin in the owner's `clues` */
    double chance; /* that a text holds one of those; infinite while there is none */
    uint64_t run;  /* the latest characters */
} clue_choice;

clue_choice choice_start(sieve *owner);
void choice_add_character(clue_choice *choice, uint32_t code_point);

/* Says that the next character need not follow the last at once. Also ends a choice. */
void choice_break(clue_choice *choice);

/* Joins two ended choices, made one after the other, of which only one need match. */
void choice_join(clue_choice *first, const clue_choice *second);

/* Settles an ended choice that was started within `choice`, right after a break. */
void choice_absorb(clue_choice *choice, const clue_choice *part, bool is_required);

/* Adds an item with the clues of the outermost choice. */
void sieve_add(sieve *items, size_t id);

/* Adds an item that matches as glob_matches does. */
void sieve_add_glob(sieve *items, size_t id, const char *glob);

void sieve_free(sieve *items);

/* One thread's working memory. Start with zeroes. */
typedef struct sieve_scratch {
    id_list picked;
    size_t *last_round; /* for each id, the last round that picked it */
    size_t capacity;
    size_t round;
    struct sieve_memo *memos;
} sieve_scratch;

enum {
    SIEVE_FEW = 3 /* so many are quicker to try than to sift */
};

/* The slow paths of the two below. */
const id_list *sieve_recall(const sieve *items, cpool_bytes name, sieve_scratch *scratch);
const id_list *sieve_sift(const sieve *items, encoded_text text, sieve_scratch *scratch);

/* Each id once, until the next use of `scratch`. `text` is UTF-8, modified or not. */
static inline const id_list *sieve_pick(const sieve *items, encoded_text text,
                                        sieve_scratch *scratch)
{
    return items->all.count <= SIEVE_FEW ? &items->all : sieve_sift(items, text, scratch);
}

/* The same for names, which recur. `scratch` remembers them, and must not outlast `items`. */
static inline const id_list *sieve_pick_name(const sieve *items, cpool_bytes name,
                                             sieve_scratch *scratch)
{
    return items->all.count <= SIEVE_FEW ? &items->all : sieve_recall(items, name, scratch);
}

void sieve_scratch_release(sieve_scratch *scratch);

#endif
