/* Java source as tokens: just enough to find declarations, constant expressions and operators. */
#ifndef SOURCE_TOKENS_H
#define SOURCE_TOKENS_H

#include <cpool/bytes.h>

typedef enum token_kind {
    TOKEN_NONE, /* before the first or after the last */
    TOKEN_WORD,
    TOKEN_NUMBER,
    TOKEN_STRING,
    TOKEN_CHARACTER,
    TOKEN_OTHER /* punctuation, or a text block */
} token_kind;

typedef struct token {
    token_kind kind;
    int32_t line;
    cpool_bytes text;
} token;

typedef struct token_list {
    token *items; /* for the owner to free */
    size_t count;
    size_t capacity;
} token_list;

/* From `start` up to `end`. */
typedef struct token_range {
    size_t start;
    size_t end;
} token_range;

/* Takes any bytes, which the tokens borrow. Only LF counts towards a token's `line`. */
token_list tokenize(cpool_bytes source);

/* Any index will do, also that of one before the first. */
token token_at(const token_list *tokens, size_t index);
bool token_is(const token_list *tokens, size_t index, const char *text);

/* Whether it is one of the `texts`, which spaces separate. */
bool token_is_among(const token_list *tokens, size_t index, const char *texts);

/* True for ; { and }, and outside the list. */
bool ends_statement(const token_list *tokens, size_t index);

/* The statements that have a token on this line, whole. */
token_range statements_on(const token_list *tokens, int32_t line);

/* The same, with all that shares a line with them. A class file tells places apart no further. */
token_range whole_lines_around(const token_list *tokens, int32_t line);

/* Counts those that are among `texts`. */
size_t count_tokens(const token_list *tokens, token_range range, const char *texts);

/* The bracket of any kind that pairs with the one at `index`, or SIZE_MAX. */
size_t matching_bracket(const token_list *tokens, size_t index);

#endif
