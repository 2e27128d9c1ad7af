/* Keeping classes, and finding them and their members by name. */
#include "identity/program.h"

#include "classfile/base/lookup_order.h"
#include "classfile/base/text.h"
#include "support/memory.h"

#include <cpool/descriptor.h>
#include <stdlib.h>

enum {
    MOST_SUPERTYPES = 256 /* that one lookup visits, which ends a circular hierarchy */
};

typedef struct class_name {
    const class_list *copies, *subclasses;
} class_name;

void *record_if_any(const name_map *records, cpool_bytes key)
{
    cpool_bytes *entry = cpool_map_find(records, key);

    return entry ? entry + 1 : NULL;
}

void *record_for(name_map *records, cpool_bytes key, size_t size, cpool_arena *arena)
{
    char *record = record_if_any(records, key);

    if (record)
        return record;
    cpool_bytes *entry = must_exist(cpool_arena_array(arena, 1, sizeof *entry + size));
    *entry = cpool_bytes_at(must_exist(cpool_arena_copy(arena, key.data, key.size)), key.size);
    if (!cpool_map_add(records, entry, arena))
        out_of_memory();
    return entry + 1;
}

/* The versions of a class in a multi-release jar have one root, since any of them may be loaded. */
static cpool_bytes root_of(const char *location, cpool_bytes name)
{
    cpool_bytes root = cpool_bytes_of(location);
    size_t tail = name.size + strlen(".class");

    root.size -= tail < root.size ? tail : root.size;
    root.size = cpool_text_find(root, "META-INF/versions/");
    return root;
}

static cpool_bytes moved_to(const uint8_t *copy, const cpool_classfile *file, cpool_bytes part)
{
    return cpool_bytes_at(part.data ? copy + (part.data - file->bytes.data) : copy, part.size);
}

program_class *class_keep(const cpool_classfile *file, const char *location)
{
    size_t location_size = strlen(location) + 1;
    program_class *kept = must_allocate(sizeof *kept + location_size + file->bytes.size);
    char *place = memcpy(kept + 1, location, location_size);
    const uint8_t *copy = memcpy(place + location_size, file->bytes.data, file->bytes.size);

    *kept = (program_class){.location = place,
                            .bytes = moved_to(copy, file, file->bytes),
                            .name = moved_to(copy, file, cpool_classfile_name(file)),
                            .super_name = moved_to(copy, file, cpool_classfile_super_name(file)),
                            .root = root_of(place, cpool_classfile_name(file))};
    return kept;
}

void class_free(program_class *kept)
{
    if (kept)
        free(kept->sites);
    free(kept);
}

void class_attach(program_class *subject, const cpool_classfile *file, cpool_arena *arena)
{
    size_t count = (size_t)file->field_count + file->method_count;

    subject->file = file;
    subject->fields = must_exist(cpool_arena_allocate(arena, count * sizeof(program_member)));
    subject->methods = subject->fields + file->field_count;
    for (size_t i = 0; i < file->field_count; i++)
        subject->fields[i] = (program_member){subject, &file->fields[i], .is_method = false};
    for (size_t i = 0; i < file->method_count; i++)
        subject->methods[i] = (program_member){subject, &file->methods[i], .is_method = true};
}

program_class *class_open(program *classes, program_class *subject)
{
    if (subject->file)
        return subject;
    cpool_classfile *file = must_exist(cpool_arena_allocate(&classes->arena, sizeof *file));

    /* These bytes have been parsed before. */
    if (!cpool_classfile_parse(file, subject->bytes, &classes->arena, NULL))
        out_of_memory();
    class_attach(subject, file, &classes->arena);
    return subject;
}

static void prepend(program *classes, const class_list **list, program_class *item)
{
    class_list *first = must_exist(cpool_arena_allocate(&classes->arena, sizeof *first));

    *first = (class_list){item, *list};
    *list = first;
}

void program_include(program *classes, program_class *added)
{
    cpool_arena *arena = &classes->arena;
    class_name *own = record_for(&classes->names, added->name, sizeof *own, arena);
    class_name *super = record_for(&classes->names, added->super_name, sizeof *super, arena);

    added->package = record_for(&classes->packages, cpool_class_name_package(added->name),
                                sizeof *added->package, arena);
    prepend(classes, &own->copies, added);
    prepend(classes, &super->subclasses, added);
    prepend(classes, &added->alone.classes, added);
    prepend(classes, &added->package->scope.classes, added);
    prepend(classes, &classes->all.classes, added);
}

void program_free(program *classes)
{
    cpool_arena_free(&classes->arena);
}

bool program_has(const program *classes, cpool_bytes name)
{
    const class_name *known = record_if_any(&classes->names, name);

    return known && known->copies;
}

program_class *program_find(program *classes, const program_class *referrer, cpool_bytes name)
{
    const class_name *known = record_if_any(&classes->names, name);
    program_class *beside = NULL;

    if (!known || !known->copies)
        return NULL;
    if (!known->copies->next)
        return class_open(classes, known->copies->item);
    for (const class_list *copy = known->copies; copy; copy = copy->next) {
        if (copy->item == referrer)
            return copy->item;
    }
    for (const class_list *copy = known->copies; copy; copy = copy->next) {
        if (!cpool_bytes_equal(copy->item->root, referrer->root))
            continue;
        if (beside)
            return NULL;
        beside = copy->item;
    }
    return beside ? class_open(classes, beside) : NULL;
}

const class_list *program_subclasses(const program *classes, cpool_bytes name)
{
    const class_name *known = record_if_any(&classes->names, name);

    return known ? known->subclasses : NULL;
}

cpool_bytes supertype_name(const program_class *subject, size_t position)
{
    const cpool_classfile *file = subject->file;

    return position == 0
               ? subject->super_name
               : cpool_constant_class_name(file, cpool_index_at(file->interfaces, position - 1));
}

static program_member *declared_member(program *classes, program_class *owner,
                                       const cpool_member_ref *ref)
{
    size_t count = (size_t)owner->file->field_count + owner->file->method_count;
    uint64_t hash;
    cpool_bytes key = cpool_bytes_at(&hash, sizeof hash);

    for (size_t i = owner->members.count == 0 ? 0 : count; i < count; i++) {
        program_member *member = &owner->fields[i];

        hash = signature_hash(name_of(member), descriptor_of(member));
        *(void **)record_for(&owner->members, key, sizeof(void *), &classes->arena) = member;
    }
    hash = signature_hash(ref->name, ref->descriptor);
    program_member **found = (program_member **)record_if_any(&owner->members, key);
    return found && (*found)->is_method == (ref->tag != CPOOL_TAG_FIELDREF) ? *found : NULL;
}

/* A method is sought in superclasses only: which default method is selected stays uncertain. */
static program_member *look_from(program *classes, program_class *start,
                                 const cpool_member_ref *ref, unsigned *visits)
{
    program_member *found = declared_member(classes, start, ref);
    size_t count = ref->tag == CPOOL_TAG_FIELDREF ? start->file->interfaces.count + 1U : 1;

    for (size_t step = 0; !found && step < count && ++*visits < MOST_SUPERTYPES; step++) {
        cpool_bytes name = supertype_name(start, supertype_at_step(ref->tag, step, count));
        program_class *super = program_find(classes, start, name);

        found = super ? look_from(classes, super, ref, visits) : NULL;
    }
    return found;
}

program_member *program_lookup(program *classes, program_class *start, const cpool_member_ref *ref)
{
    unsigned visits = 0;

    return start ? look_from(classes, class_open(classes, start), ref, &visits) : NULL;
}

program_member *program_resolve(program *classes, program_class *referrer, unsigned constant)
{
    cpool_member_ref ref;

    if (!cpool_constant_member_ref(referrer->file, constant, &ref))
        return NULL;
    return program_lookup(classes, program_find(classes, referrer, ref.class_name), &ref);
}
