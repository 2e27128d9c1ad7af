/*
 * The state of one machine, and the services that the interpreter's files give each other.
 *
 * A function that "may throw" returns false or NULL when the instruction in progress cannot
 * complete: an exception is pending, the run has ended, or a frame was pushed after which the
 * instruction runs again. It may also collect, which moves every object that a root holds.
 */
#ifndef INTERP_MACHINE_H
#define INTERP_MACHINE_H

#include "interp/observe.h"
#include "interp/thread.h"
#include "text/buffer.h"
#include "text/encoding.h"

#define OBJECT_CLASS "java/lang/Object"
#define STRING_CLASS "java/lang/String"
#define CLASS_CLASS "java/lang/Class"
#define THROWABLE_CLASS "java/lang/Throwable"
#define THREAD_CLASS "java/lang/Thread"
#define REFERENCE_CLASS "java/lang/ref/Reference"

enum {
    SELECTION_CACHE_SIZE = 1024,
    KNOWN_NAME_BUCKETS = 256,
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
    vm_class *soft_reference_class;
    uint32_t identity_count;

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
    struct native_state *native_states;

    vm_options options;
    vm_statistics statistics;
    bool has_ended;
    vm_result result;
    buffer message;
    cpool_arena arena;
    const struct known_name *known_names[KNOWN_NAME_BUCKETS];
    selection selections[SELECTION_CACHE_SIZE];
};

#define NOTIFY(machine, hook, ...)                                                \
    do {                                                                          \
        if ((machine)->observer && (machine)->observer->hook)                     \
            (machine)->observer->hook((machine)->observer, machine, __VA_ARGS__); \
    } while (0)

/* machine.c */

/* Zeroed memory that lasts as long as the machine. */
void *machine_allocate(vm *machine, size_t count, size_t size);

/* Likewise a copy of the text, with a NUL. Frees the buffer. */
const char *machine_keep_text(vm *machine, buffer *text);

/* These end the run and return false. The first ending stands. */
bool machine_exit(vm *machine, int status);
bool machine_stop(vm *machine, vm_ending ending, const char *format, ...) CPOOL_PRINTF(3, 4);
bool unsupported(vm *machine, const char *format, ...) CPOOL_PRINTF(2, 3);

/* Whether a rule holds, when no explanation should cite it. */
bool machine_follows(const vm *machine, rule_id id);

/* Sends on what the program has printed. */
void machine_flush(vm *machine);

/* dispatch.c */

/* Runs the current thread until it must yield, has thrown, or has used up `ticks_left`. */
void dispatch(vm *machine);

/* quicken.c */

/* Resolves what the instruction names. Returns the operation to run, or OP_RESUME if it threw. */
unsigned quicken(vm *machine, instruction *at);

/* Counts and reports an entry of the pool as resolved, unless that has been done. */
void report_resolved(vm *machine, vm_class *owner, unsigned index, cpool_string *string);

/* Follows the resolution of an entry by the loader, whether it succeeded or not. May throw. */
bool finish_resolution(vm *machine, vm_class *owner, unsigned index, bool is_resolved,
                       const cpool_failure *failure);

/* May throw. */
vm_class *resolve_class(vm *machine, vm_class *owner, unsigned index);

/* These give the instruction a quick form, and return it. A NULL `object` gives OP_RESUME. */
unsigned become(instruction *at, unsigned operation);
unsigned become_constant(vm *machine, instruction *at, void *object);

/* Updates an OP_CALL_ON_RECEIVER for a receiver of another class than the last. May throw. */
bool select_method(vm *machine, instruction *call, const cpool_object *receiver);

/* perform.c */

/* The rare and the long operations. True if the instruction is done; otherwise as "may throw". */
bool perform(vm *machine, unsigned operation, instruction *at);

/* Reports a String that a library method has returned, if its caller is the program's. */
void report_return(vm *machine, const vm_frame *caller, const vm_method *callee, slot result,
                   const slot *arguments);

/* loading.c */

/* These end the run with status 3 if the library lacks what is asked for. They never collect. */
vm_class *library_class(vm *machine, const char *name);
vm_method *library_method(vm *machine, const char *class_name, const char *name,
                          const char *descriptor);
vm_class *primitive_class(vm *machine, char letter);

/* These may throw. */
vm_class *array_class_of(vm *machine, vm_class *component);
cpool_object *class_mirror(vm *machine, vm_class *type);

/* Follows every load that may have brought in classes of the program. May throw. */
bool prepare_loaded(vm *machine);

/* Gives a static field its ConstantValue, if it has one. May throw. */
bool assign_constant_values(vm *machine, vm_class *type);

/* Whether a JDK might have a class of this name. */
bool is_jdk_name(cpool_bytes name);

/* Throws the JVM's error, or ends the run if our library may be the cause. Returns false. */
bool throw_failure(vm *machine, const cpool_failure *failure);

/* initialize.c */

/* True once the running thread may use the class (JVMS 5.5). May throw, or block the thread. */
bool initialize_class(vm *machine, vm_class *type);

/* The steps of the initializer stub. */
bool initialize_supertypes(vm *machine);
bool call_initializer(vm *machine);
void end_initializer(vm *machine);

/* The pending exception is leaving the initializer stub. It may be replaced. */
void fail_initializer(vm *machine);

/* memory.c */

/* These may throw OutOfMemoryError. */
cpool_object *new_object(vm *machine, const vm_class *type);
cpool_array *new_array(vm *machine, const vm_class *type, size_t length);

/*
 * For an allocation that may have to be tried again:
 *
 *     for (int attempt = 0; make_room(machine, attempt); attempt++)
 *         if ((string = cpool_string_new(machine->heap, text)))
 *             return string;
 */
bool make_room_slowly(vm *machine, int attempt);

static inline bool make_room(vm *machine, int attempt)
{
    return (attempt == 0 && !machine->options.stress) || make_room_slowly(machine, attempt);
}

void collect(vm *machine);

/* System.gc(). It may end the run. */
bool collect_on_request(vm *machine);

void set_reserve_aside(vm *machine);
bool throw_out_of_memory(vm *machine, const char *message);

/* `address` holds a pointer to an object, and lasts as long as the machine. */
void add_root(vm *machine, void *address);

/* Keeps an object up to date until the matching let_go, which returns it. */
cpool_object **hold(vm *machine, void *object);
void *let_go(vm *machine);

/* Keeps an object alive for good. */
void pin(vm *machine, cpool_object *object);

/* A number of its own, given out in order of first request. */
uint32_t identity_of(vm *machine, cpool_object *object);
uint32_t identity_if_any(const cpool_object *object); /* 0 if it has none yet */

/* strings.c: all may throw. A cpool_text may lie anywhere, even on the heap. */

cpool_string *new_string(vm *machine, cpool_text text, string_origin origin);
cpool_string *new_string_decoded(vm *machine, encoded_text text, string_origin origin);
cpool_string *new_string_built(vm *machine, cpool_builder *builder, string_origin origin);

/* A string that is not reported, as only its characters are wanted. */
cpool_string *new_characters(vm *machine, cpool_text text);

/* What a String entry of the pool resolves to. */
cpool_string *resolve_literal(vm *machine, vm_class *owner, unsigned index, intern_cause cause);

/* The interned string, kept for good, that the JDK would have as a literal or a name. */
cpool_string *intern_for_library(vm *machine, cpool_text text);
cpool_string *intern_name(vm *machine, cpool_bytes name);

/* String.intern(), of a constructed String. */
cpool_string *intern_string(vm *machine, cpool_string *string);

/* A class file's text, decoded outside the heap. It lasts as long as the machine. */
cpool_text lasting_text(vm *machine, cpool_bytes constant);
encoded_text encoded(cpool_text text);

/* known_names.c */

/* `name` is in modified UTF-8, and lasts as long as the machine. */
void add_known_name(vm *machine, cpool_bytes name);
bool is_known_name(const vm *machine, cpool_text text);

/* exception.c: the functions that throw return false. */

/* See native_throw. A short `class_name` is in java.lang. */
bool throw_new(vm *machine, const char *class_name, const char *format, ...) CPOOL_PRINTF(3, 4);

bool throw_formatted(vm *machine, const char *class_name, const char *format, va_list arguments)
    CPOOL_PRINTF(3, 0);

/* Takes the message from `text`, which it frees. */
bool throw_with_text(vm *machine, const char *class_name, buffer *text);

/* One whose getMessage() ends the run with status 3. */
bool throw_with_unknown_message(vm *machine, const char *class_name);

/* Replaces the pending exception with a new one, whose cause it becomes. */
bool wrap_exception(vm *machine, const char *class_name, const char *message);

/* Finds the handler of the pending exception, or ends the thread. */
void unwind(vm *machine);

/* A Throwable's backtrace is a long[] that holds these. */
typedef struct {
    const vm_method *method;
    uint64_t pc;
} trace_entry;

/* Records the running thread's frames in the throwable that a root holds. May throw. */
bool record_backtrace(vm *machine, cpool_object *const *throwable);

/* faults.c: exceptions in HotSpot's words. These too return false. */

bool throw_bad_code(vm *machine, const vm_method *method, size_t pc, const char *problem);
bool throw_bad_operand(vm *machine); /* of the instruction in progress */
bool throw_bad_index(vm *machine, int32_t index, int32_t length);
bool throw_negative_size(vm *machine, int32_t size);
bool throw_bad_cast(vm *machine, const vm_class *actual, const vm_class *wanted);
bool throw_bad_store(vm *machine, const vm_class *stored);
bool throw_not_owner(vm *machine);

/* As Class.getName() spells it. */
void add_binary_name(buffer *out, cpool_bytes name);

/* The reverse, in modified UTF-8. */
void add_internal_name(buffer *out, encoded_text name);

/* Whether a program would see another name for this class on a JDK. */
bool has_private_name(const vm_class *type);

/* null_message.c */

/* For the instruction in progress, or the native that it calls. */
bool throw_null_pointer(vm *machine);
bool throw_null_argument(vm *machine);

/* code_graph.c */

/* Whether some path reaches `pc` with no reference in the local, so that it cannot be read. */
bool local_is_out_of_scope(const vm_method *method, unsigned pc, unsigned local);

/* Whether some path without a loop reaches `pc` after a store to the local. */
bool local_may_be_written(const vm_method *method, unsigned pc, unsigned local);

/* native.c */

/* Runs a native method on the arguments on top of the stack. May throw. */
bool call_native(vm *machine, vm_method *method);
void release_native_states(vm *machine);

/* An argument that is an instance of this library class; as native_array otherwise. */
cpool_object *native_instance(native_call *call, unsigned index, const vm_class *type);

/* What a java.lang.Class argument stands for. */
vm_class *native_class(native_call *call, unsigned index);

/* Passes on the result of a function that may throw. */
static inline bool native_return_made(native_call *call, void *object)
{
    return object && native_return_object(call, object);
}

#endif
