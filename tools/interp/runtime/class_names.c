/* The spellings of a class's name, and whose name it is. */
#include "interp/runtime/class_names.h"

#include "classfile/base/text.h"
#include "support/escape.h"

void vm_add_binary_name(buffer *out, cpool_bytes name)
{
    char *room = buffer_reserve(out, name.size);

    buffer_add_bytes(out, name);
    cpool_replace_all(room, name.size, '/', '.');
}

void vm_add_internal_name(buffer *out, encoded_text name)
{
    size_t start = out->size;

    add_mutf8(out, name);
    cpool_replace_all(out->data + start, out->size - start, '.', '/');
}

const cpool_class *vm_innermost_element(const vm_class *type)
{
    while (type->component)
        type = type->component;
    return type->loaded;
}

bool vm_has_private_name(const vm_class *type)
{
    const cpool_class *element = vm_innermost_element(type);

    if (!element->is_platform || element->primitive)
        return false;
    for (size_t i = 0; i < element->interface_count; i++) {
        if (cpool_bytes_is(element->interfaces[i]->name, "cpool/NamedAsInJdk"))
            return false;
    }
    return !(element->flags & CPOOL_ACC_PUBLIC) || cpool_bytes_starts_with(element->name, "cpool/");
}
