/* Allocation that fails on demand. The linker's --wrap sends the project's own calls here. */
#ifndef TESTKIT_FAILING_MALLOC_H
#define TESTKIT_FAILING_MALLOC_H

#include <stdbool.h>

/* In cpool-failing, the first names the allocation that fails, and the second a file that is
   created when it does. */
#define FAILING_TURN_VARIABLE "CPOOL_TEST_FAILING_TURN"
#define FAILURE_WITNESS_VARIABLE "CPOOL_TEST_FAILURE_WITNESS"

/* Makes the `turn`th allocation from now fail; 0 for none. */
void fail_allocation(long turn);

bool allocation_has_failed(void);

/* Blocks allocated less blocks freed. */
long allocation_balance(void);

#endif
