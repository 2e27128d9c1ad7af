/*
 * What makes a JVM refuse a zip that we can read. One bad record condemns the whole archive. The
 * rules are those that JDK 8, 11, 17, 21 and 25 showed; a release between two gets the older's.
 */
#include "classfile/base/unicode.h"
#include "classfile/container/zip.h"

enum {
    CHECKS_NAMES_AND_FIELDS = 11,
    CHECKS_COMMENTS = 21,
    CHECKS_SIZES = 25,

    ZIP64_VALUE_SIZE = 8,
    ZIP64_DISK_SIZE = 4,
    ZIP64_FULL_SIZE = 3 * ZIP64_VALUE_SIZE + ZIP64_DISK_SIZE,
    RECORD_DISK_AT = 34
};

static bool is_utf8(cpool_bytes text)
{
    if (cpool_mutf8_is_ascii(text))
        return true;
    for (size_t at = 0; at < text.size;)
        if (is_surrogate(cpool_next_code_point(from_utf8(text), &at)))
            return false;
    return true;
}

/* How many bytes a ZIP64 field must have for the 32-bit value at `offset`. */
static size_t widening(const uint8_t *record, size_t offset)
{
    return little_u4(record + offset) == UINT32_MAX ? ZIP64_VALUE_SIZE : 0;
}

static size_t zip64_bytes_for_sizes(const uint8_t *record)
{
    return widening(record, RECORD_SIZE_AT) + widening(record, RECORD_PACKED_SIZE_AT);
}

static size_t zip64_bytes(const uint8_t *record)
{
    return zip64_bytes_for_sizes(record) + widening(record, RECORD_OFFSET_AT) +
           (little_u2(record + RECORD_DISK_AT) == UINT16_MAX ? ZIP64_DISK_SIZE : 0);
}

static bool is_sound_zip64(const uint8_t *record, cpool_bytes field, unsigned release)
{
    size_t sizes = zip64_bytes_for_sizes(record);

    for (size_t at = 0; at < sizes && at + ZIP64_VALUE_SIZE <= field.size; at += ZIP64_VALUE_SIZE)
        if (little_u8(field.data + at) > INT64_MAX)
            return false;
    if (release >= CHECKS_SIZES)
        return field.size == zip64_bytes(record);
    if (field.size == 0)
        return sizes == 0;
    return field.size == ZIP64_FULL_SIZE ||
           (field.size < ZIP64_FULL_SIZE && field.size % ZIP64_VALUE_SIZE == 0);
}

static bool has_sound_fields(const uint8_t *record, unsigned release)
{
    cpool_bytes extra = zip_record_extra(record);
    cpool_bytes field;

    if (extra.size == 0)
        return release < CHECKS_SIZES || zip64_bytes(record) == 0;
    for (uint16_t id; zip_next_field(&extra, &id, &field);)
        if (id == EXTRA_ZIP64 && !is_sound_zip64(record, field, release))
            return false;
    return extra.size < EXTRA_HEADER_SIZE;
}

/* NULL if there is none. */
static const char *fault_of(const uint8_t *record, unsigned release)
{
    unsigned method = little_u2(record + RECORD_METHOD_AT);
    size_t size = zip_record_size(record);
    size_t comment_size = little_u2(record + RECORD_COMMENT_SIZE_AT);

    if (little_u2(record + RECORD_FLAGS_AT) & FLAG_ENCRYPTED)
        return "is encrypted";
    if (method != METHOD_STORED && method != METHOD_DEFLATED)
        return "uses a compression method other than deflate";
    if (release < CHECKS_NAMES_AND_FIELDS)
        return NULL;
    if (!is_utf8(zip_record_name(record)))
        return "has a name that is not UTF-8";
    if (!has_sound_fields(record, release))
        return "has a malformed extra field";
    if (release >= CHECKS_COMMENTS &&
        !is_utf8(cpool_bytes_at(record + size - comment_size, comment_size)))
        return "has a comment that is not UTF-8";
    return release >= CHECKS_SIZES && size > UINT16_MAX ? "has a directory record of over 64 KiB"
                                                        : NULL;
}

bool cpool_jvm_opens(const cpool_container *zip, unsigned release, cpool_error *error)
{
    cpool_bytes directory = cpool_zip_directory(zip);

    for (size_t at = 0; at < directory.size; at += zip_record_size(directory.data + at)) {
        const char *fault = fault_of(directory.data + at, release);
        cpool_bytes name = zip_record_name(directory.data + at);

        if (fault)
            return cpool_fail(error, CPOOL_ERROR_DAMAGED, CPOOL_NO_OFFSET, "its entry %.*s %s",
                              (int)name.size, (const char *)name.data, fault);
    }
    return true;
}

bool cpool_launcher_opens(const cpool_container *file, cpool_error *error)
{
    if (file->kind != CPOOL_CONTAINER_ZIP)
        return cpool_fail(error, CPOOL_ERROR_DAMAGED, CPOOL_NO_OFFSET, "it is not a jar");
    return !cpool_zip_is_padded(file) || cpool_fail(error, CPOOL_ERROR_DAMAGED, CPOOL_NO_OFFSET,
                                                    "it has bytes after the archive's end");
}
