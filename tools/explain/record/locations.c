/* One record for each instruction of the program that an event has named. */
#include "explain/record/recorder.h"
#include "support/escape.h"
#include "support/spelling.h"

#include <stdlib.h>

char *label_of(const location *at)
{
    const vm_class *owner = at->method->owner;
    cpool_bytes source_file = cpool_classfile_source_file(owner->file);
    buffer label = {0};

    if (at->line != CPOOL_NO_LINE && source_file.data)
        add_escaped(&label, from_mutf8(source_file));
    else
        add_class_name(&label, owner->name);

    if (at->line != CPOOL_NO_LINE) {
        buffer_printf(&label, ":%d", (int)at->line);
    } else {
        buffer_add_char(&label, '.');
        add_escaped(&label, from_mutf8(at->method->name));
        buffer_printf(&label, "@%u", (unsigned)at->instruction.pc);
    }
    return buffer_take(&label);
}

/* This rule is asked while the call site links, where no hook sees it. */
static bool prints_empty_record(const location *at)
{
    const cpool_classfile *file = at->method->owner->file;
    cpool_bytes components = cpool_classfile_record(file);

    return at->instruction.opcode == CPOOL_OP_INVOKEDYNAMIC && components.data &&
           components.size == 0 && cpool_bytes_is(at->method->name, "toString") &&
           (at->method->access_flags & CPOOL_ACC_FINAL);
}

location_state *find_location(const recorder *self, const vm_method *method, unsigned pc)
{
    const uintptr_t identity[] = {(uintptr_t)method, pc};

    return map_find(&self->locations, cpool_bytes_at(identity, sizeof identity));
}

static location_state *find_or_add_location(recorder *self, const vm_method *method, unsigned pc)
{
    const uintptr_t identity[] = {(uintptr_t)method, pc};
    location_state *known = find_location(self, method, pc);

    if (known)
        return known;
    known = map_add(&self->locations, cpool_bytes_at(identity, sizeof identity), sizeof *known);
    known->location.method = method;
    known->location.instruction = cpool_instruction_at(method->code.bytecode, pc);
    known->location.line = cpool_code_line(method->owner->file, &method->code, pc);
    known->location.label = label_of(&known->location);
    if (prints_empty_record(&known->location))
        known->rule = &vm_rule_table[RULE_EMPTY_RECORD_TEXT_IS_SHARED];
    return known;
}

location_state *location_state_at(recorder *self, const vm_method *method, unsigned pc)
{
    location_state **recent = &self->recent_locations[((uintptr_t)method + pc) % RECENT_LOCATIONS];

    if (!*recent || (*recent)->location.method != method ||
        (*recent)->location.instruction.pc != pc)
        *recent = find_or_add_location(self, method, pc);
    return *recent;
}

location_state *current_location(recorder *self)
{
    frame_view frame;

    for (size_t depth = 0; vm_frame_at(self->machine, depth, &frame); depth++)
        if (is_program_method(frame.method))
            return location_state_at(self, frame.method, frame.pc);
    return NULL;
}

cpool_member_ref called_at(const location *at)
{
    cpool_member_ref called = {0};

    if (at && at->instruction.opcode >= CPOOL_OP_INVOKEVIRTUAL &&
        at->instruction.opcode <= CPOOL_OP_INVOKEINTERFACE)
        (void)cpool_constant_member_ref(at->method->owner->file, at->instruction.constant, &called);
    return called;
}

void free_locations(recorder *self)
{
    for (size_t i = 0; i < self->locations.count; i++) {
        location_state *known = self->locations.records[i];

        free(known->location.label);
        free(known->operand_names[0]);
        free(known->operand_names[1]);
        free(known->operand_sources);
    }
    map_free(&self->locations);
}
