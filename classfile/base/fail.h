/* Filling an error record. */
#ifndef CLASSFILE_BASE_FAIL_H
#define CLASSFILE_BASE_FAIL_H

#include <cpool/bytes.h>
#include <cpool/error.h>

#define CPOOL_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

/* Fills `error`, unless it is NULL, and returns false. No argument may point into `error`. */
bool cpool_fail(cpool_error *error, cpool_error_kind kind, size_t offset, const char *format, ...)
    CPOOL_PRINTF(4, 5);

/* cpool_fail for a failed allocation. */
bool cpool_fail_out_of_memory(cpool_error *error);

/* Whether a kind that has a Java name is an instance of the JDK's class of this name. */
bool cpool_error_is_instance(cpool_error_kind kind, cpool_bytes simple_name);

#endif
