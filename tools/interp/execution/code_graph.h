/* Questions about the locals of a linked method. See also vm_operand_source. */
#ifndef INTERP_CODE_GRAPH_H
#define INTERP_CODE_GRAPH_H

#include "interp/runtime/machine.h"

/* Whether some path reaches `pc` with no reference in the local, so that it cannot be read. */
bool local_is_out_of_scope(const vm_method *method, unsigned pc, unsigned local);

/* Whether some path without a loop reaches `pc` after a store to the local. */
bool local_may_be_written(const vm_method *method, unsigned pc, unsigned local);

#endif
