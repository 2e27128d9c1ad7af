/* Making strings, and the three ways into the StringTable: literals, intern(), and the library. */
#include "interp/runtime/intern.h"

#include "interp/execution/execute.h"
#include "interp/jdk/known_names.h"
#include "interp/runtime/memory.h"
#include "support/memory.h"

#include <stdlib.h>

/* Text for a while: `storage` owns it, unless it can borrow from `text`. */
static cpool_text decode_text(encoded_text text, buffer *storage)
{
    if (cpool_mutf8_is_ascii(cpool_bytes_at(text.data, text.length)))
        return cpool_text_latin1(text.length ? text.data : "", text.length);

    uint16_t *units = (uint16_t *)buffer_reserve(storage, text.length * sizeof *units);
    return cpool_text_utf16(units, cpool_to_utf16(text, units));
}

cpool_text vm_lasting_text(vm *machine, cpool_bytes constant)
{
    buffer storage = {0};
    cpool_text text = decode_text(from_mutf8(constant), &storage);

    if (text.wide)
        text.units = must_exist(
            cpool_arena_copy(&machine->arena, text.units, text.length * sizeof(uint16_t)));
    buffer_free(&storage);
    return text;
}

cpool_string *vm_new_characters(vm *machine, cpool_text text)
{
    cpool_string *string = machine->options.stress ? NULL : cpool_string_new(machine->heap, text);
    if (string)
        return string;

    /* The collection might move the text. */
    void *copy = text.length ? must_copy(text.units, text.length << text.wide) : NULL;
    text.units = copy ? copy : "";
    for (int attempt = 1; !string && make_room(machine, attempt); attempt++)
        string = cpool_string_new(machine->heap, text);
    free(copy);
    return string;
}

cpool_string *vm_new_string(vm *machine, cpool_text text, string_origin origin)
{
    cpool_string *string = vm_new_characters(machine, text);
    if (string)
        NOTIFY(machine, string_made, string, origin);
    return string;
}

cpool_string *vm_new_string_decoded(vm *machine, encoded_text text, string_origin origin)
{
    buffer storage = {0};
    cpool_string *string = vm_new_string(machine, decode_text(text, &storage), origin);
    buffer_free(&storage);
    return string;
}

bool vm_builder_may_fit(const vm *machine, const cpool_builder *builder)
{
    return !cpool_builder_failed(builder) &&
           cpool_builder_length(builder) <= cpool_heap_max_size(machine->heap);
}

cpool_string *vm_new_string_built(vm *machine, cpool_builder *builder, string_origin origin)
{
    cpool_string *string = NULL;

    if (cpool_builder_failed(builder)) {
        vm_throw_out_of_memory(machine, "Java heap space");
    } else {
        for (int attempt = 0; !string && make_room(machine, attempt); attempt++)
            string = cpool_builder_to_string(builder, machine->heap);
    }
    cpool_builder_free(builder);
    if (string)
        NOTIFY(machine, string_made, string, origin);
    return string;
}

static startup_cause startup_cause_of(vm *machine, cpool_text text)
{
    startup_cause cause = vm_startup_find(&machine->startup, text.units, text.length, text.wide);
    return cause == STARTUP_ABSENT && vm_is_known_name(machine, text) ? STARTUP_NAME : cause;
}

/* Adds a new string for a text that the table lacks. */
static bool add_copy(vm *machine, cpool_text text, string_origin origin, intern_report *report)
{
    bool is_startup = report->startup != STARTUP_ABSENT;

    report->result = vm_new_string(machine, text, is_startup ? ORIGIN_STARTUP : origin);
    if (!report->result)
        return false;
    must_exist(cpool_stringtable_intern(machine->table, report->result));
    if (is_startup)
        vm_pin(machine, &report->result->header);
    report->added = true;
    return true;
}

static cpool_string *intern_text(vm *machine, cpool_text text, intern_report report)
{
    report.startup = STARTUP_ABSENT;
    report.result = cpool_stringtable_find(machine->table, text);
    if (!report.result) {
        report.startup = startup_cause_of(machine, text);
        if (!add_copy(machine, text, report.owner ? ORIGIN_LITERAL : ORIGIN_LIBRARY, &report))
            return NULL;
    }
    NOTIFY(machine, interned, &report);
    return report.result;
}

static cpool_string *resolve_anew(vm *machine, vm_class *owner, intern_report report)
{
    unsigned index = report.index;
    buffer storage = {0};
    cpool_text text =
        decode_text(from_mutf8(cpool_constant_string(&owner->loaded->file, index)), &storage);
    cpool_string *string = owner->is_program ? intern_text(machine, text, report)
                                             : vm_new_string(machine, text, ORIGIN_LIBRARY);
    buffer_free(&storage);
    if (string) {
        if (!owner->is_program)
            string->header.tag |= PRIVATE_LITERAL_FLAG;
        cpool_pool_set_string(owner->loaded, index, string);
        vm_report_resolved(machine, owner, index, string);
    }
    return string;
}

cpool_string *vm_resolve_literal(vm *machine, vm_class *owner, unsigned index, intern_cause cause)
{
    cpool_string *string = cpool_pool_string(owner->loaded, index);
    intern_report report = {cause, NULL, string, false, STARTUP_ABSENT, owner, index, NULL};

    if (!string)
        return resolve_anew(machine, owner, report);
    if (owner->has_compiled_literals)
        NOTIFY(machine, interned, &report);
    return string;
}

bool vm_resolve_compiled_literal(vm *machine, vm_class *owner, unsigned index, const vm_method *hot)
{
    intern_report report = {
        .cause = INTERN_BY_JIT, .owner = owner, .index = index, .compiled = hot};

    if (cpool_pool_string(owner->loaded, index))
        return true;
    owner->has_compiled_literals = true;
    return resolve_anew(machine, owner, report) != NULL;
}

cpool_string *vm_intern_for_library(vm *machine, cpool_text text)
{
    cpool_string *string = intern_text(machine, text, (intern_report){.cause = INTERN_BY_LIBRARY});
    if (string)
        vm_pin(machine, &string->header);
    return string;
}

cpool_string *vm_intern_name(vm *machine, cpool_bytes name)
{
    buffer storage = {0};
    cpool_string *string = vm_intern_for_library(machine, decode_text(from_mutf8(name), &storage));
    buffer_free(&storage);
    return string;
}

cpool_string *vm_intern_string(vm *machine, cpool_string *string)
{
    cpool_text text = cpool_string_text(string);
    intern_report report = {.cause = INTERN_BY_CALL, .startup = startup_cause_of(machine, text)};

    if (report.startup == STARTUP_ABSENT && !machine->options.intern_copies) {
        size_t count = machine->observer ? cpool_stringtable_count(machine->table) : 0;
        report.result = must_exist(cpool_stringtable_intern(machine->table, string));
        report.added = machine->observer && cpool_stringtable_count(machine->table) > count;
    } else if ((report.result = cpool_stringtable_find(machine->table, text))) {
        report.startup = STARTUP_ABSENT;
    } else {
        vm_hold(machine, string);
        add_copy(machine, text, ORIGIN_LIBRARY, &report);
        string = vm_let_go(machine);
    }
    report.receiver = string;
    if (report.result)
        NOTIFY(machine, interned, &report);
    return report.result;
}
