/* Reading a text file into UTF-8. */
#include "support/saved.h"

#include "classfile/base/text.h"
#include "classfile/base/unicode.h"

#include <errno.h>

enum {
    LARGEST_TEXT = 512 << 20,
    READ_SIZE = 1 << 16
};

static const char *add_utf16(buffer *out, cpool_bytes saved)
{
    bool little = saved.data[0] == 0xFF;
    bool whole = saved.size % 2 == 0;

    for (size_t at = 2; whole && at < saved.size;) {
        uint32_t code_point = cpool_next_in_utf16_bytes(saved, &at, little);
        whole = !is_surrogate(code_point);
        if (whole)
            buffer_add_code_point(out, code_point);
    }
    return whole ? NULL : "not valid UTF-16, though it starts with that byte order mark";
}

const char *add_saved_text(buffer *out, cpool_bytes saved)
{
    if (cpool_bytes_starts_with(saved, "\xFF\xFE") || cpool_bytes_starts_with(saved, "\xFE\xFF"))
        return add_utf16(out, saved);
    buffer_add_bytes(out, cpool_bytes_without_bom(saved));
    return NULL;
}

const char *read_saved_bytes(buffer *out, const char *path)
{
    FILE *file = path != NULL ? fopen(path, "rb") : stdin;

    if (file == NULL)
        return strerror(errno);
    while (!feof(file) && !ferror(file) && out->size <= LARGEST_TEXT)
        out->size += fread(buffer_reserve(out, READ_SIZE), 1, READ_SIZE, file);

    const char *fault = ferror(file)               ? strerror(errno)
                        : out->size > LARGEST_TEXT ? "over the limit of 512 MiB for a text file"
                                                   : NULL;
    if (file != stdin)
        fclose(file);
    return fault;
}

const char *read_saved_text(buffer *out, const char *path)
{
    buffer saved = {0};
    const char *fault = read_saved_bytes(&saved, path);

    if (fault == NULL)
        fault = add_saved_text(out, buffer_bytes(&saved));
    buffer_free(&saved);
    return fault;
}

bool next_saved_line(cpool_bytes *rest, cpool_bytes *line)
{
    size_t end = 0;

    if (rest->size == 0)
        return false;
    while (end < rest->size && rest->data[end] != '\n' && rest->data[end] != '\r')
        end++;
    /* Files joined with cat may have a byte order mark on any line. */
    *line = cpool_bytes_without_bom(cpool_bytes_slice(*rest, 0, end));
    *rest = cpool_bytes_slice(*rest, end, rest->size);
    if (!cpool_strip_prefix(rest, "\r\n") && rest->size > 0)
        *rest = cpool_bytes_slice(*rest, 1, rest->size);
    return true;
}

bool is_utf8(cpool_bytes text)
{
    for (size_t at = cpool_mutf8_is_ascii(text) ? text.size : 0; at < text.size;) {
        if (is_surrogate(cpool_next_code_point(from_utf8(text), &at)))
            return false;
    }
    return true;
}

char *trim(char *text, const char *unwanted)
{
    size_t size = strlen(text);

    while (size > 0 && strchr(unwanted, text[size - 1]))
        text[--size] = '\0';
    return text + strspn(text, unwanted);
}
