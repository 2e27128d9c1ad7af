/*
 * Who uses a member, and which methods a call may run. Each function returns NULL if what it
 * visited is all there is, or else why not, as words that can follow "which".
 */
#ifndef IDENTITY_USES_H
#define IDENTITY_USES_H

#include "identity/program.h"
#include <cpool/bytecode.h>

typedef void use_visitor(void *context, program_member *method, const cpool_instruction *at);

/* The stores into a field. If others may exist, it visits those of the field's own class. */
const char *visit_writers(program *classes, program_member *field, use_visitor *visit,
                          void *context);

/* The loads of a field, or the calls that may run a method. */
const char *visit_users(program *classes, program_member *member, use_visitor *visit,
                        void *context);

/* The methods that a call may run. */
const char *visit_targets(program *classes, program_member *caller, const cpool_instruction *call,
                          void (*visit)(void *context, program_member *target), void *context);

#endif
