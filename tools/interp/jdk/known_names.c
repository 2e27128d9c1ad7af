/*
 * Names from the program that a JVM interns for its own use. Like the start-up strings, they enter
 * the StringTable only if the program asks for their text.
 */
#include "interp/jdk/known_names.h"

#include "stringtable/execution.h"
#include "support/memory.h"

#include <stdlib.h>

static cpool_bytes key_of(cpool_text text)
{
    return cpool_bytes_at(text.units, text.length << text.wide);
}

static uint8_t ending_of(cpool_text text)
{
    return text.length ? (uint8_t)(text.length + cpool_text_at(text, text.length - 1)) : 0;
}

bool vm_is_known_name(const vm *machine, cpool_text text)
{
    return machine->startup.has_name_ending[ending_of(text)] &&
           cpool_map_find(&machine->startup.names[text.wide], key_of(text)) != NULL;
}

static void add_key(vm *machine, cpool_text text)
{
    if (!cpool_map_add_name(&machine->startup.names[text.wide], key_of(text), &machine->arena))
        out_of_memory();
}

/* Every intern() looks here, so a name is kept in both widths and no search has to convert. */
void vm_add_known_name(vm *machine, cpool_bytes name)
{
    uint16_t *units = must_allocate(name.size * (sizeof *units + 1));
    cpool_text wide = cpool_text_utf16(units, cpool_mutf8_to_utf16(name, units));

    machine->startup.has_name_ending[ending_of(wide)] = true;
    add_key(machine, wide);
    if (cpool_text_fits_latin1(wide)) {
        cpool_text_copy(units + name.size, false, wide);
        add_key(machine, cpool_text_latin1(units + name.size, wide.length));
    }
    free(units);
}

void vm_add_reflected_names(vm *machine, const vm_class *type, bool only_public)
{
    for (size_t i = 0; i < type->loaded->method_count; i++) {
        const cpool_method *method = &type->loaded->methods[i];
        cpool_bytes name = cpool_declaration_name(method);
        if ((!only_public || (method->flags & CPOOL_ACC_PUBLIC)) &&
            !cpool_bytes_starts_with(name, "<"))
            vm_add_known_name(machine, name);
    }
}
