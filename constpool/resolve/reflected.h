/* The loads that reflection causes. No access is checked, but a class sees only what its loader
 * does. */
#ifndef CONSTPOOL_RESOLVE_REFLECTED_H
#define CONSTPOOL_RESOLVE_REFLECTED_H

#include <cpool/loader.h>

/* Fills `failure` and gives false if the loader of `user` would not find `type`. */
bool cpool_loader_finds(const cpool_class *user, const cpool_class *type, cpool_failure *failure);

/* A Field object holds its type, and a Method those of its parameters, result and throws clause. */
bool cpool_load_signature(const cpool_declaration *member, cpool_failure *failure);

#endif
