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
static void place_in_archive(batch_source *source, batch_item *item)
{
    unsigned depth = item->container->depth;

    if (source->latest[depth].container != item->container) {
        forget_archives(source, depth);
        source->latest[depth].container = cpool_container_retain(item->container);
        source->latest[depth].number = source->next_archive++;
        source->latest[depth].first_slot =
            source->job->revisit ? repeats_enter(&source->repeats, item->container) : 0;
    }
    item->archive = (scanned_archive){source->latest[depth].number, depth};
    if (source->latest[depth].first_slot)
        item->slot = source->latest[depth].first_slot + item->entry.id;
}

static void close_input(batch_source *source)
{
    cpool_walk_close(source->walk);
    source->walk = NULL;
    forget_archives(source, 0);
}

void batch_source_close(batch_source *source)
{
    close_input(source);
    repeats_forget(&source->repeats);
}

/* Passes over an archive, and returns false, if all its classes would be skipped. */
static bool must_open(batch_source *source, cpool_bytes name, unsigned depth)
{
    const scan_job *job = source->job;
    itinerary_stop stop = itinerary_stop_at(name, depth, source->next_number);
    size_t count = job->follows ? itinerary_classes_at(job->follows, source->next_stop++, stop) : 0;

    if (job->traces)
        itinerary_add_stop(job->traces, stop);
    for (size_t i = 0; i < count; i++) {
        if (!job->skips(job->context, stop.first + i))
            return true;
    }
    source->next_number += count;
    source->unopened_classes += count;
    return count == 0;
}

static bool must_open_entry(void *source, const cpool_container *parent, const cpool_entry *entry)
{
    return must_open(source, entry->name, parent->depth + 1);
}

static void open_input(batch_source *source, size_t input)
{
    cpool_container *opened = source->job->opened ? source->job->opened[input] : NULL;
    const char *path = source->inputs.words[input];

    if (!must_open(source, cpool_bytes_of(path), 1))
        return;
    source->walk = must_exist(opened ? cpool_walk_open_container(opened) : cpool_walk_open(path));
    cpool_walk_set_gate(source->walk, must_open_entry, source);
    if (source->job->wants_resources)
        cpool_walk_include_resources(source->walk);
}

static cpool_step next_step(batch_source *source, cpool_error *error)
{
    for (;;) {
        cpool_step step = source->walk ? cpool_walk_next(source->walk, error) : CPOOL_STEP_END;

        if (step != CPOOL_STEP_END)
            return step;
        close_input(source);
        if (source->next_input == source->inputs.count)
            return CPOOL_STEP_END;
        open_input(source, source->next_input++);
    }
}

static size_t keep_text(batch *work, cpool_bytes text)
{
    size_t start = work->texts.size;

    buffer_add_bytes(&work->texts, text);
    buffer_add_char(&work->texts, '\0');
    return start;
}

static void take_entry(batch_source *source, batch_item *item)
{
    const scan_job *job = source->job;

    item->container = cpool_container_retain(cpool_walk_container(source->walk));
    item->entry = *cpool_walk_entry(source->walk);
    place_in_archive(source, item);
    item->is_skipped = job->skips && job->skips(job->context, item->number);
    item->summary = repeats_recall(&source->repeats, item->slot);
}

bool batch_fill(batch *work, batch_source *source)
{
    uint64_t class_bytes = 0;
    cpool_error error;
    cpool_step step;

    /* Noted only now, since the table belongs to whoever has the source. */
    for (size_t i = 0; i < work->item_count; i++)
        repeats_note(&source->repeats, work->items[i].slot, work->items[i].summary);
    work->item_count = 0;
    work->texts.size = 0;
    while ((step = next_step(source, &error)) != CPOOL_STEP_END) {
        batch_item *item = &work->items[work->item_count++];

        *item = (batch_item){.number = source->next_number++,
                             .input = source->next_input - 1,
                             .is_resource = cpool_walk_is_at_resource(source->walk)};
        item->location = keep_text(work, cpool_bytes_of(cpool_walk_location(source->walk)));
        if (step == CPOOL_STEP_ENTRY)
            take_entry(source, item);
        item->detail =
            keep_text(work, item->container ? item->entry.name : cpool_bytes_of(error.message));
        if (source->job->traces)
            itinerary_add_step(source->job->traces, item->container);
        if (!item->is_skipped && !item->summary)
            class_bytes += item->entry.size;
        /* Ending at a new container keeps few of them in memory. */
        if (work->item_count == BATCH_MAX_ITEMS || class_bytes >= BATCH_CLASS_BYTES ||
            item->container != work->items[0].container)
            break;
    }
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
    work->notes++;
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

static void visit_class(batch_item *item, const scan_job *job, cpool_reader *reader,
                        scanned_class *subject)
{
    batch *work = subject->batch;
    size_t notes = work->notes;
    cpool_error error;

    subject->bytes = (cpool_bytes){0};
    if (!item->summary &&
        !cpool_container_read(item->container, &item->entry, reader, &subject->bytes, &error)) {
        scan_fail_with(subject, &error);
        return;
    }
    cpool_arena_reset(subject->arena);
    subject->findings = 0;
    subject->summary = item->summary;
    (item->summary ? job->revisit : job->visit)(job->context, subject);
    item->summary = work->notes == notes ? subject->summary : NULL;
    work->totals.classes++;
    work->totals.findings += subject->findings;
    scan_flush(subject);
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
        subject.number = item->number;
        item->entry.name.data = (const uint8_t *)detail;
        subject.input = item->input;
        subject.archive = item->archive;
        subject.container = item->container;
        subject.name = item->entry.name;
        subject.is_resource = item->is_resource;
        if ((job->stops_at_finding && work->totals.findings > 0) ||
            (job->admits && !job->admits(job->filter, &subject)))
            work->totals.left_out++;
        else if (item->is_skipped)
            work->totals.classes++;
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
