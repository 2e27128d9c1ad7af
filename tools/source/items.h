/* The top level of a Java source file, cut into declarations and statements. */
#ifndef SOURCE_ITEMS_H
#define SOURCE_ITEMS_H

#include "source/tokens.h"

typedef enum item_kind {
    ITEM_PACKAGE,
    ITEM_IMPORT,
    ITEM_CLASS,
    ITEM_METHOD,
    ITEM_FIELD,    /* a variable with a modifier that no local has, or a static initializer */
    ITEM_VARIABLE, /* could be a local or a field */
    ITEM_STATEMENT,
    ITEM_EMPTY,
    ITEM_STRAY, /* ends with a bracket that closes nothing */
    ITEM_KIND_COUNT
} item_kind;

/* A statement with blocks, such as if and else, may be several items in a row. */
typedef struct source_item {
    item_kind kind;
    token_range range;
    size_t after_modifiers;
    size_t name; /* of a class, a method or the first variable */
} source_item;

typedef struct source_items {
    source_item *items; /* for the owner to free */
    size_t count;
    size_t capacity;
} source_items;

/* Takes any tokens, and puts each in one item. */
source_items split_into_items(const token_list *tokens);

bool has_modifier(const token_list *tokens, const source_item *item, const char *modifier);

/* If a type and the name that it declares start at `index`, the index of the name; else 0. */
size_t declared_name_at(const token_list *tokens, size_t index);

/* Past the token at `index`; if that opens a bracket, past the one that closes it. */
size_t skip_group(const token_list *tokens, size_t index);

/* `words` has blanks between them. */
bool token_among(const token_list *tokens, size_t index, const char *words);

#endif
