/* Describes a whole walk as text. */
#include "classfile/container/tests/walk_report.h"

const char *walk_report(const char *path)
{
    cpool_walk *walk = cpool_walk_open(path);
    const char *report = "";
    cpool_error error;
    cpool_bytes content;
    cpool_step step;

    while ((step = cpool_walk_next(walk, &error)) != CPOOL_STEP_END) {
        const char *location = cpool_walk_location(walk) + strlen(path);

        if (step == CPOOL_STEP_ENTRY && cpool_walk_read(walk, &content, &error))
            report = test_format("%s%s=%.*s\n", report, location, CPOOL_BYTES_ARGS(content));
        else
            report = test_format("%s%s: %s\n", report, location, error.message);
    }
    cpool_walk_close(walk);
    return report;
}

const char *walk_report_of(cpool_bytes bytes, const char *name)
{
    return walk_report(scratch_file(name, bytes.data, bytes.size));
}

bool walk_without_failure(void *context)
{
    cpool_walk *walk = cpool_walk_open(context);
    bool is_clean = walk != NULL;
    cpool_error error;
    cpool_bytes content;
    cpool_step step;

    while (walk && (step = cpool_walk_next(walk, &error)) != CPOOL_STEP_END) {
        if (step == CPOOL_STEP_FAILED || !cpool_walk_read(walk, &content, &error))
            is_clean = is_clean && error.kind != CPOOL_ERROR_OUT_OF_MEMORY;
    }
    cpool_walk_close(walk);
    return is_clean;
}

const char *content_found(const cpool_container *container, const char *name)
{
    cpool_entry entry;
    cpool_bytes content;
    cpool_error error;

    if (!cpool_container_find(container, cpool_bytes_of(name), &entry))
        return NULL;
    cpool_reader *reader = cpool_reader_new();
    const char *text = cpool_container_read(container, &entry, reader, &content, &error)
                           ? test_format("%.*s", CPOOL_BYTES_ARGS(content))
                           : test_format("failed: %s", error.message);
    cpool_reader_free(reader);
    return text;
}

cpool_container *must_open(const char *path)
{
    cpool_error error = {0};
    cpool_container *container = cpool_container_open(path, &error);

    ck_assert_msg(container, "%s: %s", path, error.message);
    return container;
}
