/*
 * The state of one machine.
 *
 * Throughout the interpreter, a function that "may throw" returns false or NULL when the
 * instruction in progress cannot complete: an exception is pending, the run has ended, or a frame
 * was pushed after which the instruction runs again. It may also collect, which moves every object
 * that a root holds.
 */
#ifndef INTERP_MACHINE_H
#define INTERP_MACHINE_H

#include "classfile/base/fail.h"

#include "classfile/base/unicode.h"
#include "interp/observe.h"
#include "interp/threads/thread.h"
#include "support/buffer.h"
#include "support/decimal.h"
#include "support/map.h"

#define OBJECT_CLASS "java/lang/Object"
#define STRING_CLASS "java/lang/String"
#define CLASS_CLASS "java/lang/Class"
#define THROWABLE_CLASS "java/lang/Throwable"
#define THREAD_CLASS "java/lang/Thread"
#define REFERENCE_CLASS "java/lang/ref/Reference"

enum {
    SELECTION_CACHE_SIZE = 1024,
    MAX_HELD = 260 /* an array for each dimension, and an exception under construction */
};

/* What a call selected for receivers of one layout. */
typedef struct {
    const instruction *call;
    const cpool_layout *layout;
    vm_method *method;
} selection;

struct vm {
    vm_thread *thread; /* the running one */
    int32_t ticks_left;
    bool must_yield;
    cpool_object *exception; /* pending in the running thread */
    vm_observer *observer;

    cpool_heap *heap;
    cpool_stringtable *table;
    void **roots; /* addresses that hold an object, or NULL, for good */
    size_t root_count;
    size_t root_capacity;
    cpool_object *held[MAX_HELD];
    size_t held_count;
    native_call *native;        /* in progress, or NULL */
    cpool_object *reserve;      /* given up to make room for an OutOfMemoryError */
    cpool_object *memory_error; /* the latest, thrown again when there is no room for another */
    bool is_out_of_memory;      /* while one is being made */
    bool has_finalizers;
    bool opens_java_lang; /* to reflection, by an option or the manifest */
    vm_class *soft_reference_class;
    uint32_t identity_count;
    uint64_t seeds_drawn;

    cpool_platform *platform;
    cpool_classpath *classpath;
    cpool_loader *loader;
    vm_class *first_class;
    vm_class **class_list_end;
    vm_class *unprepared; /* the first class whose constants are still to be interned */
    vm_class *object_class;
    vm_class *string_class;
    vm_class *class_class;     /* NULL until needed */
    vm_class *throwable_class; /* likewise */
    unsigned generated_count;

    vm_method *initializer_stub;
    vm_method *stringify_stub;
    vm_method *thread_body_stub;
    vm_method *thread_end_stub;

    scheduler threads;
    monitor_table monitors;
    rulebook rules;
    startup_strings startup;
    map jit_deciders; /* in an observed run: from a literal's text to a vm_method pointer */
    struct vm_native_state *native_states;

    vm_options options;
    vm_statistics statistics;
    bool has_ended;
    vm_result result;
    buffer message;
    cpool_arena arena;
    selection selections[SELECTION_CACHE_SIZE];
};

#define NOTIFY(machine, hook, ...)                                                \
    do {                                                                          \
        if ((machine)->observer && (machine)->observer->hook)                     \
            (machine)->observer->hook((machine)->observer, machine, __VA_ARGS__); \
    } while (0)

/* Zeroed memory that lasts as long as the machine. */
void *vm_allocate(vm *machine, size_t count, size_t size);

/* Likewise a copy of the text, with a NUL. Frees the buffer. */
const char *vm_keep_text(vm *machine, buffer *text);

/* Ends the run, and returns false. See also vm_stop and vm_unsupported. */
bool vm_exit(vm *machine, int status);

/* Whether a rule holds, when no explanation should cite it. */
bool vm_follows(const vm *machine, rule_id id);

/* How the release prints floats and doubles. */
digit_style vm_digit_style(const vm *machine);

/* Sends on what the program has printed. */
void vm_flush(vm *machine);

/* Ends the run if a signal has come, and says whether one has. */
bool vm_heed_signal(vm *machine);

#endif
