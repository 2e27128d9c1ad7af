/* Why a class does not verify (JVMS 5.4.1), in more detail than a cpool_failure has. */
#ifndef CONSTPOOL_LOAD_VERIFICATION_H
#define CONSTPOOL_LOAD_VERIFICATION_H

#include "constpool/load/failure.h"

/* It lives as long as the loader. Subtypes share that of the class at fault. */
typedef struct verify_fault {
    cpool_verify_fault place;
    cpool_bytes unloadable; /* The class that the verifier asked for, if that is the cause. */
    const kept_failure *failure;
    cpool_bytes package;                /* Of the class that keeps `unloadable` from loading. */
    const struct verify_fault *earlier; /* See cpool_next_verify_fault. */
} verify_fault;

/* Verifies the class unless that has been done. `*fault` is NULL if it passes. False if memory runs
 * out. */
bool cpool_find_verify_fault(const cpool_class *type, const verify_fault **fault);

/*
 * HotSpot takes methods in the order of their names' addresses, so any class that does not load may
 * be the one that it names. Replaces a class's own `*fault` by the next that is due to another
 * package, or by NULL. False if memory runs out.
 */
bool cpool_next_verify_fault(const verify_fault **fault);

#endif
