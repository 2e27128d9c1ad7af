/*
 * Which errors the handlers around a site guard against, and what becomes of the others. An error
 * goes to the first handler that catches it.
 */
#include "constpool/linkage/handlers.h"

enum {
    MOST_QUITTERS = 8, /* Handlers around one site that give up. */
    MOST_PARTS = 32
};

typedef struct handler_notes {
    bool is_known;
    handler_fate fate;
    error_set caught;
    cover guards;
} handler_notes;

/* Catching Throwable is a habit, and says nothing of a member that the author never doubted. */
static cover cover_by(cpool_bytes name)
{
    error_set absence = ERROR_BIT(CPOOL_ERROR_NO_CLASS_DEF_FOUND) |
                        ERROR_BIT(CPOOL_ERROR_CLASS_NOT_FOUND) |
                        ERROR_BIT(CPOOL_ERROR_SERVICE_CONFIGURATION);

    if (cpool_bytes_is(name, "java/lang/Throwable"))
        return cover_of(0, absence | WRAPPERS);
    bool is_habit = cpool_bytes_is(name, "java/lang/Error") ||
                    cpool_bytes_is(name, "java/lang/Exception") ||
                    cpool_bytes_is(name, "java/lang/RuntimeException");
    return is_habit ? cover_of(0, cpool_instances_of(name)) : cover_of(cpool_instances_of(name), 0);
}

static handler_notes notes_on(use_site *site, cpool_handler handler)
{
    cpool_bytes name = cpool_constant_class_name(&site->method->owner->file, handler.catch_type);
    handler_notes notes = {true, .caught = cpool_instances_of(name), .guards = cover_by(name)};

    if (notes.caught != 0)
        notes.fate = cpool_fate_of(site, handler, notes.guards.within[0]);
    cover_narrow(&notes.guards, cover_of(~notes.fate.picked_out, 0));
    if (notes.fate.end != CARRIES_ON)
        notes.guards =
            cover_of(0, notes.caught & ERROR_BIT(CPOOL_ERROR_CLASS_NOT_FOUND) ? REWORDED : 0);
    return notes;
}

/* What a handler makes of the errors that get to it. */
static passage passage_of(const handler_notes *notes, error_set errors)
{
    if (notes->fate.end == EXITS)
        return (passage){.fatal = errors};
    return (passage){0, notes->fate.substitutes != 0 ? errors : 0, notes->fate.substitutes};
}

static bool is_in_range(cpool_handler handler, size_t pc)
{
    return pc >= handler.start_pc && pc < handler.end_pc;
}

/* A compiler may split one handler's range into several entries of the table. */
static bool is_around(const cpool_code *code, size_t first_entry, unsigned pc)
{
    cpool_handler handler = cpool_code_handler(code, first_entry);

    for (size_t i = first_entry; i < code->handler_count && i - first_entry < MOST_PARTS; i++) {
        cpool_handler part = cpool_code_handler(code, i);

        if (part.handler_pc == handler.handler_pc && is_in_range(part, pc))
            return true;
    }
    return false;
}

/* What is left of a handler's guard once an earlier one, which gives up, has had its turn. */
static cover cover_behind(const handler_notes *later, const handler_notes *earlier, bool is_outer)
{
    return cover_through(later->guards, is_outer ? passage_of(earlier, earlier->caught)
                                                 : (passage){.fatal = earlier->caught});
}

/* NULL unless this entry of the table lies around the site. */
static const handler_notes *handler_around(use_site *site, size_t entry)
{
    cpool_handler handler = cpool_code_handler(&site->code, entry);

    /* The verifier loads a handler's class before any of the method runs. */
    if (site->use.opcode == USED_BY_HANDLER || !is_in_range(handler, site->use.pc + site->delay))
        return NULL;
    if (!site->handlers)
        site->handlers =
            cpool_site_allocate(site, site->code.handler_count, sizeof *site->handlers);
    if (!site->handlers)
        return NULL;
    if (!site->handlers[entry].is_known)
        site->handlers[entry] = notes_on(site, handler);
    return &site->handlers[entry];
}

passage cpool_site_passage(use_site *site)
{
    passage way = {0};
    error_set handled = 0;

    for (size_t i = 0; i < site->code.handler_count; i++) {
        const handler_notes *notes = handler_around(site, i);

        if (notes && notes->fate.end == CARRIES_ON)
            handled |= notes->caught & ~notes->fate.picked_out;
        else if (notes)
            way = passage_union(way, passage_of(notes, notes->caught & ~handled));
    }
    return way;
}

cover cpool_handler_cover(use_site *site)
{
    size_t count = site->code.handler_count;
    cover guards = cover_of(0, 0);
    size_t quitters[MOST_QUITTERS], quitter_count = 0;

    for (size_t i = 0; i < count && quitter_count < MOST_QUITTERS; i++) {
        const handler_notes *notes = handler_around(site, i);

        if (!notes)
            continue;
        cover left = notes->guards;
        for (size_t k = 0; k < quitter_count && covers(left, ALL_ERRORS); k++) {
            unsigned start = cpool_code_handler(&site->code, quitters[k]).handler_pc;

            cover_narrow(&left, cover_behind(notes, &site->handlers[quitters[k]],
                                             is_around(&site->code, i, start)));
        }
        guards = cover_union(guards, left);
        if (notes->fate.end != CARRIES_ON)
            quitters[quitter_count++] = i;
    }
    return guards;
}
