/* Fuzzes the splitting of java's argument files and option variables. */
#include "cli/resolve/argument_file.h"

#include "support/memory.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Writes each word between quotes, on a line of its own. */
static void add_quoted(buffer *out, const buffer *words)
{
    for (size_t at = 0; at < words->size; at++) {
        buffer_add_char(out, '"');
        for (; words->data[at] != '\0'; at++) {
            char next = words->data[at];

            if (next == '\n' || next == '\r')
                buffer_add_string(out, next == '\n' ? "\\n" : "\\r");
            else
                buffer_printf(out, "%s%c", next == '"' || next == '\\' ? "\\" : "", next);
        }
        buffer_add_string(out, "\"\n");
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = must_copy(data, size);
    buffer words = {0};
    buffer quoted = {0};
    buffer again = {0};

    split_argument_file(&words, cpool_bytes_of(text));
    add_quoted(&quoted, &words);
    if (words.size > size + 1 || split_argument_file(&again, buffer_bytes(&quoted)) != 0 ||
        !cpool_bytes_equal(buffer_bytes(&words), buffer_bytes(&again)))
        abort();
    words.size = 0;
    if (split_options_variable(&words, text) && words.size > size + 1)
        abort();
    buffer_free(&words);
    buffer_free(&quoted);
    buffer_free(&again);
    free(text);
    return 0;
}
