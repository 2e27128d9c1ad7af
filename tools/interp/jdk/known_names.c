/*
 * Names from the program that a JVM interns for its own use. Like the start-up strings, they enter
 * the StringTable only if the program asks for their text.
 */
#include "interp/jdk/known_names.h"

#include "interp/runtime/intern.h"

typedef struct known_name {
    cpool_text text;
    const struct known_name *next;
} known_name;

/* Every intern() looks here, so this reads only three characters. */
static size_t bucket_of(cpool_text text)
{
    const size_t multiplier = 31;
    size_t hash = text.length;

    if (text.length > 0) {
        hash = hash * multiplier + cpool_text_at(text, 0);
        hash = hash * multiplier + cpool_text_at(text, text.length / 2);
        hash = hash * multiplier + cpool_text_at(text, text.length - 1);
    }
    return hash % KNOWN_NAME_BUCKETS;
}

bool is_known_name(const vm *machine, cpool_text text)
{
    const known_name *name = machine->known_names[bucket_of(text)];

    while (name && !cpool_text_equal(name->text, text))
        name = name->next;
    return name != NULL;
}

void add_known_name(vm *machine, cpool_bytes name)
{
    cpool_text text = lasting_text(machine, name);

    if (is_known_name(machine, text))
        return;
    known_name *added = machine_allocate(machine, 1, sizeof *added);
    *added = (known_name){text, machine->known_names[bucket_of(text)]};
    machine->known_names[bucket_of(text)] = added;
}

void add_reflected_names(vm *machine, const vm_class *type, bool only_public)
{
    for (size_t i = 0; i < type->loaded->method_count; i++) {
        const cpool_method *method = &type->loaded->methods[i];
        cpool_bytes name = cpool_declaration_name(method);
        if ((!only_public || (method->flags & CPOOL_ACC_PUBLIC)) &&
            !cpool_bytes_starts_with(name, "<"))
            add_known_name(machine, name);
    }
}
