/* The spellings of a class's name, and whose name it is. */
#include "interp/runtime/class_names.h"

#include "support/escape.h"
#include "support/memory.h"

#include <cpool/descriptor.h>

void add_binary_name(buffer *out, cpool_bytes name)
{
    for (size_t i = 0; i < name.size; i++)
        buffer_add_char(out, (char)(name.data[i] == '/' ? '.' : name.data[i]));
}

void add_internal_name(buffer *out, encoded_text name)
{
    size_t start = out->size;

    add_mutf8(out, name);
    for (size_t i = start; i < out->size; i++) {
        if (out->data[i] == '.')
            out->data[i] = '/';
    }
}

const cpool_class *innermost_element(const vm_class *type)
{
    while (type->component)
        type = type->component;
    return type->loaded;
}

bool has_private_name(const vm_class *type)
{
    const cpool_class *element = innermost_element(type);

    if (!element->is_platform || element->primitive)
        return false;
    for (size_t i = 0; i < element->interface_count; i++) {
        if (cpool_bytes_is(element->interfaces[i]->name, "cpool/NamedAsInJdk"))
            return false;
    }
    return !(element->flags & CPOOL_ACC_PUBLIC) || cpool_bytes_starts_with(element->name, "cpool/");
}
