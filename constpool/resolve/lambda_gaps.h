/* The methods that a lambda lacks, given what its interfaces now declare. */
#ifndef CONSTPOOL_RESOLVE_LAMBDA_GAPS_H
#define CONSTPOOL_RESOLVE_LAMBDA_GAPS_H

#include "constpool/resolve/lambda.h"
#include "constpool/resolve/select.h"

/* `failure` is what a call of `method` would throw. */
typedef bool gap_visitor(void *context, const cpool_method *method, const cpool_failure *failure);

/* The lambda's interfaces must load. `open` is what its own leaves unimplemented. False if memory
 * runs out, or `visit` gives false. */
bool cpool_each_lambda_gap(cpool_class *referrer, const lambda_site *lambda,
                           const cpool_class *interface, const method_list *open,
                           gap_visitor *visit, void *context);

#endif
