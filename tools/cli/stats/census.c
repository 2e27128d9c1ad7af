/* Sums classes up by archive. Each archive has a StringTable of its own while it is being read. */
#include "cli/stats/census.h"

#include "constpool/classpath/names.h"
#include "support/memory.h"
#include <cpool/mutf8.h>
#include <stdlib.h>

/* HotSpot with compressed pointers and compact strings, as it starts by default from Java 9 on. */
enum {
    STRING_OBJECT_SIZE = 24,
    ARRAY_HEADER_SIZE = 16,
    OBJECT_ALIGNMENT = 8
};

/* The archive's location and the class's name follow, and then the literals. */
typedef struct class_record {
    scanned_archive archive;
    pool_sizes sizes;
    needed_java java;
    bool is_versioned;
    size_t location_size;
    size_t name_size;
} class_record;

/* Its text follows, once for all the String entries that point to it. */
typedef struct literal_record {
    uint16_t entries; /* 0 after a class's last literal */
    uint16_t size;
} literal_record;

/* The folder may be below the top, as in BOOT-INF/classes or a directory of unpacked jars. */
static bool is_versioned(cpool_bytes path)
{
    for (size_t at = 0; at < path.size; at++) {
        cpool_bytes rest = cpool_bytes_slice(path, at, path.size);

        if ((at == 0 || path.data[at - 1] == '/') && cpool_strip_release_folder(&rest) != 0)
            return true;
    }
    return false;
}

static void record_literals(scanned_class *subject, const cpool_classfile *file)
{
    uint16_t *entries =
        must_exist(cpool_arena_array(subject->arena, file->constant_count, sizeof *entries));

    for (unsigned index = 1; index < file->constant_count; index++) {
        if (file->tags[index] == CPOOL_TAG_STRING && cpool_constant_string(file, index).data)
            entries[cpool_constant_operands(file, index).first]++;
    }
    for (unsigned index = 1; index < file->constant_count; index++) {
        if (entries[index] == 0)
            continue;
        cpool_bytes text = cpool_constant_utf8(file, index);
        literal_record literal = {entries[index], (uint16_t)text.size};

        buffer_add(subject->records, &literal, sizeof literal);
        buffer_add_bytes(subject->records, text);
    }
    buffer_add(subject->records, &(literal_record){0}, sizeof(literal_record));
}

void census_record(scanned_class *subject, const cpool_classfile *file, const pool_sizes *sizes)
{
    cpool_bytes name = cpool_classfile_name(file);
    const char *location = cpool_container_location(subject->container);
    class_record record = {.archive = subject->archive,
                           .sizes = *sizes,
                           .is_versioned = is_versioned(subject->name),
                           .location_size = strlen(location),
                           .name_size = name.size};

    if (!record.is_versioned && !cpool_bytes_is(name, "module-info"))
        record.java = java_of(file);
    buffer_add(subject->records, &record, sizeof record);
    buffer_add_string(subject->records, location);
    buffer_add_bytes(subject->records, name);
    record_literals(subject, file);
}

static cpool_bytes take(cpool_bytes *records, size_t size)
{
    cpool_bytes taken = cpool_bytes_slice(*records, 0, size);

    *records = cpool_bytes_slice(*records, size, records->size);
    return taken;
}

static void close_archive(open_archive *open)
{
    cpool_stringtable_free(open->strings);
    cpool_heap_free(open->heap);
}

static const open_archive *enter_archive(census *counts, scanned_archive archive,
                                         cpool_bytes location)
{
    open_archive *open = &counts->open[archive.depth];

    if (open->strings && open->number == archive.number)
        return open;
    close_archive(open);
    open->number = archive.number;
    open->index = counts->archive_count;
    open->heap = must_exist(cpool_heap_new(NULL));
    open->strings = must_exist(cpool_stringtable_new(open->heap));
    ARRAY_PUSH(counts->archives, counts->archive_count, counts->archive_capacity,
               (archive_stats){.location = must_copy(location.data, location.size)});
    return open;
}

static uint64_t size_on_hotspot(const cpool_string *string)
{
    cpool_text text = cpool_string_text(string);
    uint64_t size = STRING_OBJECT_SIZE + ARRAY_HEADER_SIZE + (text.length << text.wide);

    return (size + OBJECT_ALIGNMENT - 1) / OBJECT_ALIGNMENT * OBJECT_ALIGNMENT;
}

static cpool_string *intern(census *counts, cpool_stringtable *strings, cpool_bytes text)
{
    counts->units =
        must_grow(counts->units, &counts->unit_capacity, text.size + 1, sizeof *counts->units);
    size_t length = cpool_mutf8_to_utf16(text, counts->units);

    return must_exist(
        cpool_stringtable_intern_text(strings, cpool_text_utf16(counts->units, length)));
}

static void take_literals(census *counts, const open_archive *open, cpool_bytes *records)
{
    archive_stats *archive = &counts->archives[open->index];
    literal_record literal;

    for (;;) {
        memcpy(&literal, take(records, sizeof literal).data, sizeof literal);
        if (literal.entries == 0)
            return;
        cpool_string *string = intern(counts, open->strings, take(records, literal.size));
        bool is_first = string->header.tag == 0;
        uint64_t shared = (uint64_t)literal.entries - is_first;

        string->header.tag = 1;
        archive->literals += literal.entries;
        archive->shared += shared;
        archive->saved_bytes += shared * size_on_hotspot(string);
    }
}

/* Of equally full pools, the earlier ranks higher. */
static void rank_pool(census *counts, full_pool pool, cpool_bytes name)
{
    size_t place = counts->fullest_count;

    while (place > 0 && counts->fullest[place - 1].slots < pool.slots)
        place--;
    if (place == counts->fullest_limit)
        return;
    if (counts->fullest_count == counts->fullest_limit)
        buffer_free(&counts->fullest[--counts->fullest_count].name);
    buffer_add_bytes(&pool.name, name);
    ARRAY_PUSH(counts->fullest, counts->fullest_count, counts->fullest_capacity, pool);
    memmove(&counts->fullest[place + 1], &counts->fullest[place],
            (counts->fullest_count - 1 - place) * sizeof pool);
    counts->fullest[place] = pool;
}

void census_take(census *counts, cpool_bytes records)
{
    while (records.size > 0) {
        class_record record;

        memcpy(&record, take(&records, sizeof record).data, sizeof record);
        const open_archive *open =
            enter_archive(counts, record.archive, take(&records, record.location_size));
        archive_stats *archive = &counts->archives[open->index];

        archive->classes++;
        raise_java(&archive->java, record.java);
        add_sizes(&archive->sizes, &record.sizes);
        rank_pool(counts, (full_pool){record.sizes.slots, open->index, record.is_versioned, {0}},
                  take(&records, record.name_size));
        take_literals(counts, open, &records);
    }
}

archive_stats census_total(const census *counts)
{
    archive_stats total = {0};

    for (size_t i = 0; i < counts->archive_count; i++) {
        const archive_stats *archive = &counts->archives[i];

        total.classes += archive->classes;
        raise_java(&total.java, archive->java);
        add_sizes(&total.sizes, &archive->sizes);
        total.literals += archive->literals;
        total.shared += archive->shared;
        total.saved_bytes += archive->saved_bytes;
    }
    return total;
}

void census_release(census *counts)
{
    for (size_t depth = 0; depth < SCAN_DEPTHS; depth++)
        close_archive(&counts->open[depth]);
    for (size_t i = 0; i < counts->archive_count; i++)
        free(counts->archives[i].location);
    for (size_t i = 0; i < counts->fullest_count; i++)
        buffer_free(&counts->fullest[i].name);
    free(counts->archives);
    free(counts->fullest);
    free(counts->units);
}
