/* Method selection for invokespecial. <cpool/resolve.h> has that for the other calls. */
#ifndef CONSTPOOL_SELECT_H
#define CONSTPOOL_SELECT_H

#include <cpool/resolve.h>

typedef struct method_list {
    const struct method_list *next;
    cpool_method *method;
} method_list;

/* The nearest method of `type` with that signature, if it is a private instance method. */
const cpool_method *cpool_private_namesake(const cpool_class *type, const cpool_method *method);

/* What cpool_select_method gives, without wording why there is nothing. */
const cpool_method *cpool_selected_method(const cpool_class *receiver,
                                          const cpool_method *resolved);

/* `named` is the class in the reference. */
cpool_method *cpool_select_special(const cpool_class *referrer, const cpool_class *named,
                                   cpool_method *resolved, cpool_failure *failure);

#endif
