/* Notes how each copy differs, so that a problem need not be tried against all of them. */
#include "constpool/linkage/copies.h"

typedef struct gain {
    cpool_bytes key;
    uint64_t hash;
    const root_list *copies;
    root_list *last;
} gain;

typedef struct comparison {
    const cpool_class *type;
    other_copies *copies;
    root_list *last, *last_with_other_supertypes;
    cpool_arena *arena;
    cpool_arena scratch;
    cpool_reader *readers[2]; /* For the taken copy, and for the others. */
    cpool_bytes taken;        /* Absent if it cannot be read. */
} comparison;

/* Every function here that gives a bool fails only if memory runs out. */

static bool append(const root_list **list, root_list **last, const class_root *root,
                   cpool_arena *arena)
{
    root_list *added = cpool_arena_allocate(arena, sizeof *added);

    if (!added)
        return false;
    *added = (root_list){root, NULL};
    if (*last)
        (*last)->next = added;
    else
        *list = added;
    *last = added;
    return true;
}

static uint64_t hash_member(cpool_bytes name, cpool_bytes descriptor)
{
    return cpool_hash_name(name, cpool_hash_name(descriptor, 0));
}

static bool note_gain(comparison *job, const class_root *root, uint64_t hash)
{
    gain *known = cpool_map_find(&job->copies->gains, cpool_bytes_at(&hash, sizeof hash));

    if (!known) {
        if (!(known = cpool_arena_allocate(job->arena, sizeof *known)))
            return false;
        *known = (gain){.key = cpool_bytes_at(&known->hash, sizeof hash), .hash = hash};
        if (!cpool_map_add(&job->copies->gains, known, job->arena))
            return false;
    }
    return append(&known->copies, &known->last, root, job->arena);
}

static bool note_gains(comparison *job, const class_root *root, const cpool_classfile *file,
                       bool of_methods)
{
    const cpool_member *members = of_methods ? file->methods : file->fields;

    for (size_t i = 0; i < (of_methods ? file->method_count : file->field_count); i++) {
        cpool_bytes name = cpool_constant_utf8(file, members[i].name_index);
        cpool_bytes descriptor = cpool_constant_utf8(file, members[i].descriptor_index);
        bool is_shared = of_methods ? cpool_class_declared_method(job->type, name, descriptor)
                                    : cpool_class_declared_field(job->type, name, descriptor);

        if (!is_shared && !note_gain(job, root, hash_member(name, descriptor)))
            return false;
    }
    return true;
}

static bool name_one_class(const cpool_classfile *one, unsigned in_one,
                           const cpool_classfile *other, unsigned in_other)
{
    return cpool_bytes_equal(cpool_constant_class_name(one, in_one),
                             cpool_constant_class_name(other, in_other));
}

static bool have_same_supertypes(const cpool_classfile *one, const cpool_classfile *other)
{
    bool are_same = one->interfaces.count == other->interfaces.count &&
                    name_one_class(one, one->super_class, other, other->super_class);

    for (size_t i = 0; are_same && i < one->interfaces.count; i++)
        are_same = name_one_class(one, cpool_index_at(one->interfaces, i), other,
                                  cpool_index_at(other->interfaces, i));
    return are_same;
}

static bool note_difference(comparison *job, const class_root *root, cpool_bytes bytes)
{
    other_copies *copies = job->copies;
    cpool_classfile file;
    cpool_error error;

    if (!append(&copies->all, &job->last, root, job->arena) ||
        !cpool_map_add_name(&copies->positions,
                            cpool_bytes_at(&root->position, sizeof root->position), job->arena))
        return false;
    if (cpool_class_has_failed(job->type))
        return true;
    cpool_arena_reset(&job->scratch);
    bool is_parsed = cpool_classfile_parse(&file, bytes, &job->scratch, &error);
    if (is_parsed && have_same_supertypes(&file, &job->type->file))
        return note_gains(job, root, &file, true) && note_gains(job, root, &file, false);
    return (is_parsed || error.kind != CPOOL_ERROR_OUT_OF_MEMORY) &&
           append(&copies->with_other_supertypes, &job->last_with_other_supertypes, root,
                  job->arena);
}

/* `*bytes` is absent if the copy cannot be read. */
static bool read_copy(const cpool_origin *copy, cpool_reader *reader, cpool_bytes *bytes)
{
    cpool_error error;

    if (cpool_container_read(copy->container, &copy->entry, reader, bytes, &error))
        return true;
    *bytes = (cpool_bytes){0};
    return error.kind != CPOOL_ERROR_OUT_OF_MEMORY;
}

/* A loader need not keep the whole of a file, so it is read again. */
static bool read_taken(comparison *job)
{
    return (job->readers[0] = cpool_reader_new()) && (job->readers[1] = cpool_reader_new()) &&
           (!job->type->origin.container ||
            read_copy(&job->type->origin, job->readers[0], &job->taken));
}

static bool compare_copies(comparison *job, const cpool_loader_options *options)
{
    class_search search = {.name = job->type->name, .application = options->application};
    cpool_bytes bytes;

    while (cpool_search_next(options->classpath, &search, job->arena)) {
        if (!search.root)
            return true;
        if (search.origin.container == job->type->origin.container)
            continue;
        if ((!job->readers[0] && !read_taken(job)) ||
            !read_copy(&search.origin, job->readers[1], &bytes) ||
            (bytes.data && !cpool_bytes_equal(bytes, job->taken) &&
             !note_difference(job, search.root, bytes)))
            break;
    }
    return false;
}

const other_copies *cpool_other_copies(cpool_linkage *linkage, const cpool_class *type)
{
    static const other_copies none;
    const other_copies *known =
        type->is_platform ? &none : cpool_map_find(&linkage->other_copies, type->name);

    if (known)
        return known;
    comparison job = {.type = type, .arena = &linkage->arena};
    if (!(job.copies = cpool_arena_array(job.arena, 1, sizeof *job.copies)))
        return NULL;
    job.copies->name = type->name;
    bool ok = compare_copies(&job, linkage->options) &&
              cpool_map_add(&linkage->other_copies, job.copies, job.arena);
    cpool_arena_free(&job.scratch);
    cpool_reader_free(job.readers[0]);
    cpool_reader_free(job.readers[1]);
    return ok ? job.copies : NULL;
}

bool cpool_has_copy_in(const other_copies *copies, const class_root *root)
{
    return cpool_map_find(&copies->positions,
                          cpool_bytes_at(&root->position, sizeof root->position)) != NULL;
}

const root_list *cpool_copies_declaring(const other_copies *copies, cpool_bytes name,
                                        cpool_bytes descriptor)
{
    uint64_t hash = hash_member(name, descriptor);
    const gain *known = cpool_map_find(&copies->gains, cpool_bytes_at(&hash, sizeof hash));

    return known ? known->copies : NULL;
}

bool cpool_hash_copy(const cpool_origin *copy, cpool_reader *reader, uint64_t *hash)
{
    cpool_bytes bytes;
    bool ok = read_copy(copy, reader, &bytes);

    *hash = bytes.data ? cpool_hash_name(bytes, 0) | 1 : 0;
    return ok;
}
