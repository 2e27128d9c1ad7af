/*
 * Writing a native method of our Java library.
 *
 * A native is a leaf: it never calls Java. It returns true, after native_return_* unless it is
 * void; or false, once a function here has failed or been asked to throw or stop.
 *
 *     static bool string_is_empty(native_call *call)
 *     {
 *         cpool_text text;
 *         return vm_native_text(call, 0, &text) && native_return_int(call, text.length == 0);
 *     }
 *
 *     const native_method vm_string_natives[] = {
 *         {"java/lang/String", "isEmpty", "()Z", string_is_empty},
 *         {0},
 *     };
 *
 * Each file in native/ has one such table, named once in native/tables.def.
 *
 * Arguments count from 0, the receiver first; a long or a double counts once. Their tags have been
 * checked against the descriptor, but not their classes, so read objects through the checked
 * functions. Functions marked "Allocates" may move every object. Arguments and the result follow
 * the move; pointers and texts read from them earlier do not, so read them again.
 *
 * A java.lang.String is a cpool_string. String.java may declare fields, but only of primitive type.
 */
#ifndef INTERP_NATIVE_H
#define INTERP_NATIVE_H

#include "classfile/base/fail.h"

#include "interp/jdk/rules.h"
#include "interp/jdk/startup.h"
#include "interp/runtime/slot.h"
#include "interp/vm.h"

#include <cpool/builder.h>

typedef struct {
    vm *machine;
    slot *arguments;
    slot result;
    const struct vm_method *method;
} native_call;

typedef bool native_function(native_call *call);

typedef struct native_method {
    const char *class_name;
    const char *name;
    const char *descriptor;
    native_function *function;
} native_method;

/* Where a string came from, for explanations. */
typedef enum {
    ORIGIN_LITERAL,
    ORIGIN_NEW, /* `new String` in the program; the library's own count as ORIGIN_LIBRARY */
    ORIGIN_CONCAT,
    ORIGIN_LIBRARY,
    ORIGIN_INPUT,
    ORIGIN_STARTUP,
} string_origin;

/* Arguments that cannot be wrong. native_int also reads a boolean, byte, char or short. */

static inline int32_t native_int(const native_call *call, unsigned index)
{
    return (int32_t)call->arguments[index].as.integer;
}

static inline int64_t native_long(const native_call *call, unsigned index)
{
    return call->arguments[index].as.integer;
}

static inline float native_float(const native_call *call, unsigned index)
{
    return call->arguments[index].as.single;
}

static inline double native_double(const native_call *call, unsigned index)
{
    return call->arguments[index].as.real;
}

/* Of any class, or NULL. */
static inline cpool_object *native_object(const native_call *call, unsigned index)
{
    return call->arguments[index].as.object;
}

/* Checked arguments: null throws NullPointerException, and a wrong class VerifyError. */

/* The text of a constructed String. */
bool vm_native_text(native_call *call, unsigned index, cpool_text *text);

/* The same for an object from elsewhere, such as an element of an array. */
bool vm_native_text_of(native_call *call, const cpool_object *object, cpool_text *text);

/*
 * An array whose elements have this descriptor letter, such as 'C'; 'L' is any array of references,
 * which a native may read but not write. NULL on failure.
 */
cpool_array *vm_native_array(native_call *call, unsigned index, char element);

/* The elements from `start` for `count`; also throws ArrayIndexOutOfBoundsException. */
void *vm_native_array_range(native_call *call, unsigned index, char element, int32_t start,
                            int32_t count);

/* Results. These five return true. */

static inline bool native_return_int(native_call *call, int32_t value)
{
    call->result = int_slot(value);
    return true;
}

static inline bool native_return_long(native_call *call, int64_t value)
{
    call->result = long_slot(value);
    return true;
}

static inline bool native_return_float(native_call *call, float value)
{
    call->result = float_slot(value);
    return true;
}

static inline bool native_return_double(native_call *call, double value)
{
    call->result = double_slot(value);
    return true;
}

static inline bool native_return_object(native_call *call, void *object)
{
    call->result = reference_slot(object);
    return true;
}

/* New objects, each of which becomes the result. A full heap throws OutOfMemoryError. */

/* Allocates a copy of `text`, which may lie anywhere, even in an argument. */
bool vm_native_return_text(native_call *call, cpool_text text, string_origin origin);

/* False once the text could never fit the heap. Stop appending then: vm_native_return_built throws.
 */
bool vm_builder_may_fit(const vm *machine, const cpool_builder *builder);

/* Allocates the builder's text, and frees the builder either way. */
bool vm_native_return_built(native_call *call, cpool_builder *builder, string_origin origin);

/* Allocates a zeroed array of a primitive type, such as 'B', to fill in. NULL on failure. */
cpool_array *vm_native_return_array(native_call *call, char element, size_t length);

/* Allocates if need be: the interned string, kept for good, as a literal of the JDK would be. */
bool vm_native_return_literal(native_call *call, cpool_text text);

/* Failures. To throw, see runtime/exception.h. */

/* These end the run and return false; the first ending stands. The second gives status 3, and its
   text names a feature: "X is not supported" is printed. */
bool vm_stop(vm *machine, vm_ending ending, const char *format, ...) CPOOL_PRINTF(3, 4);
bool vm_unsupported(vm *machine, const char *format, ...) CPOOL_PRINTF(2, 3);

/* The machine */

rulebook *vm_rules(vm *machine);
startup_strings *vm_startup(vm *machine);

/*
 * State that a file of natives keeps for each machine: `size` bytes, zeroed at first. `release`
 * (which frees what the state points to, not the state) is its key, and runs at vm_destroy.
 */
void *vm_native_state(native_call *call, size_t size, void (*release)(void *state));

#endif
