/* Class names as file names, and other small jobs on text. Results are in the caller's arena. */
#ifndef CONSTPOOL_NAMES_H
#define CONSTPOOL_NAMES_H

#include <cpool/arena.h>
#include <cpool/bytes.h>

/* These give absent bytes, or NULL, if memory runs out. */

/* "folder/a/B.class", in UTF-8. `folder` may be empty. */
cpool_bytes cpool_file_of_class(cpool_bytes folder, cpool_bytes name, cpool_arena *arena);

/* Modified UTF-8 from UTF-8. Borrows `text` when the two are the same. */
cpool_bytes cpool_name_of_utf8(cpool_bytes text, cpool_arena *arena);

/* "java.lang.String", in UTF-8, gives "java/lang/String". */
cpool_bytes cpool_name_of_dotted(cpool_bytes dotted, cpool_arena *arena);

/* "folder/name" */
char *cpool_join_path(cpool_bytes folder, cpool_bytes name, cpool_arena *arena);

/* Takes the next run of bytes that are not `separators` off `rest`. False if there is none. */
bool cpool_next_word(cpool_bytes *rest, const char *separators, cpool_bytes *word);

/* What precedes the first `mark`, or all of `text`. */
cpool_bytes cpool_text_before(cpool_bytes text, char mark);

/* Takes `prefix` off `text`. False if it is not there. */
bool cpool_strip_prefix(cpool_bytes *text, const char *prefix);

/* As strcmp. */
int cpool_compare_names(cpool_bytes left, cpool_bytes right);

#endif
