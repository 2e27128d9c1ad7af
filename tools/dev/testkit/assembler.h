/*
 * Writes class files for tests, right or wrong: nothing is checked.
 *
 *     asm_class *c = asm_new("p/Main", "java/lang/Object");
 *     asm_member *main = asm_method(c, CPOOL_ACC_STATIC, "main", "([Ljava/lang/String;)V");
 *     asm_put(&main->code, "12 1", CPOOL_OP_LDC_W, asm_string(c, "hi"), CPOOL_OP_RETURN);
 *     asm_put(asm_attribute(&c->attributes, "SourceFile"), "2", asm_utf8(c, "Main.java"));
 *     const char *path = asm_save(c, "classes");
 */
#ifndef TESTKIT_ASSEMBLER_H
#define TESTKIT_ASSEMBLER_H

#include <cpool/classfile.h>
#include <cpool/opcodes.h>

typedef struct asm_class asm_class;

/* Growing bytes. `rows` counts the calls of asm_put, and is the count written before a table. */
typedef struct asm_buffer {
    asm_class *owner;
    uint8_t *data;
    size_t size;
    size_t capacity;
    unsigned rows;
} asm_buffer;

typedef struct asm_attributes {
    asm_class *owner;
    struct asm_attribute_entry *first;
    struct asm_attribute_entry *last;
    unsigned count;
} asm_attributes;

/* A method gets a Code attribute if `code` is not empty. */
typedef struct asm_member {
    uint16_t flags;
    uint16_t name;
    uint16_t descriptor;
    asm_attributes attributes;
    uint16_t max_stack;  /* 16 unless changed. */
    uint16_t max_locals; /* 16 more than the parameters take, unless changed. */
    asm_buffer code;
    asm_buffer handlers; /* Rows of "2222": start, end, handler, catch type. */
    asm_attributes code_attributes;
    struct asm_member *next;
} asm_member;

typedef struct asm_members {
    asm_member *first;
    asm_member *last;
    unsigned count;
} asm_members;

struct asm_class {
    uint16_t major; /* 61 unless changed. */
    uint16_t minor;
    uint16_t flags; /* Public and super unless changed. */
    uint16_t this_class;
    uint16_t super_class;
    asm_buffer interfaces; /* Rows of "2". */
    asm_attributes attributes;

    /* The assembler's own. */
    const char *name;
    asm_buffer pool;
    uint16_t constant_count;
    struct asm_known_constant **known;
    asm_members fields;
    asm_members methods;
    asm_buffer *bootstraps;
    cpool_arena arena;
};

/* `super` may be NULL. End with asm_save, asm_finish or asm_free. */
asm_class *asm_new(const char *name, const char *super);
void asm_free(asm_class *c);

/* The class file so far, which lasts until asm_free. */
cpool_bytes asm_bytes(asm_class *c);

/* Writes FOLDER/NAME.class in the test's scratch folder, frees `c`, and returns the file's path. */
char *asm_save(asm_class *c, const char *folder);

/* Frees `c`, and returns its class file, which lasts until the test ends. */
cpool_bytes asm_finish(asm_class *c);

/* Each '1', '2' or '4' of `layout` takes an int, and each 'b' a cpool_bytes. Blanks are ignored. */
void asm_put(asm_buffer *buffer, const char *layout, ...);

/* These return pool indexes. Equal constants share one, except those of asm_raw_constant. */
uint16_t asm_raw_constant(asm_class *c, unsigned tag, const char *layout, ...);
uint16_t asm_utf8(asm_class *c, const char *text);
uint16_t asm_string(asm_class *c, const char *text);
uint16_t asm_class_ref(asm_class *c, const char *name);
uint16_t asm_method_type(asm_class *c, const char *descriptor);
uint16_t asm_named(asm_class *c, cpool_tag tag, const char *text); /* Module, Package */
uint16_t asm_integer(asm_class *c, int32_t value);
uint16_t asm_long(asm_class *c, int64_t value);
uint16_t asm_float(asm_class *c, float value);
uint16_t asm_double(asm_class *c, double value);
uint16_t asm_name_and_type(asm_class *c, const char *name, const char *descriptor);
uint16_t asm_field_ref(asm_class *c, const char *owner, const char *name, const char *descriptor);
uint16_t asm_method_ref(asm_class *c, const char *owner, const char *name, const char *descriptor);
uint16_t asm_interface_method_ref(asm_class *c, const char *owner, const char *name,
                                  const char *descriptor);
uint16_t asm_method_handle(asm_class *c, cpool_reference_kind kind, uint16_t member);
uint16_t asm_dynamic(asm_class *c, cpool_tag tag, uint16_t bootstrap, const char *name,
                     const char *descriptor); /* Dynamic, InvokeDynamic */

/* Adds to BootstrapMethods, and returns the entry's number. `count` pool indexes follow. */
uint16_t asm_bootstrap(asm_class *c, uint16_t handle, unsigned count, ...);

void asm_implements(asm_class *c, const char *name);
asm_member *asm_field(asm_class *c, unsigned flags, const char *name, const char *descriptor);
asm_member *asm_method(asm_class *c, unsigned flags, const char *name, const char *descriptor);

/* Adds an attribute, and returns its contents, to be filled with asm_put. */
asm_buffer *asm_attribute(asm_attributes *attributes, const char *name);

#endif
