/* Any bytes as Java source: tokens, statements, comparisons and constant expressions. */
#include "source/folding.h"
#include "source/comparisons.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    token_list tokens = tokenize(cpool_bytes_at(data, size));
    token_range range = whole_lines_around(&tokens, token_at(&tokens, tokens.count / 2).line);
    token_range expression;
    comparison found;
    buffer text = {0};

    if (find_folded_string(&tokens, range, cpool_bytes_of("fold7"), &expression))
        add_tokens(&text, &tokens, expression);
    range = (token_range){0, tokens.count};
    while (next_comparison(&tokens, &range, &found)) {
        add_tokens(&text, &tokens, (token_range){found.left.start, found.right.end});
        add_tokens(&text, &tokens, receiver_of(&tokens, found.left.end - 1));
        if (!is_used_as_value(&tokens, &found))
            (void)add_constant_term(&text, &tokens, statement_reached_with(&tokens, &found));
    }
    buffer_free(&text);
    free(tokens.items);
    return 0;
}
