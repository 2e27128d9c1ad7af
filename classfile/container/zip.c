/* Indexes a zip's directory, and reads its entries. A jmod is a zip behind a signature. */
#include "classfile/container/zip.h"
#include "classfile/base/map.h"
#include "classfile/container/reader.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct zip_index {
    cpool_bytes body; /* from the base up to the directory: all the headers and data */
    cpool_bytes directory;
    bool is_padded;
    size_t count;
    uint32_t *records; /* where each starts in the directory */
    uint64_t *limits;  /* where each entry's data must end; NULL if that is at the next entry */
    uint32_t *slots;   /* open addressing by name: an entry's number plus one, or 0 */
    size_t slot_mask;
} zip_index;

/* Where an entry lies in the body. */
typedef struct zip_extent {
    uint64_t size;
    uint64_t packed_size;
    uint64_t offset;
} zip_extent;

static const uint8_t *record_of(const zip_index *zip, size_t number)
{
    return zip->directory.data + zip->records[number];
}

/* Empty if there is no such field. Malformed fields are common, and end the search. */
static cpool_bytes find_extra_field(const uint8_t *record, uint16_t id)
{
    cpool_bytes extra = zip_record_extra(record);
    cpool_bytes data;

    for (uint16_t found; zip_next_field(&extra, &found, &data);)
        if (found == id)
            return data;
    return (cpool_bytes){0};
}

/* The ZIP64 field holds, in order, only the values that did not fit. */
static void widen(uint64_t *value, cpool_bytes *field)
{
    if (*value == UINT32_MAX && field->size >= sizeof *value) {
        *value = little_u8(field->data);
        *field = cpool_bytes_slice(*field, sizeof *value, field->size);
    }
}

static inline zip_extent extent_of(const uint8_t *record)
{
    zip_extent extent = {little_u4(record + RECORD_SIZE_AT),
                         little_u4(record + RECORD_PACKED_SIZE_AT),
                         little_u4(record + RECORD_OFFSET_AT)};

    if (extent.size == UINT32_MAX || extent.packed_size == UINT32_MAX ||
        extent.offset == UINT32_MAX) {
        cpool_bytes field = find_extra_field(record, EXTRA_ZIP64);

        widen(&extent.size, &field);
        widen(&extent.packed_size, &field);
        widen(&extent.offset, &field);
    }
    return extent;
}

static bool is_folder(const uint8_t *record)
{
    return cpool_bytes_ends_with(zip_record_name(record), "/") && extent_of(record).size == 0;
}

/* 0 unless a whole record lies at `position`. */
static size_t measure_record(cpool_bytes directory, size_t position)
{
    if (!zip_has(directory, position, RECORD_SIZE, ZIP_RECORD_SIGNATURE))
        return 0;
    size_t size = zip_record_size(directory.data + position);
    return size <= directory.size - position ? size : 0;
}

/* Goes on past damage, and returns where the first lies, or CPOOL_NO_OFFSET. */
static size_t list_records(zip_index *zip, cpool_bytes directory)
{
    size_t damage = CPOOL_NO_OFFSET;

    for (size_t position = 0; position < directory.size;) {
        size_t size = measure_record(directory, position);

        if (size == 0 && damage == CPOOL_NO_OFFSET)
            damage = position;
        if (size > 0 && !is_folder(directory.data + position))
            zip->records[zip->count++] = (uint32_t)position;
        position += size > 0 ? size : 1;
    }
    return damage;
}

static bool entries_follow_each_other(const zip_index *zip)
{
    uint64_t end = 0;

    for (size_t number = 0; number < zip->count; number++) {
        zip_extent extent = extent_of(record_of(zip, number));

        if (extent.offset < end || extent.offset > zip->body.size ||
            extent.packed_size > zip->body.size)
            return false;
        end = extent.offset + ZIP_LOCAL_SIZE + extent.packed_size;
    }
    return true;
}

typedef struct placed_entry {
    uint64_t offset;
    size_t number;
} placed_entry;

static int compare_places(const void *left_pointer, const void *right_pointer)
{
    const placed_entry *left = left_pointer;
    const placed_entry *right = right_pointer;

    if (left->offset != right->offset)
        return left->offset < right->offset ? -1 : 1;
    return (left->number > right->number) - (left->number < right->number);
}

/*
 * Gives each byte of the body to one entry at most, so that a small file cannot have the same data
 * inflated thousands of times. Of the records for one header, all but the first get a limit of 0.
 */
static bool find_limits(zip_index *zip)
{
    placed_entry *places = calloc(zip->count + 1, sizeof *places);
    size_t placed = 0;

    zip->limits = places ? calloc(zip->count + 1, sizeof *zip->limits) : NULL;
    if (!zip->limits) {
        free(places);
        return false;
    }
    for (size_t number = 0; number < zip->count; number++) {
        uint64_t offset = extent_of(record_of(zip, number)).offset;

        /* A wild offset must not cut into a sound neighbour. */
        if (zip_has(zip->body, offset, ZIP_LOCAL_SIZE, ZIP_LOCAL_SIGNATURE))
            places[placed++] = (placed_entry){offset, number};
    }
    qsort(places, placed, sizeof *places, compare_places);
    for (uint64_t limit = zip->body.size; placed-- > 0;) {
        if (placed > 0 && places[placed - 1].offset == places[placed].offset)
            continue;
        zip->limits[places[placed].number] = limit;
        limit = places[placed].offset;
    }
    free(places);
    return true;
}

static uint64_t limit_of(const zip_index *zip, size_t number)
{
    if (zip->limits)
        return zip->limits[number];
    return number + 1 < zip->count ? extent_of(record_of(zip, number + 1)).offset : zip->body.size;
}

static cpool_bytes without_slash(cpool_bytes name)
{
    return cpool_bytes_ends_with(name, "/") ? cpool_bytes_slice(name, 0, name.size - 1) : name;
}

/* The slot that holds this name, or the empty one where it belongs. "X" and "X/" share one. */
static uint32_t *slot_for(const zip_index *zip, cpool_bytes name)
{
    cpool_bytes key = without_slash(name);

    for (size_t slot = (size_t)cpool_hash_name(key, 0);; slot++) {
        uint32_t *held = &zip->slots[slot & zip->slot_mask];

        if (!*held ||
            cpool_bytes_equal(without_slash(zip_record_name(record_of(zip, *held - 1))), key))
            return held;
    }
}

static bool index_names(zip_index *zip)
{
    size_t capacity = 1;

    while (capacity <= zip->count * 2)
        capacity *= 2;
    zip->slot_mask = capacity - 1;
    zip->slots = calloc(capacity, sizeof *zip->slots);
    if (!zip->slots)
        return false;
    for (size_t number = 0; number < zip->count; number++) {
        cpool_bytes name = zip_record_name(record_of(zip, number));
        uint32_t *slot = slot_for(zip, name);

        /* The later wins, unless it has a slash that the earlier lacks. */
        if (!*slot || name.size <= zip_record_name(record_of(zip, *slot - 1)).size)
            *slot = (uint32_t)number + 1;
    }
    return true;
}

static cpool_entry entry_of(const zip_index *zip, size_t number)
{
    const uint8_t *record = record_of(zip, number);

    return (cpool_entry){
        .name = zip_record_name(record), .size = extent_of(record).size, .id = number};
}

static bool find_in_zip(const cpool_container *container, cpool_bytes name, cpool_entry *entry)
{
    uint32_t held = *slot_for(container->index, name);

    if (!held)
        return false;
    *entry = entry_of(container->index, held - 1);
    bool stored_name_covers = entry->name.size >= name.size;
    entry->name = name;
    return stored_name_covers;
}

static cpool_step next_in_zip(cpool_cursor *cursor, cpool_entry *entry, cpool_error *error)
{
    const zip_index *zip = cursor->container->index;

    (void)error;
    if (cursor->position == zip->count)
        return CPOOL_STEP_END;
    *entry = entry_of(zip, cursor->position++);
    return CPOOL_STEP_ENTRY;
}

static bool find_packed_data(const zip_index *zip, size_t number, cpool_bytes *packed,
                             cpool_error *error)
{
    zip_extent extent = extent_of(record_of(zip, number));

    if (!zip_has(zip->body, extent.offset, ZIP_LOCAL_SIZE, ZIP_LOCAL_SIGNATURE))
        return cpool_fail(error, CPOOL_ERROR_DAMAGED, CPOOL_NO_OFFSET,
                          "no entry starts at its stated offset, %" PRIu64, extent.offset);
    uint64_t start = zip_data_start(zip->body, extent.offset);
    uint64_t limit = limit_of(zip, number);
    if (limit == 0)
        return cpool_fail(error, CPOOL_ERROR_LIMIT, CPOOL_NO_OFFSET, SHARED_DATA_MESSAGE);
    if (start > limit || extent.packed_size > limit - start)
        return cpool_fail(error, CPOOL_ERROR_DAMAGED, CPOOL_NO_OFFSET,
                          "its stated %" PRIu64 " bytes of data run into %s", extent.packed_size,
                          limit == zip->body.size ? "the archive's directory" : "another entry");
    *packed = cpool_bytes_at(zip->body.data + start, (size_t)extent.packed_size);
    return true;
}

static bool unpack(const uint8_t *record, cpool_bytes packed, size_t size, cpool_reader *reader,
                   cpool_bytes *content, cpool_error *error)
{
    unsigned method = little_u2(record + RECORD_METHOD_AT);

    if (little_u2(record + RECORD_FLAGS_AT) & FLAG_ENCRYPTED)
        return cpool_fail(error, CPOOL_ERROR_DAMAGED, CPOOL_NO_OFFSET, "it is encrypted");
    if (method != METHOD_STORED && method != METHOD_DEFLATED)
        return cpool_fail(error, CPOOL_ERROR_DAMAGED, CPOOL_NO_OFFSET,
                          "it uses compression method %u; a jar allows only stored and deflated",
                          method);
    if (method == METHOD_DEFLATED && packed.size > 0)
        return cpool_reader_inflate(reader, DEFLATE_RAW, packed, size, content, error);
    *content = packed;
    return packed.size == size ||
           cpool_fail(error, CPOOL_ERROR_DAMAGED, CPOOL_NO_OFFSET,
                      "it has %zu bytes, not its stated %zu", packed.size, size);
}

static bool read_from_zip(const cpool_container *container, const cpool_entry *entry,
                          cpool_reader *reader, cpool_bytes *content, cpool_error *error)
{
    const uint8_t *record = record_of(container->index, entry->id);
    cpool_bytes packed = {0};

    if (!find_packed_data(container->index, entry->id, &packed, error) ||
        !unpack(record, packed, (size_t)entry->size, reader, content, error))
        return false;
    uint32_t stated = little_u4(record + RECORD_CRC_AT);
    uint32_t actual = cpool_crc32(*content);
    return actual == stated ||
           cpool_fail(error, CPOOL_ERROR_DAMAGED, CPOOL_NO_OFFSET,
                      "its CRC is %08" PRIx32 ", not the stated %08" PRIx32, actual, stated);
}

static void free_zip_index(void *index)
{
    zip_index *zip = index;

    if (!zip)
        return;
    free(zip->records);
    free(zip->limits);
    free(zip->slots);
    free(zip);
}

static const container_format zip_format = {
    .find = find_in_zip, .read = read_from_zip, .next = next_in_zip, .free_index = free_zip_index};

static bool build_index(cpool_container *container, zip_layout layout, cpool_error *error)
{
    cpool_bytes file = container->content.bytes;
    cpool_bytes directory = cpool_bytes_slice(file, layout.directory_start, layout.directory_end);

    if (directory.size > INT32_MAX)
        return cpool_fail(error, CPOOL_ERROR_LIMIT, layout.directory_start,
                          "over the limit of 2 GiB for an archive's directory");
    zip_index *zip = container->index = calloc(1, sizeof *zip);
    if (!zip)
        return cpool_fail_out_of_memory(error);
    zip->body = cpool_bytes_slice(file, layout.base, layout.directory_start);
    zip->directory = directory;
    zip->is_padded = layout.is_padded;
    /* The stated count is no guide: old writers let it wrap around at 65,536. */
    zip->records = malloc((directory.size / RECORD_SIZE + 1) * sizeof *zip->records);
    if (!zip->records)
        return cpool_fail_out_of_memory(error);
    size_t damage = list_records(zip, directory);
    if (damage != CPOOL_NO_OFFSET)
        container->damage = layout.directory_start + damage;
    return ((entries_follow_each_other(zip) || find_limits(zip)) && index_names(zip)) ||
           cpool_fail_out_of_memory(error);
}

open_result cpool_zip_open(cpool_container *container, cpool_error *error)
{
    zip_layout layout;
    open_result result = cpool_zip_locate(container->content.bytes, &layout, error);

    if (result != OPEN_DONE)
        return result;
    bool is_jmod = cpool_bytes_starts_with(container->content.bytes, JMOD_SIGNATURE);
    container->kind = is_jmod ? CPOOL_CONTAINER_JMOD : CPOOL_CONTAINER_ZIP;
    container->format = &zip_format;
    return build_index(container, layout, error) ? OPEN_DONE : OPEN_FAILED;
}

cpool_bytes cpool_zip_directory(const cpool_container *container)
{
    return ((const zip_index *)container->index)->directory;
}

size_t cpool_zip_entry_count(const cpool_container *container)
{
    return ((const zip_index *)container->index)->count;
}

bool cpool_zip_is_padded(const cpool_container *container)
{
    return ((const zip_index *)container->index)->is_padded;
}

bool cpool_entry_is_stored(const cpool_container *container, const cpool_entry *entry)
{
    return container->format != &zip_format ||
           little_u2(record_of(container->index, entry->id) + RECORD_METHOD_AT) == METHOD_STORED;
}
