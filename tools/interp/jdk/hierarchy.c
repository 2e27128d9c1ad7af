/*
 * Searches the recording that tools/dev/conformance/strings/record-hierarchy makes. Its lines are
 * sorted, and read "NAME SUPERCLASS RELEASES": "-" marks an interface, and the set is hexadecimal.
 */
#include "interp/jdk/hierarchy.h"

#include "constpool/execution.h"
#include "interp/jdk/known_names.h"
#include "interp/runtime/class_names.h"

#include <cpool/attributes.h>
#include <stdlib.h>
#include <string.h>

extern const unsigned char embedded_hierarchy_txt[];
extern const size_t embedded_hierarchy_txt_size;

enum {
    HEXADECIMAL = 16
};

static cpool_bytes word_at(const char *text)
{
    return cpool_bytes_at(text, strcspn(text, " "));
}

static const char *after(cpool_bytes word)
{
    return (const char *)word.data + word.size + 1;
}

/* The first line whose name is not less than this one. */
static const char *first_line_from(cpool_bytes name, const char *low, const char *high)
{
    while (low < high) {
        const char *line = low + (high - low) / 2;
        while (line > low && line[-1] != '\n')
            line--;
        if (strncmp(line, (const char *)name.data, name.size) < 0)
            low = line + strcspn(line, "\n") + 1;
        else
            high = line;
    }
    return low;
}

static cpool_class_kind outline(void *context, cpool_bytes name, cpool_bytes *super)
{
    const vm *machine = context;
    const char *start = (const char *)embedded_hierarchy_txt;
    const char *end = start + embedded_hierarchy_txt_size;

    for (const char *line = first_line_from(name, start, end);
         line < end && cpool_bytes_equal(word_at(line), name); line += strcspn(line, "\n") + 1) {
        *super = word_at(after(word_at(line)));
        if (strtoul(after(*super), NULL, HEXADECIMAL) & machine->rules.release)
            return cpool_bytes_is(*super, "-") ? CPOOL_KIND_INTERFACE : CPOOL_KIND_CLASS;
    }
    return CPOOL_KIND_UNLOADABLE;
}

/* The JVM would have loaded the class, and so interned its constants and perhaps its name. */
static void on_stranded(void *context, const cpool_class *type)
{
    vm *machine = context;
    const cpool_classfile *file = &type->file;
    buffer name = {0};

    for (size_t i = 0; i < file->field_count; i++) {
        unsigned index = cpool_member_constant_value(file, &file->fields[i]);
        if ((file->fields[i].access_flags & CPOOL_ACC_STATIC) &&
            cpool_constant_tag(file, index) == CPOOL_TAG_STRING)
            vm_add_known_name(machine, cpool_constant_string(file, index));
    }
    vm_add_binary_name(&name, type->name);
    if (vm_follows(machine, RULE_LOADED_CLASS_NAMES_ARE_INTERNED))
        vm_add_known_name(machine, buffer_bytes(&name));
    buffer_free(&name);
}

void vm_fill_library_gaps(vm *machine)
{
    cpool_platform_fill_gaps(machine->platform, (platform_gaps){machine, outline, on_stranded});
}
