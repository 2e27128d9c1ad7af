/* The natives that answer from java's flags, such as -ea and -D. */
#include "classfile/base/text.h"
#include "interp/native/native_call.h"
#include "interp/runtime/class_names.h"
#include "interp/runtime/intern.h"
#include "interp/runtime/loading.h"
#include "interp/runtime/text_view.h"
#include "support/escape.h"

/* How closely the part of a flag after -ea or -da names the class; 0 if it does not. */
static size_t closeness(cpool_bytes target, const vm_class *type, cpool_bytes name)
{
    if (!cpool_strip_prefix(&target, ":"))
        return type->is_program;
    if (!cpool_bytes_ends_with(target, "..."))
        return cpool_bytes_equal(target, name) ? SIZE_MAX : 0;
    if (cpool_bytes_is(target, "..."))
        return memchr(name.data, '.', name.size) ? 0 : target.size;

    cpool_bytes package = cpool_bytes_slice(target, 0, target.size - strlen(".."));
    bool is_inside = name.size > package.size && memcmp(name.data, package.data, package.size) == 0;
    return is_inside ? target.size : 0;
}

static size_t assertion_flag_closeness(cpool_bytes flag, const vm_class *type, cpool_bytes name)
{
    cpool_bytes option = cpool_text_before(flag, ':');

    if (cpool_has_word(cpool_bytes_of("-esa -dsa -enablesystemassertions -disablesystemassertions"),
                       " ", option))
        return !type->is_program;
    if (cpool_has_word(cpool_bytes_of("-ea -da -enableassertions -disableassertions"), " ", option))
        return closeness(cpool_bytes_slice(flag, option.size, flag.size), type, name);
    return 0;
}

/* A class outranks its package, that its parent, and those the default. Of equals the last wins. */
static bool class_desired_assertion_status(native_call *call)
{
    const vm_options *options = &call->machine->options;
    const vm_class *type = vm_native_class(call, 0);
    buffer name = {0};
    size_t closest = 1;
    bool is_enabled = false;

    if (!type)
        return false;
    add_utf8(&name, from_mutf8(cpool_bytes_of(vm_binary_name(type))));
    for (size_t i = 0; i < options->java_flag_count; i++) {
        const char *flag = options->java_flags[i];
        size_t rank = assertion_flag_closeness(cpool_bytes_of(flag), type, buffer_bytes(&name));

        if (rank >= closest) {
            closest = rank;
            is_enabled = flag[1] == 'e';
        }
    }
    buffer_free(&name);
    return native_return_int(call, is_enabled);
}

static bool properties_given(native_call *call)
{
    const vm_options *options = &call->machine->options;
    const char *value = NULL;
    cpool_text key;
    buffer wanted = {0};

    if (!vm_native_text(call, 0, &key))
        return false;
    buffer_add_string(&wanted, "-D");
    add_utf8(&wanted, from_text(key));
    for (size_t i = 0; i < options->java_flag_count; i++) {
        const char *flag = options->java_flags[i];

        if (cpool_bytes_equal(cpool_text_before(cpool_bytes_of(flag), '='), buffer_bytes(&wanted)))
            value = flag + wanted.size + (flag[wanted.size] == '=');
    }
    buffer_free(&wanted);
    if (!value)
        return native_return_object(call, NULL);
    return native_return_made(
        call, vm_new_string_decoded(call->machine, from_c_string(value), ORIGIN_INPUT));
}

static bool integer_highest_cached(native_call *call)
{
    int32_t given = call->machine->options.highest_cached_integer;
    return native_return_int(call, given > INT8_MAX ? given : INT8_MAX);
}

/* The launcher keeps some flags to itself, and `java_flags` lacks those that are cpool's options.
 */
static bool management_flag(native_call *call)
{
    const vm_options *options = &call->machine->options;
    size_t position = (size_t)native_int(call, 0);

    if (options->opened_package_count > 0 || options->jit == JIT_NONE)
        return vm_unsupported(call->machine, "getInputArguments() under --add-opens or -Xint");
    if (position >= options->java_flag_count)
        return native_return_object(call, NULL);
    const char *flag = options->java_flags[position];
    if (cpool_has_word(cpool_bytes_of("-server -client -showversion --show-version"), " ",
                       cpool_bytes_of(flag)))
        return vm_unsupported(call->machine, "getInputArguments() under %s", flag);
    return native_return_made(
        call, vm_new_string_decoded(call->machine, from_c_string(flag), ORIGIN_INPUT));
}

const native_method vm_flags_natives[] = {
    {"java/lang/management/ManagementFactory", "flag", "(I)Ljava/lang/String;", management_flag},
    {"java/lang/Integer", "highestCached", "()I", integer_highest_cached},
    {CLASS_CLASS, "desiredAssertionStatus", "()Z", class_desired_assertion_status},
    {"java/lang/SystemProperties", "given", "(Ljava/lang/String;)Ljava/lang/String;",
     properties_given},
    {0},
};
