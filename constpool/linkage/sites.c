/* Lines, members and constant arguments of the sites in a method. */
#include "constpool/linkage/sites.h"

#include "constpool/linkage/linkage.h"
#include "constpool/load/failure.h"
#include "constpool/resolve/resolve.h"

use_site cpool_sites_open(notebook *book, const cpool_method *method)
{
    use_site site = {book, method, .is_out_of_memory = false};

    cpool_member_code(&method->owner->file, method->member, &site.code);
    return site;
}

bool cpool_sites_close(use_site *site)
{
    cpool_arena_free(&site->arena);
    return !site->is_out_of_memory;
}

void *cpool_site_allocate(use_site *site, size_t count, size_t size)
{
    void *memory = cpool_arena_array(&site->arena, count, size);

    site->is_out_of_memory |= !memory;
    return memory;
}

int32_t cpool_site_line(use_site *site)
{
    size_t size = site->code.bytecode.size;

    if (!site->lines && (site->lines = cpool_site_allocate(site, size, sizeof *site->lines)))
        cpool_code_lines(&site->method->owner->file, &site->code, site->lines);
    return site->lines && site->use.pc < size ? site->lines[site->use.pc] : CPOOL_NO_LINE;
}

cpool_declaration *cpool_site_member(use_site *site, cpool_failure *failure)
{
    cpool_declaration *member =
        cpool_link_member(site->method->owner, site->method, reference_kind_of(site->use.opcode),
                          site->use.index, failure);

    site->is_out_of_memory |= !member && is_out_of_memory(failure);
    return member;
}

bool cpool_is_plain(use_site *site)
{
    cpool_bytes code = site->code.bytecode;
    cpool_instruction step;

    for (; site->plain_pc < site->use.pc && cpool_instruction_decode(code, site->plain_pc, &step);
         site->plain_pc += step.size) {
        if (is_return(step.opcode))
            site->branches_to = code.size;
        for (size_t i = falls_through(step.opcode); i < successor_count(&step); i++)
            if (cpool_successor(code, &step, i) > (int64_t)site->branches_to)
                site->branches_to = (size_t)cpool_successor(code, &step, i);
    }
    return site->use.pc >= site->branches_to;
}

/* A library's class is switched off on the way to it, for code that makes it directly runs it. */
static bool is_switched_off(use_site *site)
{
    const cpool_class *owner = site->method->owner;

    return cpool_is_switched_off(site->book, owner, site->method, &site->is_out_of_memory) &&
           (is_of_the_program(owner) ||
            !cpool_is_switched_off(site->book, owner, NULL, &site->is_out_of_memory));
}

cover cpool_site_cover(use_site *site)
{
    if (!site->has_been_probed)
        site->is_switched_off = is_switched_off(site);
    if (cpool_is_ruled_out(site) || site->is_switched_off)
        return cover_of(ALL_ERRORS, 0);
    return cpool_handler_cover(site);
}
