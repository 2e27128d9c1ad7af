/* Reads both inputs of `diff`, and tells what lies outside them. */
#include "cli/diff/inventory.h"

#include "cli/diff/idioms.h"
#include "cli/output.h"
#include "cli/scan/scan.h"
#include "support/memory.h"
#include <cpool/descriptor.h>
#include <cpool/walk.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>

#define OBJECT "java/lang/Object"
#define VERSIONS "META-INF/versions/"

enum {
    MAX_SUPERTYPES = 256 /* past these, as in a circle, a member counts as outside */
};

enum {
    HUGE_PAGE_SIZE = 2 << 20,
    ROOM_SIZE = 8 * HUGE_PAGE_SIZE
};

typedef struct thread_store {
    cpool_arena *arena; /* the inventory's */
    uint8_t *room;
    size_t room_size;
} thread_store;

static void add_to_map(name_map *map, void *item, cpool_arena *arena)
{
    if (!cpool_map_add(map, item, arena))
        out_of_memory();
}

static cpool_arena *thread_arena(inventory *all, thread_store *store)
{
    if (!store->arena) {
        store->arena = must_allocate_zeroed(1, sizeof *store->arena);
        pthread_mutex_lock(&all->lock);
        ARRAY_PUSH(all->thread_arenas, all->arena_count, all->arena_capacity, store->arena);
        pthread_mutex_unlock(&all->lock);
    }
    return store->arena;
}

/* Faulting small pages in would cost a third as much as inflating what they hold. */
static cpool_bytes keep_bytes(thread_store *store, cpool_bytes bytes)
{
    if (!store->room || bytes.size > store->room_size) {
        size_t size = bytes.size > ROOM_SIZE ? bytes.size : ROOM_SIZE;
        uint8_t *block = must_exist(cpool_arena_allocate(store->arena, size + HUGE_PAGE_SIZE));

        store->room = block + (HUGE_PAGE_SIZE - (uintptr_t)block % HUGE_PAGE_SIZE);
        store->room_size = size;
#ifdef MADV_HUGEPAGE
        madvise(store->room, size, MADV_HUGEPAGE);
#endif
    }
    uint8_t *copy = store->room;
    if (bytes.size > 0)
        memcpy(copy, bytes.data, bytes.size);
    store->room += bytes.size;
    store->room_size -= bytes.size;
    return cpool_bytes_at(copy, bytes.size);
}

static stored_class *store_class(scanned_class *subject, uint64_t hash, cpool_arena *arena)
{
    stored_class *stored = must_exist(cpool_arena_array(arena, 1, sizeof *stored));
    cpool_bytes bytes = keep_bytes(subject->state, subject->bytes);
    cpool_error error;

    stored->hash = hash;
    stored->key = cpool_bytes_at(&stored->hash, sizeof hash);
    if (!cpool_classfile_parse(&stored->file, bytes, arena, &error)) {
        scan_fail_with(subject, &error);
        return NULL;
    }
    stored->role = cpool_classfile_name(&stored->file);
    if (!stored->role.data) {
        scan_fail(subject, "this_class is #%u, which names no class", stored->file.this_class);
        return NULL;
    }
    stored->is_numbered = is_numbered_class(&stored->file);
    stored->is_scaffold = stored->is_numbered && is_scaffold_class(&stored->file);
    if (stored->is_numbered)
        stored->role = without_numbers(stored->role, arena);
    return stored;
}

static unsigned release_of(const char *path)
{
    const char *entry = strrchr(path, '!');
    const char *folder = strstr(entry && entry[1] == '/' ? entry : path, VERSIONS);

    return folder ? (unsigned)strtoul(folder + strlen(VERSIONS), NULL, 10) : 0;
}

static void visit_class(void *context, scanned_class *subject)
{
    inventory *all = context;
    input_classes *input = &all->inputs[all->reading];
    cpool_arena *arena = thread_arena(all, subject->state);
    uint64_t hash = cpool_hash_name(subject->bytes, 0);
    stored_class *stored = cpool_map_find(&all->by_bytes, cpool_bytes_at(&hash, sizeof hash));

    if (!stored || !cpool_bytes_equal(stored->file.bytes, subject->bytes))
        stored = store_class(subject, hash, arena);
    if (!stored)
        return;
    size_t size = strlen(subject->location), prefix = strlen(input->path);
    char *location = must_exist(cpool_arena_copy(arena, subject->location, size));
    class_copy *copy = must_exist(cpool_arena_allocate(arena, sizeof *copy));
    const char *inner_path = location + (prefix < size ? prefix : size);
    *copy = (class_copy){cpool_classfile_name(&stored->file),
                         stored,
                         location,
                         inner_path + strspn(inner_path, "!/"),
                         subject->number,
                         release_of(inner_path),
                         .side = all->reading};

    pthread_mutex_lock(&all->lock);
    const stored_class *known = cpool_map_find(&all->by_bytes, stored->key);
    if (!known)
        add_to_map(&all->by_bytes, stored, &all->arena);
    else if (known != stored && cpool_bytes_equal(known->file.bytes, subject->bytes))
        copy->stored = known; /* another thread came first */
    input->by_number = must_grow_zeroed(input->by_number, &input->capacity, copy->number + 1,
                                        ITEM_SIZE(input->by_number));
    input->by_number[copy->number] = copy;
    pthread_mutex_unlock(&all->lock);
}

static void join_family(inventory *all, class_copy *copy)
{
    family *kin = cpool_map_find(&all->by_role, copy->stored->role);

    if (!kin) {
        kin = must_exist(cpool_arena_array(&all->arena, 1, sizeof *kin));
        kin->role = copy->stored->role;
        add_to_map(&all->by_role, kin, &all->arena);
        ARRAY_PUSH(all->families, all->family_count, all->family_capacity, kin);
    }
    copy->next = kin->copies[copy->side];
    kin->copies[copy->side] = copy;
    kin->counts[copy->side]++;
}

static void index_classes(inventory *all, input_classes *input)
{
    for (size_t i = 0; i < input->capacity; i++) {
        class_copy *copy = input->by_number[i];

        if (copy && !cpool_map_find(&input->by_name, copy->name))
            add_to_map(&input->by_name, copy, &all->arena);
    }
    for (size_t i = input->capacity; i-- > 0;)
        if (input->by_number[i])
            join_family(all, input->by_number[i]);
}

/* A class's name is some tail of its location. */
static void note_damaged(inventory *all, input_classes *input, const char *location)
{
    const char *suffix = strrchr(location, '.');

    for (const char *start = location; suffix && start < suffix; start++)
        if ((start == location || start[-1] == '/') &&
            !cpool_map_add_name(&input->damaged, cpool_bytes_at(start, (size_t)(suffix - start)),
                                &all->arena))
            out_of_memory();
}

/* The scan does not visit what it cannot inflate, so those entries are found by their numbers. */
static void find_damaged(inventory *all, input_classes *input)
{
    cpool_walk *walk = must_exist(cpool_walk_open(input->path));
    cpool_error error;
    cpool_step step;

    for (size_t i = 0; (step = cpool_walk_next(walk, &error)) != CPOOL_STEP_END; i++)
        if (step == CPOOL_STEP_ENTRY && (i >= input->capacity || !input->by_number[i]))
            note_damaged(all, input, cpool_walk_location(walk));
    cpool_walk_close(walk);
}

static bool is_rereadable(const char *path)
{
    struct stat status;

    return strcmp(path, "-") != 0 && stat(path, &status) == 0 &&
           (S_ISREG(status.st_mode) || S_ISDIR(status.st_mode));
}

static bool read_input(inventory *all, input_classes *input, unsigned threads)
{
    scan_job job = {visit_class, all, threads, .state_size = sizeof(thread_store)};
    scan_totals totals = scan_inputs((word_list){&input->path, 1}, &job);

    all->failures += totals.failures;
    index_classes(all, input);
    if (input->by_name.count == 0) {
        if (totals.failures == 0)
            diagnose("%s: holds no class file", input->path);
        return false;
    }
    if (totals.failures > 0 && is_rereadable(input->path))
        find_damaged(all, input);
    return true;
}

bool inventory_read(inventory *all, const char *const paths[SIDES], unsigned threads)
{
    bool has_classes = true;

    *all = (inventory){.lock = PTHREAD_MUTEX_INITIALIZER};
    for (all->reading = OLD; all->reading < SIDES; all->reading++) {
        all->inputs[all->reading].path = paths[all->reading];
        has_classes &= read_input(all, &all->inputs[all->reading], threads);
    }
    return has_classes;
}

void inventory_release(inventory *all)
{
    for (size_t i = 0; i < all->arena_count; i++) {
        cpool_arena_free(all->thread_arenas[i]);
        free(all->thread_arenas[i]);
    }
    free(all->thread_arenas);
    free(all->inputs[OLD].by_number);
    free(all->inputs[NEW].by_number);
    free(all->families);
    cpool_arena_free(&all->arena);
    pthread_mutex_destroy(&all->lock);
}

/* A JVM takes java.* from the JDK alone, so a jar cannot hide Runtime.exec by holding a Runtime. */
static const cpool_classfile *class_inside(const input_classes *input, cpool_bytes name)
{
    bool is_jdks = cpool_bytes_starts_with(name, "java/") &&
                   !cpool_map_find(&input->by_name, cpool_bytes_of(OBJECT));
    const class_copy *copy = is_jdks ? NULL : cpool_map_find(&input->by_name, name);

    return copy ? &copy->stored->file : NULL;
}

static bool declares(const cpool_classfile *file, const cpool_member_ref *ref)
{
    bool is_field = ref->tag == CPOOL_TAG_FIELDREF;
    const cpool_member *members = is_field ? file->fields : file->methods;

    for (size_t i = 0; i < (is_field ? file->field_count : file->method_count); i++)
        if (cpool_bytes_equal(cpool_member_name(file, &members[i]), ref->name) &&
            cpool_bytes_equal(cpool_member_descriptor(file, &members[i]), ref->descriptor))
            return true;
    return false;
}

bool lies_outside(const input_classes *input, cpool_member_ref *ref)
{
    cpool_bytes pending[MAX_SUPERTYPES], origin = {0};
    size_t count = 0;

    pending[count++] = cpool_class_name_element(ref->class_name);
    for (size_t steps = 0; count > 0 && steps < MAX_SUPERTYPES; steps++) {
        cpool_bytes name = pending[--count];
        const cpool_classfile *file = class_inside(input, name);

        if (!name.data || cpool_map_find(&input->damaged, name))
            return false;
        if (!file && steps == 0)
            return true;
        if (!file && !origin.data && (!cpool_bytes_is(name, OBJECT) || is_method_of_object(ref)))
            origin = name;
        if (!file)
            continue;
        if (!ref->name.data || cpool_bytes_is(ref->name, "<init>") || declares(file, ref))
            return false;
        /* Without the outside classes, the superclass is the best guess even for a field. */
        for (size_t i = file->interfaces.count; i-- > 0 && count < MAX_SUPERTYPES - 1;)
            pending[count++] = cpool_constant_class_name(file, cpool_index_at(file->interfaces, i));
        if (file->super_class != 0)
            pending[count++] = cpool_classfile_super_name(file);
    }
    if (origin.data)
        ref->class_name = origin;
    return origin.data || count > 0;
}
