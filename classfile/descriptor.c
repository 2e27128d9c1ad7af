/* Takes names and descriptors apart. check/grammar.c judges whether they are legal. */
#include <cpool/descriptor.h>

static const cpool_bytes absent = {NULL, 0};

const char *cpool_primitive_name(unsigned letter)
{
    static const char *const names[] = {
        ['B'] = "byte", ['C'] = "char",  ['D'] = "double", ['F'] = "float",   ['I'] = "int",
        ['J'] = "long", ['S'] = "short", ['V'] = "void",   ['Z'] = "boolean",
    };
    return letter < sizeof names / sizeof *names ? names[letter] : NULL;
}

size_t cpool_type_dimensions(cpool_bytes type)
{
    size_t count = 0;

    while (count < type.size && type.data[count] == '[')
        count++;
    return count;
}

bool cpool_type_next(cpool_bytes *rest, cpool_bytes *type)
{
    size_t dimensions = cpool_type_dimensions(*rest);

    if (!rest->data || dimensions == rest->size)
        return false;
    const uint8_t *last = rest->data + dimensions;
    if (*last == 'L')
        last = memchr(last, ';', rest->size - dimensions);
    else if (!cpool_primitive_name(*last))
        return false;
    if (!last)
        return false;

    size_t size = (size_t)(last - rest->data) + 1;
    *type = cpool_bytes_slice(*rest, 0, size);
    *rest = cpool_bytes_slice(*rest, size, rest->size);
    return true;
}

/* The offset of the ')' that ends the parameters, or 0. A class name may hold one too. */
static size_t closing_parenthesis(cpool_bytes descriptor)
{
    cpool_bytes type;

    if (!cpool_bytes_starts_with(descriptor, "("))
        return 0;
    cpool_bytes rest = cpool_bytes_slice(descriptor, 1, descriptor.size);
    while (cpool_type_next(&rest, &type))
        continue;
    return rest.size > 1 && rest.data[0] == ')' ? descriptor.size - rest.size : 0;
}

cpool_bytes cpool_descriptor_parameters(cpool_bytes descriptor)
{
    size_t end = closing_parenthesis(descriptor);
    return end ? cpool_bytes_slice(descriptor, 1, end) : absent;
}

cpool_bytes cpool_descriptor_result(cpool_bytes descriptor)
{
    size_t end = closing_parenthesis(descriptor);
    return end ? cpool_bytes_slice(descriptor, end + 1, descriptor.size) : absent;
}

unsigned cpool_type_slots(cpool_bytes type)
{
    if (type.size == 0 || type.data[0] == 'V')
        return 0;
    return type.data[0] == 'J' || type.data[0] == 'D' ? 2 : 1;
}

unsigned cpool_descriptor_parameter_slots(cpool_bytes descriptor)
{
    cpool_bytes rest = cpool_descriptor_parameters(descriptor);
    cpool_bytes type;
    unsigned slots = 0;

    while (cpool_type_next(&rest, &type))
        slots += cpool_type_slots(type);
    return slots;
}

cpool_bytes cpool_type_element_class(cpool_bytes type)
{
    cpool_bytes element = cpool_bytes_slice(type, cpool_type_dimensions(type), type.size);

    if (!cpool_bytes_starts_with(element, "L") || !cpool_bytes_ends_with(element, ";"))
        return absent;
    return cpool_bytes_slice(element, 1, element.size - 1);
}

cpool_bytes cpool_class_name_element(cpool_bytes name)
{
    return cpool_bytes_starts_with(name, "[") ? cpool_type_element_class(name) : name;
}

cpool_bytes cpool_class_name_package(cpool_bytes name)
{
    size_t end = name.size;

    while (end > 0 && name.data[--end] != '/')
        continue;
    return cpool_bytes_slice(name, 0, end);
}
