/* The methods that a lambda lacks, given what its interfaces now declare. */
#ifndef CONSTPOOL_LINKAGE_LAMBDAS_H
#define CONSTPOOL_LINKAGE_LAMBDAS_H

#include "constpool/linkage/notebook.h"
#include "constpool/resolve/lambda.h"

/* `failure` is what a call of `method` would throw. */
typedef bool gap_visitor(void *context, const cpool_method *method, const cpool_failure *failure);

/* The lambda's interfaces must load. False if memory runs out, or `visit` gives false. */
bool cpool_each_lambda_gap(notebook *book, cpool_class *referrer, const lambda_site *lambda,
                           gap_visitor *visit, void *context);

#endif
