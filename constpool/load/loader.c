/* The table of classes, and the loop that loads a class after its supertypes without recursion. */
#include "constpool/load/record.h"

#include "classfile/base/array.h"
#include "constpool/classpath/names.h"
#include "constpool/classpath/roots.h"

#include <cpool/descriptor.h>

typedef struct pending_class {
    class_record *record;
    size_t position; /* Of the prerequisite that it waits for. */
} pending_class;

static void make_primitives(cpool_loader *loader)
{
    for (size_t i = 0; i < PRIMITIVE_COUNT; i++) {
        class_record *record = &loader->primitives[i];
        char letter = PRIMITIVE_LETTERS[i];

        record->type = (cpool_class){
            .name = cpool_bytes_of(cpool_primitive_name((unsigned char)letter)),
            .loader = loader,
            .flags = CPOOL_ACC_PUBLIC | CPOOL_ACC_FINAL | CPOOL_ACC_ABSTRACT,
            .primitive = letter,
            .is_platform = true,
        };
        atomic_init(&record->state, STATE_LOADED);
    }
}

cpool_class *cpool_primitive_class(cpool_loader *loader, unsigned letter)
{
    const char *letters = PRIMITIVE_LETTERS;
    const char *found = memchr(letters, (int)letter, PRIMITIVE_COUNT);

    return found ? &loader->primitives[found - letters].type : NULL;
}

cpool_loader *cpool_loader_new(const cpool_loader_options *options)
{
    cpool_loader *loader = calloc(1, sizeof *loader);

    if (!loader)
        return NULL;
    loader->options = *options;
    loader->release = options->platform ? cpool_platform_release(options->platform)
                                        : CPOOL_RELEASE_OF_MAJOR(CPOOL_NEWEST_MAJOR);
    pthread_mutex_init(&loader->lock, NULL);
    for (size_t i = 0; i < RECORD_LOCK_COUNT; i++)
        pthread_mutex_init(&loader->record_locks[i], NULL);
    make_primitives(loader);

    /* A class path with its own Object is a whole world, such as a JDK checked against itself. */
    class_search object = {.name = cpool_bytes_of("java/lang/Object"),
                           .application = options->application};
    if (!options->platform && options->classpath &&
        !cpool_search_next(options->classpath, &object, &loader->arena)) {
        cpool_loader_free(loader);
        return NULL;
    }
    loader->lacks_jdk = !options->platform && !object.root;
    return loader;
}

void cpool_loader_free(cpool_loader *loader)
{
    if (!loader)
        return;
    for (load_scratch *work = loader->idle; work; work = work->next_idle) {
        cpool_arena_free(&work->arena);
        cpool_arena_free(&work->passing);
        cpool_reader_free(work->reader);
        free(work->pending);
        free(work->marks);
    }
    for (size_t i = 0; i < RECORD_LOCK_COUNT; i++)
        pthread_mutex_destroy(&loader->record_locks[i]);
    pthread_mutex_destroy(&loader->lock);
    cpool_arena_free(&loader->arena);
    free(loader);
}

static void release_scratch(cpool_loader *loader, load_scratch *work)
{
    pthread_mutex_lock(&loader->lock);
    work->next_idle = loader->idle;
    loader->idle = work;
    pthread_mutex_unlock(&loader->lock);
}

static load_scratch *take_scratch(cpool_loader *loader)
{
    pthread_mutex_lock(&loader->lock);
    load_scratch *work = loader->idle;
    if (work)
        loader->idle = work->next_idle;
    else
        work = cpool_arena_array(&loader->arena, 1, sizeof *work);
    pthread_mutex_unlock(&loader->lock);

    if (work && !work->reader && !(work->reader = cpool_reader_new()))
        return NULL;
    return work;
}

/* The caller holds the loader's lock. */
static class_record *new_record(cpool_loader *loader, cpool_bytes name)
{
    class_record *record = cpool_arena_array(&loader->arena, 1, sizeof *record);
    char *copy = cpool_arena_copy(&loader->arena, name.data, name.size);

    if (!record || !copy)
        return NULL;
    record->type.name = cpool_bytes_at(copy, name.size);
    record->type.loader = loader;
    record->id = atomic_fetch_add(&loader->record_count, 1);
    record->older = loader->newest;
    loader->newest = record;
    return record;
}

/* Finds or makes the record of a name, which it does not load. NULL if memory runs out. */
static class_record *record_named(cpool_loader *loader, cpool_bytes name)
{
    class_record *record = cpool_map_find(&loader->records, name);

    if (record)
        return record;
    pthread_mutex_lock(&loader->lock);
    record = cpool_map_find(&loader->records, name);
    if (!record) {
        record = new_record(loader, name);
        if (record && !cpool_map_add(&loader->records, record, &loader->arena))
            record = NULL;
    }
    pthread_mutex_unlock(&loader->lock);
    return record;
}

/* Takes the record's lock, unless another thread has moved it on from `state`. */
static bool claim(class_record *record, load_state state)
{
    pthread_mutex_t *lock = &record->type.loader->record_locks[record->id % RECORD_LOCK_COUNT];

    pthread_mutex_lock(lock);
    if (state_of(record) == state)
        return true;
    pthread_mutex_unlock(lock);
    return false;
}

/* Ends a claim. Running out of memory is no verdict on the class: it gives false. */
static bool publish(class_record *record, load_state state, const cpool_failure *failure,
                    load_scratch *work)
{
    if (state == STATE_FAILED && !record->failure && !is_out_of_memory(failure))
        record->failure = cpool_keep_failure(failure, &work->arena);

    bool ok = state != STATE_FAILED || record->failure;
    if (ok)
        atomic_store_explicit(&record->state, state, memory_order_release);
    pthread_mutex_unlock(&record->type.loader->record_locks[record->id % RECORD_LOCK_COUNT]);
    return ok;
}

static bool read_record(class_record *record, load_scratch *work)
{
    cpool_failure failure;

    return !claim(record, STATE_NAMED) ||
           publish(record, cpool_read_class(record, work, &failure), &failure, work);
}

static bool derive_record(class_record *record, load_scratch *work)
{
    const cpool_loader_options *options = &record->type.loader->options;
    cpool_failure failure;

    if (!claim(record, STATE_READ))
        return true;
    if (!cpool_derive_class(record, work, &failure))
        return publish(record, STATE_FAILED, &failure, work);
    publish(record, STATE_LOADED, &failure, work);
    if (options->on_load && record->slots)
        options->on_load(options->context, &record->type);
    return true;
}

static bool fail_through(class_record *record, const class_record *prerequisite,
                         const cpool_failure *failure, load_scratch *work)
{
    if (!claim(record, STATE_READ))
        return true;
    record->blamed = prerequisite->type.name;
    return publish(record, STATE_FAILED, failure, work);
}

/* Names the cycle by its first name, so that the error is the same wherever it was entered. */
static void describe_cycle(const pending_class *cycle, size_t length, cpool_failure *failure)
{
    cpool_bytes first = cycle[0].record->type.name;

    for (size_t i = 1; i < length; i++)
        if (cpool_compare_names(cycle[i].record->type.name, first) < 0)
            first = cycle[i].record->type.name;
    cpool_fail_class(failure, CPOOL_ERROR_CLASS_CIRCULARITY, first, "%.*s",
                     CPOOL_BYTES_ARGS(first));
}

static bool push(load_scratch *work, size_t *depth, class_record *record)
{
    pending_class *pending =
        grow_array(work->pending, &work->pending_capacity, *depth + 1, sizeof *pending);

    if (!pending)
        return false;
    work->pending = pending;
    pending[(*depth)++] = (pending_class){record, 0};
    return true;
}

/* Deals with one prerequisite of the class on top of the stack. */
static bool step_to(class_record *needed, load_scratch *work, size_t *depth)
{
    pending_class *top = &work->pending[*depth - 1];
    size_t middle = *depth / 2;
    cpool_failure failure;

    switch (state_of(needed)) {
    case STATE_LOADED:
        if (cpool_check_prerequisite(top->record, top->position++, &needed->type, &failure))
            return true;
        break;
    case STATE_FAILED:
        cpool_recall_failure(needed->failure, &failure);
        break;
    default:
        /* A cycle fills the stack with repeats, so that one soon shows in the middle (Floyd). */
        if (needed != work->pending[middle].record)
            return push(work, depth, needed);
        describe_cycle(work->pending + middle, *depth - middle, &failure);
    }
    return fail_through(top->record, needed, &failure, work);
}

static bool step(load_scratch *work, size_t *depth)
{
    const pending_class *top = &work->pending[*depth - 1];
    class_record *record = top->record;
    load_state state = state_of(record);
    cpool_bytes name;

    if (state == STATE_NAMED)
        return read_record(record, work);
    if (state != STATE_READ) {
        --*depth;
        return true;
    }
    if (!cpool_prerequisite(&record->type, top->position, &name))
        return derive_record(record, work);

    class_record *needed = record_named(record->type.loader, name);
    return needed && step_to(needed, work, depth);
}

/* Takes a record to LOADED or FAILED. False if memory runs out. */
static bool settle(class_record *record)
{
    if (state_of(record) >= STATE_LOADED)
        return true;

    load_scratch *work = take_scratch(record->type.loader);
    if (!work)
        return false;
    size_t depth = 0;
    bool ok = push(work, &depth, record);
    while (ok && depth > 0)
        ok = step(work, &depth);
    release_scratch(record->type.loader, work);
    return ok;
}

cpool_class *cpool_attempt_class(cpool_loader *loader, cpool_bytes name)
{
    class_record *record = record_named(loader, name);

    return record && settle(record) ? &record->type : NULL;
}

static cpool_class *outcome_of(class_record *settled, cpool_failure *failure)
{
    if (!settled)
        cpool_fail_memory(failure);
    else if (state_of(settled) == STATE_FAILED)
        cpool_recall_failure(settled->failure, failure);
    else
        return &settled->type;
    return NULL;
}

cpool_class *cpool_load_class(cpool_loader *loader, cpool_bytes name, cpool_failure *failure)
{
    return outcome_of(record_of(cpool_attempt_class(loader, name)), failure);
}

const cpool_classfile *cpool_loader_find_file(cpool_loader *loader, cpool_bytes name,
                                              cpool_failure *failure)
{
    class_record *record = record_of(cpool_attempt_class(loader, name));

    if (record && record->slots &&
        cpool_bytes_equal(cpool_classfile_name(&record->type.file), name))
        return &record->type.file;
    if (outcome_of(record, failure))
        cpool_fail_unseen(failure, &record->type);
    return NULL;
}

cpool_class *cpool_load_type(cpool_loader *loader, cpool_bytes descriptor, cpool_failure *failure)
{
    cpool_class *primitive =
        descriptor.size == 1 ? cpool_primitive_class(loader, descriptor.data[0]) : NULL;

    if (primitive)
        return primitive;
    bool is_array = cpool_type_dimensions(descriptor) != 0;
    return cpool_load_class(loader, is_array ? descriptor : cpool_type_element_class(descriptor),
                            failure);
}

cpool_class *cpool_load_array_of(cpool_class *component, cpool_failure *failure)
{
    char *name = malloc(component->name.size + sizeof "[L;");
    size_t size = 0;

    if (!name)
        return outcome_of(NULL, failure);
    name[size++] = '[';
    if (component->primitive) {
        name[size++] = component->primitive;
    } else {
        if (!component->component)
            name[size++] = 'L';
        memcpy(name + size, component->name.data, component->name.size);
        size += component->name.size;
        if (!component->component)
            name[size++] = ';';
    }
    cpool_class *array = cpool_load_class(component->loader, cpool_bytes_at(name, size), failure);
    free(name);
    return array;
}

/* The caller holds the loader's lock. */
static bool read_hidden_class(class_record *record, cpool_class *host, cpool_bytes bytes,
                              cpool_failure *failure)
{
    cpool_arena *arena = &host->loader->arena;

    record->type.host = host->host ? host->host : host;
    record->type.is_platform = host->is_platform;
    if (!cpool_define_from_bytes(record, bytes, true, arena, failure))
        return false;

    cpool_bytes name = cpool_classfile_name(&record->type.file);
    name.data = (const uint8_t *)cpool_arena_copy(arena, name.data, name.size);
    if (!name.data)
        return cpool_fail_memory(failure);
    record->type.name = name;
    atomic_store(&record->state, STATE_READ);
    return true;
}

cpool_class *cpool_define_hidden_class(cpool_class *host, cpool_bytes bytes, cpool_failure *failure)
{
    cpool_loader *loader = host->loader;

    pthread_mutex_lock(&loader->lock);
    class_record *record = new_record(loader, cpool_bytes_of(""));
    bool is_refused = record && !read_hidden_class(record, host, bytes, failure);
    pthread_mutex_unlock(&loader->lock);
    return is_refused ? NULL : outcome_of(record && settle(record) ? record : NULL, failure);
}
