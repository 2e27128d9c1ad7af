/*
 * Attributes (JVMS 4.7), decoded on demand from a parsed class file. Results borrow from it.
 * Nothing here allocates, and any thread may call. A malformed attribute counts as absent, and so
 * does one that the JVM ignores in a class file of that version.
 */
#ifndef CPOOL_ATTRIBUTES_H
#define CPOOL_ATTRIBUTES_H

#include <cpool/classfile.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct cpool_attribute {
    uint16_t name_index;
    cpool_bytes name;
    cpool_bytes contents;
} cpool_attribute;

/* Takes the first attribute off `rest`, a copy of the `attributes` of a class, member or Code. */
bool cpool_attribute_next(const cpool_classfile *file, cpool_bytes *rest,
                          cpool_attribute *attribute);

/* The contents of the first attribute of that name. */
cpool_bytes cpool_attribute_find(const cpool_classfile *file, cpool_bytes attributes,
                                 const char *name);

/* Fields and methods */

/* The ConstantValue's pool index, or 0. The JVM ignores it unless the field is static. */
uint16_t cpool_member_constant_value(const cpool_classfile *file, const cpool_member *field);

typedef struct cpool_code {
    uint16_t max_stack;
    uint16_t max_locals;
    uint16_t handler_count;
    cpool_bytes bytecode; /* At most 65,535 bytes; see bytecode.h. */
    const uint8_t *handlers;
    cpool_bytes attributes;
} cpool_code;

bool cpool_member_code(const cpool_classfile *file, const cpool_member *method, cpool_code *code);

typedef struct cpool_handler {
    uint16_t start_pc;
    uint16_t end_pc; /* Exclusive. */
    uint16_t handler_pc;
    uint16_t catch_type; /* A Class index, or 0 for any exception. */
} cpool_handler;

/* `position` is below code->handler_count. */
cpool_handler cpool_code_handler(const cpool_code *code, size_t position);

enum {
    CPOOL_NO_LINE = -1
};

/* The source line of `pc`, or CPOOL_NO_LINE. Each call reads the whole line table. */
int32_t cpool_code_line(const cpool_classfile *file, const cpool_code *code, size_t pc);

/* The same for every pc at once, in linear time. `lines` has room for code->bytecode.size. */
void cpool_code_lines(const cpool_classfile *file, const cpool_code *code, int32_t *lines);

typedef struct cpool_local {
    uint16_t start_pc;
    uint16_t length;
    uint16_t slot;
    cpool_bytes name;
    cpool_bytes descriptor;
} cpool_local;

/* The variable that the LocalVariableTable puts in `slot` at `pc`. */
bool cpool_code_local(const cpool_classfile *file, const cpool_code *code, unsigned slot, size_t pc,
                      cpool_local *local);

/* Classes */

cpool_bytes cpool_classfile_source_file(const cpool_classfile *file);

/* Class indexes. A class is sealed if its permitted subclasses' `data` is not NULL. */
uint16_t cpool_classfile_nest_host(const cpool_classfile *file);
cpool_indexes cpool_classfile_nest_members(const cpool_classfile *file);
cpool_indexes cpool_classfile_permitted_subclasses(const cpool_classfile *file);

typedef struct cpool_inner_class {
    uint16_t inner_class; /* A Class index. */
    uint16_t outer_class; /* A Class index; 0 for a local or anonymous class. */
    uint16_t access_flags;
    cpool_bytes simple_name; /* Absent for an anonymous class. */
} cpool_inner_class;

/* The InnerClasses entry that describes this class itself; false for a top-level class. */
bool cpool_classfile_inner_class(const cpool_classfile *file, cpool_inner_class *inner);

/* Any entry of that attribute, counted from 0; false past the last. */
bool cpool_classfile_inner_class_at(const cpool_classfile *file, size_t position,
                                    cpool_inner_class *inner);

typedef struct cpool_enclosing_method {
    uint16_t class_index;
    uint16_t name_and_type_index; /* 0 in an initializer. */
} cpool_enclosing_method;

bool cpool_classfile_enclosing_method(const cpool_classfile *file,
                                      cpool_enclosing_method *enclosing);

typedef struct cpool_record_component {
    uint16_t name_index;
    uint16_t descriptor_index;
    cpool_bytes attributes;
} cpool_record_component;

/* The components, for cpool_record_component_next; `data` is NULL if the class is no record. */
cpool_bytes cpool_classfile_record(const cpool_classfile *file);
bool cpool_record_component_next(cpool_bytes *rest, cpool_record_component *component);

/* Module descriptors */

typedef struct cpool_module_descriptor {
    cpool_bytes name;
    cpool_bytes main_class; /* ModuleMainClass: with slashes, or absent. */
    uint16_t flags;
    uint16_t resolution;      /* The JDK's ModuleResolution flags, or 0. */
    cpool_indexes packages;   /* ModulePackages: Package indexes. */
    cpool_indexes uses;       /* Class indexes. */
    cpool_bytes requirements; /* For cpool_module_requires_next. */
    cpool_bytes exports;      /* For cpool_module_exports_next, as is `opens`. */
    cpool_bytes opens;
    cpool_bytes provides; /* For cpool_module_provides_next. */
} cpool_module_descriptor;

enum {
    CPOOL_MODULE_DO_NOT_RESOLVE_BY_DEFAULT = 0x0001, /* In `resolution`. */
    CPOOL_MODULE_OPEN = 0x0020                       /* In `flags`. */
};

bool cpool_classfile_module(const cpool_classfile *file, cpool_module_descriptor *descriptor);

typedef struct cpool_module_requires {
    cpool_bytes name;
    uint16_t flags; /* CPOOL_ACC_TRANSITIVE, CPOOL_ACC_STATIC_PHASE and others. */
} cpool_module_requires;

typedef struct cpool_module_exports {
    cpool_bytes package; /* With slashes. */
    uint16_t flags;
    cpool_indexes targets; /* Module indexes; none if the export is unqualified. */
} cpool_module_exports;

typedef struct cpool_module_provides {
    cpool_bytes service;
    cpool_indexes providers; /* Class indexes. */
} cpool_module_provides;

bool cpool_module_requires_next(const cpool_classfile *file, cpool_bytes *rest,
                                cpool_module_requires *entry);
bool cpool_module_exports_next(const cpool_classfile *file, cpool_bytes *rest,
                               cpool_module_exports *entry);
bool cpool_module_provides_next(const cpool_classfile *file, cpool_bytes *rest,
                                cpool_module_provides *entry);

/* Annotations */

typedef struct cpool_annotation_string {
    uint16_t index;             /* Of the Utf8 constant that is the value. */
    cpool_bytes annotation;     /* The outermost annotation's descriptor; absent in a default. */
    cpool_bytes element;        /* The name of that annotation's element; absent in a default. */
    const cpool_member *member; /* The field or method; NULL on the class or a record component. */
    bool is_method;
} cpool_annotation_string;

typedef void cpool_annotation_visitor(void *context, const cpool_annotation_string *string);

/*
 * Visits each string value of every annotation: visible or not; on the class, a
 * member, a parameter, a type or a record component; and element defaults. The JVM does not check
 * these attributes, so a malformed one is just left at its fault.
 * Nesting may be of any depth, which is why this one function can fail: with OUT_OF_MEMORY.
 */
bool cpool_classfile_annotation_strings(const cpool_classfile *file,
                                        cpool_annotation_visitor *visit, void *context,
                                        cpool_error *error);

/*
 * Likewise for the types that annotations name: their own, those of nested annotations and of enum
 * values, and class values. Each `index` is that of a descriptor.
 */
bool cpool_classfile_annotation_types(const cpool_classfile *file, cpool_annotation_visitor *visit,
                                      void *context, cpool_error *error);

#ifdef __cplusplus
}
#endif

#endif
