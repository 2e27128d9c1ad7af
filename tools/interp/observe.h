/*
 * Watching a run: the hooks that the interpreter calls, and what a hook may look at.
 *
 * A hook must not allocate on the Java heap, and must not keep a pointer to an object, since
 * objects move. The `id` in each object's header is the observer's to use; it starts as 0.
 */
#ifndef INTERP_OBSERVE_H
#define INTERP_OBSERVE_H

#include "classfile/code/graph.h"
#include "interp/native/native.h"
#include "interp/runtime/class.h"
#include "interp/vm.h"

#include <cpool/bytecode.h>
#include <cpool/stringtable.h>

typedef enum {
    INTERN_BY_LITERAL,        /* a String entry of a runtime pool */
    INTERN_BY_CONSTANT_FIELD, /* the same, for a static field's ConstantValue */
    INTERN_BY_JIT,            /* the same, as HotSpot would now compile a method */
    INTERN_BY_CALL,           /* String.intern() */
    INTERN_BY_LIBRARY,        /* the JDK would have returned a literal, or an interned name */
} intern_cause;

typedef struct {
    intern_cause cause;
    cpool_string *receiver; /* of intern(); otherwise NULL */
    cpool_string *result;
    bool added;            /* the table did not hold the text before */
    startup_cause startup; /* not STARTUP_ABSENT: added only now, but the JDK had it already */
    const vm_class *owner; /* for the first three causes, the pool and its entry */
    unsigned index;
    const vm_method *compiled; /* for INTERN_BY_JIT */
} intern_report;

typedef struct {
    size_t live_bytes;
    size_t freed_bytes;
    size_t table_dropped;
} collection_report;

enum {
    MOST_BOX_REPORTS = 1000
};

/* Embed it in a larger struct. Any hook may be NULL. Unless they say so, all fire for the library.
 */
struct vm_observer {
    bool skips_quiet_lines; /* those that neither call nor jump back */
    bool awaits_line;       /* see line_reached; the observer may change it at any time */

    void (*class_loaded)(vm_observer *self, vm *machine, const vm_class *loaded);

    /* At its first call, before its frame is pushed and before `watches` is asked about it. */
    void (*method_linked)(vm_observer *self, vm *machine, const vm_method *method);

    /* Once for each entry. `string` is NULL unless it is a String entry; `interned` came first. */
    void (*entry_resolved)(vm_observer *self, vm *machine, const vm_class *owner, unsigned index,
                           cpool_string *string);

    /*
     * A string has got its characters; it precedes every other hook that names the string.
     * The library's private literals have ORIGIN_LIBRARY, and the arguments of main ORIGIN_INPUT.
     */
    void (*string_made)(vm_observer *self, vm *machine, cpool_string *string, string_origin origin);

    /* Every request to the StringTable, found or added, and an ldc that the JIT has spared one. */
    void (*interned)(vm_observer *self, vm *machine, const intern_report *report);

    /* Program classes only: if_acmpeq or if_acmpne, with a String on either side. */
    void (*compared)(vm_observer *self, vm *machine, cpool_object *left, cpool_object *right);

    /*
     * The same for two boxes. A loop must stay quick, so an instruction reports each of one object,
     * equal values and different values MOST_BOX_REPORTS times, and says which time is the last.
     */
    void (*boxes_compared)(vm_observer *self, vm *machine, cpool_object *left, cpool_object *right,
                           bool is_last);

    /* Program classes only: asked about each instruction. The other fires before one of those.
     */
    bool (*watches)(const vm_observer *self, const vm_method *method, unsigned pc);
    void (*place_reached)(vm_observer *self, vm *machine, const vm_method *method, unsigned pc);

    /*
     * Program classes only: before the first instruction of an entry in the line table. Without a
     * table, before each instruction that finds the stack empty, with CPOOL_NO_LINE. It fires
     * only while `awaits_line` is set, or a consulted rule has not been taken.
     */
    void (*line_reached)(vm_observer *self, vm *machine, int32_t line);

    /* A library method, native or not, has handed a String to a method of the program. */
    void (*string_returned)(vm_observer *self, vm *machine, const vm_method *callee,
                            cpool_string *string, bool is_receiver);

    /* After marking, before anything moves: cpool_collector_survivor tells who lives. */
    void (*collecting)(vm_observer *self, vm *machine, const cpool_collector *collector);
    void (*collected)(vm_observer *self, vm *machine, const collection_report *report);

    /* Bytes for standard output or standard error. A piece may end inside a character. */
    void (*printed)(vm_observer *self, vm *machine, cpool_bytes bytes, bool is_error);

    /* It has left the last frame of the running thread, and is about to be reported. */
    void (*uncaught)(vm_observer *self, vm *machine, const cpool_object *exception);

    /* The program has ended, in whatever way. The machine can still be read. */
    void (*finished)(vm_observer *self, vm *machine, vm_result result);
};

typedef struct {
    const vm_method *method; /* may be generated, for a call site; a native has no frame */
    unsigned pc;             /* of the instruction in progress */
    const slot *locals;      /* method->code.max_locals of them */
} frame_view;

/* The frames of the running thread; depth 0 is the innermost. False past the outermost. */
bool vm_frame_at(const vm *machine, size_t depth, frame_view *view);

/*
 * The program's innermost frame in the stack trace of a Throwable, or else of its causes. False if
 * there is none. The frame has no locals.
 */
bool vm_frame_of_throwable(const vm *machine, const cpool_object *thrown, frame_view *view);

/* Threads count from 0, the main one, in the order of their start. */
unsigned vm_thread_number(const vm *machine);

/* The classes loaded from class files, in order; follow `next`. */
const vm_class *vm_first_class(const vm *machine);

/* NULL unless the object is a constructed String. Accepts NULL. */
cpool_string *vm_as_string(const vm *machine, const cpool_object *object);

/* Both must be of classes that have `boxed`. */
static inline bool boxes_are_equal(const cpool_object *left, const cpool_object *right)
{
    const vm_field *field = class_of(left)->boxed;

    if (class_of(left) != class_of(right))
        return false;
    const slot_value *one = field_at(left, field->offset);
    const slot_value *other = field_at(right, field->offset);
    return field->descriptor.data[0] == 'F' ? memcmp(one, other, sizeof(float)) == 0
                                            : one->integer == other->integer;
}

const cpool_heap *vm_heap(const vm *machine);

/*
 * The method that is so near a threshold of the JIT, on either side, that a JVM may or may not have
 * interned this literal by now. NULL if there is none.
 */
const vm_method *vm_jit_in_doubt(const vm *machine, cpool_text text);

/* Of a method that has been called. Made when first needed. */
code_graph *vm_graph_of(const vm_method *method);

#endif
