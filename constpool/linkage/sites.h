/* The places where code uses a constant, and what is known of each. */
#ifndef CONSTPOOL_LINKAGE_SITES_H
#define CONSTPOOL_LINKAGE_SITES_H

#include "classfile/code/graph.h"
#include "classfile/code/uses.h"
#include "constpool/linkage/notebook.h"

/* A cursor over one method's uses. What fails for want of memory sets `is_out_of_memory`, and
 * answers "no". */
typedef struct use_site {
    notebook *book;
    const cpool_method *method;
    cpool_code code;
    code_use use;
    size_t delay; /* How far past the use its error is thrown, which decides who catches it. */
    bool is_out_of_memory;

    /* Of the method, worked out when first needed. */
    cpool_arena arena;
    int32_t *lines;
    code_graph *graph;
    struct handler_notes *handlers;
    enum {
        RESULT_NOT_LOOKED_AT,
        RESULT_IS_PLAIN,
        RESULT_IS_EXIT_STATUS
    } result;
    size_t plain_pc;    /* Up to here, branches have been looked at. */
    size_t branches_to; /* The furthest that one of them goes. */
    bool is_switched_off, has_been_probed, has_stopped;
    const struct probe_state *states;       /* By pc; NULL if no probe has a say. */
    const struct probe_state *after_errors; /* Likewise, once an error has been met. */
} use_site;

/* A method without code has no uses. */
use_site cpool_sites_open(notebook *book, const cpool_method *method);

static inline bool next_site(use_site *site)
{
    return !site->is_out_of_memory && cpool_next_use(&site->code, &site->use);
}

/* False if memory has run out at any time. */
bool cpool_sites_close(use_site *site);

/* Zeroed, and gone when the cursor is closed. */
void *cpool_site_allocate(use_site *site, size_t count, size_t size);

int32_t cpool_site_line(use_site *site);

static inline bool is_member_use(const use_site *site)
{
    return opcode_is_in(site->use.opcode, CPOOL_OP_GETSTATIC, CPOOL_OP_INVOKEINTERFACE);
}

/* The member that it uses, or NULL with `failure` filled. */
cpool_declaration *cpool_site_member(use_site *site, cpool_failure *failure);

/* Whether it runs whenever its method does: no branch before it goes past it, and nothing returns.
 */
bool cpool_is_plain(use_site *site);

/* guards.c: the errors that a handler of the method would catch here, and then carry on. */
cover cpool_handler_cover(use_site *site);

/* What the method's handlers do to the errors that they catch here and do not end. */
passage cpool_site_passage(use_site *site);

/* probes.c */

/* The name of a class, as a call such as Class.forName passes it in a literal. In the site's arena.
 */
cpool_bytes cpool_literal_class_name(use_site *site);

/* Whether a probe for an absent class keeps control from coming here. */
bool cpool_is_ruled_out(use_site *site);

/* Call it at a use that fails. From then on, the next function knows what no run gets to for such
 * errors. */
void cpool_stop_at_errors(use_site *site);
bool cpool_is_behind_error(const use_site *site);

/* conditions.c: whether @ConditionalOnClass switches off a class, or a method if one is given. */
bool cpool_is_switched_off(notebook *book, const cpool_class *type, const cpool_method *method,
                           bool *is_out_of_memory);

/* All of those together. */
cover cpool_site_cover(use_site *site);

#endif
