/* Ranks the members of one name by how far their descriptors are from the one that was wanted. */
#include "constpool/linkage/nearest.h"

#include <cpool/descriptor.h>
#include <limits.h>

/* Another result is the least of changes, so that the same parameters always rank first. */
enum {
    OTHER_RESULT = 1,
    OTHER_PARAMETER = 2,
    EXTRA_PARAMETER = 3
};

enum {
    FEW_MEMBERS = 64, /* So many are quicker to go through than to index. */
    /* Thousands of overloads, all missed, would be quadratic. Past this, only a few are ranked. */
    RANKING_ALLOWANCE = 1000000
};

/* The fields or the methods of a class that have one name, in file order. */
typedef struct namesake {
    cpool_bytes name;
    const cpool_declaration *member;
    struct namesake *next;
} namesake;

typedef struct indexed_class {
    cpool_bytes name;
    name_map fields, methods; /* The first namesake of each name. */
} indexed_class;

typedef struct ranking {
    namesake_index *index;
    cpool_arena *arena;
    cpool_bytes name;
    cpool_bytes descriptor;
    const cpool_declaration *best;
    unsigned best_distance;
} ranking;

static unsigned distance_between(cpool_bytes left, cpool_bytes right)
{
    bool same_result =
        cpool_bytes_equal(cpool_descriptor_result(left), cpool_descriptor_result(right));
    unsigned distance = same_result ? 0 : OTHER_RESULT;

    left = cpool_descriptor_parameters(left);
    right = cpool_descriptor_parameters(right);
    for (;;) {
        cpool_bytes ours, theirs;
        bool has_ours = cpool_type_next(&left, &ours);
        bool has_theirs = cpool_type_next(&right, &theirs);

        if (!has_ours && !has_theirs)
            return distance;
        if (has_ours != has_theirs)
            distance += EXTRA_PARAMETER;
        else if (!cpool_bytes_equal(ours, theirs))
            distance += OTHER_PARAMETER;
    }
}

static bool index_members(name_map *by_name, const cpool_declaration *members, size_t count,
                          cpool_arena *arena)
{
    namesake *all = cpool_arena_array(arena, count, sizeof *all);

    /* Backwards, so that each can take the place of the first. */
    for (size_t i = count; all && i-- > 0;) {
        namesake added = {cpool_declaration_name(&members[i]), &members[i], NULL};
        namesake *first = cpool_map_find(by_name, added.name);

        all[i] = first ? *first : added;
        if (first)
            *first = (namesake){added.name, added.member, &all[i]};
        else if (!cpool_map_add(by_name, &all[i], arena))
            return false;
    }
    return all != NULL;
}

/* NULL if memory runs out. */
static const indexed_class *index_of(const ranking *rank, const cpool_class *type)
{
    indexed_class *known = cpool_map_find(&rank->index->classes, type->name);

    if (known || !(known = cpool_arena_array(rank->arena, 1, sizeof *known)))
        return known;
    known->name = type->name;
    bool ok = index_members(&known->fields, type->fields, type->field_count, rank->arena) &&
              index_members(&known->methods, type->methods, type->method_count, rank->arena) &&
              cpool_map_add(&rank->index->classes, known, rank->arena);
    return ok ? known : NULL;
}

static void rank_member(ranking *rank, const cpool_declaration *member)
{
    /* Between equals, what was written beats what the compiler added. */
    unsigned distance =
        2 * distance_between(cpool_declaration_descriptor(member), rank->descriptor) +
        ((member->flags & CPOOL_ACC_SYNTHETIC) != 0);

    rank->index->ranked++;
    if (distance < rank->best_distance) {
        rank->best = member;
        rank->best_distance = distance;
    }
}

static bool rank_members(ranking *rank, const cpool_class *type)
{
    bool is_method = cpool_bytes_starts_with(rank->descriptor, "(");
    const cpool_declaration *members = is_method ? type->methods : type->fields;
    size_t count = is_method ? type->method_count : type->field_count;

    if (count <= FEW_MEMBERS) {
        for (size_t i = 0; i < count; i++)
            if (cpool_bytes_equal(cpool_declaration_name(&members[i]), rank->name))
                rank_member(rank, &members[i]);
        return true;
    }

    const indexed_class *indexed = index_of(rank, type);
    if (!indexed)
        return false;
    size_t most = rank->index->ranked < RANKING_ALLOWANCE ? count : FEW_MEMBERS;
    const namesake *each =
        cpool_map_find(is_method ? &indexed->methods : &indexed->fields, rank->name);
    for (; each && most > 0; each = each->next, most--)
        rank_member(rank, each->member);
    return true;
}

bool cpool_nearest_member(namesake_index *index, cpool_arena *arena, const cpool_class *type,
                          cpool_bytes name, cpool_bytes descriptor,
                          const cpool_declaration **nearest)
{
    ranking rank = {index, arena, name, descriptor, NULL, UINT_MAX};
    bool ok = rank_members(&rank, type);

    if (!cpool_bytes_is(name, "<init>")) {
        for (const cpool_class *above = type->super; ok && above; above = above->super)
            ok = rank_members(&rank, above);
        for (const cpool_interface_list *node = type->all_interfaces; ok && node; node = node->next)
            ok = rank_members(&rank, node->type);
    }
    *nearest = rank.best;
    return ok;
}
