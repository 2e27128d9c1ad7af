/* Throwing and catching. The functions that throw return false, for their callers to pass on. */
#ifndef INTERP_EXCEPTION_H
#define INTERP_EXCEPTION_H

#include "classfile/base/fail.h"

#include "interp/runtime/machine.h"

/* exception.c */

/*
 * Throws a library exception without running its constructor. A short `class_name` is in java.lang.
 * The message is in (modified) UTF-8; `format` may be NULL for none. Allocates.
 */
bool vm_throw_new(vm *machine, const char *class_name, const char *format, ...) CPOOL_PRINTF(3, 4);

bool vm_throw_formatted(vm *machine, const char *class_name, const char *format, va_list arguments)
    CPOOL_PRINTF(3, 0);

/* Takes the message from `text`, which it frees. */
bool vm_throw_with_text(vm *machine, const char *class_name, buffer *text);

/* One whose getMessage() ends the run with status 3. */
bool vm_throw_with_unknown_message(vm *machine, const char *class_name);

/* The same, with a reason that only a stack trace on stderr may show. It may be NULL. */
bool vm_throw_in_own_words(vm *machine, const char *class_name, const char *reason);

/* Replaces the pending exception with a new one, whose cause it becomes. */
bool vm_wrap_exception(vm *machine, const char *class_name, const char *message);

/* Finds the handler of the pending exception, or ends the thread. */
void vm_unwind(vm *machine);

/* A Throwable's backtrace is a long[] that holds these. */
typedef struct {
    const vm_method *method;
    size_t pc;
} trace_entry;

_Static_assert(sizeof(trace_entry) % sizeof(int64_t) == 0, "a backtrace is kept in a long[]");

/* Records the running thread's frames in the throwable that a root holds. May throw. */
bool vm_record_backtrace(vm *machine, cpool_object *const *throwable);

/* faults.c: exceptions in HotSpot's words. */

bool vm_throw_bad_operand(vm *machine); /* of the instruction in progress */
bool vm_throw_bad_index(vm *machine, int32_t index, int32_t length);
bool vm_throw_negative_size(vm *machine, int32_t size);
bool vm_throw_bad_cast(vm *machine, const vm_class *actual, const vm_class *wanted);
bool vm_throw_bad_store(vm *machine, const vm_class *stored);
bool vm_throw_not_owner(vm *machine);

/* null_message.c */

/* For the instruction in progress, or the native that it calls. */
bool vm_throw_null_pointer(vm *machine);
bool vm_throw_null_argument(vm *machine);

#endif
