/*
 * Names and descriptors (JVMS 4.2 and 4.3). A "type" is a field descriptor or "V".
 * Results borrow from the argument. Every function is safe on malformed text, on any thread.
 */
#ifndef CPOOL_DESCRIPTOR_H
#define CPOOL_DESCRIPTOR_H

#include <cpool/bytes.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    CPOOL_MAX_ARRAY_DIMENSIONS = 255,
    CPOOL_MAX_PARAMETER_SLOTS = 255
};

/* Takes the first type off `rest`. False at its end, at a ')' and at anything malformed. */
bool cpool_type_next(cpool_bytes *rest, cpool_bytes *type);

/* "(IJ)V" gives "IJ", for cpool_type_next, and "V". Both are absent if it is malformed. */
cpool_bytes cpool_descriptor_parameters(cpool_bytes descriptor);
cpool_bytes cpool_descriptor_result(cpool_bytes descriptor);

/* Slots of the stack: 2 for a long or a double, 0 for void, else 1. No receiver is counted. */
unsigned cpool_type_slots(cpool_bytes type);
unsigned cpool_descriptor_parameter_slots(cpool_bytes descriptor);

/* The leading '['s of a type or of a class name. */
size_t cpool_type_dimensions(cpool_bytes type);

/* "La/B;" and "[[La/B;" give "a/B". Absent for primitives and their arrays. */
cpool_bytes cpool_type_element_class(cpool_bytes type);

/* The same for a Class constant's name: "a/B" and "[[La/B;" give "a/B". */
cpool_bytes cpool_class_name_element(cpool_bytes name);

/* "a/b/C" gives "a/b"; "C" gives "". */
cpool_bytes cpool_class_name_package(cpool_bytes name);

/* 'I' gives "int", 'V' "void"; NULL for other letters. */
const char *cpool_primitive_name(unsigned letter);

#ifdef __cplusplus
}
#endif

#endif
