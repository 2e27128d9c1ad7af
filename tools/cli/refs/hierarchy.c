/* The supertypes of every class that a scan meets. Equal copies in a row share one outline. */
#include "cli/refs/hierarchy.h"

#include "classfile/code/instruction.h"
#include "cli/output.h"
#include "support/map.h"
#include "support/memory.h"
#include <cpool/attributes.h>
#include <cpool/bytecode.h>
#include <pthread.h>
#include <stdlib.h>

/* Members can share one long descriptor. A class whose outline passes this counts as absent. */
enum {
    MAX_OUTLINE_SIZE = 16 << 20
};

/* The bits of the byte that an outline's member starts with, and that follows its name. */
enum {
    MARK_FLAGS = CPOOL_ACC_PUBLIC | CPOOL_ACC_PRIVATE | CPOOL_ACC_STATIC,
    MARK_FINAL = 0x04,
    MARK_IN_INTERFACE = 0x10,
    MARK_VIRTUAL = 0x20,
    MARK_OTHER = 0x40
};

/* Where the copies of one name lie, once the hierarchy is sealed. */
typedef struct name_range {
    const struct kept_outline *latest;
    size_t start;
    size_t count;
} name_range;

typedef struct kept_outline {
    outline outline;
    name_range *range; /* NULL if the scan did not meet it */
    size_t size;
    char text[];
} kept_outline;

typedef struct hierarchy_entry {
    const outline *outline;
    const char *folder;
    size_t number;
} hierarchy_entry;

struct hierarchy {
    const target_list *targets;
    cpool_loader *loader;
    hierarchy_entry *copies; /* in the order of the scan */
    size_t copy_count;
    size_t copy_capacity;
    const hierarchy_entry **by_name; /* once sealed: in ranges, each in that order */
    map folders;                     /* each holds its key as a string */

    pthread_mutex_t lock; /* guards the rest */
    cpool_arena outlines;
    size_t outline_count;
    map ranges; /* name_range, by name */
    sieve_scratch scratch;
    map loaded;    /* by name, a pointer to an outline or NULL */
    char **damage; /* a message for each class that the loader could not read */
    size_t damage_count;
    size_t damage_capacity;
};

static const char *after(const char *string)
{
    return string + strlen(string) + 1;
}

bool outline_next_member(const char **rest, outline_member *member)
{
    if (!**rest)
        return false;
    member->flags = (unsigned)**rest & MARK_FLAGS;
    member->is_in_interface = **rest & MARK_IN_INTERFACE;
    member->is_virtual = **rest & MARK_VIRTUAL;
    member->name = *rest + 1;
    member->descriptor = after(member->name);
    member->bridged = after(member->descriptor);
    *rest = after(member->bridged);
    return true;
}

static void add_string(buffer *text, cpool_bytes string)
{
    if (string.size > 0 && text->size <= MAX_OUTLINE_SIZE)
        buffer_add(text, string.data, strnlen((const char *)string.data, string.size));
    buffer_add_char(text, '\0');
}

static void add_supertype(buffer *text, cpool_bytes name)
{
    if (name.size > 0 && name.data[0] != '\0')
        add_string(text, name);
}

static cpool_bytes bridged_descriptor(const cpool_classfile *file, const cpool_member *method)
{
    cpool_instruction instruction;
    cpool_member_ref callee;
    cpool_code code;

    if (!(method->access_flags & CPOOL_ACC_BRIDGE) || !cpool_member_code(file, method, &code))
        return (cpool_bytes){0};
    for (size_t pc = 0; cpool_instruction_next_with_constant(code.bytecode, &pc, &instruction);) {
        if (cpool_constant_member_ref(file, instruction.constant, &callee) &&
            cpool_bytes_equal(callee.name, cpool_member_name(file, method)))
            return callee.descriptor;
    }
    return (cpool_bytes){0};
}

static bool is_of_interest(const target_list *targets, cpool_bytes name, sieve_scratch *scratch)
{
    group_cursor groups = groups_named(targets, name, scratch);

    for (const target_group *group; (group = next_group(&groups));) {
        if (group->through_subtypes)
            return true;
    }
    return false;
}

static void add_members(buffer *text, const target_list *targets, const cpool_classfile *file,
                        bool methods, sieve_scratch *scratch)
{
    for (size_t i = 0; i < (methods ? file->method_count : file->field_count); i++) {
        const cpool_member *member = methods ? &file->methods[i] : &file->fields[i];
        bool is_virtual =
            methods && !(member->access_flags & (CPOOL_ACC_STATIC | CPOOL_ACC_PRIVATE));

        if (!is_of_interest(targets, cpool_member_name(file, member), scratch))
            continue;
        buffer_add_char(text,
                        (char)((is_virtual ? MARK_VIRTUAL : MARK_OTHER) |
                               (file->access_flags & CPOOL_ACC_INTERFACE ? MARK_IN_INTERFACE : 0) |
                               (member->access_flags & MARK_FLAGS)));
        add_string(text, cpool_member_name(file, member));
        add_string(text, cpool_member_descriptor(file, member));
        add_string(text, is_virtual ? bridged_descriptor(file, member) : (cpool_bytes){0});
    }
}

/* Without `targets`, no member is of interest. */
static bool write_outline(buffer *text, const target_list *targets, const cpool_classfile *file,
                          sieve_scratch *scratch)
{
    add_string(text, cpool_classfile_name(file));
    buffer_add_char(text,
                    (char)((file->access_flags & CPOOL_ACC_INTERFACE ? MARK_IN_INTERFACE : 0) |
                           (file->access_flags & CPOOL_ACC_FINAL ? MARK_FINAL : 0)));
    add_supertype(text, cpool_classfile_super_name(file));
    for (size_t i = 0; i < file->interfaces.count; i++)
        add_supertype(text, cpool_constant_class_name(file, cpool_index_at(file->interfaces, i)));
    buffer_add_char(text, '\0');
    if (targets) {
        add_members(text, targets, file, false, scratch);
        add_members(text, targets, file, true, scratch);
    }
    return text->size <= MAX_OUTLINE_SIZE;
}

/* The lock is held for these two. */
static const kept_outline *keep_outline(hierarchy *classes, cpool_bytes text, name_range *range)
{
    kept_outline *kept =
        must_exist(cpool_arena_allocate(&classes->outlines, sizeof *kept + text.size + 1));
    outline *shape = &kept->outline;

    kept->range = range;
    kept->size = text.size;
    kept->text[text.size] = '\0';
    shape->id = classes->outline_count++;
    shape->name = memcpy(kept->text, text.data, text.size);
    const char *mark = after(shape->name);
    shape->flags = (*mark & MARK_FINAL ? CPOOL_ACC_FINAL : 0U) |
                   (*mark & MARK_IN_INTERFACE ? CPOOL_ACC_INTERFACE : 0U);
    shape->supertypes = shape->members = mark + 1;
    while (*shape->members)
        shape->members = after(shape->members);
    shape->members++;
    return kept;
}

/* An outline's text starts with its name. */
static const outline *keep_scanned(hierarchy *classes, cpool_bytes text)
{
    cpool_bytes name = cpool_bytes_of((const char *)text.data);
    name_range *range = map_find(&classes->ranges, name);

    if (!range)
        range = map_add(&classes->ranges, name, sizeof *range);
    if (!range->latest ||
        !cpool_bytes_equal(cpool_bytes_at(range->latest->text, range->latest->size), text))
        range->latest = keep_outline(classes, text, range);
    return &range->latest->outline;
}

hierarchy *hierarchy_new(const target_list *targets, const environment *world)
{
    hierarchy *classes = must_allocate(sizeof *classes);
    cpool_loader_options options = {.platform = world->platform, .classpath = world->classpath};

    *classes = (hierarchy){.targets = targets, .loader = must_exist(cpool_loader_new(&options))};
    if (pthread_mutex_init(&classes->lock, NULL) != 0)
        out_of_memory();
    return classes;
}

const outline *hierarchy_outline(hierarchy *classes, const cpool_classfile *file,
                                 bool may_be_target, sieve_scratch *scratch)
{
    const outline *shape = NULL;
    buffer text = {0};

    if (write_outline(&text, may_be_target ? classes->targets : NULL, file, scratch)) {
        pthread_mutex_lock(&classes->lock);
        shape = keep_scanned(classes, buffer_bytes(&text));
        pthread_mutex_unlock(&classes->lock);
    }
    buffer_free(&text);
    return shape;
}

static const char *keep_folder(hierarchy *classes, cpool_bytes folder)
{
    size_t count = classes->copy_count;

    if (count > 0 && cpool_bytes_is(folder, classes->copies[count - 1].folder))
        return classes->copies[count - 1].folder;
    const char *kept = map_find(&classes->folders, folder);
    return kept ? kept
                : memcpy(map_add(&classes->folders, folder, folder.size + 1), folder.data,
                         folder.size);
}

void hierarchy_add(hierarchy *classes, const outline *shape, size_t number, cpool_bytes folder)
{
    hierarchy_entry copy = {shape, keep_folder(classes, folder), number};

    ARRAY_PUSH(classes->copies, classes->copy_count, classes->copy_capacity, copy);
}

static name_range *range_of(const hierarchy_entry *copy)
{
    return ((const kept_outline *)copy->outline)->range;
}

/* A counting sort. Each range is filled from its end. */
void hierarchy_seal(hierarchy *classes)
{
    size_t end = 0;

    for (size_t i = 0; i < classes->copy_count; i++)
        range_of(&classes->copies[i])->count++;
    for (size_t i = 0; i < classes->ranges.count; i++) {
        name_range *range = classes->ranges.records[i];

        end += range->count;
        range->start = end;
    }
    classes->by_name = must_allocate_zeroed(end, ITEM_SIZE(classes->by_name));
    for (size_t i = classes->copy_count; i-- > 0;)
        classes->by_name[--range_of(&classes->copies[i])->start] = &classes->copies[i];
}

/* How many leading folders and archives the two have in common. */
static size_t nearness(const char *folder, const char *location)
{
    size_t shared = 0;

    for (; *folder && *folder == *location; folder++, location++)
        shared += *folder == '/';
    return shared;
}

/* A scan goes depth first, so the nearest copy is the last before the referrer or the next. */
static const outline *find_scanned(const hierarchy *classes, const char *name,
                                   const scanned_class *referrer)
{
    const name_range *range = map_find(&classes->ranges, cpool_bytes_of(name));
    size_t low = 0;

    if (!range)
        return NULL;
    const hierarchy_entry **copies = classes->by_name + range->start;
    for (size_t high = range->count; low < high;) {
        size_t middle = low + (high - low) / 2;

        if (copies[middle]->number <= referrer->number)
            low = middle + 1;
        else
            high = middle;
    }
    const hierarchy_entry *before = low > 0 ? copies[low - 1] : NULL;
    const hierarchy_entry *next = low < range->count ? copies[low] : NULL;
    if (next && (!before || nearness(next->folder, referrer->location) >
                                nearness(before->folder, referrer->location)))
        return next->outline;
    return before ? before->outline : NULL;
}

static const outline *load_outline(hierarchy *classes, const char *name)
{
    cpool_failure failure;
    const cpool_classfile *file =
        cpool_loader_find_file(classes->loader, cpool_bytes_of(name), &failure);
    const outline *shape = NULL;
    buffer text = {0};

    if (file && write_outline(&text, classes->targets, file, &classes->scratch)) {
        shape = &keep_outline(classes, buffer_bytes(&text), NULL)->outline;
    } else if (!file && !cpool_error_java_name(failure.error.kind)) {
        buffer_printf(&text, "%s: %s", name, failure.error.message);
        ARRAY_PUSH(classes->damage, classes->damage_count, classes->damage_capacity,
                   buffer_take(&text));
    }
    buffer_free(&text);
    return shape;
}

static const outline *find_loaded(hierarchy *classes, const char *name)
{
    pthread_mutex_lock(&classes->lock);
    const outline **known = map_find(&classes->loaded, cpool_bytes_of(name));
    if (!known) {
        known = map_add(&classes->loaded, cpool_bytes_of(name), sizeof(const outline *));
        *known = load_outline(classes, name);
    }
    pthread_mutex_unlock(&classes->lock);
    return *known;
}

const outline *hierarchy_find(hierarchy *classes, const char *name, const scanned_class *referrer)
{
    const outline *scanned = find_scanned(classes, name, referrer);

    return scanned ? scanned : find_loaded(classes, name);
}

void hierarchy_each_name(const hierarchy *classes, void (*visit)(void *context, cpool_bytes name),
                         void *context)
{
    for (size_t i = 0; i < classes->ranges.count; i++) {
        const name_range *range = classes->ranges.records[i];

        visit(context, cpool_bytes_of(range->latest->outline.name));
    }
}

static int compare_messages(const void *left, const void *right)
{
    return strcmp(*(char *const *)left, *(char *const *)right);
}

size_t hierarchy_report_unreadable(const hierarchy *classes)
{
    /* The threads met them in no fixed order. */
    if (classes->damage_count > 0)
        qsort(classes->damage, classes->damage_count, sizeof(char *), compare_messages);
    for (size_t i = 0; i < classes->damage_count; i++)
        diagnose("%s", classes->damage[i]);
    return classes->damage_count;
}

void hierarchy_free(hierarchy *classes)
{
    for (size_t i = 0; i < classes->damage_count; i++)
        free(classes->damage[i]);
    free(classes->damage);
    cpool_arena_free(&classes->outlines);
    map_free(&classes->folders);
    map_free(&classes->ranges);
    sieve_scratch_release(&classes->scratch);
    map_free(&classes->loaded);
    cpool_loader_free(classes->loader);
    pthread_mutex_destroy(&classes->lock);
    free(classes->copies);
    free(classes->by_name);
    free(classes);
}
