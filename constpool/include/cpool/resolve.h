/*
 * Runtime constant pools (JVMS 5.4.3). Each class has a slot for each constant, which is symbolic
 * until its first use and from then on holds the target, or the error.
 *
 * Any number of threads may call at once, except where a function says otherwise. A function that
 * fails returns NULL or false and fills `failure`, which must not be NULL. An index that is out of
 * range or has the wrong tag fails with VERIFY.
 */
#ifndef CPOOL_RESOLVE_H
#define CPOOL_RESOLVE_H

#include <cpool/loader.h>
#include <cpool/opcodes.h>

#ifdef __cplusplus
extern "C" {
#endif

struct cpool_string;

/*
 * Verifies a class after its supertypes (JVMS 5.4.1), once, with the loads that this causes.
 * Resolution does not call it: a JVM verifies a class before it first initializes it.
 */
bool cpool_verify_class(const cpool_class *type, cpool_failure *failure);

/* Each loads what it needs and checks access (JVMS 5.4.4). */
cpool_class *cpool_resolve_class(cpool_class *referrer, unsigned index, cpool_failure *failure);
cpool_field *cpool_resolve_field(cpool_class *referrer, unsigned index, cpool_failure *failure);

/* A Methodref or an InterfaceMethodref. */
cpool_method *cpool_resolve_method(cpool_class *referrer, unsigned index, cpool_failure *failure);

/* Gives the field or method behind the handle. */
cpool_declaration *cpool_resolve_method_handle(cpool_class *referrer, unsigned index,
                                               cpool_failure *failure);

/* Resolves the classes that the descriptor names. */
bool cpool_resolve_method_type(cpool_class *referrer, unsigned index, cpool_failure *failure);

/*
 * A Dynamic or an InvokeDynamic: resolves its bootstrap method, its type and its static arguments
 * other than strings. Gives the bootstrap method, which it does not call.
 */
cpool_method *cpool_resolve_dynamic(cpool_class *referrer, unsigned index, cpool_failure *failure);

/* Interns a String constant in the loader's StringTable. Never collects. */
struct cpool_string *cpool_resolve_string(cpool_class *referrer, unsigned index,
                                          cpool_failure *failure);

/*
 * The method that a call runs on an instance of `receiver` (JVMS 5.4.6). `opcode` is invokevirtual
 * or invokeinterface. The caller has checked that `receiver` is a subtype of the class named in the
 * reference. Takes time linear in the depth, and remembers nothing.
 */
cpool_method *cpool_select_method(const cpool_class *receiver, cpool_method *resolved,
                                  cpool_opcode opcode, cpool_failure *failure);

/* The slots themselves. */

typedef enum cpool_slot_state {
    CPOOL_SLOT_SYMBOLIC, /* Also for numbers, and whatever else needs no resolution. */
    CPOOL_SLOT_RESOLVED,
    CPOOL_SLOT_FAILED
} cpool_slot_state;

/* Resolves nothing. Unless the slot is symbolic, cpool_resolve_* gives what it holds at once. */
cpool_slot_state cpool_pool_state(const cpool_class *type, unsigned index);

/* What a String slot holds; NULL if it is symbolic or no String. */
struct cpool_string *cpool_pool_string(const cpool_class *type, unsigned index);

/*
 * Visits each resolved String slot of every class, for a collector: `visit` may overwrite `*slot`.
 * No other call on the loader may be under way.
 */
void cpool_loader_visit_strings(cpool_loader *loader,
                                void (*visit)(void *context, struct cpool_string **slot),
                                void *context);

#ifdef __cplusplus
}
#endif

#endif
