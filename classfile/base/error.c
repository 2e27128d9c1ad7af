/* Filling error records, and the Java classes that their kinds stand for. */
#include "classfile/base/fail.h"
#include "classfile/base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define LINKAGE "LinkageError Error"
#define CLASS_CHANGE "IncompatibleClassChangeError " LINKAGE
#define REFLECTIVE "ReflectiveOperationException Exception"
#define RUNTIME "RuntimeException Exception"

static const struct {
    const char *name;
    const char *superclasses; /* Short of Throwable. */
} java_classes[CPOOL_ERROR_KIND_COUNT] = {
    [CPOOL_ERROR_LINKAGE] = {"LinkageError", "Error"},
    [CPOOL_ERROR_CLASS_FORMAT] = {"ClassFormatError", LINKAGE},
    [CPOOL_ERROR_UNSUPPORTED_CLASS_VERSION] = {"UnsupportedClassVersionError",
                                               "ClassFormatError " LINKAGE},
    [CPOOL_ERROR_NO_CLASS_DEF_FOUND] = {"NoClassDefFoundError", LINKAGE},
    [CPOOL_ERROR_CLASS_CIRCULARITY] = {"ClassCircularityError", LINKAGE},
    [CPOOL_ERROR_INCOMPATIBLE_CLASS_CHANGE] = {"IncompatibleClassChangeError", LINKAGE},
    [CPOOL_ERROR_NO_SUCH_FIELD] = {"NoSuchFieldError", CLASS_CHANGE},
    [CPOOL_ERROR_NO_SUCH_METHOD] = {"NoSuchMethodError", CLASS_CHANGE},
    [CPOOL_ERROR_ILLEGAL_ACCESS] = {"IllegalAccessError", CLASS_CHANGE},
    [CPOOL_ERROR_ABSTRACT_METHOD] = {"AbstractMethodError", CLASS_CHANGE},
    [CPOOL_ERROR_INSTANTIATION] = {"InstantiationError", CLASS_CHANGE},
    [CPOOL_ERROR_VERIFY] = {"VerifyError", LINKAGE},
    [CPOOL_ERROR_BOOTSTRAP_METHOD] = {"BootstrapMethodError", LINKAGE},
    [CPOOL_ERROR_UNSATISFIED_LINK] = {"UnsatisfiedLinkError", LINKAGE},
    [CPOOL_ERROR_CLASS_NOT_FOUND] = {"ClassNotFoundException", REFLECTIVE},
    [CPOOL_ERROR_NO_MAIN_METHOD] = {"NoSuchMethodException", REFLECTIVE},
    [CPOOL_ERROR_SECURITY] = {"SecurityException", RUNTIME},
    [CPOOL_ERROR_SERVICE_CONFIGURATION] = {"ServiceConfigurationError", "Error"},
    [CPOOL_ERROR_MODULE_FIND] = {"FindException", RUNTIME},
    [CPOOL_ERROR_MODULE_RESOLUTION] = {"ResolutionException", RUNTIME},
    [CPOOL_ERROR_LAYER_INSTANTIATION] = {"LayerInstantiationException", RUNTIME},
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

bool cpool_error_is_instance(cpool_error_kind kind, cpool_bytes simple_name)
{
    return cpool_bytes_is(simple_name, java_classes[kind].name) ||
           cpool_bytes_is(simple_name, "Throwable") ||
           cpool_has_word(cpool_bytes_of(java_classes[kind].superclasses), " ", simple_name);
}
