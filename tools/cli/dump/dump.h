/* The two forms in which `dump` prints a constant pool. */
#ifndef CLI_DUMP_DUMP_H
#define CLI_DUMP_DUMP_H

#include "cli/dump/phrases.h"
#include "cli/dump/texts.h"
#include "cli/scan/uses.h"
#include "support/json.h"

#include <cpool/classfile.h>

typedef struct printer {
    scanned_class *subject;
    buffer *out;                 /* The subject's. */
    const cpool_classfile *file; /* Its texts have been examined. */
    const phrasebook *book;
    bool partial; /* The pool broke off after the constants that `file` holds. */
    bool with_bootstrap;
    bool with_uses;

    /* For the forms' own use. */
    bool on_terminal;
    size_t index_width;
    json line;
} printer;

/* Sorted by member and line. */
typedef struct entry_uses {
    const constant_use *first;
    size_t count;
} entry_uses;

/* The caller may empty `out` between these calls. */
typedef struct pool_form {
    phrase_rules rules;
    void (*begin)(printer *p);
    void (*add_entry)(printer *p, unsigned index, cpool_tag tag, entry_uses uses);
    void (*end)(printer *p);
} pool_form;

extern const pool_form pool_as_text;
extern const pool_form pool_as_json;

/* Also escapes what could reorder or break a line, which javap leaves raw. */
extern const pool_form pool_on_terminal;

#endif
