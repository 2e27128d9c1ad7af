/* Pairs the classes of two inputs, and lists what differs. */
#ifndef CLI_DIFF_COMPARE_H
#define CLI_DIFF_COMPARE_H

#include "cli/diff/facts.h"
#include "cli/scan/uses.h"

/* What changed. */
typedef enum change_subject {
    WHAT_CLASS,
    WHAT_VERSION,
    WHAT_MEMBER,
    WHAT_CONSTANT,
    WHAT_REFERENCE,
    WHAT_STRING,
    WHAT_DAMAGE /* no change: the class could not be read in full */
} change_subject;

typedef enum change_kind {
    REMOVED = OLD,
    ADDED = NEW,
    CHANGED
} change_kind;

typedef struct change {
    change_subject what;
    change_kind kind;
    site site;                      /* in the old class if it was removed, or else in the new */
    const cpool_member *old_member; /* of a member or a constant that changed */
    cpool_bytes text;               /* a string, the damage, or the owner of a reference */
    uint16_t constant;              /* 0 for a string that the pool does not hold as such */
    struct change *next;
} change;

/* Two versions of a class. One is NULL if the class was added or removed. */
typedef struct class_pair {
    const class_copy *copies[SIDES];
    change *changes, *last_change;
    bool is_ambiguous; /* its name alone does not tell where it is */
    struct class_pair *next;
} class_pair;

/* The version on that side, or else the only one. */
const class_copy *copy_in(const class_pair *pair, side preferred);

/* One thread's working memory. Start with zeroes, but for `all`. */
typedef struct comparer {
    const inventory *all;
    cpool_arena results;
    cpool_arena scratch;
    fact_list facts[SIDES];
    int32_t *lines;
    size_t line_capacity;
    const cpool_member *lined_method; /* whose lines those are */
    size_t lined_size;
} comparer;

/* The pairs of a family that may differ, in `work->results`. */
class_pair *pair_family(comparer *work, const family *kin);

/* Each adds to the pair's changes. */
void compare_declarations(comparer *work, class_pair *pair);
void compare_facts(comparer *work, class_pair *pair);
void add_change(comparer *work, class_pair *pair, change found);

/* The access flags that a source can choose. */
unsigned modifiers_of_class(const stored_class *subject);
unsigned modifiers_of_member(const cpool_member *member, bool is_method);

/* Of its supertypes, in any order. */
uint64_t hash_supertypes(const cpool_classfile *file, cpool_arena *arena);

/* A table of zeroed items that each begin with a `keyed`, found by a hash. */
typedef struct keyed {
    cpool_bytes name;
    uint64_t key;
} keyed;

static inline void *keyed_find(const name_map *map, uint64_t key)
{
    return cpool_map_find(map, cpool_bytes_at(&key, sizeof key));
}

/* Adds the item if it is not there. */
void *keyed_item(name_map *map, uint64_t key, size_t size, cpool_arena *arena);

static inline uint64_t combine_hashes(uint64_t first, uint64_t second)
{
    return cpool_hash_name(cpool_bytes_at(&first, sizeof first), second);
}

#endif
