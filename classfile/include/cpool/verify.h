/*
 * Bytecode verification (JVMS 4.10) as HotSpot does it: by type checking from version 50, and by
 * type inference before that, and for a class of version 50 that fails type checking.
 */
#ifndef CPOOL_VERIFY_H
#define CPOOL_VERIFY_H

#include <cpool/classfile.h>

#ifdef __cplusplus
extern "C" {
#endif

/* What one method may cost beyond a pass over its code. A step is a comparison, or a byte kept. */
enum {
    CPOOL_MAX_VERIFY_STEPS = 1 << 26
};

typedef enum cpool_class_kind {
    CPOOL_KIND_UNLOADABLE,
    CPOOL_KIND_CLASS,
    CPOOL_KIND_INTERFACE,
    CPOOL_KIND_UNKNOWN /* It is then assignable to and from any class. */
} cpool_class_kind;

/*
 * What the verifier must know of other classes. It asks in the order in which HotSpot loads them,
 * and never of an array. Only `load` may load a class.
 */
typedef struct cpool_hierarchy {
    void *context;
    cpool_class_kind (*load)(void *context, cpool_bytes name);

    /* Of two loaded classes, where a class is its own. The name must last as long as the failure.
     */
    cpool_bytes (*common_superclass)(void *context, cpool_bytes first, cpool_bytes second);

    /* Whether the class being verified extends this one, which need not have been loaded. */
    bool (*is_superclass)(void *context, cpool_bytes name);

    /* Whether a superclass is named, and its member is protected and of another package. */
    bool (*is_protected)(void *context, const cpool_member_ref *member);
} cpool_hierarchy;

/* The caller owns it. Its names are borrowed from the class file or the hierarchy. */
typedef struct cpool_verify_failure {
    const cpool_member *method;
    size_t pc;
    cpool_bytes unloadable; /* The class that `load` refused, if that is the cause. */
    cpool_bytes subclass;   /* If the cause is that this class does not extend the next. */
    cpool_bytes superclass;
    /*
     * VERIFY, CLASS_FORMAT, LIMIT, OUT_OF_MEMORY, or NO_CLASS_DEF_FOUND for `unloadable`. The
     * message says what the code does, such as "Sub is passed as Base", and leaves out the method.
     */
    cpool_error error;
} cpool_verify_failure;

/*
 * Verifies the methods in turn as that Java release would, and stops at the first fault. `file` has
 * passed cpool_classfile_parse_checked. Without a hierarchy, every class is unknown.
 */
bool cpool_verify(const cpool_classfile *file, unsigned release, const cpool_hierarchy *hierarchy,
                  cpool_verify_failure *failure);

#ifdef __cplusplus
}
#endif

#endif
