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
static inline uint16_t *box_reports_of(instruction *at, const slot *operands)
{
    const cpool_object *left = operands[0].as.object;
    const cpool_object *right = operands[1].as.object;

    return &at->box_reports[left == right ? 2 : boxes_are_equal(left, right)];
}

static inline bool is_comparison_wanted(const vm *machine, instruction *at, const slot *operands)
{
    if (holds_box(&operands[0]) && holds_box(&operands[1]))
        return *box_reports_of(at, operands) < MOST_BOX_REPORTS;
    return holds_string(machine, &operands[0]) || holds_string(machine, &operands[1]);
}

static inline bool is_line_wanted(const vm *machine)
{
    return machine->observer->awaits_line || machine->rules.consulted;
}

#endif
