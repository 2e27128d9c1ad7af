/* The order of the format checks, and the rules of versions, class names and supertypes. */
#include "classfile/check/checker.h"

enum {
    PREVIEW_MINOR = 65535
};

/* The fields that follow the constant pool. */
enum {
    ACCESS_FLAGS = 0,
    THIS_CLASS = 2,
    SUPER_CLASS = 4
};

static unsigned last_major_with_minors(unsigned newest_major)
{
    if (newest_major == JAVA_11)
        return CPOOL_OLDEST_MAJOR;
    return newest_major < JAVA_12 ? newest_major - 1 : JAVA_11;
}

static bool check_version(const cpool_classfile *file, unsigned newest_major, bool has_preview,
                          cpool_error *error)
{
    const cpool_error_kind kind = CPOOL_ERROR_UNSUPPORTED_CLASS_VERSION;
    unsigned major = file->major_version;
    unsigned minor = file->minor_version;

    if (major < CPOOL_OLDEST_MAJOR)
        return cpool_fail(error, kind, MAJOR_VERSION_OFFSET,
                          "version %u.%u is older than the first Java, which has %d.0", major,
                          minor, CPOOL_OLDEST_MAJOR);
    if (major > newest_major)
        return cpool_fail(error, kind, MAJOR_VERSION_OFFSET,
                          "compiled for Java %u (version %u.%u), but Java %u reads only up to %u.0",
                          CPOOL_RELEASE_OF_MAJOR(major), major, minor,
                          CPOOL_RELEASE_OF_MAJOR(newest_major), newest_major);
    if (minor == 0 || major <= last_major_with_minors(newest_major))
        return true;
    if (minor == PREVIEW_MINOR && major >= JAVA_11 && major == newest_major && has_preview)
        return true;
    if (minor == PREVIEW_MINOR && major >= JAVA_11)
        return cpool_fail(error, kind, MINOR_VERSION_OFFSET,
                          "uses preview features (version %u.%u), so it loads only on Java %u with "
                          "--enable-preview",
                          major, minor, CPOOL_RELEASE_OF_MAJOR(major));
    return cpool_fail(error, kind, MINOR_VERSION_OFFSET,
                      "version %u.%u: the minor version must be 0", major, minor);
}

static const uint8_t *after_pool(const checker *c, size_t field)
{
    return c->file->bytes.data + c->file->pool_end + field;
}

static bool is_module(const checker *c)
{
    return c->major >= JAVA_9 && has_any(c->file->access_flags, CPOOL_ACC_MODULE);
}

bool cpool_check_fail_as_module(checker *c, const uint8_t *flags)
{
    cpool_check_fail(c, flags, "flags 0x%04X have ACC_MODULE, which only module-info may have",
                     cpool_u2(flags));
    if (c->error)
        c->error->kind = CPOOL_ERROR_NO_CLASS_DEF_FOUND;
    return false;
}

/* All that the JVM checks before it reads past the flags. */
static bool check_front(checker *c)
{
    c->facts = cpool_arena_array(&c->scratch, c->file->constant_count, sizeof *c->facts);
    if (!c->facts)
        return cpool_fail_out_of_memory(c->error);
    if (!cpool_check_pool(c, is_module(c)))
        return false;
    if (is_module(c) && !cpool_bytes_is(cpool_classfile_name(c->file), "module-info"))
        return cpool_check_fail_as_module(c, after_pool(c, ACCESS_FLAGS));
    return true;
}

static bool check_class_named(checker *c, const uint8_t *at, const char *role)
{
    cpool_bytes name = cpool_constant_class_name(c->file, cpool_u2(at));

    if (cpool_bytes_starts_with(name, "["))
        return cpool_check_fail(c, at, "%s cannot be the array %.*s%s", role, SHOWN(name));
    return cpool_check_index(c, at, CPOOL_TAG_CLASS, role);
}

static bool is_object(cpool_bytes name)
{
    return cpool_bytes_is(name, "java/lang/Object");
}

static bool check_superclass(checker *c)
{
    const cpool_classfile *file = c->file;
    const uint8_t *at = after_pool(c, SUPER_CLASS);
    cpool_bytes super = cpool_classfile_super_name(file);

    if (file->super_class == 0)
        return is_object(cpool_classfile_name(file)) ||
               cpool_check_fail(c, at, "only java/lang/Object may have no superclass");
    if (!check_class_named(c, at, "the superclass"))
        return false;
    if (has_any(file->access_flags, CPOOL_ACC_INTERFACE) && !is_object(super))
        return cpool_check_fail(
            c, at, "the superclass of an interface must be java/lang/Object, not %.*s%s",
            SHOWN(super));
    return true;
}

static bool check_interfaces(checker *c)
{
    cpool_indexes interfaces = c->file->interfaces;
    unique_key *keys = cpool_check_reserve_keys(c, interfaces.count);

    if (!keys)
        return false;
    if (interfaces.count > 0 && is_object(cpool_classfile_name(c->file)))
        return cpool_check_fail(c, interfaces.data, "java/lang/Object cannot have interfaces");
    for (size_t i = 0; i < interfaces.count; i++) {
        const uint8_t *at = interfaces.data + 2 * i;
        if (!check_class_named(c, at, "an interface"))
            return false;
        keys[i] = (unique_key){.name = cpool_constant_class_name(c->file, cpool_u2(at)), .at = at};
    }
    const unique_key *repeat = cpool_check_find_repeat(keys, interfaces.count);
    return !repeat ||
           cpool_check_fail(c, repeat->at, "interface %.*s%s is listed twice", SHOWN(repeat->name));
}

static bool check_class(checker *c)
{
    const cpool_classfile *file = c->file;
    const char *fault = cpool_check_class_flags(c, file->access_flags);

    if (fault)
        return cpool_check_fail(c, after_pool(c, ACCESS_FLAGS), "illegal class flags 0x%04X: %s",
                                file->access_flags, fault);
    return check_class_named(c, after_pool(c, THIS_CLASS), "this class") && check_superclass(c) &&
           check_interfaces(c) && cpool_check_members(c) &&
           cpool_check_attributes(c, file->attributes, ON_CLASS) &&
           cpool_check_bootstrap_numbers(c);
}

static bool check_module_descriptor(checker *c)
{
    const cpool_classfile *file = c->file;
    const uint8_t *at = after_pool(c, ACCESS_FLAGS);

    if (file->access_flags != CPOOL_ACC_MODULE)
        return cpool_check_fail(c, at, "illegal flags 0x%04X: ACC_MODULE must stand alone",
                                file->access_flags);
    if (file->super_class || file->interfaces.count || file->field_count || file->method_count)
        return cpool_check_fail(c, at, "a module descriptor cannot have supertypes or members");
    if (!cpool_attribute_find(file, file->attributes, "Module").data)
        return cpool_check_fail(c, at, "a module descriptor must have a Module attribute");
    return cpool_check_attributes(c, file->attributes, ON_MODULE);
}

bool cpool_classfile_parse_checked_preview(cpool_classfile *file, cpool_bytes bytes,
                                           unsigned newest_major, bool has_preview,
                                           cpool_arena *arena, cpool_error *error)
{
    bool has_pool = cpool_classfile_read_pool(file, bytes, arena, error);
    bool has_version =
        bytes.size >= CONSTANT_COUNT_OFFSET && cpool_u4(bytes.data) == CPOOL_CLASS_MAGIC;

    if ((has_version && !check_version(file, newest_major, has_preview, error)) || !has_pool)
        return false;

    checker c = {.file = file, .major = file->major_version, .jvm = newest_major, .error = error};
    bool sound = check_front(&c) && cpool_classfile_read_body(file, arena, error) &&
                 (is_module(&c) ? check_module_descriptor(&c) : check_class(&c));
    cpool_arena_free(&c.scratch);
    return sound;
}

bool cpool_classfile_parse_checked(cpool_classfile *file, cpool_bytes bytes, unsigned newest_major,
                                   cpool_arena *arena, cpool_error *error)
{
    return cpool_classfile_parse_checked_preview(file, bytes, newest_major, false, arena, error);
}
