/* What a handler does with the error that it has caught. */
#ifndef CONSTPOOL_LINKAGE_HANDLERS_H
#define CONSTPOOL_LINKAGE_HANDLERS_H

#include "constpool/linkage/sites.h"

/* From the best to the worst. */
typedef enum ending {
    CARRIES_ON,
    THROWS_ON,
    EXITS
} ending;

typedef struct handler_fate {
    ending end;
    error_set substitutes; /* What it may throw other than the caught object. */
    error_set picked_out;  /* What it casts the object to, as if to treat that otherwise. */
} handler_fate;

/* What a handler for one of the JDK's classes may catch. */
error_set cpool_instances_of(cpool_bytes name);

/* Of a handler of the site's method, when it has caught one of `caught`. */
handler_fate cpool_fate_of(use_site *site, cpool_handler handler, error_set caught);

#endif
