/* UTF-8 and modified UTF-8 differ above U+FFFF, so such a class's file has another spelling. */
#include "constpool/classpath/names.h"

#include "classfile/base/unicode.h"

#include <stdarg.h>
#include <stdio.h>

static uint8_t *append(uint8_t *out, cpool_bytes bytes)
{
    if (bytes.size != 0)
        memcpy(out, bytes.data, bytes.size);
    return out + bytes.size;
}

/* Writes what lies above U+FFFF with `put`. All else is copied, even if it is malformed. */
static uint8_t *append_respelled(uint8_t *out, encoded_text name,
                                 size_t (*put)(uint32_t, uint8_t *))
{
    for (size_t start = 0, at = 0; at < name.length; start = at) {
        uint32_t code_point = cpool_next_code_point(name, &at);

        if (code_point >= FIRST_SUPPLEMENTARY)
            out += put(code_point, out);
        else
            out = append(out, cpool_bytes_slice(cpool_bytes_at(name.data, name.length), start, at));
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
    end = append(append_respelled(end, from_mutf8(name), cpool_put_utf8), suffix);
    return cpool_bytes_at(file, (size_t)(end - file));
}

cpool_bytes cpool_name_of_utf8(cpool_bytes text, cpool_arena *arena)
{
    if (cpool_mutf8_is_ascii(text))
        return text;

    uint8_t *name = cpool_arena_allocate(arena, text.size * 2);
    if (!name)
        return cpool_bytes_at(NULL, 0);
    uint8_t *end = append_respelled(name, from_utf8(text), cpool_put_mutf8);
    return cpool_bytes_at(name, (size_t)(end - name));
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

char *cpool_arena_format(cpool_arena *arena, const char *format, ...)
{
    va_list values;

    va_start(values, format);
    int length = vsnprintf(NULL, 0, format, values);
    va_end(values);

    char *text = length >= 0 ? cpool_arena_allocate(arena, (size_t)length + 1) : NULL;
    if (!text)
        return NULL;
    va_start(values, format);
    vsnprintf(text, (size_t)length + 1, format, values);
    va_end(values);
    return text;
}

bool cpool_has_configuration_suffix(cpool_bytes path)
{
    static const char *const suffixes[] = {".xml", ".properties", ".yml",  ".yaml", ".conf",
                                           ".cfg", ".ini",        ".json", ".toml"};

    for (size_t i = 0; i < sizeof suffixes / sizeof *suffixes; i++)
        if (cpool_bytes_ends_with(path, suffixes[i]))
            return true;
    return false;
}
