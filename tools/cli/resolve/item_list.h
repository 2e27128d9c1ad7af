/* Items between commas, wrapped, of which a brief list shows only the first few. */
#ifndef CLI_RESOLVE_ITEM_LIST_H
#define CLI_RESOLVE_ITEM_LIST_H

#include "support/buffer.h"

#define INDENT "    "

enum {
    LINE_WIDTH = 100
};

/* Set the first two. Then write each item to `item`, and call end_item. */
typedef struct item_list {
    buffer *out;
    bool is_brief; /* two lines at most */
    buffer item;
    size_t line_start;
    size_t line_count;
    size_t count;
} item_list;

/* False if there was no room for it. */
bool end_item(item_list *list);

/* Counts those of `total` that were not shown. */
void end_list(item_list *list, size_t total);

#endif
