/* Types from descriptors and Class constants, and in words. */
#include "classfile/verify/verifier.h"

#include <cpool/descriptor.h>
#include <stdio.h>

vtype cpool_primitive_array(const verifier *v, int letter, unsigned dimensions)
{
    /* Java 8 infers with one type for boolean[] and byte[]. */
    if (letter == 'Z' && v->infers && v->release <= 8)
        letter = 'B';
    return (vtype){NULL, (uint32_t)letter, (uint16_t)dimensions, TYPE_REFERENCE};
}

vtype cpool_read_type(const verifier *v, const uint8_t **descriptor)
{
    const uint8_t *at = *descriptor;

    while (*at == '[')
        at++;
    unsigned dimensions = (unsigned)(at - *descriptor);
    int letter = *at++;
    *descriptor = at;
    if (letter == 'L') {
        const uint8_t *file_end = v->file->bytes.data + v->file->bytes.size;
        const uint8_t *end = memchr(at, ';', (size_t)(file_end - at));

        *descriptor = end + 1;
        return array_type(class_type(cpool_bytes_at(at, (size_t)(end - at))), dimensions);
    }
    return dimensions == 0 ? primitive_type(letter) : cpool_primitive_array(v, letter, dimensions);
}

vtype cpool_type_of_class(const verifier *v, unsigned index)
{
    cpool_bytes name = cpool_constant_class_name(v->file, index);

    return name.size != 0 && name.data[0] == '[' ? cpool_read_type(v, &name.data)
                                                 : class_type(name);
}

phrase cpool_type_phrase(vtype type)
{
    static const char *const words[] = {
        [TYPE_TOP] = "an unusable value",
        [TYPE_INT] = "int",
        [TYPE_FLOAT] = "float",
        [TYPE_DOUBLE] = "double",
        [TYPE_LONG] = "long",
        [TYPE_NULL] = "null",
        [TYPE_UNINITIALIZED_THIS] = "an uninitialized this",
        [TYPE_UNINITIALIZED] = "an uninitialized object",
        [TYPE_SECOND_HALF] = "half of a long or double",
        [TYPE_RETURN_ADDRESS] = "a return address",
    };
    const char *word =
        type.kind == TYPE_REFERENCE ? cpool_primitive_name(type.number) : words[type.kind];
    phrase out = cpool_dotted(type.name ? name_of(type) : cpool_bytes_of(word));

    for (unsigned i = 0; i < type.dimensions && out.size + sizeof "[]" <= sizeof out.text; i++)
        out.size += (size_t)sprintf(out.text + out.size, "[]");
    return out;
}
