/* Guessing what an absent member has become. */
#ifndef CONSTPOOL_LINKAGE_NEAREST_H
#define CONSTPOOL_LINKAGE_NEAREST_H

#include <cpool/class.h>

/* The member of `type` or a supertype that has this name and the likest descriptor, or NULL. */
const cpool_declaration *cpool_nearest_member(const cpool_class *type, cpool_bytes name,
                                              cpool_bytes descriptor);

#endif
