/* Where a box came from, and what its class's cache has to do with it. */
#include "explain/boxes.h"

#include "support/spelling.h"

#include <inttypes.h>

static bool is_in_cache_range(const cpool_object *box)
{
    const vm_field *field = class_of(box)->boxed;
    int64_t value = field_at(box, field->offset)->integer;
    int64_t lowest;
    int64_t highest;

    return cpool_bytes_is(field->descriptor, "Z") ||
           (find_cache_range(class_of(box), &lowest, &highest) && value >= lowest &&
            value <= highest);
}

static bool is_made_by_new(const operand *subject)
{
    return subject->source && subject->source->instruction.opcode == CPOOL_OP_NEW;
}

static bool is_from_value_of(const operand *subject)
{
    cpool_member_ref called = called_at(subject->source);

    return cpool_bytes_is(called.name, "valueOf") &&
           cpool_bytes_equal(called.class_name, class_of(subject->box)->name);
}

void add_box_provenance(buffer *out, const explain_context *context, const operand *subject)
{
    const vm_class *type = class_of(subject->box);
    bool is_cached = is_cached_box(subject->box);
    int64_t lowest;
    int64_t highest;

    add_box(out, subject->box);
    if (is_made_by_new(subject)) {
        buffer_add_string(out, ", made by new ");
        add_simple_name(out, type->name);
        add_where(out, context, subject->source);
        return;
    }
    if (called_at(subject->source).name.data) {
        buffer_add_string(out, is_from_value_of(subject) && !is_cached ? ", made by " : ", from ");
        add_call(out, context, subject->source);
    }
    if (is_cached)
        buffer_add_string(out, ", a cached box");
    else if (is_in_cache_range(subject->box))
        buffer_add_string(out, ", not the cached box");
    else if (find_cache_range(type, &lowest, &highest))
        buffer_add_string(out, is_from_value_of(subject) ? ", for a value outside the cache"
                                                         : ", a value outside the cache");
}

static void add_cache(buffer *out, const vm_class *type, bool is_inside)
{
    int64_t lowest;
    int64_t highest;

    add_simple_name(out, type->name);
    buffer_add_string(out, ".valueOf(), which autoboxing calls, ");
    if (cpool_bytes_is(type->boxed->descriptor, "Z"))
        buffer_add_string(out, "returns Boolean.TRUE or Boolean.FALSE\n");
    else if (!find_cache_range(type, &lowest, &highest))
        buffer_add_string(out, "has no cache; equals() compares the values\n");
    else
        buffer_printf(out, "shares one object for each value from %" PRId64 " to %" PRId64 "%s\n",
                      lowest, highest,
                      is_inside ? " (JLS 5.1.7)" : " only; equals() compares the values");
}

void add_box_note(buffer *notes, const operand *left, const operand *right)
{
    if (!boxes_are_equal(left->box, right->box))
        return;
    if (left->box == right->box) {
        if (is_cached_box(left->box) && (!left->source || left->source != right->source))
            add_cache(notes, class_of(left->box), true);
    } else if (is_made_by_new(left) || is_made_by_new(right)) {
        buffer_add_string(notes, "new always makes another object; equals() compares the values\n");
    } else if (!is_in_cache_range(left->box)) {
        add_cache(notes, class_of(left->box), false);
    }
}
