/*
 * The clock that orders timeouts. It counts ticks, so that a program which mostly waits repeats
 * exactly, however loaded the computer is. But ticks differ in cost, so a busy thread would carry
 * it far from real time: it is never let stray by more than MAX_DRIFT.
 */
#include "interp/runtime/machine.h"

#include <time.h>

enum {
    NANOS_PER_TICK = 10,
    NANOS_PER_SECOND = 1000000000,
    MAX_DRIFT = 50000000 /* 50 ms */
};

uint64_t vm_real_time(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * NANOS_PER_SECOND + (uint64_t)now.tv_nsec;
}

/* A run with a budget is a test, which should neither take its time nor depend on it. */
static bool minds_real_time(const vm *machine)
{
    return !machine->options.budget;
}

bool vm_clock_is_watched(const vm *machine)
{
    return machine->threads.timed || machine->threads.overdue > 0;
}

void vm_clock_align(vm *machine)
{
    if (!vm_clock_is_watched(machine))
        machine->threads.clock = vm_real_time();
}

void vm_clock_advance(vm *machine, int32_t ticks)
{
    scheduler *threads = &machine->threads;
    uint64_t counted = threads->clock + (uint64_t)ticks * NANOS_PER_TICK;

    if (minds_real_time(machine)) {
        uint64_t now = vm_real_time();
        if (counted > now + MAX_DRIFT)
            counted = now + MAX_DRIFT;
        else if (counted + MAX_DRIFT < now)
            counted = now - MAX_DRIFT;
    }
    if (counted > threads->clock)
        threads->clock = counted;
}

void vm_sleep_until(vm *machine, uint64_t real_time)
{
    for (uint64_t now; minds_real_time(machine) && (now = vm_real_time()) < real_time;) {
        struct timespec rest = {(time_t)((real_time - now) / NANOS_PER_SECOND),
                                (long)((real_time - now) % NANOS_PER_SECOND)};
        vm_flush(machine);
        if (vm_heed_signal(machine))
            return;
        nanosleep(&rest, NULL);
    }
}
