/* Where the arguments of the call at a site come from. A `type` is a descriptor. */
#ifndef CONSTPOOL_LINKAGE_ARGUMENTS_H
#define CONSTPOOL_LINKAGE_ARGUMENTS_H

#include "constpool/linkage/sites.h"

/* The instruction that made an operand of the one at `user`. It is a load only for a parameter. */
bool cpool_find_source(use_site *site, size_t user, unsigned depth, cpool_instruction *source);
bool cpool_find_receiver(use_site *site, cpool_instruction *source);

/* The index of the constant that is its first argument of this type, or 0. */
unsigned cpool_constant_argument(use_site *site, const char *type);

/* Whether its first argument of this type is the method's own first parameter of that type. */
bool cpool_passes_parameter(use_site *site, const char *type);

/* Whether it is given a class loader that is new or of a special type, or is called on one. */
bool cpool_uses_own_loader(use_site *site);

/* Likewise for the loader of a class, of a thread or of the system. */
bool cpool_uses_usual_loader(use_site *site);

#endif
