/* For each object that has a name, the first classes that lock it. */
#include "identity/locks.h"

#include "identity/wording.h"

/* With room for the class that asks. */
typedef struct lockers {
    cpool_bytes names[MOST_OTHER_LOCKERS + 2];
    size_t count;
} lockers;

static bool is_listed(const cpool_bytes *names, size_t count, cpool_bytes name)
{
    while (count > 0 && !cpool_bytes_equal(names[count - 1], name))
        count--;
    return count > 0;
}

void note_lock(name_map *locks, const identity_finding *lock, cpool_arena *arena)
{
    cpool_bytes name = lock->method->owner->name;
    buffer object = {0};

    for (unsigned i = 0; i < lock->left->count; i++, object.size = 0) {
        if (!add_shared_object(&object, lock->left->origins[i]))
            continue;
        lockers *known = record_for(locks, buffer_bytes(&object), sizeof *known, arena);

        if (known->count < MOST_OTHER_LOCKERS + 2 && !is_listed(known->names, known->count, name))
            known->names[known->count++] = name;
    }
    buffer_free(&object);
}

other_lockers other_lockers_of(const name_map *locks, const identity_finding *lock)
{
    other_lockers others = {.count = 0};
    buffer object = {0};

    for (unsigned i = 0; i < lock->left->count; i++, object.size = 0) {
        if (!add_shared_object(&object, lock->left->origins[i]))
            continue;
        const lockers *known = record_if_any(locks, buffer_bytes(&object));

        for (const cpool_bytes *name = known->names; name < known->names + known->count; name++) {
            if (cpool_bytes_equal(*name, lock->method->owner->name) ||
                is_listed(others.names, others.count, *name))
                continue;
            if (others.count < MOST_OTHER_LOCKERS)
                others.names[others.count++] = *name;
            else
                others.has_more = true;
        }
    }
    buffer_free(&object);
    return others;
}
