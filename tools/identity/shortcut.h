/* Recognizes `a == b || a.equals(b)` and its kin. */
#ifndef IDENTITY_SHORTCUT_H
#define IDENTITY_SHORTCUT_H

#include "identity/body.h"

/* Whether the contents of the same two operands are compared if, and only if, they are two objects.
 */
bool is_shortcut(body *code, const cpool_instruction *comparison);

#endif
