/* The lines of `stats --json`. */
#include "cli/stats/report.h"

#include "support/json.h"

static void write_java(json *line, needed_java java)
{
    if (java.release != 0)
        json_unsigned(line, "java", java.release);
    else
        json_null(line, "java");
    if (java.preview)
        json_bool(line, "preview", true);
}

static void write_sizes(json *line, const pool_sizes *sizes)
{
    json_unsigned(line, "slots", sizes->slots);
    json_begin_object(line, "tags");
    for (cpool_tag tag = CPOOL_TAG_UTF8; tag <= CPOOL_TAG_PACKAGE; tag++) {
        if (sizes->tags[tag].count == 0)
            continue;
        json_begin_object(line, cpool_tag_name(tag));
        json_unsigned(line, "count", sizes->tags[tag].count);
        json_unsigned(line, "bytes", sizes->tags[tag].bytes);
        json_end_object(line);
    }
    json_end_object(line);
    json_unsigned(line, "pool_bytes", sizes->bytes);
}

static void write_shares(json *line, const class_report *report)
{
    json_begin_array(line, "members");
    for (size_t i = 0; i < report->shares->count; i++) {
        const member_share *share = &report->shares->members[i];

        json_begin_object(line, NULL);
        json_begin_text(line, share->is_method ? "method" : "field");
        json_add_text(line, from_mutf8(cpool_member_name(report->file, share->member)));
        buffer_add_char(line->out, ':');
        json_add_text(line, from_mutf8(cpool_member_descriptor(report->file, share->member)));
        json_end_text(line);
        json_unsigned(line, "slots", share->slots);
        json_unsigned(line, "own_slots", share->own_slots);
        json_end_object(line);
        scan_flush(report->subject);
    }
    json_end_array(line);
    json_unsigned(line, "other_slots", report->shares->unclaimed);
}

void add_class_as_json(const class_report *report)
{
    json line = json_begin_line(report->subject->out, "class_stats");
    cpool_bytes name = cpool_classfile_name(report->file);

    if (name.data)
        json_text(&line, "class", from_mutf8(name));
    else
        json_null(&line, "class");
    write_sizes(&line, &report->sizes);
    write_java(&line, java_of(report->file));
    json_string(&line, "source", report->subject->location);
    if (report->shares)
        write_shares(&line, report);
    json_end_line(&line);
}

void add_census_as_json(buffer *out, const census *counts)
{
    for (size_t i = 0; i < counts->archive_count; i++) {
        const archive_stats *archive = &counts->archives[i];
        json line = json_begin_line(out, "archive_stats");

        json_string(&line, "source", archive->location);
        json_unsigned(&line, "classes", archive->classes);
        write_java(&line, archive->java);
        write_sizes(&line, &archive->sizes);
        json_unsigned(&line, "literals", archive->literals);
        json_unsigned(&line, "shared_literals", archive->shared);
        json_unsigned(&line, "saved_bytes", archive->saved_bytes);
        json_end_line(&line);
    }
}
