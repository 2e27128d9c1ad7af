/* A tagged value: one local variable, operand stack entry or static field. */
#ifndef INTERP_SLOT_H
#define INTERP_SLOT_H

#include <cpool/heap.h>
#include <stdint.h>

typedef enum {
    TAG_NONE, /* a local that was never written */
    TAG_INT,
    TAG_FLOAT,
    TAG_LONG,
    TAG_DOUBLE,
    TAG_REFERENCE,
    TAG_SECOND_HALF,    /* follows a long or a double, which lies whole in the slot before */
    TAG_RETURN_ADDRESS, /* pushed by jsr */
} slot_tag;

typedef union {
    int64_t integer; /* a long, or an int with its sign extended */
    float single;
    double real;
    cpool_object *object;
    void *handle; /* a record of the interpreter, in a private `long` of the library */
} slot_value;

typedef struct {
    slot_value as;
    slot_tag tag;
} slot;

static inline slot int_slot(int32_t value)
{
    return (slot){{.integer = value}, TAG_INT};
}

static inline slot long_slot(int64_t value)
{
    return (slot){{.integer = value}, TAG_LONG};
}

static inline slot float_slot(float value)
{
    return (slot){{.single = value}, TAG_FLOAT};
}

static inline slot double_slot(double value)
{
    return (slot){{.real = value}, TAG_DOUBLE};
}

/* `object` is a cpool_object, cpool_array or cpool_string, or NULL. */
static inline slot reference_slot(void *object)
{
    return (slot){{.object = object}, TAG_REFERENCE};
}

/* The tag of a value whose descriptor starts with this letter; TAG_NONE for void. */
static inline slot_tag tag_of_type(unsigned letter)
{
    switch (letter) {
    case 'V':
        return TAG_NONE;
    case 'F':
        return TAG_FLOAT;
    case 'J':
        return TAG_LONG;
    case 'D':
        return TAG_DOUBLE;
    case 'L':
    case '[':
        return TAG_REFERENCE;
    default:
        return TAG_INT;
    }
}

static inline bool tag_is_wide(slot_tag tag)
{
    return tag == TAG_LONG || tag == TAG_DOUBLE;
}

/* Writes a value at `top`, in one slot or two, and returns the slot after it. */
static inline slot *push_value(slot *top, slot_value value, slot_tag tag)
{
    top->as = value;
    top++->tag = tag;
    if (tag_is_wide(tag))
        top++->tag = TAG_SECOND_HALF;
    return top;
}

#endif
