/* Finds a zip's directory, behind any prefix and before any comment or padding. */
#include "classfile/container/zip.h"

#define END_SIGNATURE "PK\5\6"
#define END64_SIGNATURE "PK\6\6"
#define LOCATOR_SIGNATURE "PK\6\7"

enum {
    END_DIRECTORY_SIZE_AT = 12,
    END_DIRECTORY_OFFSET_AT = 16,
    END_COMMENT_SIZE_AT = 20,
    END_SIZE = 22,

    LOCATOR_END64_OFFSET_AT = 8,
    LOCATOR_SIZE = 20,

    END64_REST_SIZE_AT = 4,
    END64_REST_AT = 12,
    END64_DIRECTORY_SIZE_AT = 40,
    END64_DIRECTORY_OFFSET_AT = 48,
    END64_SIZE = 56,

    MAX_FIELD_SIZE = UINT16_MAX, /* of a name, an extra field or a comment */
    MAX_SCRIPT_SIZE = 64 << 10,
    STORED_BLOCK_HEADER_SIZE = 5 /* what deflate puts before data that it cannot shrink */
};

static bool is_end64(cpool_bytes file, uint64_t position, size_t locator)
{
    return zip_has(cpool_bytes_slice(file, 0, locator), position, END64_SIZE, END64_SIGNATURE) &&
           little_u8(file.data + position + END64_REST_SIZE_AT) ==
               locator - position - END64_REST_AT;
}

static bool find_end64(cpool_bytes file, size_t end, size_t *end64)
{
    if (end < END64_SIZE + LOCATOR_SIZE)
        return false;
    size_t locator = end - LOCATOR_SIZE;
    if (!zip_has(file, locator, LOCATOR_SIZE, LOCATOR_SIGNATURE))
        return false;
    /* A prefix that was put on afterwards makes the stated offset wrong. */
    uint64_t stated = little_u8(file.data + locator + LOCATOR_END64_OFFSET_AT);
    *end64 = is_end64(file, stated, locator) ? (size_t)stated : locator - END64_SIZE;
    return is_end64(file, *end64, locator);
}

static bool ends_the_file(cpool_bytes file, size_t end)
{
    return end + END_SIZE + little_u2(file.data + end + END_COMMENT_SIZE_AT) == file.size;
}

/* False unless the end record at `end` leads to a directory. */
static bool follow_end(cpool_bytes file, size_t end, zip_layout *layout)
{
    uint64_t size = little_u4(file.data + end + END_DIRECTORY_SIZE_AT);
    uint64_t offset = little_u4(file.data + end + END_DIRECTORY_OFFSET_AT);
    size_t directory_end = end;
    size_t end64;

    if (find_end64(file, end, &end64)) {
        size = little_u8(file.data + end64 + END64_DIRECTORY_SIZE_AT);
        offset = little_u8(file.data + end64 + END64_DIRECTORY_OFFSET_AT);
        directory_end = end64;
    }
    if (size > directory_end || offset > directory_end - size)
        return false;
    layout->is_padded = !ends_the_file(file, end);
    layout->directory_end = directory_end;
    layout->directory_start = directory_end - (size_t)size;
    layout->base = layout->directory_start - (size_t)offset;
    if (size > 0)
        return zip_has(file, layout->directory_start, ZIP_SIGNATURE_SIZE, ZIP_RECORD_SIGNATURE);
    /* An empty directory has no signature to confirm it. Zeroed fields must not pass for one. */
    return directory_end == 0 ||
           (ends_the_file(file, end) && !zip_has(file, 0, ZIP_LOCAL_SIZE, ZIP_LOCAL_SIGNATURE));
}

/*
 * When a Boot jar is cut short, the last end record left is that of a jar inside it. Taking the
 * rest for a prefix would pass one library off as the whole application.
 */
static bool is_entry_of_another(cpool_bytes file, size_t base)
{
    size_t reach = ZIP_LOCAL_SIZE + 2 * MAX_FIELD_SIZE + STORED_BLOCK_HEADER_SIZE;

    for (size_t header = base > reach ? base - reach : 0; header < base; header++) {
        if (!zip_has(file, header, ZIP_LOCAL_SIZE, ZIP_LOCAL_SIGNATURE))
            continue;
        uint64_t data = zip_data_start(file, header);
        if (data == base || data + STORED_BLOCK_HEADER_SIZE == base)
            return true;
    }
    return false;
}

static bool starts_like_zip(cpool_bytes file)
{
    if (!cpool_bytes_starts_with(file, "#!"))
        return cpool_bytes_starts_with(file, ZIP_LOCAL_SIGNATURE) ||
               cpool_bytes_starts_with(file, JMOD_SIGNATURE);
    for (size_t position = 0; position < file.size && position < MAX_SCRIPT_SIZE; position++) {
        if (zip_has(file, position, ZIP_LOCAL_SIZE, ZIP_LOCAL_SIGNATURE))
            return true;
    }
    return false;
}

open_result cpool_zip_locate(cpool_bytes file, zip_layout *layout, cpool_error *error)
{
    const char *cause = NULL;
    bool is_inner = false;

    for (size_t back = END_SIZE; back <= file.size && back <= END_SIZE + MAX_FIELD_SIZE; back++) {
        size_t end = file.size - back;

        if (!zip_has(file, end, END_SIZE, END_SIGNATURE))
            continue;
        if (follow_end(file, end, layout)) {
            is_inner = is_entry_of_another(file, layout->base);
            if (!is_inner)
                return OPEN_DONE;
            break;
        }
        if (ends_the_file(file, end))
            cause = "the archive's directory is not where its end record says";
    }
    if (!cause && !is_inner && !starts_like_zip(file))
        return OPEN_FOREIGN;
    cpool_fail(error, CPOOL_ERROR_DAMAGED, CPOOL_NO_OFFSET, "%s",
               cause ? cause : "the archive is cut short: its directory is missing");
    return OPEN_FAILED;
}
