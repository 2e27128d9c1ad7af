/* Finding members in a hierarchy, by a signature that is hashed once. */
#ifndef CONSTPOOL_LOOKUP_H
#define CONSTPOOL_LOOKUP_H

#include "classfile/base/map.h"

#include <cpool/loader.h>

typedef struct signature {
    cpool_bytes name;
    cpool_bytes descriptor;
    uint32_t hash;
} signature;

static inline signature signature_of(cpool_bytes name, cpool_bytes descriptor)
{
    uint64_t hash = cpool_hash_name(descriptor, cpool_hash_name(name, 0));

    return (signature){name, descriptor, (uint32_t)hash};
}

static inline signature signature_of_member(const cpool_declaration *member)
{
    return (signature){cpool_declaration_name(member), cpool_declaration_descriptor(member),
                       member->hash};
}

static inline bool is_method(const cpool_declaration *member)
{
    return cpool_bytes_starts_with(cpool_declaration_descriptor(member), "(");
}

static inline bool is_constructor(const cpool_method *method)
{
    return cpool_bytes_is(cpool_declaration_name(method), "<init>");
}

/* Whether a method takes part in overriding. */
static inline bool is_inheritable(const cpool_method *method)
{
    return !(method->flags & (CPOOL_ACC_PRIVATE | CPOOL_ACC_STATIC));
}

static inline bool is_public_or_protected(const cpool_declaration *member)
{
    return (member->flags & (CPOOL_ACC_PUBLIC | CPOOL_ACC_PROTECTED)) != 0;
}

/* HotSpot 8 resolves and selects by older rules than its successors. */
bool cpool_follows_java_8(const cpool_class *type);

cpool_method *cpool_declared_method(const cpool_class *type, const signature *wanted);

/* The lowest declaration in `type` or its superclasses, whatever its flags. */
cpool_method *cpool_nearest_method(const cpool_class *type, const signature *wanted);

/* The maximally-specific superinterface methods (JVMS 5.4.3.3). Each may be NULL. */
typedef struct interface_methods {
    cpool_method *any;
    cpool_method *concrete;
    cpool_method *conflicting; /* A second one that is not abstract. */
} interface_methods;

interface_methods cpool_maximally_specific(const cpool_class *type, const signature *wanted);

/* Through superclasses alone; a class is its own. */
bool cpool_is_subclass(const cpool_class *type, const cpool_class *ancestor);

/* Whether a stand-in among the supertypes might really have a member of this name. */
bool cpool_may_be_unseen(const cpool_class *type, cpool_bytes member_name);

/* The method of MethodHandle or VarHandle that takes any descriptor (JVMS 2.9.3), or NULL. */
cpool_method *cpool_polymorphic_method(const cpool_class *type, cpool_bytes name);

#endif
