/* Java spellings of names and descriptors. */
#include "support/spelling.h"

#include "support/escape.h"

#include <cpool/descriptor.h>

static void add_dotted(buffer *out, cpool_bytes name)
{
    size_t start = out->size;

    add_escaped(out, from_mutf8(name));
    for (size_t i = start; i < out->size; i++)
        if (out->data[i] == '/')
            out->data[i] = '.';
}

void add_class_name(buffer *out, cpool_bytes name)
{
    if (cpool_type_dimensions(name) > 0)
        add_type(out, name, SPELL_FULL);
    else
        add_dotted(out, name);
}

void add_simple_name(buffer *out, cpool_bytes name)
{
    size_t package_size = cpool_type_dimensions(name) > 0 ? 0 : cpool_class_name_package(name).size;

    add_class_name(out, cpool_bytes_slice(name, package_size ? package_size + 1 : 0, name.size));
}

void add_type(buffer *out, cpool_bytes type, spelling style)
{
    size_t dimensions = cpool_type_dimensions(type);
    cpool_bytes element = cpool_type_element_class(type);
    const char *primitive =
        type.size == dimensions + 1 ? cpool_primitive_name(type.data[dimensions]) : NULL;

    if (primitive) {
        buffer_add_string(out, primitive);
    } else if (element.data) {
        cpool_bytes package = cpool_class_name_package(element);
        if (style == SPELL_SHORT && cpool_bytes_is(package, "java/lang"))
            element = cpool_bytes_slice(element, package.size + 1, element.size);
        add_dotted(out, element);
    } else {
        add_escaped(out, from_mutf8(type));
        return;
    }
    while (dimensions-- > 0)
        buffer_add_string(out, "[]");
}

void add_parameters(buffer *out, cpool_bytes descriptor, spelling style)
{
    cpool_bytes rest = cpool_descriptor_parameters(descriptor);
    cpool_bytes type;

    if (!rest.data) {
        add_escaped(out, from_mutf8(descriptor));
        return;
    }
    buffer_add_char(out, '(');
    for (bool first = true; cpool_type_next(&rest, &type); first = false) {
        if (!first)
            buffer_add_string(out, ", ");
        add_type(out, type, style);
    }
    buffer_add_char(out, ')');
}

void add_member(buffer *out, cpool_bytes owner, cpool_bytes name, cpool_bytes descriptor,
                spelling style)
{
    bool is_method = cpool_bytes_starts_with(descriptor, "(");
    cpool_bytes type = is_method ? cpool_descriptor_result(descriptor) : descriptor;

    if (type.size > 0) {
        add_type(out, type, style);
        buffer_add_char(out, ' ');
    }
    if (owner.size > 0) {
        add_class_name(out, owner);
        buffer_add_char(out, '.');
    }
    add_escaped(out, from_mutf8(name));
    if (is_method)
        add_parameters(out, descriptor, style);
}
