/* The two forms in which `dump` prints a constant pool. */
#ifndef CLI_DUMP_DUMP_H
#define CLI_DUMP_DUMP_H

#include "cli/scan/uses.h"
#include "support/json.h"

#include <cpool/classfile.h>

typedef struct printer {
    scanned_class *subject;
    buffer *out; /* The subject's. */
    const cpool_classfile *file;
    bool partial;     /* The pool broke off after the constants that `file` holds. */
    bool on_terminal; /* Also escape what could reorder or break a line, which javap leaves raw. */
    bool with_bootstrap;
    bool with_uses;

    /* For the forms' own use. */
    size_t index_width;
    uint8_t *traits;
    json line;
} printer;

/* Sorted by member and line. */
typedef struct entry_uses {
    const constant_use *first;
    size_t count;
} entry_uses;

/* The caller may empty `out` between these calls. */
typedef struct pool_form {
    void (*begin)(printer *p);
    void (*add_entry)(printer *p, unsigned index, cpool_tag tag, entry_uses uses);
    void (*end)(printer *p);
} pool_form;

extern const pool_form pool_as_text;
extern const pool_form pool_as_json;

#endif
