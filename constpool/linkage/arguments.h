/* Where the arguments of the call at a site come from. A `type` is a descriptor. */
#ifndef CONSTPOOL_LINKAGE_ARGUMENTS_H
#define CONSTPOOL_LINKAGE_ARGUMENTS_H

#include "constpool/linkage/sites.h"

/* The index of the constant that is its first argument of this type, or 0. */
unsigned cpool_constant_argument(use_site *site, const char *type);

/* Whether its first argument of this type is the method's own first parameter of that type. */
bool cpool_passes_parameter(use_site *site, const char *type);

/* Whether it is given a class loader that the method has made, or is called on one. */
bool cpool_uses_new_loader(use_site *site);

#endif
