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

enum {
    RECORD_FLAGS_AT = 8,
    RECORD_METHOD_AT = 10,
    RECORD_CRC_AT = 16,
    RECORD_PACKED_SIZE_AT = 20,
    RECORD_SIZE_AT = 24,
    RECORD_NAME_SIZE_AT = 28,
    RECORD_EXTRA_SIZE_AT = 30,
    RECORD_COMMENT_SIZE_AT = 32,
    RECORD_OFFSET_AT = 42,
    RECORD_SIZE = 46,

    FLAG_ENCRYPTED = 1,
    METHOD_STORED = 0,
    METHOD_DEFLATED = 8,
    EXTRA_HEADER_SIZE = 4,
    EXTRA_ZIP64 = 1
};

/* Positions in the file. */
typedef struct zip_layout {
    size_t base; /* what the stored offsets count from */
    size_t directory_start;
    size_t directory_end;
    bool is_padded; /* whether bytes follow the end record and its comment */
} zip_layout;

open_result cpool_zip_locate(cpool_bytes file, zip_layout *layout, cpool_error *error);

/* These are for a container that is a zip. Its directory includes the records of folders. */
cpool_bytes cpool_zip_directory(const cpool_container *container);
size_t cpool_zip_entry_count(const cpool_container *container); /* each `id` is below it */
bool cpool_zip_is_padded(const cpool_container *container);

static inline cpool_bytes zip_record_name(const uint8_t *record)
{
    return cpool_bytes_at(record + RECORD_SIZE, little_u2(record + RECORD_NAME_SIZE_AT));
}

static inline cpool_bytes zip_record_extra(const uint8_t *record)
{
    return cpool_bytes_at(record + RECORD_SIZE + zip_record_name(record).size,
                          little_u2(record + RECORD_EXTRA_SIZE_AT));
}

static inline size_t zip_record_size(const uint8_t *record)
{
    return RECORD_SIZE + zip_record_name(record).size + zip_record_extra(record).size +
           little_u2(record + RECORD_COMMENT_SIZE_AT);
}

/* Takes a field off `extra`. False at the end, or at a field that runs past it. */
static inline bool zip_next_field(cpool_bytes *extra, uint16_t *id, cpool_bytes *data)
{
    if (extra->size < EXTRA_HEADER_SIZE)
        return false;
    size_t end = EXTRA_HEADER_SIZE + (size_t)little_u2(extra->data + sizeof *id);
    if (end > extra->size)
        return false;
    *id = little_u2(extra->data);
    *data = cpool_bytes_slice(*extra, EXTRA_HEADER_SIZE, end);
    *extra = cpool_bytes_slice(*extra, end, extra->size);
    return true;
}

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
