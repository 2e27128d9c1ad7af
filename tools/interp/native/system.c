/* The natives of System and Runtime, and of their small helpers. */
#include "interp/native/native_call.h"
#include "interp/runtime/intern.h"
#include "interp/runtime/loading.h"
#include "interp/runtime/memory.h"
#include "interp/runtime/text_view.h"
#include "support/escape.h"

#include <stdlib.h>
#include <time.h>

#define SYSTEM_CLASS "java/lang/System"
#define RUNTIME_CLASS "java/lang/Runtime"

enum {
    MILLIS_PER_SECOND = 1000,
    NANOS_PER_MILLI = 1000000,
    STATUS_MASK = 0xFF
};

static bool system_current_time_millis(native_call *call)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return native_return_long(call, (int64_t)now.tv_sec * MILLIS_PER_SECOND +
                                        now.tv_nsec / NANOS_PER_MILLI);
}

static bool instant_clock(native_call *call)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return native_return_long(call, (int64_t)now.tv_sec * MILLIS_PER_SECOND * NANOS_PER_MILLI +
                                        now.tv_nsec);
}

static bool system_nano_time(native_call *call)
{
    return native_return_long(call, (int64_t)vm_real_time());
}

static bool system_gc(native_call *call)
{
    return vm_collect_on_request(call->machine);
}

static bool system_getenv(native_call *call)
{
    cpool_text text;
    buffer name = {0};

    if (!vm_native_text(call, 0, &text))
        return false;
    add_utf8(&name, from_text(text));
    const char *value = strlen(buffer_string(&name)) == name.size ? getenv(name.data) : NULL;
    buffer_free(&name);
    if (!value)
        return native_return_object(call, NULL);
    return native_return_made(
        call, vm_new_string_decoded(call->machine, from_c_string(value), ORIGIN_INPUT));
}

static bool system_replace_stream(native_call *call)
{
    cpool_text text;
    buffer name = {0};

    if (!vm_native_text(call, 0, &text))
        return false;
    add_utf8(&name, from_text(text));
    vm_field_named(vm_library_class(call->machine, SYSTEM_CLASS), buffer_string(&name))->value =
        call->arguments[1];
    buffer_free(&name);
    return true;
}

static bool literals_published(native_call *call)
{
    cpool_object *object = native_object(call, 0);

    if (object && (object->tag & PRIVATE_LITERAL_FLAG))
        return vm_native_return_literal(call, cpool_string_text((cpool_string *)object));
    return native_return_object(call, object);
}

static bool properties_release(native_call *call)
{
    int modelled = call->machine->options.modelled_release;
    return native_return_int(call, modelled ? modelled : call->machine->statistics.release);
}

/* SplitMix64, so that neighbouring values of --seed give unrelated numbers. */
static bool random_fresh_seed(native_call *call)
{
    enum {
        FIRST_SHIFT = 30,
        SECOND_SHIFT = 27,
        LAST_SHIFT = 31
    };
    static const uint64_t step = 0x9E3779B97F4A7C15;
    static const uint64_t first_factor = 0xBF58476D1CE4E5B9;
    static const uint64_t second_factor = 0x94D049BB133111EB;
    uint64_t bits = call->machine->options.seed + ++call->machine->seeds_drawn * step;

    bits = (bits ^ bits >> FIRST_SHIFT) * first_factor;
    bits = (bits ^ bits >> SECOND_SHIFT) * second_factor;
    return native_return_long(call, (int64_t)(bits ^ bits >> LAST_SHIFT));
}

static bool queue_collections(native_call *call)
{
    return native_return_long(call, (int64_t)call->machine->statistics.collections);
}

static bool runtime_halt(native_call *call)
{
    return vm_check_string_copies(call) &&
           vm_exit(call->machine, native_int(call, 1) & STATUS_MASK);
}

static bool runtime_request_shut_down(native_call *call)
{
    call->machine->threads.wants_shutdown = true;
    return true;
}

static bool runtime_free_memory(native_call *call)
{
    const cpool_heap *heap = call->machine->heap;
    return native_return_long(call, (int64_t)(cpool_heap_size(heap) - cpool_heap_used(heap)));
}

static bool runtime_total_memory(native_call *call)
{
    return native_return_long(call, (int64_t)cpool_heap_size(call->machine->heap));
}

static bool runtime_max_memory(native_call *call)
{
    return native_return_long(call, (int64_t)cpool_heap_max_size(call->machine->heap));
}

const native_method vm_system_natives[] = {
    {SYSTEM_CLASS, "currentTimeMillis", "()J", system_current_time_millis},
    {SYSTEM_CLASS, "nanoTime", "()J", system_nano_time},
    {"java/time/Instant", "clock", "()J", instant_clock},
    {SYSTEM_CLASS, "gc", "()V", system_gc},
    {SYSTEM_CLASS, "getenv", "(Ljava/lang/String;)Ljava/lang/String;", system_getenv},
    {SYSTEM_CLASS, "replaceStream", "(Ljava/lang/String;Ljava/lang/Object;)V",
     system_replace_stream},
    {"java/lang/Literals", "published", "(Ljava/lang/String;)Ljava/lang/String;",
     literals_published},
    {"java/lang/SystemProperties", "release", "()I", properties_release},
    {"java/util/Random", "freshSeed", "()J", random_fresh_seed},
    {"java/lang/ref/ReferenceQueue", "collections", "()J", queue_collections},
    {RUNTIME_CLASS, "halt", "(I)V", runtime_halt},
    {RUNTIME_CLASS, "requestShutDown", "()V", runtime_request_shut_down},
    {RUNTIME_CLASS, "freeMemory", "()J", runtime_free_memory},
    {RUNTIME_CLASS, "totalMemory", "()J", runtime_total_memory},
    {RUNTIME_CLASS, "maxMemory", "()J", runtime_max_memory},
    {0},
};
