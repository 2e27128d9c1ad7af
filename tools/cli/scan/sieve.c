/* A clue is a word with a byte for each character, the last lowest. No such byte is zero. */
#include "cli/scan/sieve.h"

#include "support/memory.h"
#include <math.h>
#include <stdlib.h>

enum {
    CLUE_LENGTH = sizeof(uint64_t),
    END_HASH_BITS = 15,
    MEMO_COUNT = 4096,
    MEMO_IDS = 8,
    MEMO_NAME_SIZE = 96,
    KELVIN_SIGN = 0x212A,
    LONG_S = 0x17F
};

/* Clues of similar lengths are hashed by equally long ends, to save probes at each character. */
static const struct tier {
    unsigned end;
    unsigned lengths; /* bit 0 stands for 1 */
} tiers[] = {{1, 0x01}, {2, 0x02}, {3, 0x0C}, {5, 0x70}, {8, 0x80}};

typedef struct clue_items {
    id_list list;
    uint64_t clue;
} clue_items;

typedef struct sieve_memo {
    const sieve *items;
    size_t name_size;
    uint8_t name[MEMO_NAME_SIZE];
    id_list picked;
    size_t ids[MEMO_IDS];
} sieve_memo;

/* Chinese, Japanese and Korean, which have no case. */
static bool is_east_asian(uint32_t code_point)
{
    return (code_point >= 0x3000 && code_point < 0xA000) ||
           (code_point >= 0xAC00 && code_point < HIGH_SURROGATE);
}

/* The same for all the cases of a character. */
static inline uint8_t symbol_of(uint32_t code_point)
{
    /* Without a branch, which each slash of a class name would mispredict. */
    if (code_point < 0x80) {
        int ascii = (int)code_point;
        return (uint8_t)((ascii | ('a' - 'A')) + (ascii == '/') * ('.' - '/') +
                         (ascii == '$') * ('.' - '$'));
    }
    if (code_point == KELVIN_SIGN || code_point == LONG_S)
        return code_point == LONG_S ? 's' : 'k';
    return is_east_asian(code_point) ? (uint8_t)(code_point | 0x80) : 1;
}

static unsigned length_of(uint64_t clue)
{
    return CLUE_LENGTH - (unsigned)__builtin_clzll(clue) / 8;
}

static inline uint64_t end_of(uint64_t run, unsigned length)
{
    return run & UINT64_MAX >> 8 * (CLUE_LENGTH - length);
}

static inline size_t hash_of_end(uint64_t run, unsigned length)
{
    return (size_t)(end_of(run, length) * 0x9E3779B97F4A7C15U >> (64 - END_HASH_BITS));
}

static clue_items *items_with(const sieve *items, uint64_t clue)
{
    return map_find(&items->by_clue, cpool_bytes_at(&clue, sizeof clue));
}

static void push(id_list *list, size_t id)
{
    ARRAY_PUSH(list->ids, list->count, list->capacity, id);
}

clue_choice choice_start(sieve *owner)
{
    return (clue_choice){.owner = owner, .start = owner->clue_count, .chance = INFINITY};
}

/* Of equals the later wins, since names share their beginnings. */
void choice_absorb(clue_choice *choice, const clue_choice *part, bool is_required)
{
    sieve *owner = choice->owner;
    size_t count = owner->clue_count - part->start;

    owner->clue_count = part->start;
    if (!is_required || count == 0 || part->chance > choice->chance)
        return;
    memmove(owner->clues + choice->start, owner->clues + part->start, count * sizeof(uint64_t));
    owner->clue_count = choice->start + count;
    choice->chance = part->chance;
}

/* A clue that other items have is worth less: it would pick them all. */
static void offer_run(clue_choice *choice)
{
    sieve *owner = choice->owner;
    const clue_items *others = items_with(owner, choice->run);
    clue_choice part = choice_start(owner);

    part.chance = (double)(others ? others->list.count + 1 : 1) / (1 << 2 * length_of(choice->run));
    ARRAY_PUSH(owner->clues, owner->clue_count, owner->clue_capacity, choice->run);
    choice_absorb(choice, &part, true);
}

void choice_add_character(clue_choice *choice, uint32_t code_point)
{
    if (choice->run != 0 && length_of(choice->run) == CLUE_LENGTH)
        offer_run(choice);
    choice->run = choice->run << 8 | symbol_of(code_point);
}

void choice_break(clue_choice *choice)
{
    if (choice->run != 0)
        offer_run(choice);
    choice->run = 0;
}

void choice_join(clue_choice *first, const clue_choice *second)
{
    first->chance += second->chance;
    if (isinf(first->chance))
        first->owner->clue_count = first->start;
}

static void note_length(sieve *items, uint64_t clue)
{
    unsigned bit = 1U << (length_of(clue) - 1);

    items->all_lengths |= bit;
    for (size_t i = 0; items->lengths && i < COUNT_OF(tiers); i++)
        items->lengths[hash_of_end(clue, tiers[i].end)] |= (uint8_t)(bit & tiers[i].lengths);
}

void sieve_add(sieve *items, size_t id)
{
    push(&items->all, id);
    if (id >= items->id_limit)
        items->id_limit = id + 1;
    if (items->all.count == SIEVE_FEW + 1) {
        items->lengths = must_allocate_zeroed(1U << END_HASH_BITS, 1);
        for (size_t i = 0; i < items->by_clue.count; i++)
            note_length(items, ((const clue_items *)items->by_clue.records[i])->clue);
    }
    if (items->clue_count == 0)
        push(&items->clueless, id);
    while (items->clue_count > 0) {
        uint64_t clue = items->clues[--items->clue_count];
        clue_items *known = items_with(items, clue);

        if (!known)
            known = map_add(&items->by_clue, cpool_bytes_at(&clue, sizeof clue), sizeof *known);
        known->clue = clue;
        push(&known->list, id);
        note_length(items, clue);
    }
}

void sieve_add_glob(sieve *items, size_t id, const char *glob)
{
    encoded_text text = from_c_string(glob);
    clue_choice choice = choice_start(items);

    choice_add_character(&choice, '.');
    for (size_t offset = 0; offset < text.length;) {
        uint32_t code_point = cpool_next_code_point(text, &offset);

        if (code_point == '*' || code_point == '?')
            choice_break(&choice);
        else
            choice_add_character(&choice, code_point);
    }
    choice_add_character(&choice, '.');
    choice_break(&choice);
    sieve_add(items, id);
}

void sieve_free(sieve *items)
{
    for (size_t i = 0; i < items->by_clue.count; i++)
        free(((clue_items *)items->by_clue.records[i])->list.ids);
    map_free(&items->by_clue);
    free(items->all.ids);
    free(items->clueless.ids);
    free(items->lengths);
    free(items->clues);
}

static void pick_all(const id_list *list, sieve_scratch *scratch)
{
    for (size_t i = 0; i < list->count; i++) {
        size_t id = list->ids[i];

        if (scratch->last_round[id] != scratch->round)
            push(&scratch->picked, id);
        scratch->last_round[id] = scratch->round;
    }
}

/* Picks the items that have an end of the run, of one of these lengths, as a clue. */
static void pick_by_ends(const sieve *items, uint64_t run, unsigned lengths, sieve_scratch *scratch)
{
    for (; lengths != 0; lengths &= lengths - 1) {
        const clue_items *found =
            items_with(items, end_of(run, (unsigned)__builtin_ctz(lengths) + 1));

        if (found)
            pick_all(&found->list, scratch);
    }
}

/* Returns the run with one more character. */
static inline __attribute__((always_inline)) uint64_t
advance(const sieve *items, uint64_t run, uint8_t symbol, sieve_scratch *scratch)
{
    unsigned lengths = 0;

    run = run << 8 | symbol;
#pragma GCC unroll 5
    for (size_t i = 0; i < COUNT_OF(tiers); i++) {
        if (items->all_lengths & tiers[i].lengths)
            lengths |= items->lengths[hash_of_end(run, tiers[i].end)] & tiers[i].lengths;
    }
    if (lengths != 0)
        pick_by_ends(items, run, lengths, scratch);
    return run;
}

const id_list *sieve_sift(const sieve *items, encoded_text text, sieve_scratch *scratch)
{
    const uint8_t *bytes = text.data;

    if (scratch->capacity < items->id_limit)
        scratch->last_round = must_grow_zeroed(scratch->last_round, &scratch->capacity,
                                               items->id_limit, sizeof(size_t));
    scratch->round++;
    scratch->picked.count = 0;
    pick_all(&items->clueless, scratch);
    uint64_t run = advance(items, 0, '.', scratch);
    for (size_t offset = 0; offset < text.length;) {
        size_t next = offset;

        if (bytes[offset] < 0x80) {
            run = advance(items, run, symbol_of(bytes[offset++]), scratch);
            continue;
        }
        run = advance(items, run, symbol_of(cpool_next_code_point(text, &next)), scratch);
        offset = next;
    }
    advance(items, run, '.', scratch);
    return &scratch->picked;
}

const id_list *sieve_recall(const sieve *items, cpool_bytes name, sieve_scratch *scratch)
{
    if (!scratch->memos)
        scratch->memos = must_allocate_zeroed(MEMO_COUNT, sizeof *scratch->memos);
    sieve_memo *memo = &scratch->memos[cpool_hash_name(name, (uintptr_t)items) % MEMO_COUNT];
    if (memo->items == items &&
        cpool_bytes_equal(cpool_bytes_at(memo->name, memo->name_size), name))
        return &memo->picked;

    const id_list *picked = sieve_sift(items, from_mutf8(name), scratch);
    if (name.size == 0 || name.size > MEMO_NAME_SIZE || picked->count > MEMO_IDS)
        return picked;
    memo->items = items;
    memo->name_size = name.size;
    memcpy(memo->name, name.data, name.size);
    memo->picked = (id_list){.ids = memo->ids, .count = picked->count};
    for (size_t i = 0; i < picked->count; i++)
        memo->ids[i] = picked->ids[i];
    return picked;
}

void sieve_scratch_release(sieve_scratch *scratch)
{
    free(scratch->memos);
    free(scratch->picked.ids);
    free(scratch->last_round);
}
