#include "cli/resolve/jar_table.h"

#include "cli/resolve/item_list.h"
#include "support/escape.h"
#include "support/spelling.h"

#include <cpool/descriptor.h>
#include <stdlib.h>

enum {
    FRAME_HEIGHT = 4, /* the title, the heads of the columns, the rows left out, and a blank line */
    COUNT_WIDTH = 9,
    JAR_WIDTH = 40
};

typedef struct row {
    const cpool_container *jar;
    size_t position;
    size_t conflicts, absences;
    map needs;    /* the names in the last column */
    buffer shown; /* as many of them as fit */
    size_t shown_count;
} row;

static void add_file_name(buffer *out, const cpool_container *container)
{
    const char *location = cpool_container_location(container);
    const char *slash = strrchr(location, '/');
    bool is_whole = !slash || cpool_container_kind_of(container) == CPOOL_CONTAINER_DIRECTORY;

    add_escaped(out, from_c_string(is_whole ? location : slash + 1));
}

/* The jar that does not suit, or else what is absent. */
static void add_need(buffer *out, const finding *found)
{
    const cpool_explanation *why = &found->explanation;
    const cpool_container *supplier = found->problem->supplier;

    if (why->absent_package.data)
        add_class_name(out, why->absent_package);
    else if (why->is_platform)
        buffer_add_string(out, "the JDK");
    else if (supplier || why->neighbour)
        add_file_name(out, supplier ? supplier : why->neighbour);
    else
        add_class_name(out, found->problem->culprit);
}

static void note_need(row *entry, const finding *found)
{
    buffer need = {0};

    add_need(&need, found);
    if (!map_find(&entry->needs, buffer_bytes(&need))) {
        map_add(&entry->needs, buffer_bytes(&need), 0);
        if (entry->shown_count == 0 || entry->shown.size + need.size < JAR_WIDTH) {
            buffer_add_string(&entry->shown, entry->shown_count++ > 0 ? ", " : "");
            buffer_add_bytes(&entry->shown, buffer_bytes(&need));
        }
    }
    buffer_free(&need);
}

static void count_group(map *rows, const finding_group *group)
{
    for (size_t i = 0; i < group->count; i++) {
        const cpool_container *jar = group->findings[i]->problem->referrer->origin.container;
        uintptr_t key = (uintptr_t)jar;
        row *entry = map_find(rows, cpool_bytes_at(&key, sizeof key));

        if (!entry) {
            entry = map_add(rows, cpool_bytes_at(&key, sizeof key), sizeof *entry);
            *entry = (row){jar, .position = rows->count};
        }
        if (group->rank == RANK_ABSENT_LIBRARY)
            entry->absences++;
        else
            entry->conflicts++;
        note_need(entry, group->findings[i]);
    }
}

static int compare_rows(const void *left, const void *right)
{
    const row *a = *(row *const *)left;
    const row *b = *(row *const *)right;

    if (a->conflicts != b->conflicts)
        return a->conflicts > b->conflicts ? -1 : 1;
    if (a->absences != b->absences)
        return a->absences > b->absences ? -1 : 1;
    return a->position < b->position ? -1 : 1;
}

static void add_cell(buffer *out, size_t count)
{
    size_t start = out->size;

    buffer_add_grouped(out, count);
    buffer_align_right(out, start, COUNT_WIDTH);
}

static void add_row(buffer *out, const row *entry)
{
    buffer_add_string(out, INDENT);
    add_cell(out, entry->conflicts);
    add_cell(out, entry->absences);
    buffer_add_string(out, "  ");
    size_t start = out->size;
    if (entry->jar)
        add_file_name(out, entry->jar);
    buffer_pad(out, start, JAR_WIDTH);
    buffer_add_string(out, "  ");
    buffer_add_bytes(out, buffer_bytes(&entry->shown));
    if (entry->needs.count > entry->shown_count)
        buffer_printf(out, ", and %zu more", entry->needs.count - entry->shown_count);
    buffer_add_char(out, '\n');
}

void add_jar_table(buffer *out, const map *groups, size_t first, size_t height)
{
    size_t room = height - FRAME_HEIGHT;
    map rows = {0};

    for (size_t i = first; i < groups->count; i++)
        count_group(&rows, groups->records[i]);
    if (rows.count > 1)
        qsort((void *)rows.records, rows.count, sizeof *rows.records, compare_rows);

    buffer_add_count(out, groups->count - first, "more finding", "more findings");
    buffer_printf(out, " (--all), as problems by jar:\n" INDENT "%*s%*s  %-*s  %s\n", COUNT_WIDTH,
                  "conflicts", COUNT_WIDTH, "absent", JAR_WIDTH, "jar", "conflicts with, or lacks");
    for (size_t i = 0; i < rows.count; i++) {
        row *entry = rows.records[i];

        if (i < room)
            add_row(out, entry);
        map_free(&entry->needs);
        buffer_free(&entry->shown);
    }
    if (rows.count > room) {
        buffer_add_string(out, INDENT "and ");
        buffer_add_count(out, rows.count - room, "more jar\n", "more jars\n");
    }
    buffer_add_char(out, '\n');
    map_free(&rows);
}
