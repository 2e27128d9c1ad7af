/* The words of a manifest's Class-Path, which are URLs relative to their jar's. */
#ifndef CONSTPOOL_CLASSPATH_URLS_H
#define CONSTPOOL_CLASSPATH_URLS_H

#include "constpool/classpath/names.h"

typedef enum url_kind {
    URL_JAR,
    URL_DIRECTORY,
    URL_ELSEWHERE, /* It names no local file, and is passed over. */
    URL_MALFORMED, /* It costs its jar the place on the class path. */
    URL_BAD_ESCAPE /* A search that comes to it throws IllegalArgumentException. */
} url_kind;

/* `*path` is the part of `word` that names a jar or a directory, with its escapes. */
url_kind cpool_read_url(cpool_bytes word, unsigned release, cpool_bytes *path);

/* These give NULL if memory runs out. */

char *cpool_unescape_url(cpool_bytes path, cpool_arena *arena);

/* `path` if it is absolute, or else its place beside `file`. */
char *cpool_path_beside(const char *file, const char *path, cpool_arena *arena);

/* Resolves "." and ".." in an absolute path on its text alone, in place. */
void cpool_remove_dots(char *path);

#endif
