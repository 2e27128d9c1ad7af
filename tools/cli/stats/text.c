/* The tables of `stats`. */
#include "cli/stats/report.h"

#include "cli/stats/table.h"
#include "support/escape.h"
#include "support/spelling.h"

enum {
    FIRST_PLAIN_RELEASE = 5, /* the one before is 1.4 */
    TAG_COLUMNS = 5
};

static void add_java(buffer *out, needed_java java)
{
    if (java.release == 0)
        buffer_add_char(out, '-');
    else
        buffer_printf(out, "%s%u%s", java.release < FIRST_PLAIN_RELEASE ? "1." : "", java.release,
                      java.preview ? "+preview" : "");
}

static void add_name(buffer *out, cpool_bytes name)
{
    if (name.size > 0)
        add_class_name(out, name);
    else
        buffer_add_string(out, "(no name)");
}

/* The tags that occur, most bytes first. */
typedef struct tag_ranking {
    cpool_tag tags[TAG_LIMIT];
    size_t count;
} tag_ranking;

static tag_ranking rank_tags(const pool_sizes *sizes)
{
    tag_ranking ranking = {0};

    for (cpool_tag tag = CPOOL_TAG_UTF8; tag <= CPOOL_TAG_PACKAGE; tag++) {
        if (sizes->tags[tag].count == 0)
            continue;
        size_t at = ranking.count++;
        for (; at > 0 && sizes->tags[ranking.tags[at - 1]].bytes < sizes->tags[tag].bytes; at--)
            ranking.tags[at] = ranking.tags[at - 1];
        ranking.tags[at] = tag;
    }
    return ranking;
}

static void add_share(table *rows, uint64_t part, uint64_t whole)
{
    table_number(rows, part);
    table_percentage(rows, part, whole);
    table_bar(rows, part, whole);
}

static void add_tags(buffer *out, const pool_sizes *sizes)
{
    table rows = {.alignment = "lrrlrrl"};
    tag_ranking ranking = rank_tags(sizes);

    table_headings(&rows, "Tag|Slots|||Bytes||");
    for (size_t i = 0; i < ranking.count; i++) {
        cpool_tag tag = ranking.tags[i];

        buffer_add_string(table_cell(&rows), cpool_tag_name(tag));
        add_share(&rows, sizes->tags[tag].count * slots_of_tag(tag), sizes->slots);
        add_share(&rows, sizes->tags[tag].bytes, sizes->bytes);
    }
    buffer_add_char(out, '\n');
    table_finish(&rows, out);
}

static void add_members(buffer *out, const class_report *report, size_t top)
{
    const pool_shares *shares = report->shares;
    size_t shown = shares->count < top ? shares->count : top;
    table rows = {.alignment = "rrlrl"};

    table_headings(&rows, "Slots|||Own|Member");
    for (const member_share *share = shares->members; share < shares->members + shown; share++) {
        add_share(&rows, share->slots, report->sizes.slots);
        table_number(&rows, share->own_slots);
        add_member(table_cell(&rows), cpool_bytes_of(""),
                   cpool_member_name(report->file, share->member),
                   cpool_member_descriptor(report->file, share->member), SPELL_SHORT);
    }
    add_share(&rows, shares->unclaimed, report->sizes.slots);
    table_cell(&rows);
    buffer_add_string(table_cell(&rows), "(no member: supertypes, debug data, annotations)");
    buffer_add_char(out, '\n');
    table_finish(&rows, out);
    if (shown < shares->count) {
        buffer_add_count(out, shares->count - shown, "smaller member is", "smaller members are");
        buffer_add_string(out, " not shown (--top)\n");
    }
}

void add_class_as_text(const class_report *report, size_t top)
{
    buffer *out = report->subject->out;

    add_name(out, cpool_classfile_name(report->file));
    buffer_add_string(out, " in ");
    add_escaped(out, from_c_string(report->subject->location));
    buffer_add_char(out, '\n');
    buffer_add_grouped(out, report->sizes.slots);
    buffer_printf(out, " of 65,535 slots (%.1f%%), ",
                  100.0 * (double)report->sizes.slots / SLOT_LIMIT);
    buffer_add_count(out, report->sizes.bytes, "byte", "bytes");
    buffer_add_string(out, ", Java ");
    add_java(out, java_of(report->file));
    buffer_add_char(out, '\n');
    add_tags(out, &report->sizes);
    if (report->shares)
        add_members(out, report, top);
    buffer_add_char(out, '\n');
}

static void add_location(table *rows, const archive_stats *archive)
{
    add_escaped(table_cell(rows), from_c_string(archive->location ? archive->location : "total"));
}

static void add_archive(table *rows, const archive_stats *archive, uint64_t full_bar)
{
    table_number(rows, archive->classes);
    add_java(table_cell(rows), archive->java);
    table_number(rows, archive->sizes.bytes);
    table_bar(rows, archive->sizes.bytes, full_bar);
    table_number(rows, archive->literals);
    table_number(rows, archive->shared);
    table_number(rows, archive->saved_bytes);
    add_location(rows, archive);
}

static void add_archives(buffer *out, const census *counts, const archive_stats *total)
{
    table rows = {.alignment = "rrrlrrrl"};
    uint64_t largest = 0;

    for (size_t i = 0; counts->archive_count > 1 && i < counts->archive_count; i++) {
        if (counts->archives[i].sizes.bytes > largest)
            largest = counts->archives[i].sizes.bytes;
    }
    table_headings(&rows, "Classes|Java|Pool bytes||Literals|Shared|Bytes saved|Archive");
    for (size_t i = 0; i < counts->archive_count; i++)
        add_archive(&rows, &counts->archives[i], largest);
    if (counts->archive_count > 1)
        add_archive(&rows, total, 0);
    table_finish(&rows, out);
}

/* A column for each of the largest tags. */
static void add_tags_by_archive(buffer *out, const census *counts, const archive_stats *total)
{
    static const char alignment[TAG_COLUMNS + sizeof "rl"] = "rrrrrrl";
    tag_ranking ranking = rank_tags(&total->sizes);
    size_t columns = ranking.count < TAG_COLUMNS ? ranking.count : TAG_COLUMNS;
    table rows = {.alignment = alignment + (TAG_COLUMNS - columns)};

    for (size_t column = 0; column < columns; column++)
        buffer_add_string(table_cell(&rows), cpool_tag_name(ranking.tags[column]));
    table_headings(&rows, "Other|Pool bytes of");
    for (size_t i = 0; i < counts->archive_count; i++) {
        const pool_sizes *sizes = &counts->archives[i].sizes;
        uint64_t other = sizes->bytes;

        for (size_t column = 0; column < columns; column++) {
            table_number(&rows, sizes->tags[ranking.tags[column]].bytes);
            other -= sizes->tags[ranking.tags[column]].bytes;
        }
        table_number(&rows, other);
        add_location(&rows, &counts->archives[i]);
    }
    buffer_add_char(out, '\n');
    table_finish(&rows, out);
}

static void add_fullest(buffer *out, const census *counts)
{
    bool names_archives = counts->archive_count > 1;
    table rows = {.alignment = names_archives ? "rrlll" : "rrll"};

    table_headings(&rows, "Slots|Of 65,535||Fullest pools");
    if (names_archives)
        table_headings(&rows, "Archive");
    for (size_t i = 0; i < counts->fullest_count; i++) {
        const full_pool *pool = &counts->fullest[i];

        add_share(&rows, pool->slots, SLOT_LIMIT);
        buffer *cell = table_cell(&rows);
        add_name(cell, buffer_bytes(&pool->name));
        buffer_add_string(cell, pool->is_versioned ? " (versioned)" : "");
        if (names_archives)
            add_location(&rows, &counts->archives[pool->archive]);
    }
    buffer_add_char(out, '\n');
    table_finish(&rows, out);
}

void add_census_as_text(buffer *out, const census *counts)
{
    archive_stats total = census_total(counts);

    add_archives(out, counts, &total);
    if (counts->archive_count > 1)
        add_tags_by_archive(out, counts, &total);
    add_tags(out, &total.sizes);
    add_fullest(out, counts);
}
