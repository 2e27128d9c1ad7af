/* What a class loader demands of the jar that a class comes from: signatures, signers and seals. */
#ifndef CONSTPOOL_CLASSPATH_CODE_SOURCE_H
#define CONSTPOOL_CLASSPATH_CODE_SOURCE_H

#include <cpool/loader.h>

/* Any thread may call these. They fail with SECURITY, or for want of memory. */

/* Whether the class path's copy of a class, whose file has these bytes, may be defined at all. */
bool cpool_check_signature(const cpool_class *type, cpool_bytes bytes, cpool_failure *failure);

/* Whether a class may be defined in the package that another has been defined in. */
bool cpool_may_share_package(const cpool_class *first, const cpool_class *second,
                             cpool_failure *failure);

#endif
