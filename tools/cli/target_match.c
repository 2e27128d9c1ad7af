/* Compares names and descriptors from a class file with a target. */
#include "cli/target.h"

#include "text/glob.h"
#include "text/spelling.h"
#include <cpool/descriptor.h>

static void join_with_dots(buffer *name)
{
    for (size_t i = 0; i < name->size; i++) {
        if (name->data[i] == '$' || name->data[i] == '/')
            name->data[i] = '.';
    }
}

bool target_has_class(const target *wanted, cpool_bytes name, buffer *scratch)
{
    if (name.size == 0)
        return false;
    scratch->size = 0;
    if (wanted->any_package)
        buffer_add_char(scratch, '.'); /* its glob starts with "*." */
    buffer_add_bytes(scratch, name);
    join_with_dots(scratch);
    return glob_matches(wanted->class_glob, buffer_bytes(scratch));
}

bool target_has_member_name(const target *wanted, cpool_bytes name)
{
    return wanted->member_glob && name.size > 0 && glob_matches(wanted->member_glob, name);
}

/* What was written may leave out the package. */
static bool is_type(cpool_bytes written, cpool_bytes type, buffer *scratch)
{
    scratch->size = 0;
    buffer_add_char(scratch, '.');
    add_type(scratch, type, SPELL_FULL);
    join_with_dots(scratch);
    if (scratch->size <= written.size)
        return false;
    const char *start = scratch->data + scratch->size - written.size;
    return start[-1] == '.' && memcmp(start, written.data, written.size) == 0;
}

static bool are_parameters(const char *written, cpool_bytes parameters, buffer *scratch)
{
    cpool_bytes type;

    for (const char *comma; (comma = strchr(written, ',')); written = comma + 1) {
        if (!cpool_type_next(&parameters, &type) ||
            !is_type(cpool_bytes_at(written, (size_t)(comma - written)), type, scratch))
            return false;
    }
    return parameters.size == 0;
}

bool target_has_descriptor(const target *wanted, cpool_bytes descriptor, buffer *scratch)
{
    bool is_method = cpool_bytes_starts_with(descriptor, "(");

    if (wanted->parameters &&
        !(is_method &&
          are_parameters(wanted->parameters, cpool_descriptor_parameters(descriptor), scratch)))
        return false;
    return !wanted->result ||
           is_type(cpool_bytes_of(wanted->result),
                   is_method ? cpool_descriptor_result(descriptor) : descriptor, scratch);
}
