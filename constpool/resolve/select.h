/* Method selection for invokespecial. <cpool/resolve.h> has that for the other calls. */
#ifndef CONSTPOOL_SELECT_H
#define CONSTPOOL_SELECT_H

#include <cpool/resolve.h>

/* `named` is the class in the reference. */
cpool_method *cpool_select_special(const cpool_class *referrer, const cpool_class *named,
                                   cpool_method *resolved, cpool_failure *failure);

#endif
