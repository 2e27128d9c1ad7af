/* The second half of loading: joins a class to its supertypes and judges them (JVMS 5.3.5). */
#include "constpool/load/record.h"

#include "classfile/base/array.h"
#include "constpool/resolve/access.h"
#include "constpool/resolve/lookup.h"

#include <cpool/attributes.h>
#include <cpool/descriptor.h>

/* An array's prerequisites are these, and then its component. */
static const char *const array_supertypes[] = {"java/lang/Cloneable", "java/io/Serializable",
                                               "java/lang/Object"};

enum {
    ARRAY_INTERFACE_COUNT = 2,
    ARRAY_COMPONENT_POSITION = 3
};

static bool is_array(const class_record *record)
{
    return !record->slots;
}

static uint16_t interface_count_of(const class_record *record)
{
    return is_array(record) ? ARRAY_INTERFACE_COUNT : record->type.file.interfaces.count;
}

static bool array_prerequisite(cpool_bytes array, size_t position, cpool_bytes *name)
{
    cpool_bytes component = cpool_bytes_slice(array, 1, array.size);

    if (position < ARRAY_COMPONENT_POSITION)
        *name = cpool_bytes_of(array_supertypes[position]);
    else
        *name = component.data[0] == '[' ? component : cpool_type_element_class(component);
    return position <= ARRAY_COMPONENT_POSITION && name->data;
}

bool cpool_prerequisite(const cpool_class *type, size_t position, cpool_bytes *name)
{
    const cpool_classfile *file = &type->file;

    if (is_array(record_of(type)))
        return array_prerequisite(type->name, position, name);
    if (position > file->interfaces.count)
        return false;
    unsigned index = position < file->interfaces.count ? cpool_index_at(file->interfaces, position)
                                                       : file->super_class;
    *name = cpool_constant_class_name(file, index);
    return position < file->interfaces.count || index != 0;
}

bool cpool_check_prerequisite(const class_record *record, size_t position,
                              const cpool_class *loaded, cpool_failure *failure)
{
    size_t interface_count = interface_count_of(record);
    bool is_interface = cpool_class_is_interface(loaded);

    if (position > interface_count || loaded->is_unseen ||
        is_interface == (position < interface_count))
        return true;
    return cpool_fail_class(failure, CPOOL_ERROR_INCOMPATIBLE_CLASS_CHANGE, loaded->name,
                            is_interface
                                ? "class %s has interface %s as super class"
                                : "class %s can not implement %s, because it is not an interface",
                            cpool_dotted(record->type.name).text, cpool_dotted(loaded->name).text);
}

/* NULL past the last. */
static cpool_class *loaded_prerequisite(const class_record *record, size_t position)
{
    cpool_bytes name;

    if (!cpool_prerequisite(&record->type, position, &name))
        return NULL;
    return cpool_map_find(&record->type.loader->records, name);
}

static bool attach_supertypes(class_record *record, cpool_arena *arena)
{
    cpool_class *type = &record->type;

    type->interface_count = interface_count_of(record);
    type->interfaces = cpool_arena_array(arena, type->interface_count, sizeof *type->interfaces);
    if (!type->interfaces)
        return false;
    for (size_t i = 0; i < type->interface_count; i++) {
        type->interfaces[i] = loaded_prerequisite(record, i);
        record->extends_unseen |= record_of(type->interfaces[i])->extends_unseen;
    }
    type->super = loaded_prerequisite(record, type->interface_count);
    if (type->super) {
        type->depth = type->super->depth + 1;
        record->extends_unseen |= record_of(type->super)->extends_unseen;
    }
    if (type->depth == 0 || type->depth % MEMO_SPACING != 0)
        return true;
    record->memo = cpool_arena_array(arena, MEMO_SIZE, sizeof *record->memo);
    return record->memo != NULL;
}

static void attach_component(class_record *record)
{
    cpool_class *type = &record->type;
    cpool_class *component = loaded_prerequisite(record, ARRAY_COMPONENT_POSITION);

    type->component =
        component ? component : cpool_primitive_class(type->loader, type->name.data[1]);
    type->flags =
        CPOOL_ACC_FINAL | CPOOL_ACC_ABSTRACT | (type->component->flags & CPOOL_ACC_PUBLIC);
    type->is_platform = type->component->is_platform;
    record->extends_unseen = false; /* The interfaces of arrays declare nothing. */
}

static bool mark(load_scratch *work, const cpool_class *type)
{
    uint32_t *slot = &work->marks[record_of(type)->id];
    bool is_new = *slot != work->stamp;

    *slot = work->stamp;
    return is_new;
}

/* Puts the unmarked part of `added` before the record's list, keeping its order. */
static bool prepend_unmarked(class_record *record, const cpool_interface_list *added,
                             load_scratch *work)
{
    const cpool_interface_list **end = &record->type.all_interfaces;

    if (work->marks[record_of(added->type)->id] == work->stamp)
        return true;
    for (; added; added = added->next) {
        if (!mark(work, added->type))
            continue;
        cpool_interface_list *node = cpool_arena_allocate(&work->arena, sizeof *node);
        if (!node)
            return false;
        *node = (cpool_interface_list){added->type, *end};
        *end = node;
        end = &node->next;
        record->interface_total++;
    }
    return true;
}

/* The list ends with the superclass's, if that has one, and else with the longest on offer. */
static void share_a_list(class_record *record)
{
    cpool_class *type = &record->type;

    type->all_interfaces = type->super ? type->super->all_interfaces : NULL;
    record->interface_total = type->super ? record_of(type->super)->interface_total : 0;
    if (type->all_interfaces)
        return;
    for (size_t i = 0; i < type->interface_count; i++) {
        const class_record *direct = record_of(type->interfaces[i]);

        if (direct->interface_total >= record->interface_total) {
            type->all_interfaces = &direct->with_itself;
            record->interface_total = direct->interface_total + 1;
        }
    }
}

static bool list_interfaces(class_record *record, load_scratch *work)
{
    cpool_class *type = &record->type;

    share_a_list(record);
    if (type->interface_count == 0 ||
        (type->interface_count == 1 && type->all_interfaces->type == type->interfaces[0]))
        return true;

    uint32_t *marks = grow_array(work->marks, &work->mark_capacity,
                                 atomic_load(&type->loader->record_count), sizeof *marks);
    if (!marks)
        return false;
    work->marks = marks;
    work->stamp++;
    for (const cpool_interface_list *node = type->all_interfaces; node; node = node->next)
        mark(work, node->type);
    for (size_t i = 0; i < type->interface_count; i++)
        if (!prepend_unmarked(record, &record_of(type->interfaces[i])->with_itself, work))
            return false;
    return true;
}

static bool is_permitted(const cpool_class *type, const cpool_class *supertype)
{
    cpool_indexes permitted = cpool_classfile_permitted_subclasses(&supertype->file);

    if (!permitted.data)
        return true;
    return type->is_platform == supertype->is_platform &&
           record_of(rights_of(type))->module == record_of(supertype)->module &&
           ((type->flags & CPOOL_ACC_PUBLIC) || cpool_same_package(type, supertype)) &&
           cpool_lists_class(&supertype->file, permitted, type->name);
}

static bool check_supertype(const cpool_class *type, const cpool_class *supertype,
                            cpool_failure *failure)
{
    bool is_interface = cpool_class_is_interface(supertype);
    const char *refusal = NULL;

    if (supertype->flags & CPOOL_ACC_FINAL)
        refusal = "inherit from final class";
    else if (!is_permitted(type, supertype))
        refusal = !is_interface                    ? "inherit from sealed class"
                  : cpool_class_is_interface(type) ? "extend sealed interface"
                                                   : "implement sealed interface";
    if (refusal)
        return cpool_fail_class(failure, CPOOL_ERROR_INCOMPATIBLE_CLASS_CHANGE, supertype->name,
                                "class %s cannot %s %s", cpool_dotted(type->name).text, refusal,
                                cpool_dotted(supertype->name).text);
    return cpool_check_supertype_access(type, supertype, failure);
}

static bool check_supertypes(class_record *record, cpool_failure *failure)
{
    const cpool_class *type = &record->type;

    /* HotSpot's order: the superclass, then the interfaces from last to first. */
    for (size_t i = type->interface_count + 1u; i-- > 0;) {
        const cpool_class *supertype =
            i < type->interface_count ? type->interfaces[i] : type->super;

        if (supertype && !check_supertype(type, supertype, failure)) {
            record->blamed = supertype->name;
            return false;
        }
    }
    return true;
}

static const class_record *finals_above(const cpool_class *type)
{
    return type->super ? record_of(type->super)->has_finals : NULL;
}

static bool check_override(const cpool_method *method, cpool_failure *failure)
{
    const cpool_class *type = method->owner;
    signature wanted = signature_of_member(method);

    for (const class_record *above = finals_above(type); above;
         above = finals_above(&above->type)) {
        const cpool_method *sealed = cpool_declared_method(&above->type, &wanted);

        if (sealed && (sealed->flags & CPOOL_ACC_FINAL) && is_inheritable(sealed) &&
            (is_public_or_protected(sealed) || cpool_same_package(type, sealed->owner)))
            return cpool_fail_member(
                failure, CPOOL_ERROR_INCOMPATIBLE_CLASS_CHANGE, sealed,
                "class %s overrides final method %s.%.*s%.*s", cpool_dotted(type->name).text,
                cpool_dotted(sealed->owner->name).text, CPOOL_BYTES_ARGS(wanted.name),
                CPOOL_BYTES_ARGS(wanted.descriptor));
    }
    return true;
}

static bool check_overrides(class_record *record, cpool_failure *failure)
{
    const cpool_class *type = &record->type;

    record->has_finals = finals_above(type);
    for (size_t i = 0; i < type->method_count; i++) {
        const cpool_method *method = &type->methods[i];

        if (!is_inheritable(method))
            continue;
        if (!type->is_platform && !check_override(method, failure))
            return false;
        if (method->flags & CPOOL_ACC_FINAL)
            record->has_finals = record;
    }
    return true;
}

bool cpool_derive_class(class_record *record, load_scratch *work, cpool_failure *failure)
{
    if (!attach_supertypes(record, &work->arena) || !list_interfaces(record, work))
        return cpool_fail_memory(failure);
    record->with_itself = (cpool_interface_list){&record->type, record->type.all_interfaces};
    if (is_array(record)) {
        attach_component(record);
        return true;
    }
    return (record->type.is_platform || check_supertypes(record, failure)) &&
           check_overrides(record, failure);
}
