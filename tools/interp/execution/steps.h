/* The small steps that the dispatch loop's operations are made of. */
#ifndef INTERP_STEPS_H
#define INTERP_STEPS_H

#include "interp/execution/execute.h"
#include "stringtable/heap_private.h"

#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)

/* A slot is written field by field, which the next read can bypass. */
static inline void put_narrow(slot *to, slot_value value, slot_tag tag)
{
    to->as = value;
    to->tag = tag;
}

static inline void put_wide(slot *to, slot_value value, slot_tag tag)
{
    put_narrow(to, value, tag);
    to[1].tag = TAG_SECOND_HALF;
}

static inline void copy_slot(slot *to, const slot *from)
{
    put_narrow(to, from->as, from->tag);
}

static inline void copy_pair(slot *to, const slot *first, const slot *second)
{
    slot kept;

    copy_slot(&kept, second);
    copy_slot(&to[0], first);
    copy_slot(&to[1], &kept);
}

/* The dup_x family: copies the `count` slots above the first `skipped` to below those. */
static inline void duplicate(slot *first, int count, int skipped)
{
    for (int i = count + skipped - 1; i >= 0; i--)
        copy_slot(&first[i + count], &first[i]);
    for (int i = 0; i < count; i++)
        copy_slot(&first[i], &first[i + count + skipped]);
}

/* Brings the thread up to date. An unwritten slot may hold a stale reference, which must go. */
static inline void save_state(vm_thread *thread, vm_frame *frame, instruction *at)
{
    slot *stack = frame->locals + frame->method->code.max_locals;

    frame->at = at;
    thread->frame = frame;
    thread->top = stack + at->depth;
    for (unsigned rest = at->unwritten; UNLIKELY(rest); rest &= rest - 1)
        stack[__builtin_ctz(rest)].tag = TAG_NONE;
}

/* Whether the callee has instructions, and there is room for its frame. */
static inline bool may_enter(const vm_thread *thread, const vm_frame *frame,
                             const vm_method *callee, const slot *arguments)
{
    return LIKELY(callee->instructions) && LIKELY(frame + 1 < thread->frames_end) &&
           LIKELY(thread->slots_end - arguments >= (ptrdiff_t)callee->frame_slots);
}

/* These two give NULL where there is more to do than to take the next bytes of the heap. */

static inline cpool_object *new_object_if_room(vm *machine, const vm_class *type)
{
    if (machine->options.stress)
        return NULL;
    return heap_allocate_alone(machine->heap, type->layout, round_to_word(type->layout->size));
}

static inline cpool_array *new_array_if_room(vm *machine, const vm_class *type, int32_t length)
{
    const cpool_layout *layout = type->layout;

    if (machine->options.stress || (uint32_t)length > UINT16_MAX)
        return NULL;
    cpool_array *array = (cpool_array *)heap_allocate_alone(
        machine->heap, layout, array_size((size_t)length, layout->element_size));
    if (array) {
        array->length = length;
        array->element_size = layout->element_size;
    }
    return array;
}

static inline bool holds_elements(const cpool_array *array, char letter)
{
    char element = class_of(&array->header)->element;
    return element == letter || (letter == 'B' && element == 'Z');
}

static inline bool may_store(const vm *machine, const cpool_array *array, const cpool_object *value)
{
    const vm_class *component = class_of(&array->header)->component;
    return !value || component == machine->object_class ||
           class_is_subtype(class_of(value), component);
}

/* These two remember the last layout, and so the answer for the next object like it. */

static inline bool has_field(const cpool_object *object, instruction *access)
{
    if (UNLIKELY(object->layout != access->seen)) {
        const vm_class *type = class_of(object);
        while (type && type != access->field->owner)
            type = type->super;
        if (!type)
            return false;
        access->seen = object->layout;
    }
    return true;
}

static inline bool is_instance(const cpool_object *object, instruction *test)
{
    if (UNLIKELY(object->layout != test->seen)) {
        test->seen = object->layout;
        test->was_instance = class_is_subtype(class_of(object), test->type);
    }
    return test->was_instance;
}

static inline unsigned outcome_of_longs(int64_t left, int64_t right)
{
    return (unsigned)OUTCOME_LESS << ((left >= right) + (left > right));
}

static inline unsigned outcome_of_doubles(double left, double right)
{
    if (UNLIKELY(__builtin_isunordered(left, right)))
        return OUTCOME_UNORDERED;
    return (unsigned)OUTCOME_LESS << ((left >= right) + (left > right));
}

static inline instruction *table_target(const instruction *at, int32_t key)
{
    uint32_t position = (uint32_t)key - (uint32_t)at->table->cases[0].key;
    return position < at->table->count ? at->table->cases[position].target : at->target;
}

static inline instruction *lookup_target(const instruction *at, int32_t key)
{
    for (size_t low = 0, high = at->table->count; low < high;) {
        const switch_case *middle = &at->table->cases[(low + high) / 2];
        if (middle->key == key)
            return middle->target;
        if (middle->key < key)
            low = (low + high) / 2 + 1;
        else
            high = (low + high) / 2;
    }
    return at->target;
}

#endif
