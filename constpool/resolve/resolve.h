/* The parts of resolution that the checks on instructions, and linkage/, share with it. */
#ifndef CONSTPOOL_RESOLVE_H
#define CONSTPOOL_RESOLVE_H

#include "classfile/code/uses.h"

#include "constpool/execution.h"

/* For the instructions from getstatic to invokeinterface. */
static inline cpool_reference_kind reference_kind_of(cpool_opcode opcode)
{
    static const cpool_reference_kind kinds[] = {
        CPOOL_REF_GET_STATIC,    CPOOL_REF_PUT_STATIC,      CPOOL_REF_GET_FIELD,
        CPOOL_REF_PUT_FIELD,     CPOOL_REF_INVOKE_VIRTUAL,  CPOOL_REF_INVOKE_SPECIAL,
        CPOOL_REF_INVOKE_STATIC, CPOOL_REF_INVOKE_INTERFACE};

    return kinds[opcode - CPOOL_OP_GETSTATIC];
}

/* Loads a class by name and checks that the referrer may use it. */
cpool_class *cpool_resolve_name(cpool_class *referrer, cpool_bytes name, cpool_failure *failure);

/* Takes the name of the next class off a field or method descriptor; an array gives its element. */
bool cpool_next_class_in(cpool_bytes *descriptor, cpool_bytes *name);

/* Resolves each class of a field or method descriptor. */
bool cpool_resolve_descriptor(cpool_class *referrer, cpool_bytes descriptor,
                              cpool_failure *failure);

/* A Methodref must name a class, and an InterfaceMethodref an interface. */
bool cpool_check_kind_of_class(const cpool_class *named, cpool_tag tag, cpool_failure *failure);

/*
 * Resolves a member and checks that it suits a reference of this kind. `caller` is the method with
 * the instruction, or NULL for a method handle. For invokespecial it gives the method selected.
 */
cpool_declaration *cpool_link_member(cpool_class *referrer, const cpool_method *caller,
                                     cpool_reference_kind kind, unsigned index,
                                     cpool_failure *failure);

/* Resolves a call site's type and static arguments, for a caller that acts as its bootstrap. */
bool cpool_resolve_site_types(cpool_class *referrer, unsigned index, cpool_failure *failure);

/*
 * Makes the failure of a call site's part the failure of the site. That changes it only on Java 8,
 * which throws a BootstrapMethodError with the first as its cause. Returns whether it did.
 */
bool cpool_wrap_for_site(const cpool_class *referrer, cpool_failure *failure);

/* Steps through what a call site needs, nested constants included unless they have resolved. */
bool cpool_next_unresolved(const cpool_class *referrer, bootstrap_walk *walk, unsigned *index);

#endif
