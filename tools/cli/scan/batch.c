/* Fills a batch from the inputs, visits its classes and writes what they printed. */
#include "cli/scan/batch.h"

#include "classfile/container/format.h"
#include "cli/output.h"
#include "support/memory.h"
#include <stdlib.h>

/* Enough to make the locking cheap, and little enough to keep the threads level. */
enum {
    BATCH_CLASS_BYTES = 256 << 10
};

static void forget_archives(batch_source *source, unsigned first_depth)
{
    for (unsigned depth = first_depth; depth < SCAN_DEPTHS; depth++) {
        cpool_container_close(source->latest[depth].container);
        source->latest[depth].container = NULL;
    }
}

/* The classes of an archive may stand on both sides of those of the archives inside it. */
static scanned_archive number_archive(batch_source *source, cpool_container *container)
{
    unsigned depth = container->depth;

    if (source->latest[depth].container != container) {
        forget_archives(source, depth);
        source->latest[depth].container = cpool_container_retain(container);
        source->latest[depth].number = source->next_archive++;
    }
    return (scanned_archive){source->latest[depth].number, depth};
}

void batch_source_close(batch_source *source)
{
    cpool_walk_close(source->walk);
    source->walk = NULL;
    forget_archives(source, 0);
}

static cpool_step next_step(batch_source *source, cpool_error *error)
{
    for (;;) {
        cpool_step step = source->walk ? cpool_walk_next(source->walk, error) : CPOOL_STEP_END;

        if (step != CPOOL_STEP_END)
            return step;
        batch_source_close(source);
        if (source->next_input == source->inputs.count)
            return CPOOL_STEP_END;
        size_t input = source->next_input++;
        source->walk = must_exist(source->opened && source->opened[input]
                                      ? cpool_walk_open_container(source->opened[input])
                                      : cpool_walk_open(source->inputs.words[input]));
        if (source->wants_resources)
            cpool_walk_include_resources(source->walk);
    }
}

static size_t keep_text(batch *work, cpool_bytes text)
{
    size_t start = work->texts.size;

    buffer_add_bytes(&work->texts, text);
    buffer_add_char(&work->texts, '\0');
    return start;
}

bool batch_fill(batch *work, batch_source *source)
{
    uint64_t class_bytes = 0;
    cpool_error error;
    cpool_step step;

    work->first_number = source->next_number;
    work->item_count = 0;
    work->texts.size = 0;
    while ((step = next_step(source, &error)) != CPOOL_STEP_END) {
        batch_item *item = &work->items[work->item_count++];

        *item = (batch_item){.input = source->next_input - 1,
                             .is_resource = cpool_walk_is_at_resource(source->walk)};
        item->location = keep_text(work, cpool_bytes_of(cpool_walk_location(source->walk)));
        if (step == CPOOL_STEP_ENTRY) {
            item->container = cpool_container_retain(cpool_walk_container(source->walk));
            item->entry = *cpool_walk_entry(source->walk);
            item->archive = number_archive(source, item->container);
        }
        item->detail =
            keep_text(work, item->container ? item->entry.name : cpool_bytes_of(error.message));
        class_bytes += item->entry.size;
        /* Ending at a new container keeps few of them in memory. */
        if (work->item_count == BATCH_MAX_ITEMS || class_bytes >= BATCH_CLASS_BYTES ||
            item->container != work->items[0].container)
            break;
    }
    source->next_number += work->item_count;
    work->input = source->next_input;
    return work->item_count > 0;
}

void scan_note(scanned_class *subject, const char *message)
{
    batch *work = subject->batch;
    buffer text = {0};

    buffer_printf(&text, "%s: %s", subject->location, message);
    ARRAY_PUSH(work->diagnostics, work->diagnostic_count, work->diagnostic_capacity,
               (diagnostic){work->out.size, buffer_take(&text)});
}

void scan_fail(scanned_class *subject, const char *format, ...)
{
    buffer message = {0};
    va_list values;

    va_start(values, format);
    buffer_vprintf(&message, format, values);
    va_end(values);
    scan_note(subject, buffer_string(&message));
    buffer_free(&message);
    subject->batch->totals.failures++;
}

void scan_fail_with(scanned_class *subject, const cpool_error *error)
{
    if (error->offset == CPOOL_NO_OFFSET)
        scan_fail(subject, "%s", error->message);
    else
        scan_fail(subject, "%s (at byte %zu)", error->message, error->offset);
}

static void visit_class(const batch_item *item, const scan_job *job, cpool_reader *reader,
                        scanned_class *subject)
{
    scan_totals *totals = &subject->batch->totals;
    cpool_error error;

    if (job->skips && job->skips(job->context, subject->number)) {
        totals->classes++;
    } else if (cpool_container_read(item->container, &item->entry, reader, &subject->bytes,
                                    &error)) {
        cpool_arena_reset(subject->arena);
        subject->findings = 0;
        job->visit(job->context, subject);
        totals->classes++;
        totals->findings += subject->findings;
        scan_flush(subject);
    } else {
        scan_fail_with(subject, &error);
    }
}

void batch_visit(batch *work, const scan_job *job, cpool_reader *reader, scanned_class subject)
{
    subject.batch = work;
    subject.out = &work->out;
    subject.records = &work->records;
    for (size_t i = 0; i < work->item_count; i++) {
        batch_item *item = &work->items[i];
        const char *detail = work->texts.data + item->detail;

        subject.location = work->texts.data + item->location;
        subject.number = work->first_number + i;
        item->entry.name.data = (const uint8_t *)detail;
        subject.input = item->input;
        subject.archive = item->archive;
        subject.container = item->container;
        subject.name = item->entry.name;
        subject.is_resource = item->is_resource;
        if ((job->stops_at_finding && work->totals.findings > 0) ||
            (job->admits && !job->admits(job->filter, &subject)))
            work->totals.left_out++;
        else if (item->container)
            visit_class(item, job, reader, &subject);
        else
            scan_fail(&subject, "%s", detail);
        cpool_container_close(item->container);
    }
}

static void write_part(const buffer *out, size_t start, size_t end)
{
    if (end > start)
        output_write(out->data + start, end - start);
}

void batch_write(batch *work, bool quiet)
{
    size_t written = 0;

    for (size_t i = 0; i < work->diagnostic_count; i++) {
        write_part(&work->out, written, work->diagnostics[i].position);
        written = work->diagnostics[i].position;
        if (!quiet)
            diagnose("%s", work->diagnostics[i].text);
        free(work->diagnostics[i].text);
    }
    write_part(&work->out, written, work->out.size);
    work->out.size = 0;
    work->diagnostic_count = 0;
}

void batch_release(batch *work)
{
    buffer_free(&work->texts);
    buffer_free(&work->out);
    buffer_free(&work->records);
    free(work->diagnostics);
}
