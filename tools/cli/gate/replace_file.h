/* Writing a file so that it is never seen, or left, half written. */
#ifndef CLI_GATE_REPLACE_FILE_H
#define CLI_GATE_REPLACE_FILE_H

#include <cpool/bytes.h>

/* Keeps the file's permissions and the links to it. False, with errno set, if it is unchanged. */
bool replace_file(const char *path, cpool_bytes contents);

#endif
