/*
 * Monitors. One exists only while a thread holds it or waits for it, in a table keyed by the
 * object's identity. Releasing hands it straight to the longest contender.
 */
#include "interp/runtime/memory.h"
#include "support/memory.h"

#include <stdlib.h>

enum {
    INITIAL_BUCKETS = 16
};

struct monitor {
    cpool_object *object;
    uint32_t identity;
    unsigned count; /* how often the owner has entered */
    vm_thread *owner;
    thread_queue contenders;
    thread_queue waiters;
    monitor *next; /* in its bucket, or among the unused */
};

static monitor **bucket_of(const monitor_table *table, uint32_t identity)
{
    return &table->buckets[identity & (table->bucket_count - 1)];
}

static void insert(monitor_table *table, monitor *lock)
{
    monitor **bucket = bucket_of(table, lock->identity);
    lock->next = *bucket;
    *bucket = lock;
}

static void grow(monitor_table *table)
{
    monitor_table old = *table;

    table->bucket_count = old.bucket_count ? 2 * old.bucket_count : INITIAL_BUCKETS;
    table->buckets = must_allocate_zeroed(table->bucket_count, sizeof *table->buckets);
    for (size_t i = 0; i < old.bucket_count; i++) {
        for (monitor *lock = old.buckets[i], *next; lock; lock = next) {
            next = lock->next;
            insert(table, lock);
        }
    }
    free(old.buckets);
}

static monitor *find(const monitor_table *table, const cpool_object *object)
{
    monitor *lock = table->count ? *bucket_of(table, vm_identity_if_any(object)) : NULL;
    while (lock && lock->object != object)
        lock = lock->next;
    return lock;
}

static monitor *create(vm *machine, cpool_object *object)
{
    monitor_table *table = &machine->monitors;
    monitor *lock = table->unused;

    if (lock)
        table->unused = lock->next;
    else
        lock = vm_allocate(machine, 1, sizeof *lock);
    *lock = (monitor){.object = object, .identity = vm_identity_of(machine, object)};
    if (table->count++ == table->bucket_count)
        grow(table);
    insert(table, lock);
    return lock;
}

static void discard(monitor_table *table, monitor *lock)
{
    monitor **link = bucket_of(table, lock->identity);

    while (*link != lock)
        link = &(*link)->next;
    *link = lock->next;
    lock->next = table->unused;
    table->unused = lock;
    table->count--;
}

/* Of a monitor that has no owner. */
static void hand_on(vm *machine, monitor *lock)
{
    lock->owner = vm_queue_take(&lock->contenders);
    if (lock->owner) {
        lock->count = lock->owner->lock_count;
        vm_thread_wake(machine, lock->owner);
    } else if (!lock->waiters.first) {
        discard(&machine->monitors, lock);
    }
}

monitor *vm_monitor_enter(vm *machine, cpool_object *object)
{
    vm_thread *thread = machine->thread;
    monitor *lock = find(&machine->monitors, object);

    if (!lock)
        lock = create(machine, object);
    if (lock->owner == thread) {
        lock->count++;
    } else if (!lock->owner) {
        lock->owner = thread;
        lock->count = 1;
    } else {
        thread->lock_count = 1;
        vm_queue_add(&lock->contenders, thread);
        vm_thread_block(machine, THREAD_BLOCKED, 0);
    }
    return lock;
}

monitor *vm_monitor_owned(vm *machine, const cpool_object *object)
{
    monitor *lock = find(&machine->monitors, object);
    return lock && lock->owner == machine->thread ? lock : NULL;
}

bool vm_monitor_exit(vm *machine, monitor *lock)
{
    if (!lock || lock->owner != machine->thread)
        return false;
    if (--lock->count == 0)
        hand_on(machine, lock);
    return true;
}

void vm_monitor_wait(vm *machine, monitor *lock, int64_t millis)
{
    vm_thread *thread = machine->thread;

    thread->awaited = lock;
    thread->lock_count = lock->count;
    thread->was_notified = false;
    vm_queue_add(&lock->waiters, thread);
    vm_thread_block(machine, THREAD_WAITING, millis);
    hand_on(machine, lock);
}

void vm_monitor_end_wait(vm *machine, vm_thread *thread)
{
    monitor *lock = thread->awaited;

    vm_queue_remove(&lock->waiters, thread);
    vm_queue_add(&lock->contenders, thread);
    thread->state = THREAD_BLOCKED;
    if (!lock->owner)
        hand_on(machine, lock);
}

void vm_monitor_notify(vm *machine, monitor *lock, bool all)
{
    for (bool is_first = true; lock->waiters.first && (all || is_first); is_first = false) {
        lock->waiters.first->was_notified = true;
        vm_thread_end_pause(machine, lock->waiters.first);
    }
}

void vm_monitors_keep(monitor_table *table, cpool_collector *collector)
{
    for (size_t i = 0; i < table->bucket_count; i++) {
        for (monitor *lock = table->buckets[i]; lock; lock = lock->next)
            cpool_collector_keep(collector, &lock->object);
    }
}
