/* Verification types (JVMS 4.10.1.2). */
#ifndef CLASSFILE_VERIFY_TYPE_H
#define CLASSFILE_VERIFY_TYPE_H

#include "classfile/spelling.h"

/* The first nine are the tags of a StackMapTable. */
typedef enum type_kind {
    TYPE_TOP,
    TYPE_INT,
    TYPE_FLOAT,
    TYPE_DOUBLE,
    TYPE_LONG,
    TYPE_NULL,
    TYPE_UNINITIALIZED_THIS,
    TYPE_REFERENCE,
    TYPE_UNINITIALIZED,
    TYPE_SECOND_HALF, /* Of a long or a double. */
    TYPE_RETURN_ADDRESS
} type_kind;

enum {
    NAME_BYTES_IN_A_STEP = 64
};

/* One slot's type. Zeroed, it is top. Names stay where they lie, so nothing is hashed or copied. */
typedef struct vtype {
    const uint8_t *name; /* Of the class, or of an array's element class. */
    uint32_t number; /* The name's size, an element's letter, or the pc of a new or a subroutine. */
    uint16_t dimensions;
    uint16_t kind;
} vtype;

static inline vtype plain_type(type_kind kind)
{
    return (vtype){.kind = (uint16_t)kind};
}

/* By its descriptor letter. Top for any other letter. */
static inline vtype primitive_type(int letter)
{
    static const uint8_t kinds[UINT8_MAX + 1] = {
        ['B'] = TYPE_INT, ['C'] = TYPE_INT,   ['I'] = TYPE_INT,  ['S'] = TYPE_INT,
        ['Z'] = TYPE_INT, ['F'] = TYPE_FLOAT, ['J'] = TYPE_LONG, ['D'] = TYPE_DOUBLE};

    return plain_type(kinds[(uint8_t)letter]);
}

static inline vtype type_made_at(type_kind kind, size_t pc)
{
    return (vtype){.number = (uint32_t)pc, .kind = (uint16_t)kind};
}

static inline vtype class_type(cpool_bytes name)
{
    return (vtype){name.data, (uint32_t)name.size, 0, TYPE_REFERENCE};
}

static inline vtype array_type(vtype element, unsigned dimensions)
{
    element.dimensions = (uint16_t)dimensions;
    return element;
}

#define JAVA_TYPE(name) class_type(cpool_bytes_of("java/" name))
#define OBJECT_TYPE JAVA_TYPE("lang/Object")
#define THROWABLE_TYPE JAVA_TYPE("lang/Throwable")

static inline cpool_bytes name_of(vtype type)
{
    return cpool_bytes_at(type.name, type.name ? type.number : 0);
}

static inline bool same_type(vtype left, vtype right)
{
    return left.kind == right.kind && left.number == right.number &&
           left.dimensions == right.dimensions &&
           (left.name == right.name ||
            (left.name && right.name && memcmp(left.name, right.name, left.number) == 0));
}

/* What comparing it costs. A name may have 65,535 bytes. */
static inline size_t steps_for(vtype type)
{
    return 1 + name_of(type).size / NAME_BYTES_IN_A_STEP;
}

static inline bool is_wide(vtype type)
{
    return type.kind == TYPE_LONG || type.kind == TYPE_DOUBLE;
}

static inline bool is_reference(vtype type)
{
    return type.kind == TYPE_REFERENCE || type.kind == TYPE_NULL;
}

static inline bool is_uninitialized(vtype type)
{
    return type.kind == TYPE_UNINITIALIZED || type.kind == TYPE_UNINITIALIZED_THIS;
}

/* "java.lang.String[]", "int", "an uninitialized object" */
phrase cpool_type_phrase(vtype type);

#endif
