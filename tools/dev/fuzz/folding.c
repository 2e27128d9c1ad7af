/* Any bytes as Java source: tokens, statements and constant expressions. */
#include "source/folding.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    token_list tokens = tokenize(cpool_bytes_at(data, size));
    token_range range = statements_on(&tokens, token_at(&tokens, tokens.count / 2).line);
    folded_comparison found;
    buffer text = {0};

    if (find_folded_string(&tokens, range, cpool_bytes_of("fold7"), &found.expression))
        add_tokens(&text, &tokens, found.expression);
    range = (token_range){0, tokens.count};
    while (next_folded_comparison(&tokens, &range, &found))
        add_tokens(&text, &tokens, found.expression);
    buffer_free(&text);
    free(tokens.items);
    return 0;
}
