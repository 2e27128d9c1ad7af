/* System.arraycopy, with HotSpot's messages for its many faults. */
#include "interp/runtime/class_names.h"
#include "interp/runtime/exception.h"

#include <cpool/descriptor.h>

#define BAD_INDEX "ArrayIndexOutOfBoundsException"
#define BAD_STORE "ArrayStoreException"

/* One side of a copy. */
typedef struct {
    const char *role;
    cpool_array *array;
    vm_class *type;
    int32_t start;
} side;

static CPOOL_PRINTF(3, 4) bool fail(vm *machine, const char *class_name, const char *format, ...)
{
    bool has_message = vm_follows(machine, RULE_FAULT_MESSAGES_ARE_DETAILED);
    va_list arguments;

    va_start(arguments, format);
    vm_throw_formatted(machine, class_name, has_message ? format : NULL, arguments);
    va_end(arguments);
    return false;
}

static const char *kind_of(const side *of)
{
    return of->type->element == 'L' ? "object array"
                                    : cpool_primitive_name((unsigned)of->type->element);
}

static bool fail_element(vm *machine, vm_class *from, vm_class *to)
{
    return fail(
        machine, BAD_STORE,
        class_is_subtype(to, from)
            ? "arraycopy: element type mismatch: can not cast one of the elements of %s[] to the type of the destination array, %s"
            : "arraycopy: type mismatch: can not copy %s[] into %s[]",
        vm_binary_name(from), vm_binary_name(to));
}

static bool check_start(vm *machine, const side *of)
{
    return of->start >= 0 ||
           fail(machine, BAD_INDEX, "arraycopy: %s index %d out of bounds for %s[%d]", of->role,
                of->start, kind_of(of), of->array->length);
}

static bool check_end(vm *machine, const side *of, int32_t count)
{
    return count <= of->array->length - of->start ||
           fail(machine, BAD_INDEX, "arraycopy: last %s index %u out of bounds for %s[%d]",
                of->role, (unsigned)of->start + (unsigned)count, kind_of(of), of->array->length);
}

static bool check(vm *machine, const side *from, const side *to, int32_t count)
{
    const side *suspect = from->type->element ? to : from;

    if (!suspect->type->element)
        return fail(machine, BAD_STORE, "arraycopy: %s type %s is not an array", suspect->role,
                    vm_binary_name(suspect->type));
    if (from->type->element != to->type->element)
        return fail(machine, BAD_STORE, "arraycopy: type mismatch: can not copy %s[] into %s[]",
                    kind_of(from), kind_of(to));
    return check_start(machine, from) && check_start(machine, to) &&
           (count >= 0 || fail(machine, BAD_INDEX, "arraycopy: length %d is negative", count)) &&
           check_end(machine, from, count) && check_end(machine, to, count);
}

static void *first_element(const side *of)
{
    return (char *)cpool_array_elements(of->array) + (size_t)of->start * of->array->element_size;
}

/* Copies up to the first element that does not fit. The arrays differ, so they do not overlap. */
static bool copy_checking_each(vm *machine, const side *from, const side *to, int32_t count)
{
    cpool_object *const *source = first_element(from);
    cpool_object **target = first_element(to);

    for (int32_t i = 0; i < count; i++) {
        if (source[i] && !class_is_subtype(class_of(source[i]), to->type->component))
            return fail_element(machine, from->type->component, to->type->component);
        target[i] = source[i];
    }
    return true;
}

static bool system_arraycopy(native_call *call)
{
    cpool_object *source = native_object(call, 0);
    cpool_object *target = native_object(call, 2);
    int32_t count = native_int(call, 4);

    if (!source || !target)
        return vm_throw_new(call->machine, "NullPointerException", NULL);
    side from = {"source", (cpool_array *)source, class_of(source), native_int(call, 1)};
    side to = {"destination", (cpool_array *)target, class_of(target), native_int(call, 3)};
    if (!check(call->machine, &from, &to, count))
        return false;
    if (!class_is_subtype(from.type, to.type))
        return copy_checking_each(call->machine, &from, &to, count);
    memmove(first_element(&to), first_element(&from), (size_t)count * from.array->element_size);
    return true;
}

const native_method vm_arraycopy_natives[] = {
    {"java/lang/System", "arraycopy", "(Ljava/lang/Object;ILjava/lang/Object;II)V",
     system_arraycopy},
    {0},
};
