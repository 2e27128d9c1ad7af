/* The places where code uses a constant, and the handlers that guard them. */
#ifndef CONSTPOOL_LINKAGE_SITES_H
#define CONSTPOOL_LINKAGE_SITES_H

#include "classfile/code/uses.h"

#include <cpool/class.h>

/* A set of cpool_error_kind. */
typedef uint32_t error_set;

#define ERROR_BIT(kind) ((error_set)1 << (kind))
#define ALL_ERRORS (~(error_set)0)

typedef struct use_site {
    const cpool_method *method;
    code_use use;
    cpool_code code;

    /* Of the method, worked out when first needed. */
    int32_t *lines;
    error_set *handler_guards;
} use_site;

/* Visits the instructions and then the handlers of each method, until `visit` returns false. */
bool cpool_each_site(const cpool_class *type, bool (*visit)(void *context, use_site *site),
                     void *context);

/* These give false if memory runs out. */

bool cpool_site_line(use_site *site, int32_t *line);

/* guards.c: the errors that a handler would catch at this site, and then carry on. */
bool cpool_site_guards(use_site *site, error_set *guarded);

#endif
