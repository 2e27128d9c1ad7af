/* Boxes are not followed as they are made. What matters can be read from them and their class. */
#include "explain/record/recorder.h"
#include "support/spelling.h"

void add_box(buffer *out, const cpool_object *box)
{
    const vm_field *field = class_of(box)->boxed;
    slot value = {.as = *field_at(box, field->offset),
                  .tag = tag_of_type(field->descriptor.data[0])};

    add_simple_name(out, field->owner->name);
    buffer_add_char(out, ' ');
    add_value(out, value, field->descriptor);
}

static const cpool_object *static_value(const vm_class *type, const char *name)
{
    return vm_field_named(type, name)->value.as.object;
}

bool find_cache_range(const vm_class *type, int64_t *lowest, int64_t *highest)
{
    uint8_t letter = type->boxed->descriptor.data[0];

    if (!strchr("BSIJC", letter))
        return false;
    *lowest = letter == 'C' ? 0 : INT8_MIN;
    *highest = INT8_MAX;
    if (letter == 'I') /* java's flags can enlarge this one */
        *highest = *lowest + ((const cpool_array *)static_value(type, "CACHE"))->length - 1;
    return true;
}

bool is_cached_box(const cpool_object *box)
{
    const vm_class *type = class_of(box);
    int64_t lowest;
    int64_t highest;

    if (cpool_bytes_is(type->boxed->descriptor, "Z"))
        return box == static_value(type, "TRUE") || box == static_value(type, "FALSE");
    if (!find_cache_range(type, &lowest, &highest))
        return false;
    int64_t value = field_at(box, type->boxed->offset)->integer;
    cpool_object **cache = cpool_array_elements((const cpool_array *)static_value(type, "CACHE"));
    return value >= lowest && value <= highest && cache[value - lowest] == box;
}
