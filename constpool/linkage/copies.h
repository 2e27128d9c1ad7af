/* The other copies of a class that differ from the one that a loader took. Each is read once. */
#ifndef CONSTPOOL_LINKAGE_COPIES_H
#define CONSTPOOL_LINKAGE_COPIES_H

#include "constpool/linkage/linkage.h"

/* In class path order. */
typedef struct root_list {
    const class_root *root;
    struct root_list *next;
} root_list;

typedef struct other_copies {
    cpool_bytes name;
    const root_list *all;
    const root_list *with_other_supertypes; /* Or that cannot be parsed. */
    name_map positions;                     /* Of `all`. */
    name_map gains; /* By a hash of each member that the taken copy lacks. */
} other_copies;

/* It lasts as long as the linkage. NULL if memory runs out. */
const other_copies *cpool_other_copies(cpool_linkage *linkage, const cpool_class *type);

bool cpool_has_copy_in(const other_copies *copies, const class_root *root);

/* Every copy that declares a member which the taken one lacks; by chance, others too. */
const root_list *cpool_copies_declaring(const other_copies *copies, cpool_bytes name,
                                        cpool_bytes descriptor);

/* Hashes a whole class file. `*hash` is 0 if it cannot be read. False if memory runs out. */
bool cpool_hash_copy(const cpool_origin *copy, cpool_reader *reader, uint64_t *hash);

#endif
