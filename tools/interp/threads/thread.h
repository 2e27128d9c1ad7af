/* Java threads: their stacks, the scheduler that takes them in turn, and monitors. */
#ifndef INTERP_THREAD_H
#define INTERP_THREAD_H

#include "interp/execution/instruction.h"
#include "support/buffer.h"

typedef struct monitor monitor;

typedef struct {
    vm_method *method;
    instruction *at; /* in progress: for all but the innermost frame, a call */
    slot *locals;    /* the operand stack follows them */
    union {
        monitor *held;          /* by a synchronized method, once it is past OP_LOCK_METHOD */
        vm_class *initializing; /* by the initializer stub */
        size_t operand;         /* for OP_REPLACE_OPERAND, counted from the top of the caller's */
    };
} vm_frame;

typedef enum {
    THREAD_READY,
    THREAD_BLOCKED,        /* in a monitor's queue of contenders */
    THREAD_WAITING,        /* in a monitor's wait set */
    THREAD_SLEEPING,       /* in no queue */
    THREAD_AWAITING_CLASS, /* which another thread is initializing */
    THREAD_ENDED,
} thread_state;

typedef struct vm_thread {
    /*
     * Every slot from `slots` up to `top` is valid: a callee's locals begin with the arguments on
     * its caller's operand stack. Pushing a frame may move both arrays.
     */
    slot *slots;
    slot *top;
    slot *slots_end;
    vm_frame *frames;
    vm_frame *frame;      /* the innermost */
    vm_frame *frames_end; /* of those that a call may use without asking vm_push_frame */
    size_t frame_capacity;
    size_t max_frames;

    unsigned number;
    thread_state state;
    bool is_daemon;
    bool is_ending;
    bool was_notified;
    cpool_object *object; /* its java.lang.Thread; the main thread gets one when asked */
    struct vm_thread *next_alive;
    struct vm_thread **alive_link; /* what points to it in that list */
    struct vm_thread *next_in_queue;

    monitor *awaited;
    unsigned lock_count; /* what it will hold of `awaited` when it gets it */

    bool has_deadline;
    bool is_overdue;        /* its timeout has ended, and it is ready but has not run */
    uint64_t deadline;      /* on the scheduler's clock */
    uint64_t real_deadline; /* on the computer's */
    struct vm_thread *next_timed;
} vm_thread;

typedef struct {
    vm_thread *first;
    vm_thread *last;
} thread_queue;

typedef struct {
    vm_thread *alive;
    vm_thread *unused; /* through `next_alive` */
    vm_thread *timed;  /* by deadline */
    thread_queue ready;
    thread_queue awaiting_class;
    unsigned started;
    size_t non_daemons;
    uint64_t ticks; /* calls and backward branches so far */
    uint64_t clock; /* in nanoseconds: see clock.c */
    size_t overdue; /* threads */
    bool wants_shutdown;
    int status;
} scheduler;

typedef struct {
    monitor **buckets;
    size_t bucket_count;
    size_t count;
    monitor *unused;
} monitor_table;

/* stack.c */

/* `stack_size` is in bytes, as Thread's constructor takes it; 0 for the default. */
void vm_stack_create(vm_thread *thread, uint64_t stack_size);
void vm_stack_free(vm_thread *thread);

/* Makes a stub with one argument the only frame of the thread. */
void vm_stack_restart(vm_thread *thread, vm_method *stub, cpool_object *argument);

/*
 * Calls a method that is not native, linking it if need be. Its arguments are on top of the running
 * thread's stack. May throw.
 */
bool vm_push_frame(vm *machine, vm_method *method);

/* The same for any method. True only if it was a native, and is done. */
bool vm_invoke(vm *machine, vm_method *method);

static inline void push(vm_thread *thread, slot value)
{
    thread->top = push_value(thread->top, value.as, value.tag);
}

/* Drops the innermost frame and its arguments. The caller's instruction will run again. */
void vm_pop_frame(vm_thread *thread);

/* scheduler.c */

/* A stub for a thread: it calls a static void method of the library, which may take its argument.
 */
vm_method *vm_make_thread_stub(vm *machine, const char *class_name, const char *name,
                               const char *descriptor);

/* A thread that will run `body`, a stub that ends in OP_END_THREAD, with one argument. */
vm_thread *vm_thread_start(vm *machine, vm_method *body, cpool_object *argument, bool is_daemon,
                           uint64_t stack_size);

/* Runs threads until the program ends. */
void vm_run_threads(vm *machine);

/* The running thread has reached OP_END_THREAD, or its last frame has thrown. */
void vm_thread_end(vm *machine, cpool_object *uncaught);

/* The running thread gives up its turn once its instruction is done. 0 ms means no deadline. */
void vm_thread_block(vm *machine, thread_state state, int64_t millis);

/* Makes a thread that is in no queue ready. */
void vm_thread_wake(vm *machine, vm_thread *thread);

/* Ends a sleep or a wait, if the thread is in one. */
void vm_thread_end_pause(vm *machine, vm_thread *thread);

/* Of the running thread, in modified UTF-8. */
void vm_add_thread_name(vm *machine, buffer *out);

void vm_queue_add(thread_queue *queue, vm_thread *thread);
void vm_queue_remove(thread_queue *queue, vm_thread *thread);
vm_thread *vm_queue_take(thread_queue *queue); /* NULL if it is empty */

/* clock.c */

/* Nanoseconds on the computer's monotonic clock. */
uint64_t vm_real_time(void);

void vm_sleep_until(vm *machine, uint64_t real_time);
void vm_clock_advance(vm *machine, int32_t ticks);

/* Whether a timeout is pending, or a thread overdue. At other times the clock may stand still. */
bool vm_clock_is_watched(const vm *machine);

/* Sets the scheduler's clock to the computer's, unless it is watched. */
void vm_clock_align(vm *machine);

/* monitor.c: `object` is not null, and the thread is the running one. */

/* If the monitor is taken, the thread blocks, and owns it by the time it runs again. */
monitor *vm_monitor_enter(vm *machine, cpool_object *object);

/* The object's monitor if the thread owns it; otherwise NULL. */
monitor *vm_monitor_owned(vm *machine, const cpool_object *object);

/* False, doing nothing, unless the thread owns it. Accepts NULL. */
bool vm_monitor_exit(vm *machine, monitor *lock);

void vm_monitor_wait(vm *machine, monitor *lock, int64_t millis);
void vm_monitor_notify(vm *machine, monitor *lock, bool all);

/* Takes any waiting thread out of its wait set, to contend for the monitor again. */
void vm_monitor_end_wait(vm *machine, vm_thread *thread);

void vm_monitors_keep(monitor_table *table, cpool_collector *collector);

#endif
