/*
 * Class loading (JVMS 5.3): the platform first, then the class path. Each name is loaded once, and
 * a failure is remembered. Loading verifies, initializes and runs nothing.
 *
 * Any number of threads may call at once, except where a function says otherwise.
 */
#ifndef CPOOL_LOADER_H
#define CPOOL_LOADER_H

#include <cpool/class.h>
#include <cpool/platform.h>

#ifdef __cplusplus
extern "C" {
#endif

struct cpool_stringtable;

typedef enum cpool_cause {
    CPOOL_CAUSE_OTHER,
    CPOOL_CAUSE_ABSENT_CLASS,  /* Nothing supplies `class_name`. */
    CPOOL_CAUSE_ABSENT_MEMBER, /* `searched` has no `member_name` with that `descriptor`. */
    CPOOL_CAUSE_WRONG_NAME,    /* The file for `class_name` holds another class, or a module. */
    CPOOL_CAUSE_NOT_EXPORTED,  /* The module of `class_name` keeps its package to itself. */
    CPOOL_CAUSE_CONFLICT,      /* A default method has a rival, or a private method hides it. */
    CPOOL_CAUSE_UNSEEN,        /* The answer depends on the JDK, and the loader has no platform. */
    CPOOL_CAUSE_LAMBDA         /* A lambda lacks the method. */
} cpool_cause;

/* Why loading or resolution failed. The caller owns it; what it points to is the loader's. */
typedef struct cpool_failure {
    cpool_cause cause;
    cpool_bytes class_name;  /* The class at the root of it, such as a supertype that is absent. */
    cpool_bytes member_name; /* These two are absent unless a member is at fault. */
    cpool_bytes descriptor;
    const cpool_class *searched; /* For CPOOL_CAUSE_ABSENT_MEMBER; otherwise NULL. */
    /*
     * The Java error, worded as HotSpot words it. A kind that cpool_error_java_name does not know
     * means that memory ran out, or that the file of `class_name` could not be read.
     */
    cpool_error error;
} cpool_failure;

/* The code that makes a class fail verification. It may be a supertype's. */
typedef struct cpool_verify_fault {
    const cpool_method *method;
    int32_t line;                /* Or CPOOL_NO_LINE. */
    const char *reason;          /* "Sub is passed as Base in Pass.never (Pass.java:4)" */
    const cpool_class *subclass; /* NULL unless the cause is that it does not extend the next. */
    cpool_bytes superclass;
} cpool_verify_fault;

/* Zero it, then set what you need. The loader borrows what it points to. */
typedef struct cpool_loader_options {
    /* Without one, absent classes in the JDK's packages load as stand-ins: see `is_unseen`. */
    const cpool_platform *platform;
    const cpool_classpath *classpath;
    unsigned application;              /* Below cpool_classpath_application_count. */
    struct cpool_stringtable *strings; /* Needed by cpool_resolve_string alone. */

    /*
     * Told once of each class that comes from a class file, after its supertypes, on the thread
     * that loaded it. No lock is held, so it may call the loader.
     */
    void (*on_load)(void *context, cpool_class *loaded);
    void *context;

    /*
     * Saves memory by keeping only what verifying, resolving and <cpool/linkage.h> read. A class's
     * `file` then has every member and constant at its index, with the code, its lines, and the
     * annotations. Other attributes may be gone or cut, their Utf8 constants empty, and the file of
     * a class that cannot be parsed is zeroed.
     */
    bool trims_files;
} cpool_loader_options;

/* Reads nothing yet. Returns NULL if memory runs out. */
cpool_loader *cpool_loader_new(const cpool_loader_options *options);

/* Frees every class too. Accepts NULL. No other call may be under way. */
void cpool_loader_free(cpool_loader *loader);

/* The functions that load return NULL and fill `failure`, which must not be NULL. */

/* `name` is "a/B", or an array's descriptor. It is copied. */
cpool_class *cpool_load_class(cpool_loader *loader, cpool_bytes name, cpool_failure *failure);

/* The parsed file of a class, even of one that cannot be loaded. */
const cpool_classfile *cpool_loader_find_file(cpool_loader *loader, cpool_bytes name,
                                              cpool_failure *failure);

/* By a field descriptor, such as "I", "La/B;" or "[J", or by "V". */
cpool_class *cpool_load_type(cpool_loader *loader, cpool_bytes descriptor, cpool_failure *failure);

#ifdef __cplusplus
}
#endif

#endif
