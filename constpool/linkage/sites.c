/* Walks a class's bytecode and handlers. */
#include "constpool/linkage/sites.h"

#include <cpool/bytecode.h>
#include <stdlib.h>

static bool visit_method(use_site *site, bool (*visit)(void *context, use_site *site),
                         void *context)
{
    cpool_instruction instruction;
    size_t pc = 0;

    while (cpool_instruction_next_with_constant(site->code.bytecode, &pc, &instruction)) {
        site->opcode = instruction.opcode;
        site->index = instruction.constant;
        site->pc = instruction.pc;
        if (!visit(context, site))
            return false;
    }
    if (pc < site->code.bytecode.size) {
        site->opcode = SITE_MALFORMED;
        site->index = 0;
        site->pc = pc;
        return visit(context, site);
    }
    for (size_t i = 0; i < site->code.handler_count; i++) {
        cpool_handler handler = cpool_code_handler(&site->code, i);

        site->opcode = SITE_HANDLER;
        site->index = handler.catch_type;
        site->pc = handler.handler_pc;
        if (site->index != 0 && !visit(context, site))
            return false;
    }
    return true;
}

bool cpool_each_site(const cpool_class *type, bool (*visit)(void *context, use_site *site),
                     void *context)
{
    bool ok = true;

    for (size_t i = 0; ok && i < type->method_count; i++) {
        use_site site = {.method = &type->methods[i]};

        if (!cpool_member_code(&type->file, site.method->member, &site.code))
            continue;
        ok = visit_method(&site, visit, context);
        free(site.lines);
        free(site.handler_guards);
    }
    return ok;
}

bool cpool_site_line(use_site *site, int32_t *line)
{
    size_t size = site->code.bytecode.size;

    *line = CPOOL_NO_LINE;
    if (site->pc >= size)
        return true;
    if (!site->lines) {
        site->lines = malloc(size * sizeof *site->lines);
        if (!site->lines)
            return false;
        cpool_code_lines(&site->method->owner->file, &site->code, site->lines);
    }
    *line = site->lines[site->pc];
    return true;
}
