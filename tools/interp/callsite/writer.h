/* Writing the small hidden classes behind lambdas, records and reflection. They need no stack maps.
 */
#ifndef INTERP_CALLSITE_WRITER_H
#define INTERP_CALLSITE_WRITER_H

#include "interp/callsite/callsite.h"

/* One of the counted lists of a class file. */
typedef struct {
    buffer bytes;
    size_t count;
} writer_list;

typedef struct {
    const call_site *site;
    unsigned this_class;
    writer_list constants;
    writer_list interfaces;
    writer_list fields;
    writer_list methods;
    buffer code; /* of the method in progress */
    bool is_too_large;
} class_writer;

/* The class is named after the site's own, with `kind` and a number. */
void vm_writer_begin(class_writer *writer, const call_site *site, const char *kind);

/* Defines the class as a nestmate of the site's, and frees the writer. May throw. */
vm_class *vm_writer_define(class_writer *writer);

void vm_writer_free(class_writer *writer);

/* Constants. Each call adds one and returns its index. */
unsigned vm_add_class_constant(class_writer *writer, cpool_bytes name);
unsigned vm_add_string_constant(class_writer *writer, cpool_bytes text);
unsigned vm_add_member_constant(class_writer *writer, cpool_member_ref member);

void vm_add_interface(class_writer *writer, cpool_bytes name);

/* Returns a Fieldref for it. */
unsigned vm_add_field(class_writer *writer, cpool_bytes descriptor);

/* Adds a public method with the code emitted since the last. */
void vm_add_method(class_writer *writer, unsigned flags, cpool_bytes name, cpool_bytes descriptor,
                   unsigned max_stack);

void vm_emit_plain(class_writer *writer, cpool_opcode opcode);
void vm_emit_with(class_writer *writer, cpool_opcode opcode, unsigned operand); /* of two bytes */
void vm_emit_load(class_writer *writer, cpool_bytes type, unsigned local);
void vm_emit_call(class_writer *writer, cpool_opcode opcode, cpool_member_ref method);

/* For a method of a library class, not an interface. */
void vm_emit_library_call(class_writer *writer, cpool_opcode opcode, const char *class_name,
                          const char *name, const char *descriptor);

/* conversion.c. The types are descriptors, and not void. A cast leaves primitives as they are. */
void vm_emit_cast(class_writer *writer, cpool_bytes from, cpool_bytes to);

/* Between a primitive and anything. References pass as they are. */
void vm_emit_conversion(class_writer *writer, cpool_bytes from, cpool_bytes to);

/* "La/B;" gives "a/B"; an array type stays as it is. */
cpool_bytes vm_class_name_of_type(cpool_bytes type);

#endif
