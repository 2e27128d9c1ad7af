/* The releases are the first of 8, 11, 17, 21 and 25 that showed each rule. */
#include "constpool/classpath/urls.h"

#include "classfile/base/unicode.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

enum {
    HAS_MODULE_SCHEMES = 9,
    TAKES_ONLY_FILES = 17,
    DROPS_FRAGMENTS = 17,
    SKIPS_BAD_ESCAPES = 25,
    ESCAPE_SIZE = 3,
    HEXADECIMAL = 16
};

static bool is_in_any_case(cpool_bytes text, const char *wanted)
{
    return text.size == strlen(wanted) &&
           strncasecmp((const char *)text.data, wanted, text.size) == 0;
}

static cpool_bytes after(cpool_bytes text, size_t size)
{
    return cpool_bytes_slice(text, size, text.size);
}

/* Empty if there is none. */
static cpool_bytes strip_scheme(cpool_bytes *url)
{
    cpool_bytes scheme = cpool_text_before(*url, ':');
    bool is_scheme = scheme.size != 0 && scheme.size < url->size && isalpha(scheme.data[0]);

    for (size_t at = 0; is_scheme && at < scheme.size; at++)
        is_scheme = isalnum(scheme.data[at]) || strchr("+-.", scheme.data[at]);
    if (!is_scheme)
        return cpool_bytes_of("");
    *url = after(*url, scheme.size + 1);
    return scheme;
}

static bool has_handler(cpool_bytes scheme, unsigned release)
{
    cpool_bytes known =
        cpool_bytes_of(release >= HAS_MODULE_SCHEMES ? "http https ftp mailto jrt jmod"
                                                     : "http https ftp mailto netdoc");

    for (cpool_bytes name; cpool_next_word(&known, " ", &name);)
        if (name.size == scheme.size &&
            strncasecmp((const char *)name.data, (const char *)scheme.data, name.size) == 0)
            return true;
    return false;
}

/* Takes "//host:port" off `url`. False if the port is no number. */
static bool strip_authority(cpool_bytes *url, cpool_bytes *host)
{
    *host = cpool_bytes_of("");
    if (!cpool_strip_prefix(url, "//"))
        return true;

    cpool_bytes authority = cpool_text_before(*url, '/');
    *url = after(*url, authority.size);
    *host = cpool_text_before(authority, ':');
    if (cpool_text_find(authority, "@") < authority.size || cpool_bytes_starts_with(*host, "["))
        return true;
    for (size_t at = host->size + 1; at < authority.size; at++)
        if (!isdigit(authority.data[at]))
            return false;
    return true;
}

static bool is_escape(cpool_bytes text, size_t at)
{
    return text.size - at >= ESCAPE_SIZE && text.data[at] == '%' && isxdigit(text.data[at + 1]) &&
           isxdigit(text.data[at + 2]);
}

static uint8_t escaped_byte(cpool_bytes text, size_t at)
{
    char digits[] = {(char)text.data[at + 1], (char)text.data[at + 2], '\0'};

    return (uint8_t)strtol(digits, NULL, HEXADECIMAL);
}

/* Whether each % starts an escape, and the escapes spell UTF-8. */
static bool has_sound_escapes(cpool_bytes path)
{
    for (size_t at = 0; at < path.size; at++) {
        uint8_t bytes[UTF8_MAX];
        size_t count = 0;
        size_t used = 0;

        if (path.data[at] != '%')
            continue;
        for (size_t next = at; count < UTF8_MAX && is_escape(path, next); next += ESCAPE_SIZE)
            bytes[count++] = escaped_byte(path, next);
        if (count == 0 ||
            is_surrogate(cpool_next_code_point(from_utf8(cpool_bytes_at(bytes, count)), &used)))
            return false;
        at += used * ESCAPE_SIZE - 1;
    }
    return true;
}

static url_kind read_path(cpool_bytes url, unsigned release, cpool_bytes *path)
{
    *path = cpool_text_before(url, '#');
    if (!has_sound_escapes(*path))
        return release >= SKIPS_BAD_ESCAPES ? URL_ELSEWHERE : URL_BAD_ESCAPE;
    if (path->size == 0 || cpool_text_find(*path, "%00") < path->size)
        return URL_ELSEWHERE;
    if (cpool_bytes_ends_with(*path, "/") || cpool_bytes_ends_with(*path, "/.") ||
        cpool_bytes_ends_with(*path, "/..") || cpool_bytes_is(*path, ".") ||
        cpool_bytes_is(*path, ".."))
        return URL_DIRECTORY;
    return path->size == url.size || release >= DROPS_FRAGMENTS ? URL_JAR : URL_ELSEWHERE;
}

url_kind cpool_read_url(cpool_bytes word, unsigned release, cpool_bytes *path)
{
    cpool_bytes scheme = strip_scheme(&word);
    cpool_bytes host;

    if (is_in_any_case(scheme, "url"))
        scheme = strip_scheme(&word);
    if (is_in_any_case(scheme, "jar")) {
        size_t end = cpool_text_find(word, "!/");

        if (end == word.size)
            return URL_MALFORMED;
        if (release >= TAKES_ONLY_FILES || end + strlen("!/") != word.size)
            return URL_ELSEWHERE;
        word.size = end;
        scheme = strip_scheme(&word);
    }
    if (!strip_authority(&word, &host))
        return URL_MALFORMED;
    if (scheme.size != 0 && !is_in_any_case(scheme, "file"))
        return has_handler(scheme, release) ? URL_ELSEWHERE : URL_MALFORMED;
    if (host.size != 0 && !is_in_any_case(host, "localhost"))
        return URL_ELSEWHERE;
    return read_path(word, release, path);
}

char *cpool_unescape_url(cpool_bytes path, cpool_arena *arena)
{
    char *text = cpool_arena_allocate(arena, path.size + 1);
    char *out = text;

    if (!text)
        return NULL;
    for (size_t at = 0; at < path.size; at++) {
        if (is_escape(path, at)) {
            *out++ = (char)escaped_byte(path, at);
            at += ESCAPE_SIZE - 1;
        } else {
            *out++ = (char)path.data[at];
        }
    }
    *out = '\0';
    return text;
}

char *cpool_path_beside(const char *file, const char *path, cpool_arena *arena)
{
    const char *slash = path[0] == '/' ? NULL : strrchr(file, '/');

    return cpool_join_path(cpool_bytes_at(file, slash ? (size_t)(slash - file) + 1 : 0),
                           cpool_bytes_of(path), arena);
}

void cpool_remove_dots(char *path)
{
    char *out = path;

    for (const char *slash = path; *slash;) {
        cpool_bytes name = cpool_bytes_at(slash + 1, strcspn(slash + 1, "/"));

        if (cpool_bytes_is(name, "..")) {
            while (out > path && *--out != '/')
                continue;
        } else if (!cpool_bytes_is(name, ".")) {
            memmove(out, slash, name.size + 1);
            out += name.size + 1;
        }
        slash += name.size + 1;
    }
    if (out == path)
        *out++ = '/';
    *out = '\0';
}
