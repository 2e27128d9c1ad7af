/* Notes a signal, and raises it later. */
#include "cli/run/interruption.h"

#include "support/memory.h"

static volatile sig_atomic_t held;

static void hold(int signal_number)
{
    held = signal_number;
    if (signal_number != SIGPIPE) /* That one comes again with every write. */
        signal(signal_number, SIG_DFL);
}

const volatile sig_atomic_t *hold_back_signals(void)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    /* Without SA_RESTART, so that a wait for input ends too. */
    struct sigaction action = {.sa_handler = hold};
    struct sigaction before;

    for (size_t i = 0; i < COUNT_OF(signals); i++)
        if (sigaction(signals[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(signals[i], &action, NULL);
    return &held;
}

void deliver_held_signal(void)
{
    if (!held)
        return;
    signal(held, SIG_DFL);
    raise(held);
}
