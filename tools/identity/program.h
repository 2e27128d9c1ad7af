/*
 * The classes that `lint` was given, and what a name in one of them means. A class is kept as its
 * bytes, and parsed again only if a value leads into it. For one thread at a time.
 */
#ifndef IDENTITY_PROGRAM_H
#define IDENTITY_PROGRAM_H

#include "classfile/base/map.h"
#include <cpool/classfile.h>

typedef struct program_class program_class;

typedef struct program_member {
    program_class *owner;
    const cpool_member *info;
    bool is_method;
    struct body *body; /* see body_of */
} program_member;

typedef struct class_list {
    program_class *item;
    const struct class_list *next;
} class_list;

/* Classes whose references to members are looked through together. See uses.h. */
typedef struct class_scope {
    const class_list *classes;
    bool is_indexed;
    bool is_partial; /* a class names one of its own package that is absent */
    name_map references;
} class_scope;

typedef struct program_package {
    class_scope scope;
    bool has_reflected_names;
    name_map reflected_names;
} program_package;

/* A comparison or a monitorenter. */
typedef struct code_site {
    uint16_t method; /* its position in the class */
    uint16_t pc;
} code_site;

struct program_class {
    const char *location;
    cpool_bytes bytes, name, super_name;
    cpool_bytes root; /* the archive or folder, as the start of `location` */
    code_site *sites; /* those that may be about strings or boxes */
    size_t site_count;
    program_package *package;

    /* From class_open. */
    const cpool_classfile *file;
    program_member *fields, *methods;

    /* Filled when they are first needed. */
    name_map members;
    class_scope alone;
    const struct member_use **uses; /* by constant */
};

typedef struct program {
    bool is_whole;    /* no other class uses or extends these */
    bool is_fragment; /* not even their packages are whole */
    cpool_arena arena;
    class_scope all;
    name_map names, packages;
} program;

/* A copy of a parsed class, to be freed with class_free. Any thread may call it. */
program_class *class_keep(const cpool_classfile *file, const char *location);
void class_free(program_class *kept);

/* Gives it `file` and its members, from the arena. */
void class_attach(program_class *subject, const cpool_classfile *file, cpool_arena *arena);

/* Borrows the class. All are added before any is looked for. */
void program_include(program *classes, program_class *added);
void program_free(program *classes);

program_class *class_open(program *classes, program_class *subject);

bool program_has(const program *classes, cpool_bytes name);

/* The class of that name beside `referrer`, or else the only one. NULL if none or several are. */
program_class *program_find(program *classes, const program_class *referrer, cpool_bytes name);

/* Every class whose superclass has that name. They may not be open yet. */
const class_list *program_subclasses(const program *classes, cpool_bytes name);

/* The superclass at position 0, then the interfaces. */
cpool_bytes supertype_name(const program_class *subject, size_t position);

/* What a member of that name and descriptor is, seen from `start`. NULL if that is uncertain. */
program_member *program_lookup(program *classes, program_class *start, const cpool_member_ref *ref);

/* Likewise for a constant of `referrer`. */
program_member *program_resolve(program *classes, program_class *referrer, unsigned constant);

/* The record of `size` bytes for a key, zeroed when it is new. The key is copied. */
void *record_for(name_map *records, cpool_bytes key, size_t size, cpool_arena *arena);
void *record_if_any(const name_map *records, cpool_bytes key);

static inline cpool_bytes name_of(const program_member *member)
{
    return cpool_member_name(member->owner->file, member->info);
}

static inline cpool_bytes descriptor_of(const program_member *member)
{
    return cpool_member_descriptor(member->owner->file, member->info);
}

static inline bool has_flag(const program_member *member, unsigned flags)
{
    return (member->info->access_flags & flags) != 0;
}

static inline uint64_t signature_hash(cpool_bytes name, cpool_bytes descriptor)
{
    return cpool_hash_name(descriptor, cpool_hash_name(name, 0));
}

#endif
