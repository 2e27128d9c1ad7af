/* Publishing a slot's target or error, and the slots that hold strings. */
#include "constpool/resolve/pool.h"
#include "classfile/base/unicode.h"

#include <cpool/mutf8.h>
#include <cpool/stringtable.h>
#include <stdlib.h>

void *cpool_fill_slot(const cpool_class *type, unsigned index, void *target)
{
    void *earlier = NULL;

    return atomic_compare_exchange_strong(slot_of(type, index), &earlier, target) ? target
                                                                                  : earlier;
}

/* What a slot holds for this failure; NULL if it says nothing lasting about the entry. */
static void *content_for(cpool_loader *loader, cpool_failure *failure)
{
    if (is_out_of_memory(failure) || failure->cause == CPOOL_CAUSE_UNSEEN)
        return NULL;
    pthread_mutex_lock(&loader->lock);
    const kept_failure *kept = cpool_keep_failure(failure, &loader->arena);
    pthread_mutex_unlock(&loader->lock);
    if (kept)
        return (char *)kept + 1;
    cpool_fail_memory(failure);
    return NULL;
}

void *cpool_resolve_slot(cpool_class *referrer, unsigned index, cpool_tag tag,
                         entry_resolver *resolve, cpool_failure *failure)
{
    if (cpool_constant_tag(&referrer->file, index) != tag) {
        cpool_fail_class(failure, CPOOL_ERROR_VERIFY, referrer->name, "constant #%u of %s is no %s",
                         index, cpool_dotted(referrer->name).text, cpool_tag_name(tag));
        return NULL;
    }

    void *content = slot_content(referrer, index);
    if (!content) {
        content = resolve(referrer, index, failure);
        if (!content && !(content = content_for(referrer->loader, failure)))
            return NULL;
        content = cpool_fill_slot(referrer, index, content);
    }
    if (!holds_failure(content))
        return content;
    cpool_recall_failure((const kept_failure *)((char *)content - 1), failure);
    return NULL;
}

cpool_slot_state cpool_pool_state(const cpool_class *type, unsigned index)
{
    void *content =
        has_slot(cpool_constant_tag(&type->file, index)) ? slot_content(type, index) : NULL;

    if (!content)
        return CPOOL_SLOT_SYMBOLIC;
    return holds_failure(content) ? CPOOL_SLOT_FAILED : CPOOL_SLOT_RESOLVED;
}

static cpool_string *intern_mutf8(cpool_stringtable *table, cpool_bytes text)
{
    if (text.size == 0 || cpool_mutf8_is_ascii(text))
        return cpool_stringtable_intern_text(table, cpool_text_latin1(text.data, text.size));

    uint16_t *units = malloc(text.size * sizeof *units);
    if (!units)
        return NULL;
    size_t length = cpool_mutf8_to_utf16(text, units);
    cpool_string *string = cpool_stringtable_intern_text(table, cpool_text_utf16(units, length));
    free(units);
    return string;
}

static void *intern_literal(cpool_class *referrer, unsigned index, cpool_failure *failure)
{
    cpool_bytes text = cpool_constant_string(&referrer->file, index);
    cpool_string *string =
        intern_mutf8(referrer->loader->options.strings, text.data ? text : cpool_bytes_of(""));

    if (!string)
        cpool_fail_memory(failure);
    return string;
}

cpool_string *cpool_resolve_string(cpool_class *referrer, unsigned index, cpool_failure *failure)
{
    return resolve_once(referrer, index, CPOOL_TAG_STRING, intern_literal, failure);
}

cpool_string *cpool_pool_string(const cpool_class *type, unsigned index)
{
    return cpool_constant_tag(&type->file, index) == CPOOL_TAG_STRING ? slot_content(type, index)
                                                                      : NULL;
}

cpool_string *cpool_pool_set_string(cpool_class *type, unsigned index, cpool_string *string)
{
    return cpool_fill_slot(type, index, string);
}

void cpool_loader_visit_strings(cpool_loader *loader,
                                void (*visit)(void *context, cpool_string **slot), void *context)
{
    for (class_record *record = loader->newest; record; record = record->older)
        for (unsigned i = 1; record->slots && i < record->type.file.constant_count; i++)
            if (cpool_pool_string(&record->type, i))
                visit(context, (cpool_string **)slot_of(&record->type, i));
}
