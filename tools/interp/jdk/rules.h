/*
 * The one table of what differs between Java releases. C and Java ask by rule, never by release.
 *
 * The rows are in rules/, one file a topic. Each has a probe in testdata/intern/cases/rules-TOPIC
 * that prints "NAME true" or "NAME false", and a test holds the row to what the real JDKs printed.
 */
#ifndef INTERP_RULES_H
#define INTERP_RULES_H

#include "classfile/base/releases.h"

#include <stdbool.h>
#include <stddef.h>

enum {
    JAVA_8 = 1 << 0,
    JAVA_11 = 1 << 1,
    JAVA_17 = 1 << 2,
    JAVA_21 = 1 << 3,
    JAVA_25 = 1 << 4,
    SINCE_21 = JAVA_21 | JAVA_25,
    SINCE_17 = JAVA_17 | SINCE_21,
    SINCE_11 = JAVA_11 | SINCE_17,
};

/* What a method returns on the releases where its rule holds. */
typedef enum {
    RESULT_RECEIVER,  /* the object it was called on */
    RESULT_LITERAL,   /* the interned string */
    RESULT_SHARED,    /* another object that already exists: an argument, or an earlier result */
    RESULT_FRESH,     /* a new object */
    RESULT_BEHAVIOUR, /* no matter of identity: a message, a value, an exception */
} rule_result;

typedef enum {
#define RULE(name, releases, result, explanation) RULE_##name,
#include "interp/jdk/rules/all.def"
#undef RULE
    RULE_COUNT
} rule_id;

typedef struct {
    const char *name;
    release_set releases; /* where it holds */
    rule_result result;
    const char *explanation; /* completes "On Java 17 and 25, ...", without a full stop */
} rule;

extern const rule vm_rule_table[RULE_COUNT];

/* One run's view of the table. */
typedef struct {
    release_set release;   /* the one release that the run follows */
    const rule *consulted; /* the latest rule about identity that was asked for, held or not */
} rulebook;

/* Whether the rule holds in this run. Ask only when the answer decides the result. */
bool vm_rule_holds(rulebook *book, rule_id id);

/* Returns and forgets the consulted rule, for an explanation to cite. NULL if there is none. */
const rule *vm_rule_take_consulted(rulebook *book);

/* RULE_COUNT if no rule has that name, which need not end in NUL. */
rule_id vm_rule_named(const char *name, size_t length);

#endif
