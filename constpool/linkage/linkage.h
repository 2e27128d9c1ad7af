/* The inside of a linkage, and what its files share. */
#ifndef CONSTPOOL_LINKAGE_LINKAGE_H
#define CONSTPOOL_LINKAGE_LINKAGE_H

#include "constpool/linkage/notebook.h"
#include "constpool/load/attempt.h"
#include "constpool/load/failure.h"

#include <cpool/linkage.h>
#include <cpool/resolve.h>

struct cpool_linkage {
    notebook book;
    const cpool_loader_options *options;
    cpool_checked_class *classes;
    size_t class_count;
    cpool_arena *batch_arenas;

    /* For explanations, and filled as they need it. */
    cpool_arena arena;
    name_map packages;
    bool has_packages;
    struct trial *trials;
};

/* These give false if memory runs out. */

/* check.c: sets the problems and `unknown_count` of `checked->type`. They lie in `arena`. */
bool cpool_find_problems(notebook *book, cpool_checked_class *checked, cpool_arena *arena);

/* implementations.c */

typedef struct method_list {
    const struct method_list *next;
    cpool_method *method;
} method_list;

/* The methods that a concrete class inherits, but for which a call would select nothing. */
bool cpool_unimplemented(notebook *book, const cpool_class *type, const method_list **methods);

/* How such a method is called. */
static inline cpool_opcode opcode_to_call(const cpool_method *method)
{
    return cpool_class_is_interface(method->owner) ? CPOOL_OP_INVOKEINTERFACE
                                                   : CPOOL_OP_INVOKEVIRTUAL;
}

/* components.c: visits the names in the lists that containers read. False from `visit` stops it. */
bool cpool_each_component(const cpool_loader_options *options,
                          bool (*visit)(void *context, cpool_bytes name), void *context,
                          cpool_error *error);

/* explain.c */
void cpool_free_trials(cpool_linkage *linkage);

#endif
