/* Filling an error record. */
#ifndef CLASSFILE_BASE_FAIL_H
#define CLASSFILE_BASE_FAIL_H

#include <cpool/error.h>

#define CPOOL_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

/* Fills `error`, unless it is NULL, and returns false. No argument may point into `error`. */
bool cpool_fail(cpool_error *error, cpool_error_kind kind, size_t offset, const char *format, ...)
    CPOOL_PRINTF(4, 5);

/* cpool_fail for a failed allocation. */
bool cpool_fail_out_of_memory(cpool_error *error);

/* The kind whose Java class is the superclass of this kind's; CPOOL_ERROR_NONE above LINKAGE. */
cpool_error_kind cpool_error_java_parent(cpool_error_kind kind);

#endif
