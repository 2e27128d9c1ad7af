/* The spellings of a class's name, and whose name it is. */
#include "interp/runtime/class_names.h"

#include "classfile/base/text.h"
#include "constpool/resolve/access.h"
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

const char *vm_binary_name(const vm_class *type)
{
    if (!type->binary_name) {
        buffer name = {0};

        vm_add_binary_name(&name, type->name);
        ((vm_class *)type)->binary_name = vm_keep_text(type->machine, &name);
    }
    return type->binary_name;
}

bool vm_has_private_name(const vm_class *type)
{
    const cpool_class *element = element_of(type->loaded);

    if (!element->is_platform || element->primitive)
        return false;
    for (size_t i = 0; i < element->interface_count; i++) {
        if (cpool_bytes_is(element->interfaces[i]->name, "cpool/NamedAsInJdk"))
            return false;
    }
    return !(element->flags & CPOOL_ACC_PUBLIC) || cpool_bytes_starts_with(element->name, "cpool/");
}
