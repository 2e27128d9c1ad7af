/* Finds where a class uses chosen constants of its pool. */
#include "cli/scan/uses.h"

#include "support/escape.h"
#include "support/memory.h"
#include <cpool/bytecode.h>
#include <stdlib.h>

/* Thousands of call sites can share thousands of arguments, in a class of a few kilobytes. */
enum {
    MAX_BOOTSTRAP_STEPS = 1 << 22
};

typedef struct use_search {
    const cpool_classfile *file;
    const bool *wanted;
    use_list *list;
    site site; /* until its method is done, a use has its pc in place of a line */

    /* Dynamic constants are arguments of each other, to any depth and even in circles. */
    cpool_arena *arena;
    uint16_t *pending;
    uint32_t *last_round; /* for each constant, the last round that met it */
    uint32_t round;
    size_t steps;
} use_search;

static void note(use_search *search, constant_use use)
{
    use_list *list = search->list;

    if (use.constant >= search->file->constant_count || !search->wanted[use.constant])
        return;
    use.site = search->site;
    ARRAY_PUSH(list->uses, list->count, list->capacity, use);
}

static bool is_dynamic(const cpool_classfile *file, unsigned index)
{
    cpool_tag tag = cpool_constant_tag(file, index);

    return tag == CPOOL_TAG_DYNAMIC || tag == CPOOL_TAG_INVOKE_DYNAMIC;
}

static bool is_concatenation(const cpool_classfile *file, const cpool_bootstrap *bootstrap)
{
    cpool_method_handle handle;

    return cpool_constant_method_handle(file, bootstrap->handle_index, &handle) &&
           cpool_bytes_is(handle.member.name, "makeConcatWithConstants") &&
           cpool_bytes_is(handle.member.class_name, "java/lang/invoke/StringConcatFactory");
}

static bool is_first_meeting(use_search *search, uint16_t index)
{
    if (index >= search->file->constant_count || search->last_round[index] == search->round)
        return false;
    search->last_round[index] = search->round;
    return true;
}

/* Returns the new number of pending constants. */
static size_t note_bootstrap(use_search *search, uint16_t number, size_t pending)
{
    cpool_bootstrap bootstrap;

    if (!cpool_classfile_bootstrap(search->file, number, &bootstrap))
        return pending;
    search->steps += 1U + bootstrap.arguments.count;
    if (is_first_meeting(search, bootstrap.handle_index))
        note(search, (constant_use){.kind = USE_BOOTSTRAP, .constant = bootstrap.handle_index});
    for (size_t i = 0; i < bootstrap.arguments.count; i++) {
        uint16_t argument = cpool_index_at(bootstrap.arguments, i);

        if (!is_first_meeting(search, argument))
            continue;
        bool is_recipe = i == 0 && is_concatenation(search->file, &bootstrap);
        note(search, (constant_use){.kind = is_recipe ? USE_RECIPE : USE_BOOTSTRAP,
                                    .constant = argument,
                                    .bootstrap = number});
        if (is_dynamic(search->file, argument))
            search->pending[pending++] = argument;
    }
    return pending;
}

static void note_dynamic(use_search *search, uint16_t index)
{
    size_t count = search->file->constant_count;

    if (!search->pending) {
        search->pending = must_exist(cpool_arena_allocate(search->arena, count * sizeof(uint16_t)));
        search->last_round = must_exist(cpool_arena_array(search->arena, count, sizeof(uint32_t)));
    }
    search->last_round[index] = ++search->round;
    search->pending[0] = index;
    for (size_t pending = 1; pending > 0 && search->steps <= MAX_BOOTSTRAP_STEPS;) {
        uint16_t number = cpool_constant_operands(search->file, search->pending[--pending]).first;

        pending = note_bootstrap(search, number, pending);
    }
}

static void replace_pcs_with_lines(use_search *search, const cpool_code *code, size_t first)
{
    use_list *list = search->list;

    list->lines =
        must_grow(list->lines, &list->line_capacity, code->bytecode.size, sizeof(int32_t));
    cpool_code_lines(search->file, code, list->lines);
    for (size_t i = first; i < list->count; i++) {
        size_t pc = (size_t)list->uses[i].site.line;

        list->uses[i].site.line = pc < code->bytecode.size ? list->lines[pc] : CPOOL_NO_LINE;
    }
}

static void search_code(use_search *search, const cpool_code *code)
{
    size_t first = search->list->count;
    cpool_instruction instruction;

    for (size_t pc = 0; cpool_instruction_next_with_constant(code->bytecode, &pc, &instruction);) {
        search->site.line = (int32_t)instruction.pc;
        note(search, (constant_use){.kind = USE_INSTRUCTION,
                                    .constant = instruction.constant,
                                    .opcode = (uint8_t)instruction.opcode});
        if (is_dynamic(search->file, instruction.constant))
            note_dynamic(search, instruction.constant);
    }
    for (size_t i = 0; i < code->handler_count; i++) {
        cpool_handler handler = cpool_code_handler(code, i);

        search->site.line = handler.handler_pc;
        if (cpool_constant_tag(search->file, handler.catch_type) == CPOOL_TAG_CLASS)
            note(search, (constant_use){.kind = USE_HANDLER, .constant = handler.catch_type});
    }
    if (search->list->count > first)
        replace_pcs_with_lines(search, code, first);
}

void find_uses(scanned_class *subject, const cpool_classfile *file, const bool *wanted,
               use_list *list)
{
    use_search search = {.file = file, .wanted = wanted, .list = list, .arena = subject->arena};
    cpool_code code;

    list->count = 0;
    for (size_t i = 0; i < file->field_count; i++) {
        uint16_t value = cpool_member_constant_value(file, &file->fields[i]);

        search.site = (site){&file->fields[i], false, CPOOL_NO_LINE};
        note(&search, (constant_use){.kind = USE_CONSTANT_VALUE, .constant = value});
    }
    for (size_t i = 0; i < file->method_count; i++) {
        search.site = (site){&file->methods[i], true, CPOOL_NO_LINE};
        if (cpool_member_code(file, &file->methods[i], &code))
            search_code(&search, &code);
    }
    if (search.steps > MAX_BOOTSTRAP_STEPS)
        scan_fail(subject, "over the limit of %d bootstrap arguments in use; some uses are missing",
                  MAX_BOOTSTRAP_STEPS);
}

void use_list_release(use_list *list)
{
    free(list->uses);
    free(list->lines);
}

void add_site(buffer *out, const cpool_classfile *file, site place)
{
    if (!place.member) {
        buffer_add_char(out, '-');
        return;
    }
    add_escaped(out, from_mutf8(cpool_member_name(file, place.member)));
    if (place.line != CPOOL_NO_LINE) {
        buffer_add_char(out, ':');
        buffer_add_signed(out, place.line);
    }
}

void json_site(json *writer, const cpool_classfile *file, site place)
{
    if (!place.member)
        return;
    json_begin_text(writer, place.is_method ? "method" : "field");
    json_add_text(writer, from_mutf8(cpool_member_name(file, place.member)));
    json_add_text(writer, from_c_string(":"));
    json_add_text(writer, from_mutf8(cpool_member_descriptor(file, place.member)));
    json_end_text(writer);
    if (place.is_method && place.line != CPOOL_NO_LINE)
        json_int(writer, "line", place.line);
    else if (place.is_method)
        json_null(writer, "line");
}
