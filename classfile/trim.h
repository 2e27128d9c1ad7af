/* A smaller copy of a class file, for keeping many in memory. */
#ifndef CLASSFILE_TRIM_H
#define CLASSFILE_TRIM_H

#include <cpool/classfile.h>

/*
 * Makes a parsed file into one that verifies and links alike, and whose bytes and tables lie in
 * `arena`. Every constant keeps its index, but a Utf8 that linking never reads is emptied. So the
 * copy is not for the format checks. False if memory runs out.
 */
bool cpool_classfile_trim(cpool_classfile *file, cpool_arena *arena, cpool_arena *scratch);

#endif
