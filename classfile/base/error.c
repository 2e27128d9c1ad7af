/* Filling error records, and the Java classes that their kinds stand for. */
#include "classfile/base/fail.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const struct {
    const char *name;
    cpool_error_kind parent;
} java_classes[] = {
    [CPOOL_ERROR_LINKAGE] = {"LinkageError", CPOOL_ERROR_NONE},
    [CPOOL_ERROR_CLASS_FORMAT] = {"ClassFormatError", CPOOL_ERROR_LINKAGE},
    [CPOOL_ERROR_UNSUPPORTED_CLASS_VERSION] = {"UnsupportedClassVersionError",
                                               CPOOL_ERROR_CLASS_FORMAT},
    [CPOOL_ERROR_NO_CLASS_DEF_FOUND] = {"NoClassDefFoundError", CPOOL_ERROR_LINKAGE},
    [CPOOL_ERROR_CLASS_CIRCULARITY] = {"ClassCircularityError", CPOOL_ERROR_LINKAGE},
    [CPOOL_ERROR_INCOMPATIBLE_CLASS_CHANGE] = {"IncompatibleClassChangeError", CPOOL_ERROR_LINKAGE},
    [CPOOL_ERROR_NO_SUCH_FIELD] = {"NoSuchFieldError", CPOOL_ERROR_INCOMPATIBLE_CLASS_CHANGE},
    [CPOOL_ERROR_NO_SUCH_METHOD] = {"NoSuchMethodError", CPOOL_ERROR_INCOMPATIBLE_CLASS_CHANGE},
    [CPOOL_ERROR_ILLEGAL_ACCESS] = {"IllegalAccessError", CPOOL_ERROR_INCOMPATIBLE_CLASS_CHANGE},
    [CPOOL_ERROR_ABSTRACT_METHOD] = {"AbstractMethodError", CPOOL_ERROR_INCOMPATIBLE_CLASS_CHANGE},
    [CPOOL_ERROR_INSTANTIATION] = {"InstantiationError", CPOOL_ERROR_INCOMPATIBLE_CLASS_CHANGE},
    [CPOOL_ERROR_VERIFY] = {"VerifyError", CPOOL_ERROR_LINKAGE},
    [CPOOL_ERROR_BOOTSTRAP_METHOD] = {"BootstrapMethodError", CPOOL_ERROR_LINKAGE},
    [CPOOL_ERROR_UNSATISFIED_LINK] = {"UnsatisfiedLinkError", CPOOL_ERROR_LINKAGE},
};

bool cpool_fail(cpool_error *error, cpool_error_kind kind, size_t offset, const char *format, ...)
{
    static const char ellipsis[] = "...";
    va_list arguments;

    if (!error)
        return false;
    error->kind = kind;
    error->offset = offset;
    va_start(arguments, format);
    int length = vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    if (length >= CPOOL_ERROR_MESSAGE_SIZE)
        memcpy(error->message + sizeof error->message - sizeof ellipsis, ellipsis, sizeof ellipsis);
    return false;
}

bool cpool_fail_out_of_memory(cpool_error *error)
{
    return cpool_fail(error, CPOOL_ERROR_OUT_OF_MEMORY, CPOOL_NO_OFFSET, "out of memory");
}

const char *cpool_error_java_name(cpool_error_kind kind)
{
    return java_classes[kind].name;
}

cpool_error_kind cpool_error_java_parent(cpool_error_kind kind)
{
    return java_classes[kind].parent;
}
