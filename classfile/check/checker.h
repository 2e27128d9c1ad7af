/*
 * What the format checks share. They give HotSpot's verdict, which is in places laxer or stricter
 * than JVMS chapter 4; `make conformance-mutants` holds them to it.
 */
#ifndef CPOOL_CHECKER_H
#define CPOOL_CHECKER_H

#include "classfile/base/fail.h"

#include "classfile/code/code.h"

/* What a Utf8 constant may be used as. */
typedef enum text_form {
    FORM_CLASS_NAME,
    FORM_FIELD_NAME,
    FORM_METHOD_NAME,
    FORM_FIELD_DESCRIPTOR,
    FORM_METHOD_DESCRIPTOR
} text_form;

/* What has been learnt of one Utf8 constant, so that many uses cost no more than one. */
typedef struct text_facts {
    uint8_t legal_forms;      /* A bit for each text_form. */
    uint8_t attribute_rule;   /* See attributes.c; 0 if not yet looked up. */
    uint16_t parameter_slots; /* Of a legal method descriptor. */
} text_facts;

/* Something that must not occur twice. Keys are equal if their numbers and texts are. */
typedef struct unique_key {
    uint64_t number;
    cpool_bytes name;
    cpool_bytes descriptor;
    const uint8_t *at;
} unique_key;

typedef struct key_list {
    unique_key *keys;
    size_t count;
} key_list;

typedef struct checker {
    const cpool_classfile *file;
    unsigned major; /* The class file's version. */
    unsigned jvm;   /* The JVM, as the newest version that it takes. */
    cpool_error *error;
    cpool_arena scratch;
    text_facts *facts;     /* By pool index. */
    unsigned last_dynamic; /* The last constant that needs a bootstrap method, or 0. */
    unique_key *keys;
    size_t key_capacity;

    /* What is being checked, which messages name. */
    const char *member_noun; /* NULL outside a member. */
    const cpool_member *member;
    const char *attribute_name; /* NULL outside an attribute. */
    cpool_code code;            /* Inside a Code attribute. */

    /* The rows so far of that code's LocalVariableTables and LocalVariableTypeTables. */
    key_list locals, typed_locals;
} checker;

/* The kinds of structure that have attributes. */
typedef enum attribute_owner {
    ON_CLASS = 1 << 0,
    ON_INSTANCE_FIELD = 1 << 1,
    ON_STATIC_FIELD = 1 << 2,
    ON_METHOD = 1 << 3,
    ON_CODE = 1 << 4,
    ON_RECORD_COMPONENT = 1 << 5,
    ON_MODULE = 1 << 6
} attribute_owner;

/* The arguments of a "%.*s%s" that leaves room in the message for the rest. */
enum {
    SHOWN_SIZE = 100
};
#define SHOWN(bytes)                                                                          \
    CPOOL_BYTES_ARGS(                                                                         \
        cpool_bytes_at((bytes).data, (bytes).size > SHOWN_SIZE ? SHOWN_SIZE : (bytes).size)), \
        (bytes).size > SHOWN_SIZE ? "..." : ""

static inline bool has_any(unsigned flags, unsigned wanted)
{
    return (flags & wanted) != 0;
}

static inline bool has_all(unsigned flags, unsigned wanted)
{
    return (flags & wanted) == wanted;
}

/* HotSpot 8 lets a number of things pass that later ones refuse, whatever the class's version. */
static inline bool on_java_8(const checker *c)
{
    return c->jvm <= JAVA_8;
}

/* checker.c. Every check returns false once it has filled the error. `at` points into the file. */

bool cpool_check_fail(checker *c, const uint8_t *at, const char *format, ...) CPOOL_PRINTF(3, 4);

bool cpool_check_fail_index(checker *c, const uint8_t *at, cpool_tag tag, const char *role);

/* The u2 at `at`, which `role` names, must be the index of a constant with that tag. */
static inline bool cpool_check_index(checker *c, const uint8_t *at, cpool_tag tag, const char *role)
{
    return cpool_constant_tag(c->file, cpool_u2(at)) == tag ||
           cpool_check_fail_index(c, at, tag, role);
}

bool cpool_check_optional_index(checker *c, const uint8_t *at, cpool_tag tag, const char *role);
bool cpool_check_indexes(checker *c, cpool_indexes list, cpool_tag tag, const char *role);

/* Reads an index and checks it. An overrun passes here, and is left to cpool_check_consumed. */
bool cpool_check_next_index(checker *c, reader *in, cpool_tag tag, const char *role);

/* The reads from an attribute's contents must have used them up. */
bool cpool_check_consumed(checker *c, const reader *in);

/* Room for `count` keys, good until the next call; NULL if memory ran out. */
unique_key *cpool_check_reserve_keys(checker *c, size_t count);
int cpool_check_compare_keys(const void *left, const void *right);

/* Equal keys stay in file order. */
void cpool_check_sort_keys(unique_key *keys, size_t count);

/* The first key in the file that repeats another, or NULL. If there is one, the keys are sorted. */
const unique_key *cpool_check_find_repeat(unique_key *keys, size_t count);

/* grammar.c: the u2 at `at` must be the index of a Utf8 of that form. */
bool cpool_check_new_text(checker *c, const uint8_t *at, text_form form);

static inline bool cpool_check_text(checker *c, const uint8_t *at, text_form form)
{
    unsigned index = cpool_u2(at);

    return (index < c->file->constant_count && has_any(c->facts[index].legal_forms, 1U << form)) ||
           cpool_check_new_text(c, at, form);
}

/* The name and descriptor indexes at `at` and after it. */
bool cpool_check_field_signature(checker *c, const uint8_t *at);

/* What <init> and <clinit> need of their descriptors. Other methods pass. */
bool cpool_check_initializer(checker *c, const uint8_t *at, cpool_bytes name,
                             cpool_bytes descriptor);

/* pool.c */
bool cpool_check_pool(checker *c, bool is_module);
bool cpool_check_bootstrap_numbers(checker *c);

/* flags.c: what is wrong with these access flags, or NULL. */
const char *cpool_check_class_flags(const checker *c, unsigned flags);
const char *cpool_check_field_flags(const checker *c, unsigned flags);
const char *cpool_check_method_flags(const checker *c, unsigned flags, cpool_bytes name);

/* members.c */
bool cpool_check_members(checker *c);

/* attributes.c */
bool cpool_check_attributes(checker *c, cpool_bytes attributes, attribute_owner owner);

/* The contents of one attribute: members.c, code.c, inner_classes.c and module.c. */
typedef bool contents_check(checker *c, reader *in);
contents_check cpool_check_constant_value, cpool_check_code, cpool_check_line_numbers,
    cpool_check_local_variables, cpool_check_local_variable_types, cpool_check_inner_classes,
    cpool_check_module;

/* members.c: the slots that the current method's parameters take, with its receiver. */
unsigned cpool_check_argument_slots(const checker *c);

/* check.c: the error for a module descriptor where a class is wanted. */
bool cpool_check_fail_as_module(checker *c, const uint8_t *flags);

#endif
