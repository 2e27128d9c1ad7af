/* The natives of Throwable: recording a backtrace, and reading it a frame at a time. */
#include "interp/native/native_call.h"
#include "interp/runtime/class_names.h"
#include "interp/runtime/exception.h"
#include "interp/runtime/intern.h"

static bool throwable_record_backtrace(native_call *call)
{
    return vm_native_instance(call, 0, call->machine->throwable_class) &&
           vm_record_backtrace(call->machine, &call->arguments[0].as.object);
}

static bool read_backtrace(native_call *call, const trace_entry **entries, size_t *count)
{
    const vm_class *throwable_class = call->machine->throwable_class;
    const cpool_object *throwable = vm_native_instance(call, 0, throwable_class);
    if (!throwable)
        return false;

    const cpool_array *backtrace =
        (cpool_array *)vm_field_in(throwable, throwable_class, "backtrace")->object;
    *entries = backtrace ? cpool_array_elements(backtrace) : NULL;
    *count = backtrace ? (size_t)backtrace->length * sizeof(int64_t) / sizeof **entries : 0;
    return true;
}

static bool throwable_frame_count(native_call *call)
{
    const trace_entry *entries;
    size_t count;
    return read_backtrace(call, &entries, &count) && native_return_int(call, (int32_t)count);
}

/* The two frames of Thread that any JDK has in the same place do not count. */
static bool is_our_own_frame(const vm_method *method)
{
    if (cpool_bytes_is(method->owner->name, THREAD_CLASS))
        return !cpool_bytes_is(method->name, "run") &&
               !cpool_bytes_is(method->name, "getStackTrace");
    return !method->owner->is_program;
}

static bool throwable_passes_through_library(native_call *call)
{
    const trace_entry *entries;
    size_t count;

    if (!read_backtrace(call, &entries, &count))
        return false;
    while (count > 0 && !is_our_own_frame(entries[count - 1].method))
        count--;
    return native_return_int(call, count > 0);
}

static bool read_frame(native_call *call, trace_entry *entry)
{
    const trace_entry *entries;
    size_t count;
    size_t position = (uint32_t)native_int(call, 1);

    if (!read_backtrace(call, &entries, &count))
        return false;
    if (position >= count) {
        vm_throw_bad_operand(call->machine);
        return false;
    }
    *entry = entries[position];
    return true;
}

static bool return_interned(native_call *call, cpool_bytes name)
{
    return native_return_made(call, vm_intern_name(call->machine, name));
}

static bool throwable_frame_class(native_call *call)
{
    trace_entry entry;
    return read_frame(call, &entry) &&
           return_interned(call, cpool_bytes_of(vm_binary_name(entry.method->owner)));
}

static bool throwable_frame_method(native_call *call)
{
    trace_entry entry;
    return read_frame(call, &entry) && return_interned(call, entry.method->name);
}

static bool throwable_frame_file(native_call *call)
{
    trace_entry entry;

    if (!read_frame(call, &entry))
        return false;
    cpool_bytes file = cpool_classfile_source_file(entry.method->owner->file);
    return file.data ? return_interned(call, file) : native_return_object(call, NULL);
}

static bool throwable_frame_line(native_call *call)
{
    trace_entry entry;
    return read_frame(call, &entry) &&
           native_return_int(
               call, cpool_code_line(entry.method->owner->file, &entry.method->code, entry.pc));
}

const native_method vm_throwable_natives[] = {
    {THROWABLE_CLASS, "recordBacktrace", "()V", throwable_record_backtrace},
    {THROWABLE_CLASS, "passesThroughLibrary", "()Z", throwable_passes_through_library},
    {THROWABLE_CLASS, "frameCount", "()I", throwable_frame_count},
    {THROWABLE_CLASS, "frameClass", "(I)Ljava/lang/String;", throwable_frame_class},
    {THROWABLE_CLASS, "frameMethod", "(I)Ljava/lang/String;", throwable_frame_method},
    {THROWABLE_CLASS, "frameFile", "(I)Ljava/lang/String;", throwable_frame_file},
    {THROWABLE_CLASS, "frameLine", "(I)I", throwable_frame_line},
    {0},
};
