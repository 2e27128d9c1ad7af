/* Decides which old class is which new one, where names repeat or hold a compiler's numbers. */
#include "cli/diff/compare.h"
#include "support/memory.h"
#include <ctype.h>

typedef enum trait {
    TRAIT_PATH,
    TRAIT_ARCHIVE, /* the path without version numbers */
    TRAIT_ENCLOSING,
    TRAIT_SUPERTYPES,
    TRAIT_CONTENT,
    TRAIT_COUNT
} trait;

#define BY(name) (1U << TRAIT_##name)

/* Each round pairs, in their order, the classes left that agree in these traits. */
static const unsigned named_rounds[] = {BY(PATH), BY(ARCHIVE) | BY(CONTENT), BY(ARCHIVE),
                                        BY(CONTENT), 0};
static const unsigned numbered_rounds[] = {
    BY(PATH) | BY(ENCLOSING) | BY(CONTENT),
    BY(ARCHIVE) | BY(ENCLOSING) | BY(CONTENT),
    BY(ARCHIVE) | BY(ENCLOSING) | BY(SUPERTYPES),
    BY(CONTENT),
    BY(SUPERTYPES),
};

enum {
    ROUND_COUNT = COUNT_OF(named_rounds)
};

typedef struct candidate {
    const class_copy *copy;
    uint64_t traits[TRAIT_COUNT];
    struct candidate *partner;
    struct candidate *next_alike;
} candidate;

typedef struct waiting_line {
    keyed key;
    candidate *first;
} waiting_line;

void *keyed_item(name_map *map, uint64_t key, size_t size, cpool_arena *arena)
{
    keyed *item = keyed_find(map, key);

    if (item)
        return item;
    item = must_exist(cpool_arena_array(arena, 1, size));
    *item = (keyed){cpool_bytes_at(&item->key, sizeof key), key};
    if (!cpool_map_add(map, item, arena))
        out_of_memory();
    return item;
}

const class_copy *copy_in(const class_pair *pair, side preferred)
{
    return pair->copies[preferred] ? pair->copies[preferred] : pair->copies[other_than(preferred)];
}

static uint64_t hash_archive(const char *path, cpool_arena *arena)
{
    char *kept = must_exist(cpool_arena_allocate(arena, strlen(path)));
    size_t size = 0;

    for (; *path; path++)
        if (!isdigit((unsigned char)*path) && *path != '.')
            kept[size++] = *path;
    return cpool_hash_name(cpool_bytes_at(kept, size), 0);
}

/* What lies inside is left out, since it holds accessors and other numbered classes. */
static uint64_t hash_content(comparer *work, const class_copy *copy)
{
    const cpool_classfile *file = &copy->stored->file;
    const name_map *inside = &work->all->inputs[copy->side].by_name;
    fact_list *list = &work->facts[OLD];
    cpool_arena arena = {0};
    uint64_t sum = hash_supertypes(file, &arena);

    find_facts(list, copy->stored, &arena);
    for (const fact *use = list->facts; use < list->facts + list->count; use++)
        if (use->text.data ||
            !cpool_map_find(inside, referent_of_fact(file, use->constant).class_name))
            sum += use->value;
    for (size_t i = 0; i < file->method_count; i++)
        if (!is_compilers_member(file, &file->methods[i], true))
            sum += cpool_hash_name(cpool_member_name(file, &file->methods[i]), 0);
    cpool_arena_free(&arena);
    return sum;
}

static candidate *list_candidates(comparer *work, const family *kin, side which)
{
    cpool_arena *arena = &work->scratch;
    candidate *list = must_exist(cpool_arena_array(arena, kin->counts[which], sizeof *list));
    bool has_choice = kin->counts[OLD] * kin->counts[NEW] > 1;
    candidate *next = list;

    for (const class_copy *copy = kin->copies[which]; copy; copy = copy->next, next++) {
        const cpool_classfile *file = &copy->stored->file;

        next->copy = copy;
        if (!has_choice)
            continue;
        next->traits[TRAIT_PATH] = cpool_hash_name(cpool_bytes_of(copy->inner_path), 0);
        next->traits[TRAIT_ARCHIVE] = hash_archive(copy->inner_path, arena);
        next->traits[TRAIT_ENCLOSING] = cpool_hash_name(enclosing_method_name(file), 0);
        next->traits[TRAIT_SUPERTYPES] = hash_supertypes(file, arena);
        next->traits[TRAIT_CONTENT] = hash_content(work, copy);
    }
    return list;
}

static uint64_t key_in_round(const candidate *one, size_t round)
{
    const stored_class *stored = one->copy->stored;
    unsigned traits = (stored->is_numbered ? numbered_rounds : named_rounds)[round];
    uint64_t key = (uint64_t)one->copy->release << 2 | (uint64_t)stored->is_numbered << 1 |
                   stored->is_scaffold;

    for (unsigned i = 0; i < TRAIT_COUNT; i++)
        if (traits >> i & 1)
            key = combine_hashes(key, one->traits[i]);
    return key;
}

/* Returns the number of new pairs. */
static size_t pair_round(comparer *work, const family *kin, candidate *lists[SIDES], size_t round)
{
    name_map lines = {0};
    size_t pairs = 0;

    for (size_t i = kin->counts[OLD]; i-- > 0;) {
        candidate *old = &lists[OLD][i];

        if (old->partner)
            continue;
        waiting_line *line =
            keyed_item(&lines, key_in_round(old, round), sizeof *line, &work->scratch);
        old->next_alike = line->first;
        line->first = old;
    }
    for (candidate *new = lists[NEW]; new < lists[NEW] + kin->counts[NEW]; new ++) {
        waiting_line *line = new->partner ? NULL : keyed_find(&lines, key_in_round(new, round));

        if (!line || !line->first)
            continue;
        new->partner = line->first;
        new->partner->partner = new;
        line->first = line->first->next_alike;
        pairs++;
    }
    return pairs;
}

static bool is_untouched(const family *kin)
{
    const class_copy *old = kin->copies[OLD], *new = kin->copies[NEW];

    for (; old && new; old = old->next, new = new->next)
        if (old->stored != new->stored || old->release != new->release)
            return false;
    return !old && !new;
}

/* A class is not called added or removed if it may be the one that could not be read. */
static bool is_worth_comparing(const comparer *work, const candidate *one)
{
    side other = other_than(one->copy->side);

    if (!one->partner)
        return !cpool_map_find(&work->all->inputs[other].damaged, one->copy->name);
    return other == OLD && one->copy->stored != one->partner->copy->stored;
}

class_pair *pair_family(comparer *work, const family *kin)
{
    class_pair *first = NULL, **link = &first;
    size_t pairs = 0;

    if (is_untouched(kin))
        return NULL;
    cpool_arena_reset(&work->scratch);
    candidate *lists[SIDES] = {list_candidates(work, kin, OLD), list_candidates(work, kin, NEW)};
    for (size_t i = 0; i < ROUND_COUNT && pairs < kin->counts[OLD] && pairs < kin->counts[NEW]; i++)
        pairs += pair_round(work, kin, lists, i);
    for (side which = OLD; which < SIDES; which++) {
        for (candidate *one = lists[which]; one < lists[which] + kin->counts[which]; one++) {
            if (!is_worth_comparing(work, one))
                continue;
            class_pair *pair = must_exist(cpool_arena_array(&work->results, 1, sizeof *pair));
            pair->copies[OLD] = one->partner ? one->partner->copy : NULL;
            pair->copies[which] = one->copy;
            pair->is_ambiguous = one->copy->release != 0 || strstr(one->copy->inner_path, "!/") ||
                                 (!one->copy->stored->is_numbered && kin->counts[which] > 1);
            *link = pair;
            link = &pair->next;
        }
    }
    return first;
}
