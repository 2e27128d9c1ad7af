/* The error record that every fallible call fills. The caller owns it; nothing needs freeing. */
#ifndef CPOOL_ERROR_H
#define CPOOL_ERROR_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum cpool_error_kind {
    CPOOL_ERROR_NONE,
    CPOOL_ERROR_IO,      /* The system refused to open or read something. */
    CPOOL_ERROR_DAMAGED, /* A container breaks its format, or is no container at all. */
    CPOOL_ERROR_LIMIT,   /* Input past a stated limit. */
    CPOOL_ERROR_OUT_OF_MEMORY,

    /* The JVM's own errors: java.lang.LinkageError and its subclasses. */
    CPOOL_ERROR_LINKAGE,
    CPOOL_ERROR_CLASS_FORMAT,
    CPOOL_ERROR_UNSUPPORTED_CLASS_VERSION,
    CPOOL_ERROR_NO_CLASS_DEF_FOUND,
    CPOOL_ERROR_CLASS_CIRCULARITY,
    CPOOL_ERROR_INCOMPATIBLE_CLASS_CHANGE,
    CPOOL_ERROR_NO_SUCH_FIELD,
    CPOOL_ERROR_NO_SUCH_METHOD,
    CPOOL_ERROR_ILLEGAL_ACCESS,
    CPOOL_ERROR_ABSTRACT_METHOD,
    CPOOL_ERROR_INSTANTIATION,
    CPOOL_ERROR_VERIFY,
    CPOOL_ERROR_BOOTSTRAP_METHOD,
    CPOOL_ERROR_UNSATISFIED_LINK,

    /* What class loaders, the launcher and the module system throw. */
    CPOOL_ERROR_CLASS_NOT_FOUND,
    CPOOL_ERROR_NO_MAIN_METHOD,
    CPOOL_ERROR_SECURITY,
    CPOOL_ERROR_SERVICE_CONFIGURATION,
    CPOOL_ERROR_MODULE_FIND,
    CPOOL_ERROR_MODULE_RESOLUTION,
    CPOOL_ERROR_LAYER_INSTANTIATION,
    CPOOL_ERROR_KIND_COUNT
} cpool_error_kind;

/* The offset of an error that lies at no particular byte. */
#define CPOOL_NO_OFFSET ((size_t)-1)

enum {
    CPOOL_ERROR_MESSAGE_SIZE = 512
};

typedef struct cpool_error {
    cpool_error_kind kind;
    size_t offset; /* From the start of the class or container, or CPOOL_NO_OFFSET. */
    /*
     * The cause, without the location; cut with "..." if too long. It may quote raw bytes of the
     * input, so escape it before it reaches a terminal.
     */
    char message[CPOOL_ERROR_MESSAGE_SIZE];
} cpool_error;

/* "ClassFormatError" and so on, without the package; NULL for the kinds that are not the JVM's. */
const char *cpool_error_java_name(cpool_error_kind kind);

#ifdef __cplusplus
}
#endif

#endif
