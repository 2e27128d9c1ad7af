/* Answers from a loader's records. */
#include "constpool/load/record.h"

#include "constpool/classpath/modules.h"
#include "constpool/classpath/roots.h"

const cpool_loader_options *cpool_loader_settings(const cpool_loader *loader)
{
    return &loader->options;
}

cpool_loader *cpool_loader_reordered(const cpool_loader *loader, const bool *is_first)
{
    cpool_loader *other = cpool_loader_new(&loader->options);

    if (other) {
        other->options.on_load = NULL;
        other->is_first = is_first;
    }
    return other;
}

cpool_loader *cpool_loader_preferring(const cpool_loader *loader, const struct class_root *root,
                                      const name_map *copies)
{
    cpool_loader *other = cpool_loader_reordered(loader, loader->is_first);

    if (other) {
        other->preferred_root = root;
        other->preferred_copies = copies;
    }
    return other;
}

const cpool_class *cpool_attempted_class(const cpool_loader *loader, cpool_bytes name)
{
    const class_record *record = cpool_map_find(&loader->records, name);

    return record && state_of(record) != STATE_NAMED ? &record->type : NULL;
}

bool cpool_class_has_failed(const cpool_class *type)
{
    return state_of(record_of(type)) == STATE_FAILED;
}

cpool_bytes cpool_class_failure(const cpool_class *type, cpool_failure *failure)
{
    cpool_recall_failure(record_of(type)->failure, failure);
    return record_of(type)->blamed;
}

bool cpool_class_has_pool(const cpool_class *type)
{
    return record_of(type)->slots != NULL;
}

const struct class_root *cpool_class_root(const cpool_class *type)
{
    return record_of(type)->root;
}

bool cpool_is_of_a_library(const cpool_class *type)
{
    return record_of(type)->root && !record_of(type)->root->is_input;
}

bool cpool_uses_library(const cpool_class *type)
{
    return record_of(type)->uses_library;
}

void cpool_mark_complete(const cpool_class *type)
{
    record_of(type)->is_complete = true;
}

bool cpool_is_marked_complete(const cpool_class *type)
{
    return record_of(type)->is_complete;
}

cpool_bytes cpool_class_module(const cpool_class *type)
{
    const named_module *module = record_of(type)->module;

    return module ? module->name : cpool_bytes_at(NULL, 0);
}

const cpool_container *cpool_class_module_container(const cpool_class *type)
{
    const named_module *module = record_of(type)->module;

    return module ? module->container : NULL;
}
