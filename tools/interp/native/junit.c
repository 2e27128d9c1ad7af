/* The natives with which the runner in tools/junit finds and calls tests. */
#include "interp/callsite/callsite.h"
#include "interp/jdk/known_names.h"
#include "interp/native/native_call.h"
#include "interp/runtime/intern.h"
#include "interp/runtime/loading.h"
#include "interp/runtime/memory.h"
#include "interp/runtime/text_view.h"
#include "support/escape.h"

#define MEMBER_CLASS "cpool/junit/Member"

static bool return_text(native_call *call, cpool_bytes text)
{
    return native_return_made(
        call, vm_new_string_decoded(call->machine, from_mutf8(text), ORIGIN_LIBRARY));
}

/* The second argument is the position of a method in the class that is the first. */
static cpool_method *method_argument(native_call *call, const vm_class *type)
{
    uint32_t position = (uint32_t)native_int(call, 1);

    return position < type->loaded->method_count ? &type->loaded->methods[position] : NULL;
}

static bool member_count(native_call *call)
{
    const vm_class *type = vm_native_class(call, 0);

    if (!type || !type->is_program)
        return type && native_return_int(call, -1);
    vm_add_reflected_names(call->machine, type, false);
    return native_return_int(call, type->loaded->method_count);
}

static bool member_signature(native_call *call)
{
    const vm_class *type = vm_native_class(call, 0);
    const cpool_method *method = type ? method_argument(call, type) : NULL;
    buffer text = {0};

    if (!method)
        return type && native_return_object(call, NULL);
    buffer_add_bytes(&text, cpool_declaration_name(method));
    buffer_add_bytes(&text, cpool_declaration_descriptor(method));
    bool is_done = return_text(call, buffer_bytes(&text));
    buffer_free(&text);
    return is_done;
}

static bool member_flags(native_call *call)
{
    const vm_class *type = vm_native_class(call, 0);
    const cpool_method *method = type ? method_argument(call, type) : NULL;
    cpool_inner_class inner;

    if (type && !method && type->file && cpool_classfile_inner_class(type->file, &inner))
        return native_return_int(call, inner.access_flags);
    return type && native_return_int(call, method ? method->flags : type->loaded->flags);
}

/* The positions of the fields follow those of the methods. Any other stands for the class. */
static const cpool_member *member_argument(native_call *call, const vm_class *type)
{
    const cpool_method *method = method_argument(call, type);
    uint32_t field = (uint32_t)native_int(call, 1) - type->loaded->method_count;

    if (method)
        return method->member;
    return field < type->file->field_count ? &type->file->fields[field] : NULL;
}

static bool member_annotations(native_call *call)
{
    const vm_class *type = vm_native_class(call, 0);
    cpool_bytes found = {0};

    if (!type)
        return false;
    if (type->file) {
        const cpool_member *member = member_argument(call, type);
        found =
            cpool_attribute_find(type->file, member ? member->attributes : type->file->attributes,
                                 native_int(call, 2) ? "RuntimeVisibleParameterAnnotations"
                                                     : "RuntimeVisibleAnnotations");
    }
    cpool_array *bytes = vm_native_return_array(call, 'B', found.size);
    if (bytes && found.size > 0)
        memcpy(cpool_array_elements(bytes), found.data, found.size);
    return bytes != NULL;
}

static bool member_constant(native_call *call)
{
    const vm_class *type = vm_native_class(call, 0);

    if (!type || !type->file)
        return type && native_return_object(call, NULL);
    return return_text(call, cpool_constant_utf8(type->file, (unsigned)native_int(call, 1)));
}

static bool member_integer(native_call *call)
{
    const vm_class *type = vm_native_class(call, 0);
    unsigned index = (unsigned)native_int(call, 1);

    if (!type || !type->file)
        return type && native_return_long(call, 0);
    return native_return_long(call, cpool_constant_tag(type->file, index) == CPOOL_TAG_LONG
                                        ? cpool_constant_long(type->file, index)
                                        : cpool_constant_integer(type->file, index));
}

static bool member_real(native_call *call)
{
    const vm_class *type = vm_native_class(call, 0);
    unsigned index = (unsigned)native_int(call, 1);

    if (!type || !type->file)
        return type && native_return_double(call, 0);
    return native_return_double(call, cpool_constant_tag(type->file, index) == CPOOL_TAG_DOUBLE
                                          ? cpool_constant_double(type->file, index)
                                          : (double)cpool_constant_float(type->file, index));
}

static bool member_class(native_call *call)
{
    const vm_class *type = vm_native_class(call, 0);
    cpool_inner_class row;

    if (!type || !type->file ||
        !cpool_classfile_inner_class_at(type->file, (size_t)native_int(call, 1), &row))
        return type && native_return_object(call, NULL);

    bool is_member = row.outer_class != 0 &&
                     cpool_bytes_equal(cpool_constant_class_name(type->file, row.outer_class),
                                       cpool_classfile_name(type->file));
    return return_text(call, is_member ? cpool_constant_class_name(type->file, row.inner_class)
                                       : cpool_bytes_of(""));
}

static bool member_invoker(native_call *call)
{
    const vm_class *type = vm_native_class(call, 0);
    cpool_method *method = type ? method_argument(call, type) : NULL;

    if (!method)
        return type && native_return_object(call, NULL);

    const vm_class *invoker =
        vm_define_invoker(call->machine, vm_method_for(call->machine, method));
    return invoker && native_return_made(call, vm_new_object(call->machine, invoker));
}

static bool member_unsupported(native_call *call)
{
    cpool_text text;
    buffer feature = {0};

    if (!vm_native_text(call, 0, &text))
        return false;
    add_utf8(&feature, from_text(text));
    vm_unsupported(call->machine, "%s", buffer_string(&feature));
    buffer_free(&feature);
    return false;
}

const native_method vm_junit_natives[] = {
    {MEMBER_CLASS, "count", "(Ljava/lang/Class;)I", member_count},
    {MEMBER_CLASS, "signature", "(Ljava/lang/Class;I)Ljava/lang/String;", member_signature},
    {MEMBER_CLASS, "flags", "(Ljava/lang/Class;I)I", member_flags},
    {MEMBER_CLASS, "annotations", "(Ljava/lang/Class;IZ)[B", member_annotations},
    {MEMBER_CLASS, "constant", "(Ljava/lang/Class;I)Ljava/lang/String;", member_constant},
    {MEMBER_CLASS, "integer", "(Ljava/lang/Class;I)J", member_integer},
    {MEMBER_CLASS, "real", "(Ljava/lang/Class;I)D", member_real},
    {MEMBER_CLASS, "memberClass", "(Ljava/lang/Class;I)Ljava/lang/String;", member_class},
    {MEMBER_CLASS, "invoker", "(Ljava/lang/Class;I)Lcpool/Invoker;", member_invoker},
    {MEMBER_CLASS, "unsupported", "(Ljava/lang/String;)Ljava/lang/Error;", member_unsupported},
    {0},
};
