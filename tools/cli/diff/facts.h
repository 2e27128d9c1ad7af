/* The strings and references of one class, as its source wrote them. */
#ifndef CLI_DIFF_FACTS_H
#define CLI_DIFF_FACTS_H

#include "cli/diff/concatenation.h"
#include "cli/diff/inventory.h"

/* One use. Facts are compared by their seeded 64-bit hashes. */
typedef struct fact {
    uint64_t value;
    uint64_t place;             /* the member; for a lambda, the method that has it */
    cpool_bytes text;           /* absent for a reference */
    const cpool_member *member; /* where it stands; NULL for the class itself */
    uint16_t constant;          /* of a reference: a Class or a member */
    uint16_t pc;
    uint8_t idiom;
    bool is_method;
    bool is_in_code;
    bool is_joined; /* the text was put together, and lies in the arena */
} fact;

/* One thread's results and working memory. Start with zeroes. */
typedef struct fact_list {
    fact *facts;
    size_t count;
    const char *damage; /* why some are missing, or NULL */

    size_t capacity;
    concatenations joined;
} fact_list;

/* Replaces the list. Texts may lie in `arena`. */
void find_facts(fact_list *list, const stored_class *subject, cpool_arena *arena);
void fact_list_release(fact_list *list);

/* A class has only a `class_name`. */
cpool_member_ref referent_of_fact(const cpool_classfile *file, unsigned constant);
uint64_t hash_reference(const cpool_member_ref *ref, cpool_arena *arena);

/* Of its name and descriptor, without a compiler's numbers. */
uint64_t hash_member(const stored_class *owner, const cpool_member *member, cpool_arena *arena);

#endif
