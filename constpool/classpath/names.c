/* UTF-8 and modified UTF-8 differ above U+FFFF, so such a class's file has another spelling. */
#include "constpool/classpath/names.h"

#include <cpool/mutf8.h>

enum {
    FIRST_SUPPLEMENTARY = 0x10000,
    HIGH_SURROGATE = 0xD800,
    LOW_SURROGATE = 0xDC00,
    FOUR_BYTE_LEAD = 0xF0,
    CONTINUATION = 0x80
};

static uint8_t *append(uint8_t *out, cpool_bytes bytes)
{
    if (bytes.size != 0)
        memcpy(out, bytes.data, bytes.size);
    return out + bytes.size;
}

static uint8_t *append_as_utf8(uint8_t *out, cpool_bytes name)
{
    for (size_t at = 0; at < name.size;) {
        size_t start = at;
        uint32_t code_point = cpool_mutf8_next_code_point(name, &at);

        if (code_point < FIRST_SUPPLEMENTARY) {
            out = append(out, cpool_bytes_slice(name, start, at));
            continue;
        }
        *out++ = (uint8_t)(FOUR_BYTE_LEAD | code_point >> 18);
        for (int shift = 12; shift >= 0; shift -= 6)
            *out++ = (uint8_t)(CONTINUATION | (code_point >> shift & 0x3F));
    }
    return out;
}

cpool_bytes cpool_file_of_class(cpool_bytes folder, cpool_bytes name, cpool_arena *arena)
{
    cpool_bytes suffix = cpool_bytes_of(".class");
    uint8_t *file = cpool_arena_allocate(arena, folder.size + 1 + name.size + suffix.size);

    if (!file)
        return cpool_bytes_at(NULL, 0);
    uint8_t *end = append(file, folder);
    if (folder.size != 0)
        *end++ = '/';
    end = append(append_as_utf8(end, name), suffix);
    return cpool_bytes_at(file, (size_t)(end - file));
}

cpool_bytes cpool_name_of_utf8(cpool_bytes text, cpool_arena *arena)
{
    if (cpool_mutf8_is_ascii(text))
        return text;

    uint8_t *name = cpool_arena_allocate(arena, text.size * 2);
    size_t size = 0;
    for (size_t at = 0; name && at < text.size;) {
        if (text.data[at] < FOUR_BYTE_LEAD || text.size - at < 4) {
            name[size++] = text.data[at++];
            continue;
        }
        uint32_t code_point = text.data[at++] & 0x07;
        for (int i = 0; i < 3; i++)
            code_point = code_point << 6 | (text.data[at++] & 0x3F);
        code_point -= FIRST_SUPPLEMENTARY;
        uint16_t pair[] = {(uint16_t)(HIGH_SURROGATE | (code_point >> 10 & 0x3FF)),
                           (uint16_t)(LOW_SURROGATE | (code_point & 0x3FF))};
        size += cpool_mutf8_from_utf16(pair, 2, name + size);
    }
    return cpool_bytes_at(name, size);
}

cpool_bytes cpool_name_of_dotted(cpool_bytes dotted, cpool_arena *arena)
{
    char *name = cpool_arena_copy(arena, dotted.data, dotted.size);

    if (!name)
        return cpool_bytes_at(NULL, 0);
    cpool_replace_all(name, dotted.size, '.', '/');
    return cpool_name_of_utf8(cpool_bytes_at(name, dotted.size), arena);
}

char *cpool_join_path(cpool_bytes folder, cpool_bytes name, cpool_arena *arena)
{
    uint8_t *path = cpool_arena_allocate(arena, folder.size + name.size + sizeof "/");

    if (!path)
        return NULL;
    uint8_t *end = append(path, folder);
    if (folder.size != 0 && end[-1] != '/')
        *end++ = '/';
    *append(end, name) = '\0';
    return (char *)path;
}
