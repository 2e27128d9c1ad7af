/*
 * Loaded classes and their members. All of it belongs to the loader and lives as long as it does.
 * Only `user_data` may be written; the rest never changes, so threads may share it.
 * Names are modified UTF-8, in internal form.
 */
#ifndef CPOOL_CLASS_H
#define CPOOL_CLASS_H

#include <cpool/classfile.h>
#include <cpool/classpath.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct cpool_class cpool_class;
typedef struct cpool_loader cpool_loader;

/* A field or a method, in the class that declares it. */
typedef struct cpool_declaration {
    cpool_class *owner;
    void *user_data;
    const cpool_member *member; /* For <cpool/attributes.h>, with &owner->file. */
    uint16_t flags;             /* CPOOL_ACC_* */

    /* Private. Through `member`, a name would be three more cache misses away. */
    uint32_t hash;
    uint32_t name_at;
    uint32_t descriptor_at;
} cpool_declaration;

typedef cpool_declaration cpool_field;
typedef cpool_declaration cpool_method;

/* Classes share the tails of these lists. */
typedef struct cpool_interface_list {
    cpool_class *type;
    const struct cpool_interface_list *next;
} cpool_interface_list;

struct cpool_class {
    cpool_bytes name; /* "a/B", "[La/B;" or "int". This one is followed by a NUL. */
    void *user_data;
    cpool_loader *loader;

    cpool_class *super;       /* NULL for Object and primitives; Object for an interface. */
    cpool_class **interfaces; /* The direct ones. */
    const cpool_interface_list *all_interfaces; /* Each once, and before those that it extends. */
    cpool_class *component;                     /* An array's; otherwise NULL. */
    cpool_class *host;                          /* A hidden class's; otherwise NULL. */
    cpool_field *fields;                        /* Those it declares, in file order. */
    cpool_method *methods;

    uint32_t depth; /* How many superclasses it has. */
    uint16_t flags; /* CPOOL_ACC_* */
    uint16_t interface_count;
    uint16_t field_count;
    uint16_t method_count;
    char primitive;   /* A primitive's letter, such as 'I' or 'V'; otherwise 0. */
    bool is_platform; /* An array is as its element type, and a hidden class as its host. */
    bool is_unseen;   /* An empty stand-in for a JDK class, in a loader without a platform. */

    cpool_classfile file; /* Zeroed for arrays, primitives and stand-ins. */
    cpool_origin origin;  /* Zeroed for those, and for hidden classes. */
};

/* Private: the Utf8 constant at an offset, or nothing at 0. */
static inline cpool_bytes cpool_class_text_at(const cpool_class *type, uint32_t offset)
{
    const uint8_t *contents = type->file.bytes.data + offset;

    return cpool_bytes_at(contents + 2, offset != 0 ? cpool_u2(contents) : 0);
}

static inline cpool_bytes cpool_declaration_name(const cpool_declaration *declaration)
{
    return cpool_class_text_at(declaration->owner, declaration->name_at);
}

static inline cpool_bytes cpool_declaration_descriptor(const cpool_declaration *declaration)
{
    return cpool_class_text_at(declaration->owner, declaration->descriptor_at);
}

static inline bool cpool_class_is_interface(const cpool_class *type)
{
    return (type->flags & CPOOL_ACC_INTERFACE) != 0;
}

/* What the class itself declares, or NULL. Constant time. */
cpool_field *cpool_class_declared_field(const cpool_class *type, cpool_bytes name,
                                        cpool_bytes descriptor);
cpool_method *cpool_class_declared_method(const cpool_class *type, cpool_bytes name,
                                          cpool_bytes descriptor);

/* The lookups of JVMS 5.4.3.2 to 5.4.3.4, through the supertypes, with no access check. Or NULL. */
cpool_field *cpool_class_find_field(const cpool_class *type, cpool_bytes name,
                                    cpool_bytes descriptor);
cpool_method *cpool_class_find_method(const cpool_class *type, cpool_bytes name,
                                      cpool_bytes descriptor);

/* Whether checkcast to `target` accepts an instance of `type`. Takes time linear in the depth. */
bool cpool_class_is_subtype(const cpool_class *type, const cpool_class *target);

#ifdef __cplusplus
}
#endif

#endif
