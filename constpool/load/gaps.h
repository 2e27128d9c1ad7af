/* Verifying against a platform that lacks some of the JDK's classes: see platform_gaps. */
#ifndef CONSTPOOL_LOAD_GAPS_H
#define CONSTPOOL_LOAD_GAPS_H

#include "constpool/execution.h"

/*
 * What a class that has just met `failure` would be with a whole JDK. If it would not load even
 * then, `failure` says why.
 */
cpool_class_kind cpool_kind_despite_gaps(cpool_loader *loader, cpool_bytes name,
                                         cpool_failure *failure);

/* Of two that would be classes. */
cpool_bytes cpool_common_superclass_despite_gaps(const cpool_loader *loader, cpool_bytes first,
                                                 cpool_bytes second);

#endif
