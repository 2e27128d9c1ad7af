/* Rules out most classes at a glance: to match a pattern, a pool must hold a word of it. */
#ifndef CLI_SCAN_KEYWORDS_H
#define CLI_SCAN_KEYWORDS_H

#include <cpool/classfile.h>

enum {
    MAX_KEYWORDS = 3 /* with more, the glance would save nothing */
};

/* Start with zeroes. Without words it rules out nothing. */
typedef struct keyword_list {
    cpool_bytes words[MAX_KEYWORDS];
    size_t count;
    bool has_given_up;
} keyword_list;

/* Borrows a pattern whose ASCII letters all stand for themselves, as in plain text or a glob. */
void keywords_add(keyword_list *list, const char *pattern);

/* False only if no Utf8 constant can hold a match of any of the patterns. */
bool keywords_admit(const keyword_list *list, const cpool_classfile *file);

#endif
