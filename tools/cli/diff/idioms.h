/*
 * What compilers write of their own accord. A name or a flag never hides a method's code: only the
 * very instructions that a compiler is known to put there are passed over.
 */
#ifndef CLI_DIFF_IDIOMS_H
#define CLI_DIFF_IDIOMS_H

#include <cpool/attributes.h>

/* "a/B$12$1C" gives "a/B$$C". The result is `name` itself, or lies in the arena. */
cpool_bytes without_numbers(cpool_bytes name, cpool_arena *arena);

/* An anonymous, local or synthetic class with a number in its name. */
bool is_numbered_class(const cpool_classfile *file);

/* A class that only holds a $SwitchMap, or marks an accessor among constructors. */
bool is_scaffold_class(const cpool_classfile *file);

/* The name of the method around a numbered class; empty for an initializer. */
cpool_bytes enclosing_method_name(const cpool_classfile *file);

/* Accessors, bridges, lambdas' bodies, this$0 and the like. */
bool is_compilers_member(const cpool_classfile *file, const cpool_member *member, bool is_method);
bool is_lambda_body(const cpool_classfile *file, const cpool_member *method);

/* Whether the constant names the accessor for `+=` on a string. */
bool is_appending_accessor(const cpool_classfile *file, unsigned index);

/* Those in which Kotlin and Scala keep their signatures. */
bool is_compilers_annotation(cpool_bytes descriptor);

/* The bootstrap methods of lambdas and concatenations. */
bool is_compilers_bootstrap(const cpool_member_ref *ref);

bool is_method_of_object(const cpool_member_ref *ref);

/* Gives the one owner to a method of Object that compilers name through different ones. */
void settle_owner(cpool_member_ref *ref);

typedef enum idiom {
    IDIOM_NONE,
    IDIOM_COMPILERS, /* no source gives this */

    /* A source may have written these, so they only offset their like in the other version. */
    IDIOM_NULL_CHECK,
    IDIOM_NO_CASE_MATCHED,
    IDIOM_COUNT
} idiom;

typedef enum method_role {
    ROLE_ORDINARY,
    ROLE_CONSTRUCTOR,
    ROLE_SWITCH_MAP,
    ROLE_ENUM_VALUES,
    ROLE_LAMBDA_DESERIALIZER
} method_role;

typedef struct method_code {
    const cpool_classfile *file;
    const cpool_member *method;
    cpool_code code;
    method_role role;
} method_code;

method_role role_of_method(const cpool_classfile *file, const cpool_member *method,
                           bool is_in_scaffold);

/* Whether idiom_at can find anything for this member in a method that is no compiler's. */
bool may_be_idiom(const cpool_member_ref *ref);

/* For the instruction, or the handler, at `pc` that uses that constant. */
idiom idiom_at(const method_code *in, size_t pc, unsigned index);

#endif
