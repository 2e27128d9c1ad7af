/* Finding where the source declares a variable. */
#ifndef SOURCE_DECLARATIONS_H
#define SOURCE_DECLARATIONS_H

#include "source/tokens.h"

/* The index of the name in the declaration of the variable at `use`, or SIZE_MAX if it is unclear.
 */
size_t declaration_of(const token_list *tokens, size_t use);

/* By its modifier, or as a field of an interface. */
bool is_declared_final(const token_list *tokens, size_t declaration);

/* The index of the last token of its type. */
size_t declared_type(const token_list *tokens, size_t declaration);

#endif
