/* Lists the input classes, and gives each its verdict. */
#include "constpool/linkage/linkage.h"

#include "classfile/base/array.h"
#include "classfile/container/details.h"
#include "constpool/classpath/roots.h"

#include <stdlib.h>

/* What lies outside every application is checked with the first. */
static bool is_checked(const class_root *root, unsigned application)
{
    return root->is_input &&
           (root->application == application + 1 || (root->application == 0 && application == 0));
}

/* Counts them, and fills `classes` unless it is NULL. */
static size_t list_inputs(const cpool_loader_options *options, cpool_checked_class *classes)
{
    size_t count = 0;

    root_walk walk = cpool_walk_roots(options->classpath, options->application);
    for (const class_root *root; (root = cpool_next_root(&walk));) {
        if (!is_checked(root, options->application))
            continue;
        for (const class_copy *copy = root->copies; copy; copy = copy->next, count++) {
            if (classes) {
                classes[count].name = copy->name;
                classes[count].origin = (cpool_origin){root->container, copy->entry};
            }
        }
    }
    return count;
}

cpool_loader *cpool_linkage_loader(const cpool_linkage *linkage)
{
    return linkage->book.loader;
}

size_t cpool_linkage_batch_count(const cpool_linkage *linkage)
{
    return batches_of(linkage->class_count);
}

cpool_linkage *cpool_linkage_new(cpool_loader *loader)
{
    cpool_linkage *linkage = calloc(1, sizeof *linkage);

    if (!linkage)
        return NULL;
    cpool_notebook_open(&linkage->book, loader);
    linkage->options = cpool_loader_settings(loader);
    linkage->class_count = list_inputs(linkage->options, NULL);
    linkage->classes =
        cpool_arena_array(&linkage->arena, linkage->class_count, sizeof *linkage->classes);
    linkage->batch_arenas =
        cpool_arena_array(&linkage->arena, cpool_linkage_batch_count(linkage), sizeof(cpool_arena));
    if (!linkage->classes || !linkage->batch_arenas) {
        cpool_linkage_free(linkage);
        return NULL;
    }
    list_inputs(linkage->options, linkage->classes);
    return linkage;
}

void cpool_linkage_free(cpool_linkage *linkage)
{
    if (!linkage)
        return;
    cpool_free_other_orders(linkage);
    cpool_free_trials(linkage);
    cpool_notebook_close(&linkage->book);
    for (size_t i = 0; linkage->batch_arenas && i < cpool_linkage_batch_count(linkage); i++)
        cpool_arena_free(&linkage->batch_arenas[i]);
    for (size_t i = 0; i < linkage->library_batch_count; i++)
        cpool_arena_free(&linkage->library_arenas[i]);
    cpool_arena_free(&linkage->arena);
    free(linkage->library_classes);
    free(linkage);
}

cpool_checked_class *cpool_linkage_classes(cpool_linkage *linkage, size_t *count)
{
    *count = linkage->class_count;
    return linkage->classes;
}

cpool_checked_class *cpool_linkage_library_classes(cpool_linkage *linkage, size_t *count)
{
    *count = linkage->library_class_count;
    return linkage->library_classes;
}

bool cpool_add_library_class(cpool_linkage *linkage, cpool_checked_class checked)
{
    cpool_checked_class *classes =
        reserve_array(linkage->library_classes, &linkage->library_class_capacity,
                      linkage->library_class_count + 1, sizeof checked);

    if (!classes)
        return false;
    linkage->library_classes = classes;
    linkage->library_classes[linkage->library_class_count++] = checked;
    return true;
}

static bool intern_strings(cpool_checked_class *checked)
{
    const cpool_classfile *file = &checked->type->file;
    cpool_failure failure;

    for (unsigned i = 0; next_string(file, &i);) {
        if (!cpool_resolve_string(checked->type, i, &failure))
            return false;
        checked->string_count++;
    }
    return true;
}

static cpool_verdict verdict_on(const cpool_checked_class *checked, const cpool_class *type)
{
    const cpool_origin *picked = &type->origin;

    if (picked->container != checked->origin.container ||
        !cpool_bytes_equal(picked->entry.name, checked->origin.entry.name))
        return CPOOL_VERDICT_SHADOWED;
    if (!cpool_class_has_pool(type))
        return CPOOL_VERDICT_UNREAD;

    cpool_bytes held = cpool_classfile_name(&type->file);
    return held.data && !cpool_bytes_equal(held, checked->name) ? CPOOL_VERDICT_MISPLACED
                                                                : CPOOL_VERDICT_CHECKED;
}

static bool check_class(notebook *book, cpool_checked_class *checked, cpool_arena *arena)
{
    cpool_class *type = cpool_attempt_class(book->loader, checked->name);

    if (!type)
        return false;
    checked->verdict = verdict_on(checked, type);
    if (checked->verdict == CPOOL_VERDICT_SHADOWED)
        return true;
    checked->type = type;
    if (checked->verdict == CPOOL_VERDICT_MISPLACED)
        return true;
    if (!cpool_find_problems(book, checked, NULL, arena))
        return false;
    if (checked->verdict == CPOOL_VERDICT_CHECKED)
        return intern_strings(checked);
    checked->problems->status = CPOOL_STATUS_UNREAD;
    checked->type = NULL;
    return true;
}

bool cpool_linkage_check_batch(cpool_linkage *linkage, size_t batch)
{
    for (size_t i = batch * BATCH_SIZE; i < linkage->class_count && i / BATCH_SIZE == batch; i++) {
        cpool_checked_class *checked = &linkage->classes[i];

        if (!check_class(&linkage->book, checked, &linkage->batch_arenas[batch]))
            return false;
        /* Its classes are in memory now, so the jar need not be. */
        if (i + 1 == linkage->class_count ||
            checked[1].origin.container != checked->origin.container)
            cpool_container_trim(checked->origin.container);
    }
    return true;
}

void cpool_linkage_lend_threads(cpool_linkage *linkage, cpool_for_each *for_each, void *context)
{
    linkage->for_each = for_each;
    linkage->threads = context;
}

void cpool_share_work(const cpool_linkage *linkage, size_t count,
                      void (*work)(void *job, size_t index), void *job)
{
    if (linkage->for_each && count > 1)
        linkage->for_each(linkage->threads, count, work, job);
    else
        for (size_t i = 0; i < count; i++)
            work(job, i);
}
