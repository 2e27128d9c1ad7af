/*
 * Copies of what <cpool/linkage.h> tells, field for field, as far as a report needs it. They
 * outlast their loader. Containers are the class path's, and stay.
 */
#ifndef CLI_RESOLVE_KEPT_H
#define CLI_RESOLVE_KEPT_H

#include "support/map.h"

#include <cpool/attributes.h>
#include <cpool/linkage.h>

/* A loader's class has one copy, and so has a member: their addresses may be compared. */
typedef struct kept_class {
    cpool_bytes name;
    cpool_bytes source_file; /* absent if it names none */
    cpool_origin origin;
} kept_class;

typedef struct kept_member {
    const kept_class *owner;
    cpool_bytes name, descriptor;
} kept_member;

typedef struct kept_use {
    const struct kept_use *next;
    const kept_member *method;
    int32_t line;
} kept_use;

typedef struct kept_path {
    bool is_reached;
    const char *list;
    const kept_use *calls;
} kept_path;

typedef struct kept_fault {
    const kept_member *method;
    const char *reason;
    cpool_bytes subclass, superclass;
} kept_fault;

typedef struct kept_problem {
    const kept_class *referrer;
    cpool_error_kind kind;
    cpool_cause cause;
    cpool_bytes class_name, member_name, descriptor;
    cpool_bytes culprit;
    const cpool_container *supplier; /* of the culprit */

    /* These three are NULL until keep_details. */
    const kept_use *uses;
    const char *message;
    const kept_fault *verify_fault;
} kept_problem;

/* Owns the copies. Start with zeroes. */
typedef struct keeper {
    cpool_arena arena;
    name_map texts; /* so that applications with the same libraries share them */
    map by_address; /* the copies of classes and members */
} keeper;

/* What is absent or NULL stays so. */
cpool_bytes keep_bytes(keeper *self, cpool_bytes text);
const char *keep_string(keeper *self, const char *text);
const kept_member *keep_member(keeper *self, const cpool_declaration *member);

kept_problem *keep_problem(keeper *self, const cpool_problem *problem);
void keep_details(keeper *self, kept_problem *kept, const cpool_problem *problem);
kept_path keep_path(keeper *self, const cpool_path *path);

/* Call it when a loader is freed, since the next may have the same addresses. */
void keeper_forget_loader(keeper *self);

void keeper_free(keeper *self);

#endif
