/* Finding text in text. */
#ifndef INTERP_NATIVE_SEARCH_H
#define INTERP_NATIVE_SEARCH_H

#include <cpool/string.h>

/* The first place from `start` where `wanted` lies wholly before `end`, or -1. Both are clamped. */
int32_t vm_search_forward(cpool_text text, cpool_text wanted, int32_t start, int32_t end);

#endif
