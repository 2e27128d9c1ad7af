/*
 * Subtyping. Which classes are loaded, and in what order, is part of the answer: an absent one
 * fails the class, and a loaded one has its constants interned. An interface takes any class
 * unseen.
 */
#include "classfile/verify/verifier.h"

enum {
    STEPS_IN_A_LOAD = 4
};

static cpool_class_kind load(verifier *v, vtype type)
{
    cpool_bytes name = name_of(type);
    /* Java 8 lets a descriptor spell "L;" and "L[I;", which name no class. */
    bool is_name = name.size > 0 && name.data[0] != '[';
    cpool_class_kind kind = !is_name       ? CPOOL_KIND_UNLOADABLE
                            : v->hierarchy ? v->hierarchy->load(v->hierarchy->context, name)
                                           : CPOOL_KIND_UNKNOWN;

    v->steps += STEPS_IN_A_LOAD * steps_for(type);
    if (kind == CPOOL_KIND_UNLOADABLE && (is_name || (v->infers && v->hierarchy)))
        v->failure->unloadable = name;
    return kind;
}

bool cpool_is_interface_type(verifier *v, vtype type)
{
    return !same_type(type, OBJECT_TYPE) && load(v, type) == CPOOL_KIND_INTERFACE;
}

static vtype common_superclass(verifier *v, vtype first, vtype second)
{
    const cpool_hierarchy *classes = v->hierarchy;

    return class_type(
        classes->common_superclass(classes->context, name_of(first), name_of(second)));
}

static bool is_array_interface(vtype type)
{
    return same_type(type, JAVA_TYPE("lang/Cloneable")) ||
           same_type(type, JAVA_TYPE("io/Serializable"));
}

/* Neither is an array. */
static bool is_class_assignable(verifier *v, vtype value, vtype wanted)
{
    if (same_type(value, wanted) || same_type(wanted, OBJECT_TYPE))
        return true;
    cpool_class_kind kind = load(v, wanted);
    if (kind != CPOOL_KIND_CLASS)
        return kind != CPOOL_KIND_UNLOADABLE;
    if ((kind = load(v, value)) != CPOOL_KIND_CLASS)
        return kind == CPOOL_KIND_UNKNOWN;
    return same_type(common_superclass(v, value, wanted), wanted);
}

/* Java 8 compares elements as it does values, where an int serves for any narrower type. */
static bool passes_as_narrower_array(const verifier *v, vtype value, vtype wanted)
{
    return v->release <= 8 && value.dimensions == wanted.dimensions && !value.name &&
           value.number == 'I' && primitive_type((int)wanted.number).kind == TYPE_INT;
}

static bool is_assignable_in_checking(verifier *v, vtype value, vtype wanted)
{
    vtype element = array_type(wanted, 0);

    if (!wanted.name)
        return passes_as_narrower_array(v, value, wanted);
    if (value.dimensions < wanted.dimensions)
        return false;
    if (value.dimensions == wanted.dimensions)
        return value.name && is_class_assignable(v, array_type(value, 0), element);
    return same_type(element, OBJECT_TYPE) || (load(v, element) >= CPOOL_KIND_INTERFACE &&
                                               (v->release <= 8 || is_array_interface(element)));
}

/* Inference sees int[] as an Object, and int[][] as an Object[]. */
static vtype with_class_elements(vtype type)
{
    return type.name ? type : array_type(OBJECT_TYPE, type.dimensions - 1U);
}

/* The supertype of two that differ in their dimensions. */
static vtype shallower_supertype(vtype first, vtype second)
{
    vtype shallower = first.dimensions < second.dimensions ? first : second;

    return is_array_interface(array_type(shallower, 0))
               ? shallower
               : array_type(OBJECT_TYPE, shallower.dimensions);
}

static bool is_assignable_in_inference(verifier *v, vtype value, vtype wanted)
{
    if (value.dimensions > 0 && is_array_interface(wanted))
        return true;
    vtype given = with_class_elements(value), target = with_class_elements(wanted);
    if (given.dimensions != target.dimensions)
        return same_type(shallower_supertype(given, target), wanted);
    return is_class_assignable(v, array_type(given, 0), array_type(target, 0)) && wanted.name;
}

bool cpool_is_assignable(verifier *v, vtype value, vtype wanted)
{
    v->steps += steps_for(wanted);
    if (wanted.kind == TYPE_TOP || same_type(value, wanted))
        return true;
    if (wanted.kind != TYPE_REFERENCE || value.kind != TYPE_REFERENCE)
        return wanted.kind == TYPE_REFERENCE && value.kind == TYPE_NULL;
    return v->infers ? is_assignable_in_inference(v, value, wanted)
                     : is_assignable_in_checking(v, value, wanted);
}

static vtype common_class(verifier *v, vtype first, vtype second)
{
    if (same_type(first, second))
        return first;
    if (same_type(first, OBJECT_TYPE) || same_type(second, OBJECT_TYPE))
        return OBJECT_TYPE;
    cpool_class_kind kind = load(v, second);
    if (kind != CPOOL_KIND_CLASS)
        return kind == CPOOL_KIND_UNKNOWN ? second : OBJECT_TYPE;
    if ((kind = load(v, first)) != CPOOL_KIND_CLASS)
        return kind == CPOOL_KIND_UNKNOWN ? first : OBJECT_TYPE;
    return common_superclass(v, first, second);
}

vtype cpool_common_supertype(verifier *v, vtype first, vtype second)
{
    if (same_type(first, second))
        return first;
    if (!is_reference(first) || !is_reference(second))
        return plain_type(TYPE_TOP);
    if (second.kind == TYPE_NULL || (second.dimensions > 0 && is_array_interface(first)))
        return first;
    if (first.kind == TYPE_NULL || (first.dimensions > 0 && is_array_interface(second)))
        return second;
    first = with_class_elements(first);
    second = with_class_elements(second);
    if (first.dimensions != second.dimensions)
        return shallower_supertype(first, second);

    vtype element = common_class(v, array_type(first, 0), array_type(second, 0));
    return has_failed_to_load(v) ? plain_type(TYPE_TOP) : array_type(element, first.dimensions);
}
