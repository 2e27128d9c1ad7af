/* The first half of loading: finds a class's file, parses and checks it, and indexes its members.
 */
#include "constpool/load/record.h"

#include "classfile/trim.h"
#include "constpool/classpath/code_source.h"
#include "constpool/classpath/jdk_packages.h"
#include "constpool/classpath/modules.h"
#include "constpool/classpath/roots.h"
#include "constpool/resolve/lookup.h"

#include <cpool/descriptor.h>

enum {
    FIRST_MAJOR_WITH_MODULES = CPOOL_MAJOR_OF_RELEASE(9)
};

/* This also keeps a name from leading out of a directory. */
static bool is_class_name(cpool_bytes name)
{
    uint8_t previous = '/';

    for (size_t at = 0; at < name.size; previous = name.data[at++]) {
        uint8_t byte = name.data[at];

        if (byte == '.' || byte == ';' || byte == '[' || byte == 0 ||
            (byte == '/' && previous == '/'))
            return false;
    }
    return previous != '/';
}

static bool is_array_name(cpool_bytes name)
{
    size_t dimensions = cpool_type_dimensions(name);
    cpool_bytes rest = name;
    cpool_bytes type;

    if (dimensions == 0 || dimensions > CPOOL_MAX_ARRAY_DIMENSIONS ||
        !cpool_type_next(&rest, &type) || rest.size != 0 || name.data[dimensions] == 'V')
        return false;
    return name.data[dimensions] != 'L' || is_class_name(cpool_type_element_class(name));
}

static uint32_t offset_of_utf8(const cpool_classfile *file, unsigned index)
{
    return cpool_constant_tag(file, index) == CPOOL_TAG_UTF8 ? file->offsets[index] : 0;
}

static cpool_declaration *declare(cpool_class *owner, const cpool_member *members, size_t count,
                                  member_index *index, cpool_arena *arena)
{
    cpool_declaration *declared = cpool_arena_allocate(arena, count * sizeof *declared);

    for (size_t i = 0; declared && i < count; i++) {
        cpool_declaration *next = &declared[i];

        *next = (cpool_declaration){
            .owner = owner,
            .member = &members[i],
            .flags = members[i].access_flags,
            .name_at = offset_of_utf8(&owner->file, members[i].name_index),
            .descriptor_at = offset_of_utf8(&owner->file, members[i].descriptor_index),
        };
        next->hash =
            signature_of(cpool_declaration_name(next), cpool_declaration_descriptor(next)).hash;
    }
    return declared && cpool_index_members(index, declared, count, arena) ? declared : NULL;
}

/* Two constants in three are names, which need no slot. Those of locals come last in most pools. */
static bool make_slots(class_record *record, cpool_arena *arena)
{
    const cpool_classfile *file = &record->type.file;
    size_t end = file->constant_count, count = 0;

    while (end > 0 && !has_slot(file->tags[end - 1]))
        end--;
    uint16_t *numbers = cpool_arena_allocate(arena, end * sizeof *numbers);
    if (!numbers)
        return false;
    for (size_t i = 0; i < end; i++) {
        numbers[i] = (uint16_t)count;
        count += has_slot(file->tags[i]);
    }
    record->slot_numbers = numbers;
    record->slots = cpool_arena_array(arena, count, sizeof *record->slots);
    return record->slots != NULL;
}

static bool build_tables(class_record *record, cpool_arena *arena)
{
    cpool_class *type = &record->type;
    const cpool_classfile *file = &type->file;

    type->fields = declare(type, file->fields, file->field_count, &record->field_index, arena);
    type->methods = declare(type, file->methods, file->method_count, &record->method_index, arena);
    if (!type->fields || !type->methods)
        return false;
    type->field_count = file->field_count;
    type->method_count = file->method_count;
    type->flags = file->access_flags;
    if (cpool_class_is_interface(type))
        type->flags |= CPOOL_ACC_ABSTRACT; /* Old compilers left it out. */
    return make_slots(record, arena);
}

typedef enum parse_result {
    UNPARSED,
    REFUSED, /* Its structure is sound, so it still gets a pool. */
    ACCEPTED
} parse_result;

static parse_result parse(cpool_class *type, cpool_bytes bytes, bool is_trusted, cpool_arena *arena,
                          cpool_failure *failure)
{
    cpool_classfile *file = &type->file;
    unsigned newest_major = CPOOL_MAJOR_OF_RELEASE(type->loader->release);
    const cpool_platform *platform = type->loader->options.platform;
    bool has_preview = platform && platform->has_preview;
    cpool_error *error = &failure->error, again;

    if (is_trusted ? cpool_classfile_parse(file, bytes, arena, error)
                   : cpool_classfile_parse_checked_preview(file, bytes, newest_major, has_preview,
                                                           arena, error))
        return ACCEPTED;
    cpool_fail_as_filled(failure, type->name);
    if (is_out_of_memory(failure))
        return UNPARSED;
    if (cpool_classfile_parse(file, bytes, arena, &again))
        return REFUSED;
    if (again.kind == CPOOL_ERROR_OUT_OF_MEMORY)
        cpool_fail_memory(failure);
    return UNPARSED;
}

bool cpool_define_from_bytes(class_record *record, cpool_bytes bytes, bool is_trusted,
                             cpool_arena *arena, cpool_failure *failure)
{
    bytes.data = (const uint8_t *)cpool_arena_copy(arena, bytes.data, bytes.size);
    if (!bytes.data)
        return cpool_fail_memory(failure);

    parse_result result = parse(&record->type, bytes, is_trusted, arena, failure);
    if (result != UNPARSED && !build_tables(record, arena))
        return cpool_fail_memory(failure);
    return result == ACCEPTED;
}

/* The whole file is judged where it was read, and only then is a part of it kept. */
static bool define_trimmed(class_record *record, cpool_bytes bytes, load_scratch *work,
                           cpool_failure *failure)
{
    cpool_class *type = &record->type;

    cpool_arena_reset(&work->passing);
    parse_result result = parse(type, bytes, type->is_platform, &work->passing, failure);
    if (result != UNPARSED && cpool_classfile_trim(&type->file, &work->arena, &work->passing) &&
        build_tables(record, &work->arena))
        return result == ACCEPTED;
    type->file = (cpool_classfile){0};
    return result != UNPARSED && cpool_fail_memory(failure);
}

static bool check_name(const class_record *record, cpool_failure *failure)
{
    const cpool_class *type = &record->type;
    cpool_bytes held = cpool_classfile_name(&type->file);

    if ((type->flags & CPOOL_ACC_MODULE) && type->file.major_version >= FIRST_MAJOR_WITH_MODULES)
        cpool_fail_class(failure, CPOOL_ERROR_NO_CLASS_DEF_FOUND, type->name,
                         "%s is not a class because access_flag ACC_MODULE is set",
                         type->name.data);
    else if (!cpool_bytes_equal(held, type->name))
        cpool_fail_class(failure, CPOOL_ERROR_NO_CLASS_DEF_FOUND, type->name,
                         "%s (wrong name: %.*s)", type->name.data, CPOOL_BYTES_ARGS(held));
    else
        return true;
    failure->cause = CPOOL_CAUSE_WRONG_NAME;
    return false;
}

static bool read_file(class_record *record, load_scratch *work, cpool_failure *failure)
{
    cpool_class *type = &record->type;
    cpool_bytes bytes;

    record->slots = NULL; /* An attempt that ran out of memory may have left some. */
    if (!cpool_container_read(type->origin.container, &type->origin.entry, work->reader, &bytes,
                              &failure->error))
        return cpool_fail_as_filled(failure, type->name);
    bool is_defined =
        type->loader->options.trims_files
            ? define_trimmed(record, bytes, work, failure)
            : cpool_define_from_bytes(record, bytes, type->is_platform, &work->arena, failure);
    if (!is_defined && is_out_of_memory(failure))
        return false;
    /* The JVM checks the signature before the format. A refused class is parsed for its pool. */
    if ((record->root && !cpool_check_signature(type, bytes, failure)) || !is_defined ||
        !check_name(record, failure))
        return false;
    /* The JVM throws a SecurityException here, but to a referrer the class is as good as absent. */
    if (type->loader->options.platform && !type->is_platform &&
        cpool_bytes_starts_with(type->name, "java/"))
        return cpool_fail_class(failure, CPOOL_ERROR_NO_CLASS_DEF_FOUND, type->name,
                                "Prohibited package name: %s", cpool_dotted(package_of(type)).text);
    return true;
}

static bool overtakes(const cpool_loader *loader, const class_root *later, const class_root *found)
{
    return loader->is_first[later->position] && found && later->wildcard == found->wildcard;
}

static bool find_on_class_path(cpool_class *type, cpool_arena *arena)
{
    const cpool_loader *loader = type->loader;
    const class_root *preferred = loader->preferred_root;
    class_search search = {.name = type->name, .application = loader->options.application};

    /* A package comes from its module alone, and a module supplies no other package. */
    if (preferred && preferred->module == record_of(type)->module &&
        !cpool_search_root(preferred, loader->preferred_copies, &search, arena))
        return false;
    type->origin = search.origin;
    record_of(type)->root = search.root;
    if (search.root)
        return true;
    while (!record_of(type)->root || loader->is_first) {
        if (!cpool_search_next(loader->options.classpath, &search, arena))
            return false;
        if (!search.root)
            break;
        if (search.root->module == record_of(type)->module &&
            (!record_of(type)->root || overtakes(loader, search.root, record_of(type)->root))) {
            type->origin = search.origin;
            record_of(type)->root = search.root;
        }
    }
    return true;
}

/* Sets the origin, whose container stays NULL if there is no file. False if memory runs out. */
static bool find_file(class_record *record, cpool_arena *arena)
{
    cpool_class *type = &record->type;
    const cpool_loader_options *options = &type->loader->options;
    platform_answer answer = {.is_exported = true};

    if (options->platform && !cpool_platform_find(options->platform, type->name, arena, &answer))
        return false;
    if (answer.module.data)
        record->module = cpool_module_in_use(options->platform, answer.module);
    else if (options->platform && options->platform->last_opened)
        record->module = cpool_owner_of_package(options->platform, package_of(type));
    record->is_concealed = answer.module.data
                               ? !answer.is_exported
                               : !cpool_module_exports_to(record->module, package_of(type), NULL);
    type->is_platform = answer.origin.container != NULL;
    type->origin = answer.origin;
    return type->is_platform || answer.module.data || !options->classpath ||
           find_on_class_path(type, arena);
}

static void make_stand_in(class_record *record)
{
    record->type.flags = CPOOL_ACC_PUBLIC;
    record->type.is_platform = true;
    record->type.is_unseen = true;
    record->extends_unseen = !is_object(&record->type);
    record->with_itself.type = &record->type;
}

load_state cpool_read_class(class_record *record, load_scratch *work, cpool_failure *failure)
{
    cpool_class *type = &record->type;

    if (is_array_name(type->name))
        return STATE_READ;
    record->package_size = (uint32_t)cpool_class_name_package(type->name).size;
    bool can_exist = is_class_name(type->name);
    if (can_exist && !find_file(record, &work->arena)) {
        cpool_fail_memory(failure);
        return STATE_FAILED;
    }
    if (type->origin.container)
        return read_file(record, work, failure) ? STATE_READ : STATE_FAILED;
    if (can_exist && type->loader->lacks_jdk && cpool_is_in_jdk_package(type->name, 0)) {
        make_stand_in(record);
        return STATE_LOADED;
    }
    cpool_fail_class(failure, CPOOL_ERROR_NO_CLASS_DEF_FOUND, type->name, "%s", type->name.data);
    failure->cause = CPOOL_CAUSE_ABSENT_CLASS;
    return STATE_FAILED;
}
