/* Walks a class's bytecode and handlers. */
#include "constpool/linkage/sites.h"

#include <stdlib.h>

bool cpool_each_site(const cpool_class *type, bool (*visit)(void *context, use_site *site),
                     void *context)
{
    bool ok = true;

    for (size_t i = 0; ok && i < type->method_count; i++) {
        use_site site = {.method = &type->methods[i]};

        if (!cpool_member_code(&type->file, site.method->member, &site.code))
            continue;
        while (ok && cpool_next_use(&site.code, &site.use))
            ok = visit(context, &site);
        free(site.lines);
        free(site.handler_guards);
    }
    return ok;
}

bool cpool_site_line(use_site *site, int32_t *line)
{
    size_t size = site->code.bytecode.size;

    *line = CPOOL_NO_LINE;
    if (site->use.pc >= size)
        return true;
    if (!site->lines) {
        site->lines = malloc(size * sizeof *site->lines);
        if (!site->lines)
            return false;
        cpool_code_lines(&site->method->owner->file, &site->code, site->lines);
    }
    *line = site->lines[site->use.pc];
    return true;
}
