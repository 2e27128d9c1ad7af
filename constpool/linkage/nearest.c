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

typedef struct ranking {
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

static void rank_members(ranking *rank, const cpool_class *type)
{
    bool is_method = cpool_bytes_starts_with(rank->descriptor, "(");
    const cpool_declaration *members = is_method ? type->methods : type->fields;
    size_t count = is_method ? type->method_count : type->field_count;

    for (size_t i = 0; i < count; i++) {
        if (!cpool_bytes_equal(cpool_declaration_name(&members[i]), rank->name))
            continue;

        /* Between equals, what was written beats what the compiler added. */
        unsigned distance =
            2 * distance_between(cpool_declaration_descriptor(&members[i]), rank->descriptor) +
            ((members[i].flags & CPOOL_ACC_SYNTHETIC) != 0);
        if (distance < rank->best_distance) {
            rank->best = &members[i];
            rank->best_distance = distance;
        }
    }
}

const cpool_declaration *cpool_nearest_member(const cpool_class *type, cpool_bytes name,
                                              cpool_bytes descriptor)
{
    ranking rank = {name, descriptor, NULL, UINT_MAX};

    rank_members(&rank, type);
    if (cpool_bytes_is(name, "<init>"))
        return rank.best;
    for (const cpool_class *above = type->super; above; above = above->super)
        rank_members(&rank, above);
    for (const cpool_interface_list *node = type->all_interfaces; node; node = node->next)
        rank_members(&rank, node->type);
    return rank.best;
}
