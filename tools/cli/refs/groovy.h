/* Finds the calls that Groovy's compiler leaves to run time: they have a name, but no class. */
#ifndef CLI_REFS_GROOVY_H
#define CLI_REFS_GROOVY_H

#include <cpool/attributes.h>

typedef struct dynamic_call {
    const cpool_member *method;
    cpool_code code;
    size_t pc;
    cpool_bytes name;     /* "<init>" for a constructor */
    bool may_be_property; /* `x.name` means a field, or getName and its kin */
} dynamic_call;

typedef void dynamic_call_visitor(void *context, const dynamic_call *call);

/* A name that the program computes is left out, as is all reflection. */
void each_groovy_call(const cpool_classfile *file, cpool_arena *arena, dynamic_call_visitor *visit,
                      void *context);

#endif
