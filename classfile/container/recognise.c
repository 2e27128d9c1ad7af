/* Tells what a file is from its content, and reads the simplest container: a lone class file. */
#include "classfile/container/format.h"
#include "classfile/container/zip.h"

static bool find_lone_class(const cpool_container *container, cpool_bytes name, cpool_entry *entry)
{
    *entry = (cpool_entry){.name = name, .size = container->content.bytes.size};
    return name.size == 0;
}

static bool read_lone_class(const cpool_container *container, const cpool_entry *entry,
                            cpool_reader *reader, cpool_bytes *content, cpool_error *error)
{
    (void)entry, (void)reader, (void)error;
    *content = container->content.bytes;
    return true;
}

static cpool_step next_lone_class(cpool_cursor *cursor, cpool_entry *entry, cpool_error *error)
{
    (void)error;
    if (cursor->position++ > 0)
        return CPOOL_STEP_END;
    find_lone_class(cursor->container, cpool_bytes_of(""), entry);
    return CPOOL_STEP_ENTRY;
}

static const container_format lone_class_format = {
    .find = find_lone_class, .read = read_lone_class, .next = next_lone_class};

enum {
    TAR_MAGIC_OFFSET = 257
};

static bool is_tar(cpool_bytes bytes)
{
    return bytes.size > TAR_MAGIC_OFFSET && !cpool_bytes_starts_with(bytes, ZIP_LOCAL_SIGNATURE) &&
           cpool_bytes_starts_with(cpool_bytes_slice(bytes, TAR_MAGIC_OFFSET, bytes.size), "ustar");
}

/* What people find under the name of a jar. */
static const char *describe_foreign(cpool_bytes bytes)
{
    if (bytes.size == 0)
        return ": it is empty";
    if (cpool_bytes_starts_with(bytes, "version https://git-lfs"))
        return ": it is a Git LFS pointer; run `git lfs pull`";
    if (cpool_bytes_starts_with(bytes, "<"))
        return ": it looks like HTML or XML, as from a failed download";
    if (cpool_bytes_starts_with(bytes, "\x1f\x8b"))
        return ": it is compressed with gzip; unpack it first";
    return is_tar(bytes) ? ": it is a tar file; unpack it first" : "";
}

open_result cpool_container_recognise(cpool_container *container, cpool_error *error)
{
    cpool_bytes bytes = container->content.bytes;
    bool has_magic = cpool_bytes_starts_with(bytes, "\xca\xfe\xba\xbe");
    cpool_bytes name = cpool_bytes_of(container->location);
    bool has_name = cpool_name_has_suffix(name, ".class") || cpool_name_is_agent_class(name);
    open_result result = cpool_jimage_open(container, error);

    /* Anything may precede a zip, but a tar's last jar is not all that the tar holds. */
    if (result == OPEN_FOREIGN && !(has_magic && has_name) && !is_tar(bytes))
        result = cpool_zip_open(container, error);
    if (container->format)
        return result;
    if (has_magic || has_name) {
        container->kind = CPOOL_CONTAINER_CLASS;
        container->format = &lone_class_format;
        return OPEN_DONE;
    }
    if (result == OPEN_FOREIGN)
        cpool_fail(error, CPOOL_ERROR_DAMAGED, CPOOL_NO_OFFSET, "not a class file or an archive%s",
                   describe_foreign(bytes));
    return result;
}
