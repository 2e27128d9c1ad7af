/* --at: variables, runtime pools, heap strings and the StringTable, as text. */
#ifndef EXPLAIN_STATE_H
#define EXPLAIN_STATE_H

#include "explain/provenance.h"

/* The state now, which is before the line at `at`. */
void add_state(buffer *out, explain_context *context, const location *at);

/* "Main.main" for a frame, "static fields of Main" for a class. */
void add_scope_name(buffer *out, const scope *named);

#endif
