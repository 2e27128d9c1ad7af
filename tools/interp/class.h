/* Classes, fields and methods as the interpreter holds them. They live as long as their machine. */
#ifndef INTERP_CLASS_H
#define INTERP_CLASS_H

#include "interp/slot.h"

#include <cpool/attributes.h>

typedef struct vm_class vm_class;

typedef struct vm_field {
    vm_class *owner;
    cpool_bytes name;
    cpool_bytes descriptor;
    uint16_t access_flags;
    uint32_t offset; /* of an instance field, from the start of the object */
    slot value;      /* of a static field */
} vm_field;

typedef struct vm_method {
    vm_class *owner;
    cpool_bytes name;
    cpool_bytes descriptor;
    uint16_t access_flags;
    bool is_generated; /* for a call site: it has no bytecode, and stack traces leave it out */
    cpool_code code;   /* from its first call on */
} vm_method;

struct vm_class {
    cpool_bytes name;            /* "a/B", "[La/B;", "int" */
    const cpool_classfile *file; /* NULL for an array, a primitive type or a lambda's class */
    bool is_program;             /* from the class path, not from our library */
    vm_class *super;
    vm_class *component; /* of an array */
    vm_class *next;
    vm_field *fields; /* those it declares, in class file order */
    size_t field_count;
};

/* NULL only for the character array inside a String. */
static inline vm_class *class_of(const cpool_object *object)
{
    return object->layout->owner;
}

/* `object` is an instance of the field's owner. */
slot field_read(const cpool_object *object, const vm_field *field);

#endif
