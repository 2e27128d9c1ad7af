/* Finds where a class uses chosen constants of its pool. */
#include "cli/scan/uses.h"

#include "classfile/code/recipe.h"
#include "classfile/code/uses.h"
#include "support/escape.h"
#include "support/memory.h"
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

static void note_bootstrap(use_search *search, unsigned index)
{
    bootstrap_walk walk;
    recipe unused;

    cpool_bootstrap_start(&walk, search->file, index);
    while (search->steps + walk.steps <= MAX_BOOTSTRAP_STEPS &&
           cpool_bootstrap_next(&walk, &index)) {
        bool is_recipe = walk.position == 2 && search->wanted[index] &&
                         cpool_recipe_open(&unused, search->file, walk.user) && unused.text.data;

        note(search, (constant_use){.kind = is_recipe ? USE_RECIPE : USE_BOOTSTRAP,
                                    .constant = (uint16_t)index,
                                    .call_site = (uint16_t)walk.user});
        cpool_bootstrap_enter(&walk, index);
    }
    search->steps += walk.steps;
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

    for (code_use use = {0}; cpool_next_use(code, &use);) {
        bool is_handler = use.opcode == USED_BY_HANDLER;

        if (is_handler && cpool_constant_tag(search->file, use.index) != CPOOL_TAG_CLASS)
            continue;
        search->site.line = (int32_t)use.pc;
        note(search, (constant_use){.kind = is_handler ? USE_HANDLER : USE_INSTRUCTION,
                                    .constant = (uint16_t)use.index,
                                    .opcode = (uint8_t)use.opcode});
        if (is_dynamic(search->file, use.index))
            note_bootstrap(search, use.index);
    }
    if (search->list->count > first)
        replace_pcs_with_lines(search, code, first);
}

void find_uses(scanned_class *subject, const cpool_classfile *file, const bool *wanted,
               use_list *list)
{
    use_search search = {.file = file, .wanted = wanted, .list = list};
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
