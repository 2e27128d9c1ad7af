/* Ctrl-C and its kin end a run in good order, so that the trace and the page are finished. */
#ifndef CLI_RUN_INTERRUPTION_H
#define CLI_RUN_INTERRUPTION_H

#include <signal.h>

/* Returns where the signal's number will appear. The same signal again is not held back. */
const volatile sig_atomic_t *hold_back_signals(void);

/* If one was held back, it now ends the process, as it would have then. */
void deliver_held_signal(void);

#endif
