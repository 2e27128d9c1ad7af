/* Finds where a class uses chosen constants of its pool. */
#ifndef CLI_SCAN_USES_H
#define CLI_SCAN_USES_H

#include "cli/scan/scan.h"
#include "support/json.h"
#include <cpool/attributes.h>

typedef enum use_kind {
    USE_INSTRUCTION,
    USE_BOOTSTRAP,     /* a bootstrap method or argument that an instruction needs */
    USE_RECIPE,        /* the recipe of a string concatenation */
    USE_HANDLER,       /* the class that a handler catches */
    USE_CONSTANT_VALUE /* of a field */
} use_kind;

/* A place in a class. */
typedef struct site {
    const cpool_member *member; /* NULL for the class itself */
    bool is_method;
    int32_t line; /* or CPOOL_NO_LINE */
} site;

typedef struct constant_use {
    site site;
    use_kind kind;
    uint16_t constant;
    uint16_t call_site; /* for USE_RECIPE */
    uint8_t opcode;     /* for USE_INSTRUCTION */
} constant_use;

/* One thread's results and working memory. Start with zeroes. */
typedef struct use_list {
    constant_use *uses; /* fields, then methods, each in the order of its code */
    size_t count;
    size_t capacity;
    int32_t *lines;
    size_t line_capacity;
} use_list;

/*
 * Replaces the list with the uses of each constant whose `wanted` flag is set. Broken code ends the
 * search of its method. If the search passes its limit, that is reported as a failure of `subject`.
 */
void find_uses(scanned_class *subject, const cpool_classfile *file, const bool *wanted,
               use_list *list);

void use_list_release(use_list *list);

/* "connect:41", or just the name; "-" for the class itself. */
void add_site(buffer *out, const cpool_classfile *file, site place);

/* The members "method" and "line", or "field". */
void json_site(json *writer, const cpool_classfile *file, site place);

#endif
