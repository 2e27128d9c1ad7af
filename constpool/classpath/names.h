/* Class names as file names. Results are in the caller's arena. */
#ifndef CONSTPOOL_NAMES_H
#define CONSTPOOL_NAMES_H

#include "classfile/base/fail.h"
#include "classfile/base/text.h"

#include <cpool/arena.h>

/* These give absent bytes, or NULL, if memory runs out. */

/* "folder/a/B.class", in UTF-8. `folder` may be empty. */
cpool_bytes cpool_file_of_class(cpool_bytes folder, cpool_bytes name, cpool_arena *arena);

/* Modified UTF-8 from UTF-8. Borrows `text` when the two are the same. */
cpool_bytes cpool_name_of_utf8(cpool_bytes text, cpool_arena *arena);

/* "java.lang.String", in UTF-8, gives "java/lang/String". */
cpool_bytes cpool_name_of_dotted(cpool_bytes dotted, cpool_arena *arena);

/* As sprintf. */
char *cpool_arena_format(cpool_arena *arena, const char *format, ...) CPOOL_PRINTF(2, 3);

/* "folder/name" */
char *cpool_join_path(cpool_bytes folder, cpool_bytes name, cpool_arena *arena);

/*
 * Takes "META-INF/versions/N/" off the path of an entry, and returns the first release that looks
 * there in a multi-release jar: N, or UINT_MAX if none does. Returns 0 for any other path.
 */
unsigned cpool_strip_release_folder(cpool_bytes *path);

/* Such as ".xml" or ".properties". */
bool cpool_has_configuration_suffix(cpool_bytes path);

#endif
