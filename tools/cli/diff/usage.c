/*
 * Compares the strings and references that each member uses. How often it uses one does not count,
 * since compilers copy `finally` blocks differently.
 */
#include "cli/diff/compare.h"
#include "support/memory.h"
#include <stdlib.h>

/* A use that the other version lacks. */
typedef struct lone_use {
    const fact *fact;
    cpool_bytes owner; /* of a reference */
    uint64_t value;    /* with that owner */
    bool is_offset;
    struct lone_use *next_alike;
} lone_use;

typedef struct sighting {
    keyed key;
    bool is_in[SIDES];
    bool is_listed;
    lone_use *waiting;
} sighting;

typedef struct usage {
    comparer *work;
    class_pair *pair;
    name_map uses;
    name_map members;
    lone_use *lone[SIDES];
    size_t counts[SIDES];
} usage;

static sighting *sight(usage *both, name_map *map, uint64_t key)
{
    return keyed_item(map, key, sizeof(sighting), &both->work->scratch);
}

static bool is_seen(const name_map *map, uint64_t key, side which)
{
    const sighting *seen = keyed_find(map, key);

    return seen && seen->is_in[which];
}

/* Both are seeded hashes already. The factor keeps the sum from being symmetric. */
static uint64_t use_key(uint64_t value, uint64_t place)
{
    return value + 3 * place;
}

/* The number of facts from `start` on that have one place. */
static size_t stretch_at(const fact_list *list, size_t start)
{
    size_t end = start;

    while (end < list->count && list->facts[end].place == list->facts[start].place)
        end++;
    return end - start;
}

typedef struct place_summary {
    keyed key;
    uint64_t sums[SIDES];
} place_summary;

static uint64_t sum_of_facts(const fact_list *list)
{
    uint64_t sum = 0;

    for (size_t i = 0; i < list->count; i++)
        sum += list->facts[i].value * (list->facts[i].place | 1);
    return sum;
}

/* Most members are as they were, which a sum shows faster than a look-up for each fact. */
static void drop_equal_members(comparer *work)
{
    name_map places = {0};

    for (side which = OLD; which < SIDES; which++) {
        const fact_list *list = &work->facts[which];

        for (size_t i = 0; i < list->count;) {
            place_summary *summary =
                keyed_item(&places, list->facts[i].place, sizeof *summary, &work->scratch);

            for (size_t end = i + stretch_at(list, i); i < end; i++)
                summary->sums[which] += list->facts[i].value;
        }
    }
    for (side which = OLD; which < SIDES; which++) {
        fact_list *list = &work->facts[which];
        size_t kept = 0;

        for (size_t i = 0, size; i < list->count; i += size) {
            const place_summary *summary = keyed_find(&places, list->facts[i].place);

            size = stretch_at(list, i);
            if (summary->sums[OLD] == summary->sums[NEW])
                continue;
            memmove(list->facts + kept, list->facts + i, size * sizeof(fact));
            kept += size;
        }
        list->count = kept;
    }
}

static void sight_facts(usage *both, side which)
{
    const fact_list *list = &both->work->facts[which];

    for (size_t i = 0; i < list->count; i++) {
        const fact *use = &list->facts[i];

        sight(both, &both->uses, use_key(use->value, use->place))->is_in[which] = true;
        if (use->idiom != IDIOM_NONE)
            sight(both, &both->uses, use_key(use->idiom, use->place))->is_in[which] = true;
    }
}

/* False if it lies inside the input. `is_inside` remembers that for each constant. */
static bool trace_reference(usage *both, side which, lone_use *lone, bool *is_inside)
{
    unsigned constant = lone->fact->constant;
    cpool_member_ref ref = referent_of_fact(&both->pair->copies[which]->stored->file, constant);
    const uint8_t *named = ref.class_name.data;

    is_inside[constant] = !lies_outside(&both->work->all->inputs[which], &ref);
    lone->owner = ref.class_name;
    if (ref.class_name.data != named)
        lone->value = hash_reference(&ref, &both->work->scratch);
    return !is_inside[constant];
}

static void find_lone_uses(usage *both, side which)
{
    cpool_arena *arena = &both->work->scratch;
    const fact_list *list = &both->work->facts[which];
    side other = other_than(which);

    if (list->count == 0)
        return;
    size_t constants = both->pair->copies[which]->stored->file.constant_count;
    bool *is_inside = must_exist(cpool_arena_array(arena, constants, sizeof *is_inside));
    both->lone[which] = must_exist(cpool_arena_allocate(arena, list->count * sizeof(lone_use)));
    for (const fact *use = list->facts; use < list->facts + list->count; use++) {
        lone_use lone = {use, .value = use->value};

        if (is_inside[use->constant] ||
            (use->idiom && is_seen(&both->uses, use_key(use->idiom, use->place), other)))
            continue;
        sighting *seen = sight(both, &both->uses, use_key(use->value, use->place));
        if (seen->is_in[other] || seen->is_listed)
            continue;
        seen->is_listed = true;
        if (use->text.data || trace_reference(both, which, &lone, is_inside))
            both->lone[which][both->counts[which]++] = lone;
    }
}

static void sight_members(usage *both, side which)
{
    const stored_class *owner = both->pair->copies[which]->stored;
    const cpool_classfile *file = &owner->file;

    sight(both, &both->members, 0)->is_in[which] = true; /* the class itself */
    for (size_t i = 0; i < (size_t)file->field_count + file->method_count; i++) {
        const cpool_member *member =
            i < file->field_count ? &file->fields[i] : &file->methods[i - file->field_count];

        sight(both, &both->members, hash_member(owner, member, &both->work->scratch))
            ->is_in[which] = true;
    }
}

/*
 * A use has only moved if it left a member that is gone, or came to one that is new: `which` is
 * the side of that member. Between two members that stay, a move is a change. With SIDES, the
 * place is the same, and the reference only goes through another heir of its owner.
 */
static void offset_moves(usage *both, side which)
{
    side from = which == SIDES ? OLD : which, to = other_than(from);
    name_map lines = {0};

    for (size_t i = both->counts[from]; i-- > 0;) {
        lone_use *use = &both->lone[from][i];
        uint64_t place = use->fact->place;

        if (use->is_offset || (which != SIDES && is_seen(&both->members, place, to)))
            continue;
        sighting *line = sight(both, &lines, use_key(use->value, which == SIDES ? place : 0));
        use->next_alike = line->waiting;
        line->waiting = use;
    }
    for (lone_use *use = both->lone[to]; use < both->lone[to] + both->counts[to]; use++) {
        uint64_t place = which == SIDES ? use->fact->place : 0;
        sighting *line = keyed_find(&lines, use_key(use->value, place));

        if (use->is_offset || !line || !line->waiting)
            continue;
        use->is_offset = line->waiting->is_offset = true;
        line->waiting = line->waiting->next_alike;
    }
}

static void load_lines(comparer *work, const cpool_classfile *file, const cpool_member *method)
{
    cpool_code code;

    cpool_member_code(file, method, &code);
    work->lines = must_grow(work->lines, &work->line_capacity, UINT16_MAX + 1, sizeof(int32_t));
    cpool_code_lines(file, &code, work->lines);
    work->lined_size = code.bytecode.size;
    work->lined_method = method;
}

static void report_use(usage *both, side which, const lone_use *lone)
{
    comparer *work = both->work;
    const fact *use = lone->fact;
    change found = {use->text.data ? WHAT_STRING : WHAT_REFERENCE, (change_kind)which,
                    (site){use->member, use->is_method, CPOOL_NO_LINE},
                    .text = use->text.data ? use->text : lone->owner, .constant = use->constant};

    if (use->is_joined)
        found.text.data =
            must_exist(cpool_arena_copy(&work->results, use->text.data, use->text.size));
    if (use->is_in_code && work->lined_method != use->member)
        load_lines(work, &both->pair->copies[which]->stored->file, use->member);
    if (use->is_in_code && use->pc < work->lined_size)
        found.site.line = work->lines[use->pc];
    add_change(work, both->pair, found);
}

static void report_uses(usage *both, bool are_strings)
{
    for (side which = OLD; which < SIDES; which++) {
        for (size_t i = 0; i < both->counts[which]; i++) {
            const lone_use *use = &both->lone[which][i];

            if (!use->is_offset && (use->fact->text.data != NULL) == are_strings)
                report_use(both, which, use);
        }
    }
}

static void read_facts(comparer *work, class_pair *pair, side which)
{
    fact_list *list = &work->facts[which];

    list->count = 0;
    if (!pair->copies[which])
        return;
    find_facts(list, pair->copies[which]->stored, &work->scratch);
    if (list->damage)
        add_change(work, pair,
                   (change){WHAT_DAMAGE, (change_kind)which, .text = cpool_bytes_of(list->damage)});
}

void compare_facts(comparer *work, class_pair *pair)
{
    usage both = {work, .pair = pair};

    read_facts(work, pair, OLD);
    read_facts(work, pair, NEW);
    if (sum_of_facts(&work->facts[OLD]) == sum_of_facts(&work->facts[NEW]))
        return;
    if (pair->copies[OLD] && pair->copies[NEW]) {
        drop_equal_members(work);
        sight_facts(&both, OLD);
        sight_facts(&both, NEW);
    }
    find_lone_uses(&both, OLD);
    find_lone_uses(&both, NEW);
    if (both.counts[OLD] > 0 && both.counts[NEW] > 0) {
        sight_members(&both, OLD);
        sight_members(&both, NEW);
        offset_moves(&both, SIDES);
        offset_moves(&both, OLD);
        offset_moves(&both, NEW);
    }
    report_uses(&both, false);
    report_uses(&both, true);
}
