/* What fills one constant pool: its entries by tag, and the members that need them. */
#ifndef CLI_STATS_POOL_H
#define CLI_STATS_POOL_H

#include "cli/scan/scan.h"
#include <cpool/classfile.h>

enum {
    TAG_LIMIT = CPOOL_TAG_PACKAGE + 1,
    SLOT_LIMIT = 65535
};

/* Of one pool or of many. An entry's bytes include its tag. */
typedef struct pool_sizes {
    uint64_t slots;
    uint64_t bytes;
    struct {
        uint64_t count;
        uint64_t bytes;
    } tags[TAG_LIMIT];
} pool_sizes;

pool_sizes measure_pool(const cpool_classfile *file);
void add_sizes(pool_sizes *sum, const pool_sizes *more);

static inline unsigned slots_of_tag(cpool_tag tag)
{
    return tag == CPOOL_TAG_LONG || tag == CPOOL_TAG_DOUBLE ? 2 : 1;
}

/* The JVM that a class file needs. */
typedef struct needed_java {
    unsigned release; /* 1 for Java 1.1; 0 for none */
    bool preview;
} needed_java;

needed_java java_of(const cpool_classfile *file);

/* Raises `need` so that it covers `other` too. */
void raise_java(needed_java *need, needed_java other);

typedef struct member_share {
    const cpool_member *member;
    bool is_method;
    unsigned slots;     /* its name, descriptor, code or value, and all that those refer to */
    unsigned own_slots; /* those that no other member needs */
} member_share;

typedef struct pool_shares {
    member_share *members; /* in the subject's arena; most slots first */
    size_t count;
    unsigned unclaimed; /* slots that no member needs */
} pool_shares;

pool_shares share_pool(scanned_class *subject, const cpool_classfile *file);

#endif
