/* Which classes lock the same literal or cached box. */
#ifndef IDENTITY_LOCKS_H
#define IDENTITY_LOCKS_H

#include "identity/verdict.h"

enum {
    MOST_OTHER_LOCKERS = 20
};

typedef struct other_lockers {
    cpool_bytes names[MOST_OTHER_LOCKERS];
    size_t count;
    bool has_more;
} other_lockers;

/* `locks` starts zeroed, and is given every shared lock before it is asked about one. */
void note_lock(name_map *locks, const identity_finding *lock, cpool_arena *arena);
other_lockers other_lockers_of(const name_map *locks, const identity_finding *lock);

#endif
