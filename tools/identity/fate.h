/* What may become of a new object, found by following it forwards. */
#ifndef IDENTITY_FATE_H
#define IDENTITY_FATE_H

#include "identity/origin.h"

enum {
    FATE_LEAKS = 1, /* it may come back as a value whose origin is open */
    FATE_INTERNED = 2
};

/* What the method that makes it does with it after the pc `until` is left out. */
unsigned fate_of(program *classes, const origin *fresh, unsigned until);

#endif
