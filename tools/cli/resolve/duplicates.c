/* Compares each copy of a class that loses with the one that wins, and sums up by pair of jars. */
#include "cli/resolve/duplicates.h"

#include "cli/output.h"
#include "cli/resolve/resolve.h"
#include "support/escape.h"
#include "support/json.h"
#include "support/memory.h"
#include "support/spelling.h"

#include <stdlib.h>

enum {
    MOST_NAMED = 3
};

typedef enum jar_order {
    ORDER_FIXED,
    ORDER_OF_FILE_SYSTEM,
    ORDER_OF_CONTAINER
} jar_order;

typedef struct jar_pair {
    char *winner, *loser;
    jar_order order;
    size_t number; /* in the order met */
    size_t shared;
    cpool_bytes *differing;
    size_t differing_count, differing_capacity;
} jar_pair;

typedef struct comparison {
    const environment *world;
    cpool_reader *readers[2];
    map pairs;
    size_t shared, differing, unread;
} comparison;

/* "lib/a.jar", "app.war!/WEB-INF/classes" or "JDK 17", to be freed. */
static char *name_of_jar(const comparison *job, const cpool_copy *copy)
{
    cpool_bytes folder = cpool_bytes_of(copy->folder);
    buffer name = {0};

    folder.size -= folder.size > 0;
    if (copy->position == 0)
        buffer_printf(&name, "JDK %u", cpool_platform_release(job->world->platform));
    else if (folder.size == 0)
        buffer_add_string(&name, cpool_container_location(copy->origin.container));
    else
        add_location(&name, &(cpool_origin){copy->origin.container, {.name = folder}});
    return buffer_take(&name);
}

static bool are_libraries_of_one_war(const char *one, const char *other)
{
    const char *slash = strrchr(one, '/');
    cpool_bytes folder = cpool_bytes_at(one, slash ? (size_t)(slash + 1 - one) : 0);

    return cpool_bytes_ends_with(folder, "WEB-INF/lib/") && strstr(one, "!/WEB-INF/") &&
           strncmp(one, other, folder.size) == 0;
}

static jar_pair *pair_of(comparison *job, const cpool_duplicate *found)
{
    unsigned positions[] = {found->winner.position, found->loser.position};
    cpool_bytes key = cpool_bytes_at(positions, sizeof positions);
    jar_pair *pair = map_find(&job->pairs, key);

    if (pair)
        return pair;
    pair = map_add(&job->pairs, key, sizeof *pair);
    pair->winner = name_of_jar(job, &found->winner);
    pair->loser = name_of_jar(job, &found->loser);
    pair->number = job->pairs.count;
    if (found->is_in_one_wildcard)
        pair->order = ORDER_OF_FILE_SYSTEM;
    else if (are_libraries_of_one_war(pair->winner, pair->loser))
        pair->order = ORDER_OF_CONTAINER;
    return pair;
}

static bool read_copy(comparison *job, const cpool_origin *origin, cpool_reader *reader,
                      cpool_bytes *content)
{
    buffer location = {0};
    cpool_error error;

    if (cpool_container_read(origin->container, &origin->entry, reader, content, &error))
        return true;
    add_location(&location, origin);
    diagnose("%s: %s", buffer_string(&location), error.message);
    buffer_free(&location);
    job->unread++;
    return false;
}

static void compare_copies(void *context, const cpool_duplicate *found)
{
    comparison *job = context;
    const cpool_origin *winner = &found->winner.origin, *loser = &found->loser.origin;
    jar_pair *pair = pair_of(job, found);
    cpool_bytes first, second;

    pair->shared++;
    job->shared++;
    if (winner->entry.size == loser->entry.size &&
        read_copy(job, winner, job->readers[0], &first) &&
        read_copy(job, loser, job->readers[1], &second) && cpool_bytes_equal(first, second))
        return;
    ARRAY_PUSH(pair->differing, pair->differing_count, pair->differing_capacity, found->name);
    job->differing++;
}

static int most_differing_first(const void *left, const void *right)
{
    const jar_pair *first = *(void *const *)left;
    const jar_pair *second = *(void *const *)right;

    if (first->differing_count != second->differing_count)
        return first->differing_count > second->differing_count ? -1 : 1;
    return (first->number > second->number) - (first->number < second->number);
}

static void print_pair_as_json(buffer *out, const jar_pair *pair)
{
    static const char *const orders[] = {"fixed", "file system", "container"};
    json line = json_begin_line(out, "duplicates");

    json_string(&line, "winner", pair->winner);
    json_string(&line, "loser", pair->loser);
    json_unsigned(&line, "shared", pair->shared);
    json_unsigned(&line, "differing", pair->differing_count);
    json_string(&line, "order", orders[pair->order]);
    json_begin_array(&line, "differing_classes");
    for (size_t i = 0; i < pair->differing_count; i++)
        json_text(&line, NULL, from_mutf8(pair->differing[i]));
    json_end_array(&line);
    json_end_line(&line);
}

static void print_pair_as_text(buffer *out, const jar_pair *pair, bool shows_all)
{
    size_t count = pair->differing_count;
    size_t named = shows_all || count <= MOST_NAMED + 1 ? count : MOST_NAMED;

    add_escaped(out, from_c_string(pair->winner));
    buffer_add_string(out, " wins over ");
    add_escaped(out, from_c_string(pair->loser));
    buffer_add_string(out, ": ");
    buffer_add_count(out, pair->shared, "shared class, ", "shared classes, ");
    if (count == 0)
        buffer_add_string(out, "identical");
    else
        buffer_add_count(out, count, "differs", "differ");
    buffer_add_char(out, '\n');
    if (pair->order == ORDER_OF_FILE_SYSTEM)
        buffer_add_string(out, "    or the other way round: within a wildcard, java takes the "
                               "file system's order\n");
    if (pair->order == ORDER_OF_CONTAINER)
        buffer_add_string(out, "    or the other way round: the order of WEB-INF/lib is the "
                               "container's choice\n");
    for (size_t i = 0; i < named; i++) {
        buffer_add_string(out, "    ");
        add_class_name(out, pair->differing[i]);
        buffer_add_char(out, '\n');
    }
    if (named < count) {
        buffer_add_string(out, "    and ");
        buffer_add_grouped(out, count - named);
        buffer_add_string(out, " more (--all)\n");
    }
    buffer_add_char(out, '\n');
}

static void print_totals(buffer *out, const comparison *job, bool as_json)
{
    if (as_json) {
        json line = json_begin_line(out, "summary");

        json_unsigned(&line, "pairs", job->pairs.count);
        json_unsigned(&line, "shared", job->shared);
        json_unsigned(&line, "differing", job->differing);
        json_end_line(&line);
        return;
    }
    buffer_add_count(out, job->pairs.count, "pair of jars shares ", "pairs of jars share ");
    buffer_add_count(out, job->shared, "class; ", "classes; ");
    buffer_add_count(out, job->differing, "differs\n", "differ\n");
}

/* Listing the directories of the class path may add omissions to those already reported. */
static void compare_all(comparison *job)
{
    cpool_classpath *classpath = job->world->classpath;
    const cpool_omission *left = cpool_classpath_omissions(classpath);

    while (left && left->next)
        left = left->next;
    if (!cpool_classpath_each_duplicate(classpath, job->world->platform, compare_copies, job))
        out_of_memory();
    for (left = left ? left->next : cpool_classpath_omissions(classpath); left; left = left->next) {
        diagnose("%s: %s", left->location, left->error.message);
        job->unread++;
    }
}

int report_duplicates(const environment *world, bool as_json, bool shows_all)
{
    comparison job = {world, .unread = world->failures,
                      .readers = {must_exist(cpool_reader_new()), must_exist(cpool_reader_new())}};
    buffer out = {0};

    compare_all(&job);
    if (job.pairs.count > 0)
        qsort((void *)job.pairs.records, job.pairs.count, sizeof(void *), most_differing_first);
    for (size_t i = 0; i < job.pairs.count; i++) {
        jar_pair *pair = job.pairs.records[i];

        if (as_json)
            print_pair_as_json(&out, pair);
        else
            print_pair_as_text(&out, pair, shows_all);
        flush_if_large(&out);
        free(pair->winner);
        free(pair->loser);
        free(pair->differing);
    }
    print_totals(&out, &job, as_json);
    output_write(out.data, out.size);
    buffer_free(&out);
    map_free(&job.pairs);
    cpool_reader_free(job.readers[0]);
    cpool_reader_free(job.readers[1]);
    return job.unread > 0 ? STATUS_TROUBLE : STATUS_OK;
}
