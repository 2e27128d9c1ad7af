/* A class that cannot be loaded still has its file, and one of the JDK's has its outline. */
#include "constpool/load/gaps.h"

#include "constpool/classpath/modules.h"
#include "constpool/load/attempt.h"
#include "constpool/load/record.h"

#define OBJECT_NAME "java/lang/Object"

enum {
    MAX_DEPTH = 256 /* Such classes have not been checked for circularity. */
};

static const platform_gaps *gaps_of(const cpool_loader *loader)
{
    const cpool_platform *platform = loader->options.platform;

    return platform && platform->gaps.outline ? &platform->gaps : NULL;
}

static bool is_due_to_gap(const platform_gaps *gaps, const cpool_failure *failure)
{
    cpool_bytes super;

    return failure->cause == CPOOL_CAUSE_ABSENT_CLASS &&
           gaps->outline(gaps->context, failure->class_name, &super) != CPOOL_KIND_UNLOADABLE;
}

/* Absent for Object, and for an interface of the JDK. */
static cpool_bytes superclass_of(const cpool_loader *loader, cpool_bytes name)
{
    const platform_gaps *gaps = gaps_of(loader);
    const cpool_class *type = cpool_attempted_class(loader, name);
    cpool_bytes super;

    if (gaps && gaps->outline(gaps->context, name, &super) == CPOOL_KIND_CLASS)
        return super;
    return type && type->origin.container ? cpool_classfile_super_name(&type->file)
                                          : cpool_bytes_at(NULL, 0);
}

/* False if it would not load on a JDK either. `*stranded` is the class if only a gap stops it. */
static bool load_or_strand(cpool_loader *loader, cpool_bytes name, const cpool_class **stranded,
                           cpool_failure *failure)
{
    const platform_gaps *gaps = gaps_of(loader);

    *stranded = NULL;
    if (cpool_load_class(loader, name, failure))
        return true;
    if (!is_due_to_gap(gaps, failure))
        return false;
    if (!cpool_bytes_equal(name, failure->class_name)) {
        *stranded = cpool_attempted_class(loader, name);
        gaps->on_stranded(gaps->context, *stranded);
    }
    return true;
}

/* Loading stopped at the gap, so this takes up the superclasses and the interfaces that each names.
 */
static bool load_supertypes(cpool_loader *loader, const cpool_class *type, cpool_failure *failure)
{
    const cpool_class *interface;

    for (int depth = 0; type && depth < MAX_DEPTH; depth++) {
        const cpool_classfile *file = &type->file;
        for (size_t i = 0; i < file->interfaces.count; i++) {
            cpool_bytes name = cpool_constant_class_name(file, cpool_index_at(file->interfaces, i));
            if (!load_or_strand(loader, name, &interface, failure))
                return false;
        }
        if (!load_or_strand(loader, cpool_classfile_super_name(file), &type, failure))
            return false;
    }
    return true;
}

cpool_class_kind cpool_kind_despite_gaps(cpool_loader *loader, cpool_bytes name,
                                         cpool_failure *failure)
{
    const platform_gaps *gaps = gaps_of(loader);
    const cpool_class *stranded;
    cpool_bytes super;

    if (!gaps || !load_or_strand(loader, name, &stranded, failure))
        return CPOOL_KIND_UNLOADABLE;
    if (!stranded)
        return gaps->outline(gaps->context, name, &super);
    if (!load_supertypes(loader, stranded, failure))
        return CPOOL_KIND_UNLOADABLE;
    return cpool_class_is_interface(stranded) ? CPOOL_KIND_INTERFACE : CPOOL_KIND_CLASS;
}

/* Returns how many there are, from the class itself upwards. */
static size_t list_superclasses(const cpool_loader *loader, cpool_bytes name, cpool_bytes *line)
{
    size_t count = 0;

    for (; name.data && count < MAX_DEPTH; name = superclass_of(loader, name))
        line[count++] = name;
    return count;
}

cpool_bytes cpool_common_superclass_despite_gaps(const cpool_loader *loader, cpool_bytes first,
                                                 cpool_bytes second)
{
    cpool_bytes left[MAX_DEPTH], right[MAX_DEPTH];
    size_t left_count = list_superclasses(loader, first, left);
    size_t right_count = list_superclasses(loader, second, right);
    cpool_bytes common = cpool_bytes_of(OBJECT_NAME);

    while (left_count > 0 && right_count > 0 &&
           cpool_bytes_equal(left[--left_count], right[--right_count]))
        common = left[left_count];
    return common;
}
