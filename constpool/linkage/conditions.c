/* Spring's @ConditionalOnClass: it reads the annotation from the class file, and loads nothing if a
 * class is absent. */
#include "constpool/linkage/sites.h"

#include "constpool/classpath/names.h"
#include "constpool/load/attempt.h"

#include <cpool/descriptor.h>

#define ANNOTATION "/ConditionalOnClass;"

enum {
    DEEPEST_NESTING = 8
};

typedef enum condition {
    NOT_LOOKED_AT,
    UNCONDITIONAL,
    MAY_DIFFER_BY_METHOD,
    SWITCHED_OFF
} condition;

typedef struct condition_search {
    cpool_loader *loader;
    const cpool_classfile *file;
    const cpool_member *member; /* NULL for the class itself. */
    cpool_arena arena;
    bool is_absent;
    bool is_out_of_memory;
} condition_search;

/* A value is a class's descriptor or its name. */
static void visit_value(void *context, const cpool_annotation_string *value)
{
    condition_search *search = context;
    cpool_bytes text = cpool_constant_utf8(search->file, value->index);

    if (value->member != search->member || !cpool_bytes_ends_with(value->annotation, ANNOTATION) ||
        cpool_bytes_equal(text, value->annotation))
        return;
    cpool_bytes name = cpool_type_element_class(text);
    if (!name.data)
        name = cpool_name_of_dotted(text, &search->arena);
    const cpool_class *type = name.data ? cpool_attempt_class(search->loader, name) : NULL;
    search->is_out_of_memory |= !type;
    search->is_absent |= type && cpool_class_has_failed(type);
}

static bool needs_absent_class(const cpool_class *type, const cpool_member *member,
                               bool *is_out_of_memory)
{
    condition_search search = {type->loader, &type->file, member, .is_absent = false};

    *is_out_of_memory |=
        !cpool_classfile_annotation_types(&type->file, visit_value, &search, NULL) ||
        !cpool_classfile_annotation_strings(&type->file, visit_value, &search, NULL) ||
        search.is_out_of_memory;
    cpool_arena_free(&search.arena);
    return search.is_absent;
}

static bool mentions_annotation(const cpool_classfile *file)
{
    for (unsigned i = 1; i < file->constant_count; i++)
        if (cpool_bytes_ends_with(cpool_constant_utf8(file, i), ANNOTATION))
            return true;
    return false;
}

/* The class in which another is declared, or NULL. */
static const cpool_class *outer_class(const cpool_class *type, bool *is_out_of_memory)
{
    cpool_inner_class inner;
    cpool_enclosing_method enclosing;
    unsigned index = cpool_classfile_enclosing_method(&type->file, &enclosing)
                         ? enclosing.class_index
                     : cpool_classfile_inner_class(&type->file, &inner) ? inner.outer_class
                                                                        : 0;
    const cpool_class *outer =
        index != 0
            ? cpool_attempt_class(type->loader, cpool_constant_class_name(&type->file, index))
            : NULL;

    *is_out_of_memory |= index != 0 && !outer;
    return outer;
}

static condition condition_of(const cpool_class *type, bool *is_out_of_memory)
{
    condition found = UNCONDITIONAL;

    for (unsigned depth = 0; type && cpool_class_has_pool(type) && depth < DEEPEST_NESTING;
         depth++) {
        if (mentions_annotation(&type->file)) {
            if (needs_absent_class(type, NULL, is_out_of_memory))
                return SWITCHED_OFF;
            found = depth == 0 ? MAY_DIFFER_BY_METHOD : found;
        }
        type = outer_class(type, is_out_of_memory);
    }
    return found;
}

bool cpool_is_switched_off(notebook *book, const cpool_class *type, const cpool_method *method,
                           bool *is_out_of_memory)
{
    class_notes *notes = cpool_notes_on(book, type);

    *is_out_of_memory |= !notes;
    if (!notes)
        return false;
    condition known = atomic_load_explicit(&notes->condition, memory_order_relaxed);
    if (known == NOT_LOOKED_AT) {
        known = condition_of(type, is_out_of_memory);
        atomic_store_explicit(&notes->condition, (uint8_t)known, memory_order_relaxed);
    }
    return known == SWITCHED_OFF || (known == MAY_DIFFER_BY_METHOD && method &&
                                     needs_absent_class(type, method->member, is_out_of_memory));
}
