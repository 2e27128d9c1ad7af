/* Which -XX flags a JDK has. */
#ifndef CLI_RESOLVE_VM_FLAGS_H
#define CLI_RESOLVE_VM_FLAGS_H

#include "cli/command.h"

/* The first of `flags`, such as "+UseG1GC", that the HotSpot in `home` surely lacks; or NULL. */
const char *unknown_vm_flag(const char *home, word_list flags);

#endif
