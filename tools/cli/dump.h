/* The two forms in which `dump` prints a constant pool. */
#ifndef CLI_DUMP_H
#define CLI_DUMP_H

#include "cli/scan.h"

#include <cpool/classfile.h>

/* On a terminal, what could reorder or break a line is escaped too, though javap leaves it raw. */
void dump_as_text(scanned_class *subject, const cpool_classfile *file, bool on_terminal);

/* `complete` is false if the pool broke off after the constants that `file` holds. */
void dump_as_json(scanned_class *subject, const cpool_classfile *file, bool complete);

#endif
