/* Classes, fields and methods as the interpreter holds them. They live as long as their machine. */
#ifndef INTERP_CLASS_H
#define INTERP_CLASS_H

#include "interp/native/native.h"

#include "constpool/execution.h"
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

typedef enum {
    TIER_INTERPRETER,
    TIER_C1,
    TIER_C1_FOR_GOOD,
    TIER_C2,
} jit_tier;

/* What HotSpot would know of a method; see execution/jit.h. */
typedef struct {
    uint32_t calls; /* these two start again when C1 compiles it */
    uint32_t turns;
    uint32_t inlined_calls;
    uint32_t heat; /* all calls and turns */
    jit_tier tier;
    bool is_near_c2;
    bool is_certain;     /* so far past its last threshold that every run of a JVM agrees */
    bool *is_inlined_at; /* by pc, once it has been compiled or inlined */
} jit_profile;

typedef struct vm_method {
    struct instruction *instructions; /* NULL until its first call, and for a native */
    struct native_binding *native;    /* of a native, from its first call on */
    uint32_t frame_slots;             /* locals and operand stack */
    uint16_t argument_slots;          /* the receiver included */
    uint16_t access_flags;
    cpool_code code; /* from its first call on */
    jit_profile profile;

    vm_class *owner;
    cpool_bytes name;
    cpool_bytes descriptor;
    bool is_generated; /* by the interpreter, so stack traces leave it out */
    const cpool_method *declaration;
    size_t instruction_count;
    struct handler *handlers;
    struct code_graph *graph; /* made when first needed */
} vm_method;

typedef enum {
    CLASS_LOADED,
    CLASS_INITIALIZING,
    CLASS_INITIALIZED,
    CLASS_ERRONEOUS,
} class_state;

struct vm_class {
    char element;    /* an array's descriptor letter, 'L' for any reference; otherwise 0 */
    bool is_program; /* from the class path, not from our library */
    bool has_finalizer;
    bool has_failed_to_link;    /* of a lambda's class */
    bool has_compiled_literals; /* resolved by the JIT, before their ldc ran */
    class_state state;
    const vm_class *known_supertype; /* the last that a subtype test confirmed */
    cpool_layout *layout;

    cpool_bytes name;            /* "a/B", "[La/B;", "int" */
    const char *binary_name;     /* once needed */
    const cpool_classfile *file; /* NULL for an array, a primitive type or a generated class */
    cpool_class *loaded;
    vm *machine;
    vm_class *super;
    vm_class *component; /* of an array */
    vm_class *array;     /* of this class, once needed */
    vm_class *next;
    vm_field *fields; /* those it declares, in class file order */
    size_t field_count;
    const vm_field *boxed; /* of Integer and its kin: the one that holds the value */

    uint8_t *reported;             /* a bit for each pool entry that has been counted as resolved */
    cpool_object *mirror;          /* its java.lang.Class, once needed */
    struct vm_thread *initializer; /* while CLASS_INITIALIZING */
    const char *initializer_fault; /* for CLASS_ERRONEOUS: what was thrown, in words */
    bool is_fault_in_own_words;
    cpool_object *initializer_backtrace;
};

/* NULL only for the character array inside a String. */
static inline vm_class *class_of(const cpool_object *object)
{
    return object->layout->owner;
}

/* Every instance field takes one slot_value, whatever its type. */
static inline slot_value *field_at(const cpool_object *object, size_t offset)
{
    return (slot_value *)((const char *)object + offset);
}

/* A field that a library class declares, for the few that C shares with Java. */
vm_field *vm_field_named(const vm_class *owner, const char *name);
slot_value *vm_field_in(const cpool_object *object, const vm_class *owner, const char *name);

/* The loader's own records map to ours one to one. These never fail, and never collect. */
vm_class *vm_class_for(vm *machine, cpool_class *loaded);
vm_field *vm_field_for(vm *machine, const cpool_field *declaration);
vm_method *vm_method_for(vm *machine, cpool_method *declaration);

/* Of the loader's on_load. */
void vm_class_on_load(void *context, cpool_class *loaded);

bool vm_class_is_subtype_slowly(vm_class *type, const vm_class *target);

static inline bool class_is_subtype(vm_class *type, const vm_class *target)
{
    return type == target || type->known_supertype == target ||
           vm_class_is_subtype_slowly(type, target);
}

/* Whether it is, or extends, the class of that name. Loads nothing. */
bool vm_class_extends(const vm_class *type, cpool_bytes name);

#endif
