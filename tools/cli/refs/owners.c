/* The classes that a target's owner stands for, among the inputs, the class path and the JDK. */
#include "cli/refs/owners.h"

#include "classfile/base/text.h"
#include "constpool/classpath/modules.h"
#include "support/memory.h"
#include <pthread.h>
#include <stdlib.h>

struct owner_table {
    const target_list *targets;
    const hierarchy *classes;
    const environment *world;

    pthread_mutex_t lock; /* guards the rest until `names` is filled */
    buffer *names;        /* for each target */
    bool is_incomplete;
    sieve owners;
    sieve_scratch picked;
    buffer scratch;
};

owner_table *owner_table_new(const target_list *targets, const hierarchy *classes,
                             const environment *world)
{
    owner_table *table = must_allocate(sizeof *table);

    *table = (owner_table){.targets = targets, .classes = classes, .world = world};
    if (pthread_mutex_init(&table->lock, NULL) != 0)
        out_of_memory();
    return table;
}

static void consider_class(void *context, cpool_bytes name)
{
    owner_table *table = context;
    const id_list *picked = sieve_pick(&table->owners, from_mutf8(name), &table->picked);

    for (size_t i = 0; i < picked->count; i++) {
        size_t id = picked->ids[i];

        if (!target_has_class(&table->targets->targets[id], name, &table->scratch))
            continue;
        buffer_add_bytes(&table->names[id], name);
        buffer_add_char(&table->names[id], '\0');
    }
}

static void consider_container(void *context, const cpool_container *container)
{
    owner_table *table = context;
    bool has_modules = cpool_container_kind_of(container) == CPOOL_CONTAINER_JIMAGE;
    cpool_error error;
    cpool_cursor *cursor = must_exist(cpool_cursor_open(container, &error));
    cpool_entry entry;

    for (cpool_step step; (step = cpool_cursor_next(cursor, &entry, &error)) != CPOOL_STEP_END;) {
        table->is_incomplete |= step == CPOOL_STEP_FAILED;
        if (!cpool_bytes_ends_with(entry.name, ".class"))
            continue;
        size_t start = has_modules ? cpool_text_find(entry.name, "/") + 1 : 0;
        size_t end = entry.name.size - strlen(".class");
        if (start < end)
            consider_class(table, cpool_bytes_slice(entry.name, start, end));
    }
    cpool_cursor_close(cursor);
}

static bool has_wildcard(const target *wanted)
{
    return strpbrk(wanted->class_glob + (wanted->any_package ? strlen("*.") : 0), "*?") != NULL;
}

static void fill(owner_table *table)
{
    const cpool_platform *platform = table->world->platform;

    table->names = must_allocate_zeroed(table->targets->count, sizeof *table->names);
    for (size_t id = 0; id < table->targets->count; id++) {
        const target *wanted = &table->targets->targets[id];

        if (wanted->through_subtypes && !has_wildcard(wanted))
            sieve_add_glob(&table->owners, id, wanted->class_glob);
    }
    hierarchy_each_name(table->classes, consider_class, table);
    cpool_classpath_each_container(table->world->classpath, consider_container, table);
    if (platform && platform->image)
        consider_container(table, platform->image);
    else if (platform)
        cpool_classpath_each_container(platform->jars, consider_container, table);
    for (size_t id = 0; id < table->targets->count; id++) {
        if (table->names[id].size > 0)
            buffer_add_char(&table->names[id], '\0');
    }
}

const char *owners_of(owner_table *table, const target *wanted)
{
    if (has_wildcard(wanted))
        return NULL;
    pthread_mutex_lock(&table->lock);
    if (!table->names)
        fill(table);
    pthread_mutex_unlock(&table->lock);
    return table->is_incomplete ? NULL : table->names[wanted - table->targets->targets].data;
}

void owner_table_free(owner_table *table)
{
    for (size_t id = 0; table->names && id < table->targets->count; id++)
        buffer_free(&table->names[id]);
    free(table->names);
    sieve_free(&table->owners);
    sieve_scratch_release(&table->picked);
    buffer_free(&table->scratch);
    pthread_mutex_destroy(&table->lock);
    free(table);
}
