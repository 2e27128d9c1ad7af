/*
 * The zip format (PKWARE's APPNOTE), which is little-endian and is read from its end:
 *
 *     prefix             anything, such as a launch script; offsets may or may not count it
 *     local header, data, optional descriptor          for each entry
 *     directory record                                 for each entry
 *     ZIP64 end record, ZIP64 locator                  optional
 *     end record, comment
 *     padding
 *
 * Like the JVM, we take names, sizes and CRCs from the directory alone.
 */
#ifndef CPOOL_CONTAINER_ZIP_H
#define CPOOL_CONTAINER_ZIP_H

#include "classfile/container/format.h"
#include "classfile/container/little_endian.h"

#define ZIP_LOCAL_SIGNATURE "PK\3\4"
#define ZIP_RECORD_SIGNATURE "PK\1\2"
#define JMOD_SIGNATURE "JM\1"

enum {
    ZIP_SIGNATURE_SIZE = 4,
    ZIP_LOCAL_NAME_SIZE_AT = 26,
    ZIP_LOCAL_EXTRA_SIZE_AT = 28,
    ZIP_LOCAL_SIZE = 30
};

/* Positions in the file. */
typedef struct zip_layout {
    size_t base; /* what the stored offsets count from */
    size_t directory_start;
    size_t directory_end;
} zip_layout;

open_result cpool_zip_locate(cpool_bytes file, zip_layout *layout, cpool_error *error);

/* Whether `size` bytes lie at `position`, and start with `signature`. */
static inline bool zip_has(cpool_bytes file, uint64_t position, size_t size, const char *signature)
{
    return position <= file.size && size <= file.size - position &&
           memcmp(file.data + position, signature, ZIP_SIGNATURE_SIZE) == 0;
}

/* Where the data starts that belongs to the local header at `position`. */
static inline uint64_t zip_data_start(cpool_bytes file, uint64_t position)
{
    const uint8_t *header = file.data + position;

    return position + ZIP_LOCAL_SIZE + little_u2(header + ZIP_LOCAL_NAME_SIZE_AT) +
           little_u2(header + ZIP_LOCAL_EXTRA_SIZE_AT);
}

#endif
