/* Which reports the observer would pass over. The dispatch loop asks, to spare them their call. */
#ifndef INTERP_REPORTS_H
#define INTERP_REPORTS_H

#include "interp/execution/execute.h"

static inline bool holds_string(const vm *machine, const slot *place)
{
    return place->tag == TAG_REFERENCE && place->as.object &&
           class_of(place->as.object) == machine->string_class;
}

static inline bool holds_box(const slot *place)
{
    return place->tag == TAG_REFERENCE && place->as.object && class_of(place->as.object)->boxed;
}

/* How often the instruction has reported two boxes that relate as these do. */
static inline uint16_t *box_reports_of(instruction *at, const cpool_object *left,
                                       const cpool_object *right)
{
    return &at->box_reports[left == right ? 2 : boxes_are_equal(left, right)];
}

static inline bool is_comparison_wanted(const vm *machine, instruction *at, const slot *left,
                                        const slot *right)
{
    if (holds_box(left) && holds_box(right))
        return *box_reports_of(at, left->as.object, right->as.object) < MOST_BOX_REPORTS;
    return holds_string(machine, left) || holds_string(machine, right);
}

static inline bool is_line_wanted(const vm *machine)
{
    return machine->observer->awaits_line || machine->rules.consulted;
}

#endif
