/* The natives of Thread, and those of Object that use its monitor. */
#include "interp/native/native_call.h"
#include "interp/runtime/exception.h"
#include "interp/runtime/loading.h"

/* The ordinals of Thread.State. */
enum {
    STATE_RUNNABLE = 1,
    STATE_BLOCKED,
    STATE_WAITING,
    STATE_TIMED_WAITING
};

/* The receiver's field that holds its vm_thread. NULL on failure. */
static slot_value *handle_of(native_call *call)
{
    const vm_class *thread_class = vm_library_class(call->machine, THREAD_CLASS);
    const cpool_object *object = vm_native_instance(call, 0, thread_class);
    return object ? vm_field_in(object, thread_class, "handle") : NULL;
}

static bool adopt(native_call *call, slot_value *handle, vm_thread *thread)
{
    handle->handle = thread;
    thread->object = native_object(call, 0);
    return true;
}

static bool thread_running(native_call *call)
{
    return native_return_object(call, call->machine->thread->object);
}

static bool thread_adopt_running_thread(native_call *call)
{
    slot_value *handle = handle_of(call);
    return handle && adopt(call, handle, call->machine->thread);
}

static bool thread_launch(native_call *call)
{
    vm *machine = call->machine;
    slot_value *handle = handle_of(call);
    int64_t stack_size = native_long(call, 2);

    if (!machine->thread_body_stub)
        machine->thread_body_stub =
            vm_make_thread_stub(machine, THREAD_CLASS, "begin", "(Ljava/lang/Thread;)V");
    return handle && machine->thread_body_stub &&
           adopt(call, handle,
                 vm_thread_start(machine, machine->thread_body_stub, native_object(call, 0),
                                 native_int(call, 1), stack_size > 0 ? (uint64_t)stack_size : 0));
}

/* This and wake() are only called on a thread that is alive. */
static bool thread_state_number(native_call *call)
{
    const slot_value *handle = handle_of(call);
    if (!handle)
        return false;

    const vm_thread *thread = handle->handle;
    if (thread->has_deadline)
        return native_return_int(call, STATE_TIMED_WAITING);
    if (thread->state == THREAD_WAITING)
        return native_return_int(call, STATE_WAITING);
    return native_return_int(call,
                             thread->state == THREAD_BLOCKED ? STATE_BLOCKED : STATE_RUNNABLE);
}

static bool thread_wake_up(native_call *call)
{
    const slot_value *handle = handle_of(call);
    if (handle)
        vm_thread_end_pause(call->machine, handle->handle);
    return handle != NULL;
}

static bool thread_pause(native_call *call)
{
    int64_t millis = native_long(call, 0);
    vm_thread_block(call->machine, millis > 0 ? THREAD_SLEEPING : THREAD_READY, millis);
    return true;
}

static bool thread_holds_lock(native_call *call)
{
    const cpool_object *object = native_object(call, 0);

    if (!object)
        return vm_throw_new(call->machine, "NullPointerException", NULL);
    return native_return_int(call, vm_monitor_owned(call->machine, object) != NULL);
}

static bool thread_release_and_wait(native_call *call)
{
    monitor *lock = vm_monitor_owned(call->machine, native_object(call, 0));

    if (!lock)
        return vm_throw_not_owner(call->machine);
    vm_monitor_wait(call->machine, lock, native_long(call, 1));
    return true;
}

static bool thread_was_notified(native_call *call)
{
    return native_return_int(call, call->machine->thread->was_notified);
}

static bool notify(native_call *call, bool all)
{
    monitor *lock = vm_monitor_owned(call->machine, native_object(call, 0));

    if (!lock)
        return vm_throw_not_owner(call->machine);
    vm_monitor_notify(call->machine, lock, all);
    return true;
}

static bool object_notify(native_call *call)
{
    return notify(call, false);
}

static bool object_notify_all(native_call *call)
{
    return notify(call, true);
}

const native_method vm_thread_natives[] = {
    {THREAD_CLASS, "running", "()Ljava/lang/Thread;", thread_running},
    {THREAD_CLASS, "adoptRunningThread", "()V", thread_adopt_running_thread},
    {THREAD_CLASS, "launch", "(ZJ)V", thread_launch},
    {THREAD_CLASS, "stateNumber", "()I", thread_state_number},
    {THREAD_CLASS, "wake", "()V", thread_wake_up},
    {THREAD_CLASS, "pause", "(J)V", thread_pause},
    {THREAD_CLASS, "holdsLock", "(Ljava/lang/Object;)Z", thread_holds_lock},
    {THREAD_CLASS, "releaseAndWait", "(Ljava/lang/Object;J)V", thread_release_and_wait},
    {THREAD_CLASS, "wasNotified", "()Z", thread_was_notified},
    {OBJECT_CLASS, "notify", "()V", object_notify},
    {OBJECT_CLASS, "notifyAll", "()V", object_notify_all},
    {0},
};
