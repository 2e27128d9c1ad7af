/*
 * Taking threads in turn on one native thread. Turns are counted in ticks, which are calls and
 * backward branches, so a run without timeouts repeats exactly.
 */
#include "interp/execution/execute.h"
#include "interp/runtime/class_names.h"
#include "interp/runtime/exception.h"
#include "interp/runtime/loading.h"
#include "interp/runtime/text_view.h"
#include "support/escape.h"

enum {
    TICKS_PER_TURN = 50000,
    TICKS_PER_GLANCE = 128, /* between two looks at the clock, while a timeout is pending */
    TICKS_PER_SWITCH = 100,
    NANOS_PER_MILLI = 1000000,
    STATUS_UNCAUGHT = 1
};

/* About 35 years: a longer wait is one without end. */
#define MAX_MILLIS (INT64_C(1) << 40)

void vm_queue_add(thread_queue *queue, vm_thread *thread)
{
    thread->next_in_queue = NULL;
    *(queue->first ? &queue->last->next_in_queue : &queue->first) = thread;
    queue->last = thread;
}

void vm_queue_remove(thread_queue *queue, vm_thread *thread)
{
    vm_thread *before = NULL;

    for (vm_thread *other = queue->first; other != thread; other = other->next_in_queue)
        before = other;
    *(before ? &before->next_in_queue : &queue->first) = thread->next_in_queue;
    if (queue->last == thread)
        queue->last = before;
}

vm_thread *vm_queue_take(thread_queue *queue)
{
    vm_thread *first = queue->first;
    if (first)
        queue->first = first->next_in_queue;
    return first;
}

vm_method *vm_make_thread_stub(vm *machine, const char *class_name, const char *name,
                               const char *descriptor)
{
    vm_method *method = vm_library_method(machine, class_name, name, descriptor);
    if (!method)
        return NULL;
    method->is_generated = true;
    const instruction code[] = {
        {.operation = OP_INITIALIZE, .type = method->owner},
        {.operation = CPOOL_OP_ALOAD},
        {.operation = OP_CALL, .method = method},
        {.operation = OP_END_THREAD},
    };
    return vm_make_stub(machine, 1, code, sizeof code / sizeof code[0]);
}

vm_thread *vm_thread_start(vm *machine, vm_method *body, cpool_object *argument, bool is_daemon,
                           uint64_t stack_size)
{
    scheduler *threads = &machine->threads;
    vm_thread *thread = threads->unused;

    if (thread)
        threads->unused = thread->next_alive;
    else
        thread = vm_allocate(machine, 1, sizeof *thread);
    *thread = (vm_thread){.number = threads->started++,
                          .is_daemon = is_daemon,
                          .next_alive = threads->alive,
                          .alive_link = &threads->alive};
    if (threads->alive)
        threads->alive->alive_link = &thread->next_alive;
    threads->alive = thread;
    threads->non_daemons += !is_daemon;
    vm_clock_align(machine);
    vm_stack_create(thread, stack_size ? stack_size : machine->options.stack_size);
    vm_stack_restart(thread, body, argument);
    vm_thread_wake(machine, thread);
    return thread;
}

static void shut_down(vm *machine)
{
    if (!machine->threads.wants_shutdown) {
        vm_exit(machine, machine->threads.status);
        return;
    }
    machine->threads.wants_shutdown = false;
    vm_method *body = vm_make_thread_stub(machine, "java/lang/Runtime", "shutDown", "()V");
    if (body)
        vm_thread_start(machine, body, NULL, false, 0);
}

static void retire(vm *machine, vm_thread *thread)
{
    scheduler *threads = &machine->threads;

    vm_thread_block(machine, THREAD_ENDED, 0);
    vm_stack_free(thread);
    *thread->alive_link = thread->next_alive;
    if (thread->next_alive)
        thread->next_alive->alive_link = thread->alive_link;
    if (!thread->is_daemon && --threads->non_daemons == 0)
        shut_down(machine);
    thread->next_alive = threads->unused;
    threads->unused = thread;
}

void vm_add_thread_name(vm *machine, buffer *out)
{
    const cpool_object *thread = machine->thread->object;
    const cpool_object *field =
        thread ? vm_field_in(thread, vm_library_class(machine, THREAD_CLASS), "name")->object
               : NULL;
    const cpool_string *name = vm_as_string(machine, field);

    add_mutf8(out, name ? from_text(cpool_string_text(name)) : from_c_string("main"));
}

static void report_failed_handler(vm *machine, const cpool_object *thrown)
{
    buffer raw = {0};
    buffer line = {0};

    buffer_printf(&raw, "\nException: %s thrown from the UncaughtExceptionHandler in thread \"",
                  vm_binary_name(class_of(thrown)));
    vm_add_thread_name(machine, &raw);
    buffer_add_string(&raw, "\"\n");
    add_utf8(&line, from_mutf8(buffer_bytes(&raw)));
    vm_flush(machine);
    buffer_drain(&line, machine->options.streams.errors);
    buffer_free(&raw);
    buffer_free(&line);
}

void vm_thread_end(vm *machine, cpool_object *uncaught)
{
    vm_thread *thread = machine->thread;

    if (uncaught && machine->observer && machine->observer->uncaught)
        machine->observer->uncaught(machine->observer, machine, uncaught);
    if (uncaught && thread->is_ending)
        report_failed_handler(machine, uncaught);
    else if (uncaught && thread->number == 0)
        machine->threads.status = STATUS_UNCAUGHT;

    /* A main thread that never needed its Thread object ends without loading that class. */
    if (thread->is_ending || (!uncaught && !thread->object)) {
        retire(machine, thread);
        return;
    }
    if (!machine->thread_end_stub)
        machine->thread_end_stub =
            vm_make_thread_stub(machine, THREAD_CLASS, "end", "(Ljava/lang/Throwable;)V");
    thread->is_ending = true;
    if (machine->thread_end_stub)
        vm_stack_restart(thread, machine->thread_end_stub, uncaught);
}

void vm_thread_block(vm *machine, thread_state state, int64_t millis)
{
    vm_thread *thread = machine->thread;

    machine->must_yield = true;
    thread->state = state;
    if (state == THREAD_READY)
        vm_queue_add(&machine->threads.ready, thread);
    if (millis <= 0)
        return;
    uint64_t nanos = (uint64_t)(millis < MAX_MILLIS ? millis : MAX_MILLIS) * NANOS_PER_MILLI;
    vm_clock_advance(machine, 0);
    thread->has_deadline = true;
    thread->deadline = machine->threads.clock + nanos;
    thread->real_deadline = vm_real_time() + nanos;

    vm_thread **link = &machine->threads.timed;
    while (*link && (*link)->deadline <= thread->deadline)
        link = &(*link)->next_timed;
    thread->next_timed = *link;
    *link = thread;
}

static void cancel_deadline(vm *machine, vm_thread *thread)
{
    if (!thread->has_deadline)
        return;
    vm_thread **link = &machine->threads.timed;
    while (*link != thread)
        link = &(*link)->next_timed;
    *link = thread->next_timed;
    thread->has_deadline = false;
}

void vm_thread_wake(vm *machine, vm_thread *thread)
{
    thread->state = THREAD_READY;
    vm_queue_add(&machine->threads.ready, thread);
}

void vm_thread_end_pause(vm *machine, vm_thread *thread)
{
    cancel_deadline(machine, thread);
    if (thread->state == THREAD_SLEEPING)
        vm_thread_wake(machine, thread);
    else if (thread->state == THREAD_WAITING)
        vm_monitor_end_wait(machine, thread);
}

static vm_thread *end_first_timeout(vm *machine)
{
    vm_thread *thread = machine->threads.timed;

    vm_sleep_until(machine, thread->real_deadline);
    vm_thread_end_pause(machine, thread);
    return thread;
}

static bool is_timeout_due(const vm *machine)
{
    const scheduler *threads = &machine->threads;
    return !machine->has_ended && threads->timed && threads->timed->deadline <= threads->clock;
}

static void wake_amid_work(vm *machine)
{
    scheduler *threads = &machine->threads;

    while (is_timeout_due(machine)) {
        vm_thread *thread = end_first_timeout(machine);
        if (thread->state != THREAD_READY)
            continue;
        thread->is_overdue = true;
        threads->overdue++;
    }
}

/* No thread can run before a timeout ends. */
static void wake_from_idleness(vm *machine)
{
    scheduler *threads = &machine->threads;

    if (threads->clock < threads->timed->deadline)
        threads->clock = threads->timed->deadline;
    end_first_timeout(machine);
    vm_clock_align(machine);
}

static void pass_time(vm *machine, int32_t ticks)
{
    scheduler *threads = &machine->threads;

    threads->ticks += (uint64_t)ticks;
    vm_heed_signal(machine);
    if (machine->options.budget && threads->ticks > machine->options.budget)
        vm_stop(machine, VM_OUT_OF_BUDGET, "the run is longer than its budget");
    if (vm_clock_is_watched(machine)) {
        vm_clock_advance(machine, ticks);
        wake_amid_work(machine);
    }
}

/* Runs the current thread until it blocks, or for about so many ticks. */
static void run_for(vm *machine, int32_t ticks)
{
    machine->ticks_left = ticks;
    while (!machine->must_yield && (machine->exception || machine->ticks_left > 0)) {
        if (machine->exception) {
            vm_unwind(machine);
            machine->ticks_left--;
        } else {
            vm_dispatch(machine);
        }
    }
    pass_time(machine, ticks - machine->ticks_left);
}

/* Where ticks are slow, a turn is cut short for a thread whose timeout has ended. */
static void run_for_a_turn(vm *machine)
{
    const scheduler *threads = &machine->threads;
    uint64_t budget = machine->options.budget;
    int32_t turn = budget && budget < TICKS_PER_TURN ? (int32_t)budget : TICKS_PER_TURN;
    uint64_t end = threads->ticks + (uint64_t)turn;
    uint64_t early_end = threads->clock + NANOS_PER_MILLI;

    if (!vm_clock_is_watched(machine)) {
        run_for(machine, turn);
        return;
    }
    do
        run_for(machine, TICKS_PER_GLANCE);
    while (!machine->must_yield && threads->ticks < end &&
           (threads->overdue == 0 || threads->clock < early_end));
}

/* Only the program's own code is preempted, which makes the library's methods atomic. */
static void take_turn(vm *machine)
{
    scheduler *threads = &machine->threads;
    vm_thread *thread = machine->thread;

    threads->overdue -= thread->is_overdue;
    thread->is_overdue = false;
    run_for_a_turn(machine);
    while (!machine->must_yield) {
        vm_flush(machine);
        if (!threads->ready.first)
            run_for_a_turn(machine);
        else if (!thread->frame->method->owner->is_program)
            run_for(machine, 1);
        else
            vm_thread_block(machine, THREAD_READY, 0);
    }
}

void vm_run_threads(vm *machine)
{
    scheduler *threads = &machine->threads;

    while (!machine->has_ended) {
        if (threads->ready.first) {
            machine->thread = vm_queue_take(&threads->ready);
            machine->must_yield = false;
            take_turn(machine);
        } else if (threads->timed) {
            wake_from_idleness(machine);
        } else {
            vm_stop(machine, VM_UNSUPPORTED,
                    "deadlock: every thread waits for another, so `java` would never end");
        }
        pass_time(machine, TICKS_PER_SWITCH);
    }
}
