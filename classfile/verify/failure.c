/* Saying where and why verification fails, and holding it to its limit. */
#include "classfile/verify/verifier.h"

#include <stdarg.h>
#include <stdio.h>

CPOOL_PRINTF(3, 0)
static bool refuse_as(verifier *v, cpool_error_kind kind, const char *format, va_list values)
{
    size_t offset = (size_t)(v->code.bytecode.data - v->file->bytes.data) + v->at.pc;
    char message[CPOOL_ERROR_MESSAGE_SIZE + 1]; /* One more, so that cpool_fail marks a cut. */

    vsnprintf(message, sizeof message, format, values);
    v->allows_fallback = !has_failed_to_load(v);
    return cpool_fail(&v->failure->error,
                      has_failed_to_load(v) ? CPOOL_ERROR_NO_CLASS_DEF_FOUND : kind, offset, "%s",
                      message);
}

bool cpool_refuse(verifier *v, const char *format, ...)
{
    va_list values;

    va_start(values, format);
    refuse_as(v, CPOOL_ERROR_VERIFY, format, values);
    va_end(values);
    return false;
}

bool cpool_refuse_format(verifier *v, const char *format, ...)
{
    va_list values;

    va_start(values, format);
    refuse_as(v, CPOOL_ERROR_CLASS_FORMAT, format, values);
    va_end(values);
    return false;
}

static vtype without_package(vtype type)
{
    return type.name ? array_type(class_type(simple_name_of(name_of(type))), type.dimensions)
                     : type;
}

/* As in source, a class goes by its simple name unless the other has the same. */
bool cpool_refuse_type(verifier *v, vtype value, const char *verb, vtype wanted)
{
    if (value.name && wanted.name && value.dimensions == wanted.dimensions &&
        !has_failed_to_load(v)) {
        v->failure->subclass = name_of(value);
        v->failure->superclass = name_of(wanted);
    }
    if (!cpool_bytes_equal(name_of(without_package(value)), name_of(without_package(wanted)))) {
        value = without_package(value);
        wanted = without_package(wanted);
    }
    return cpool_refuse(v, "%s is %s as %s", cpool_type_phrase(value).text, verb,
                        cpool_type_phrase(wanted).text);
}

bool cpool_refuse_steps(verifier *v)
{
    return cpool_fail(&v->failure->error, CPOOL_ERROR_LIMIT, CPOOL_NO_OFFSET,
                      "over the limit of %d steps for verifying a method", CPOOL_MAX_VERIFY_STEPS);
}

void *cpool_verifier_allocate(verifier *v, size_t size)
{
    if (!cpool_spend(v, size))
        return NULL;
    void *memory = cpool_arena_allocate(&v->arena, size);
    if (!memory)
        cpool_fail_out_of_memory(&v->failure->error);
    return memory;
}

void *cpool_verifier_zeroed(verifier *v, size_t count, size_t size)
{
    void *memory = cpool_verifier_allocate(v, count * size);

    return memory ? memset(memory, 0, count * size) : NULL;
}
