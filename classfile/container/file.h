/* Brings a file's bytes into memory. */
#ifndef CPOOL_CONTAINER_FILE_H
#define CPOOL_CONTAINER_FILE_H

#include "classfile/base/fail.h"
#include <cpool/bytes.h>

/* The bytes are borrowed unless `allocation` or `mapping` is set. */
typedef struct file_content {
    cpool_bytes bytes;
    void *allocation;
    void *mapping;
} file_content;

/* Maps a large file; reads a small one or a pipe. The descriptor may be closed afterwards. */
bool cpool_file_load(int descriptor, file_content *content, cpool_error *error);

void cpool_file_release(file_content *content);

/* Opens a regular file, and never waits for a pipe or a device. Returns -1 on failure. */
int cpool_file_open_regular(const char *path, uint64_t *size, cpool_error *error);

/* Reads until `capacity` is reached or the file ends. */
bool cpool_file_read(int descriptor, uint8_t *buffer, size_t capacity, size_t *size,
                     cpool_error *error);

/* cpool_fail with the text of `errno`. */
bool cpool_fail_errno(cpool_error *error);

#endif
