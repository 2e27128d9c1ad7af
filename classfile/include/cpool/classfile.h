/*
 * Class files (JVMS chapter 4), parsed without copying.
 *
 * Reading comes in stages, so that a caller pays only for what it needs:
 *
 *     cpool_classfile_read_pool       version, constant pool, flags and name
 *     cpool_classfile_read_body       then interfaces, members and attributes
 *     cpool_classfile_parse_checked   both, under the JVM's format and version rules
 *
 * The first two only find where things are. Every accessor, here and in attributes.h, is safe
 * without the third: a wrong index or tag gives something absent (0, false or NULL `data`).
 *
 * A class file borrows its bytes and takes its tables from the caller's arena. Both must outlive
 * it, and there is nothing else to free. A scanner resets one arena between classes; a loader keeps
 * one for all. Once read, a class file is immutable, so threads may share it.
 */
#ifndef CPOOL_CLASSFILE_H
#define CPOOL_CLASSFILE_H

#include <cpool/arena.h>
#include <cpool/bytes.h>
#include <cpool/error.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CPOOL_CLASS_MAGIC 0xCAFEBABEu

/* The major version of a Java release, from 2 (1.2) on, and the reverse. */
#define CPOOL_MAJOR_OF_RELEASE(release) ((release) + 44)
#define CPOOL_RELEASE_OF_MAJOR(major) ((major)-44)

enum {
    CPOOL_OLDEST_MAJOR = 45,
    CPOOL_NEWEST_MAJOR = CPOOL_MAJOR_OF_RELEASE(27)
};

typedef enum cpool_tag {
    CPOOL_TAG_NONE = 0, /* Index 0, an index past the end, the slot after a Long or Double. */
    CPOOL_TAG_UTF8 = 1,
    CPOOL_TAG_INTEGER = 3,
    CPOOL_TAG_FLOAT = 4,
    CPOOL_TAG_LONG = 5,
    CPOOL_TAG_DOUBLE = 6,
    CPOOL_TAG_CLASS = 7,
    CPOOL_TAG_STRING = 8,
    CPOOL_TAG_FIELDREF = 9,
    CPOOL_TAG_METHODREF = 10,
    CPOOL_TAG_INTERFACE_METHODREF = 11,
    CPOOL_TAG_NAME_AND_TYPE = 12,
    CPOOL_TAG_METHOD_HANDLE = 15,
    CPOOL_TAG_METHOD_TYPE = 16,
    CPOOL_TAG_DYNAMIC = 17,
    CPOOL_TAG_INVOKE_DYNAMIC = 18,
    CPOOL_TAG_MODULE = 19,
    CPOOL_TAG_PACKAGE = 20
} cpool_tag;

typedef enum cpool_reference_kind {
    CPOOL_REF_GET_FIELD = 1,
    CPOOL_REF_GET_STATIC,
    CPOOL_REF_PUT_FIELD,
    CPOOL_REF_PUT_STATIC,
    CPOOL_REF_INVOKE_VIRTUAL,
    CPOOL_REF_INVOKE_STATIC,
    CPOOL_REF_INVOKE_SPECIAL,
    CPOOL_REF_NEW_INVOKE_SPECIAL,
    CPOOL_REF_INVOKE_INTERFACE
} cpool_reference_kind;

enum {
    CPOOL_ACC_PUBLIC = 0x0001,
    CPOOL_ACC_PRIVATE = 0x0002,
    CPOOL_ACC_PROTECTED = 0x0004,
    CPOOL_ACC_STATIC = 0x0008,
    CPOOL_ACC_FINAL = 0x0010,
    CPOOL_ACC_SUPER = 0x0020,
    CPOOL_ACC_SYNCHRONIZED = 0x0020,
    CPOOL_ACC_TRANSITIVE = 0x0020,
    CPOOL_ACC_VOLATILE = 0x0040,
    CPOOL_ACC_BRIDGE = 0x0040,
    CPOOL_ACC_STATIC_PHASE = 0x0040,
    CPOOL_ACC_TRANSIENT = 0x0080,
    CPOOL_ACC_VARARGS = 0x0080,
    CPOOL_ACC_NATIVE = 0x0100,
    CPOOL_ACC_INTERFACE = 0x0200,
    CPOOL_ACC_ABSTRACT = 0x0400,
    CPOOL_ACC_STRICT = 0x0800,
    CPOOL_ACC_SYNTHETIC = 0x1000,
    CPOOL_ACC_ANNOTATION = 0x2000,
    CPOOL_ACC_ENUM = 0x4000,
    CPOOL_ACC_MODULE = 0x8000
};

/* A run of constant pool indexes inside the class file. `data` is NULL if the list is absent. */
typedef struct cpool_indexes {
    const uint8_t *data;
    uint16_t count;
} cpool_indexes;

static inline uint16_t cpool_index_at(cpool_indexes list, size_t position)
{
    return position < list.count ? cpool_u2(list.data + 2 * position) : 0;
}

/* A field or a method. */
typedef struct cpool_member {
    uint16_t access_flags;
    uint16_t name_index;
    uint16_t descriptor_index;
    cpool_bytes attributes; /* See attributes.h. */
} cpool_member;

/* Read the fields freely; only the functions below write them. */
typedef struct cpool_classfile {
    /* From cpool_classfile_read_pool. */
    cpool_bytes bytes;
    const uint8_t *tags;     /* A cpool_tag for each index below constant_count. */
    const uint32_t *offsets; /* Where each constant's contents start, just after its tag. */
    uint32_t pool_end;
    uint16_t constant_count; /* constant_pool_count: one more than the last index. */
    uint16_t minor_version;
    uint16_t major_version;
    uint16_t access_flags; /* These three are 0 if the file ends with the pool. */
    uint16_t this_class;
    uint16_t super_class;

    /* From cpool_classfile_read_body. */
    uint16_t field_count;
    uint16_t method_count;
    uint16_t bootstrap_count;
    cpool_indexes interfaces;
    const cpool_member *fields;
    const cpool_member *methods;
    const uint32_t *bootstrap_offsets;
    cpool_bytes attributes;
} cpool_classfile;

/*
 * Takes any version. Fails with CLASS_FORMAT or OUT_OF_MEMORY; `file` is then still safe to use,
 * and holds the constants that precede the fault.
 */
bool cpool_classfile_read_pool(cpool_classfile *file, cpool_bytes bytes, cpool_arena *arena,
                               cpool_error *error);

/* Follows a successful read_pool, and fails likewise. Bytes left over at the end are a fault. */
bool cpool_classfile_read_body(cpool_classfile *file, cpool_arena *arena, cpool_error *error);

/* read_pool, then read_body. */
bool cpool_classfile_parse(cpool_classfile *file, cpool_bytes bytes, cpool_arena *arena,
                           cpool_error *error);

/*
 * Parses, and makes the checks of defineClass, for the HotSpot whose newest version is
 * `newest_major`, with previews disabled. Those of Java 8, 11, 17, 21 and 25 have been compared.
 * Bytecode and supertypes are not judged. A well-formed module-info passes, so a loader must itself
 * refuse CPOOL_ACC_MODULE (from Java 9 on); any other class with that flag fails with
 * NO_CLASS_DEF_FOUND. The other failures are CLASS_FORMAT, UNSUPPORTED_CLASS_VERSION and
 * OUT_OF_MEMORY.
 */
bool cpool_classfile_parse_checked(cpool_classfile *file, cpool_bytes bytes, unsigned newest_major,
                                   cpool_arena *arena, cpool_error *error);

/* Likewise. `has_preview` is --enable-preview, which admits the version `newest_major`.65535. */
bool cpool_classfile_parse_checked_preview(cpool_classfile *file, cpool_bytes bytes,
                                           unsigned newest_major, bool has_preview,
                                           cpool_arena *arena, cpool_error *error);

/* Constants. All text is modified UTF-8, borrowed from the class file. */

static inline cpool_tag cpool_constant_tag(const cpool_classfile *file, unsigned index)
{
    return index < file->constant_count ? (cpool_tag)file->tags[index] : CPOOL_TAG_NONE;
}

static inline cpool_bytes cpool_constant_utf8(const cpool_classfile *file, unsigned index)
{
    if (cpool_constant_tag(file, index) != CPOOL_TAG_UTF8)
        return cpool_bytes_at(NULL, 0);
    const uint8_t *contents = file->bytes.data + file->offsets[index];
    return cpool_bytes_at(contents + 2, cpool_u2(contents));
}

/*
 * What an entry refers to, as stored:
 *
 *     Class, String, MethodType, Module, Package    Utf8 index        0
 *     Fieldref, Methodref, InterfaceMethodref       Class index       NameAndType index
 *     NameAndType                                   name index        descriptor index
 *     MethodHandle                                  reference kind    member index
 *     Dynamic, InvokeDynamic                        bootstrap number  NameAndType index
 */
typedef struct cpool_operands {
    uint16_t first;
    uint16_t second;
} cpool_operands;

cpool_operands cpool_constant_operands(const cpool_classfile *file, unsigned index);

/* The text of an entry with this tag, which is CLASS, STRING, METHOD_TYPE, MODULE or PACKAGE. */
cpool_bytes cpool_constant_text(const cpool_classfile *file, unsigned index, cpool_tag tag);

static inline cpool_bytes cpool_constant_class_name(const cpool_classfile *file, unsigned index)
{
    return cpool_constant_text(file, index, CPOOL_TAG_CLASS);
}

static inline cpool_bytes cpool_constant_string(const cpool_classfile *file, unsigned index)
{
    return cpool_constant_text(file, index, CPOOL_TAG_STRING);
}

int32_t cpool_constant_integer(const cpool_classfile *file, unsigned index);
float cpool_constant_float(const cpool_classfile *file, unsigned index);
int64_t cpool_constant_long(const cpool_classfile *file, unsigned index);
double cpool_constant_double(const cpool_classfile *file, unsigned index);

typedef struct cpool_name_and_type {
    cpool_bytes name;
    cpool_bytes descriptor;
} cpool_name_and_type;

bool cpool_constant_name_and_type(const cpool_classfile *file, unsigned index,
                                  cpool_name_and_type *result);

/* A Fieldref, Methodref or InterfaceMethodref. */
typedef struct cpool_member_ref {
    cpool_tag tag;
    uint16_t class_index;
    cpool_bytes class_name;
    cpool_bytes name;
    cpool_bytes descriptor;
} cpool_member_ref;

bool cpool_constant_member_ref(const cpool_classfile *file, unsigned index, cpool_member_ref *ref);

typedef struct cpool_method_handle {
    cpool_reference_kind kind;
    uint16_t member_index;
    cpool_member_ref member;
} cpool_method_handle;

bool cpool_constant_method_handle(const cpool_classfile *file, unsigned index,
                                  cpool_method_handle *handle);

/* A Dynamic or InvokeDynamic. */
typedef struct cpool_dynamic {
    uint16_t bootstrap; /* For cpool_classfile_bootstrap. */
    cpool_bytes name;
    cpool_bytes descriptor;
} cpool_dynamic;

bool cpool_constant_dynamic(const cpool_classfile *file, unsigned index, cpool_dynamic *dynamic);

/* One entry of the BootstrapMethods attribute. Needs read_body; takes constant time. */
typedef struct cpool_bootstrap {
    uint16_t handle_index;
    cpool_indexes arguments;
} cpool_bootstrap;

bool cpool_classfile_bootstrap(const cpool_classfile *file, unsigned number,
                               cpool_bootstrap *bootstrap);

/* "Utf8", "Methodref", and "REF_getField", as the specification has them; NULL for no such thing.
 */
const char *cpool_tag_name(cpool_tag tag);
const char *cpool_reference_kind_name(unsigned kind);

/* Names, in internal form. The first two need only read_pool. */

static inline cpool_bytes cpool_classfile_name(const cpool_classfile *file)
{
    return cpool_constant_class_name(file, file->this_class);
}

static inline cpool_bytes cpool_classfile_super_name(const cpool_classfile *file)
{
    return cpool_constant_class_name(file, file->super_class);
}

static inline cpool_bytes cpool_member_name(const cpool_classfile *file, const cpool_member *member)
{
    return cpool_constant_utf8(file, member->name_index);
}

static inline cpool_bytes cpool_member_descriptor(const cpool_classfile *file,
                                                  const cpool_member *member)
{
    return cpool_constant_utf8(file, member->descriptor_index);
}

#ifdef __cplusplus
}
#endif

#endif
