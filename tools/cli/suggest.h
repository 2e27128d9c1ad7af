/* The word that was probably meant. */
#ifndef CLI_SUGGEST_H
#define CLI_SUGGEST_H

#include <stddef.h>

typedef struct suggestion {
    const char *typed;
    const char *word; /* the nearest so far; NULL while none is near enough */
    size_t distance;
} suggestion;

suggestion suggestion_for(const char *typed);
void suggestion_consider(suggestion *nearest, const char *word);

#endif
