/* Finds attributes, and decodes those of fields and classes. */
#include "classfile/layout.h"
#include "classfile/reader.h"

#include <cpool/attributes.h>

bool cpool_attribute_next(const cpool_classfile *file, cpool_bytes *rest,
                          cpool_attribute *attribute)
{
    return take_attribute(file, rest, attribute);
}

cpool_bytes cpool_attribute_find(const cpool_classfile *file, cpool_bytes attributes,
                                 const char *name)
{
    return find_attribute(file, attributes, name);
}

static reader class_attribute(const cpool_classfile *file, const char *name, unsigned since_major)
{
    if (file->major_version < since_major)
        return reader_of(cpool_bytes_at(NULL, 0));
    return reader_of(cpool_attribute_find(file, file->attributes, name));
}

uint16_t cpool_member_constant_value(const cpool_classfile *file, const cpool_member *field)
{
    reader in = reader_of(cpool_attribute_find(file, field->attributes, "ConstantValue"));
    return read_u2(&in);
}

cpool_bytes cpool_classfile_source_file(const cpool_classfile *file)
{
    reader in = class_attribute(file, "SourceFile", CPOOL_OLDEST_MAJOR);
    return cpool_constant_utf8(file, read_u2(&in));
}

uint16_t cpool_classfile_nest_host(const cpool_classfile *file)
{
    reader in = class_attribute(file, "NestHost", JAVA_11);
    return read_u2(&in);
}

cpool_indexes cpool_classfile_nest_members(const cpool_classfile *file)
{
    reader in = class_attribute(file, "NestMembers", JAVA_11);
    return read_indexes(&in);
}

cpool_indexes cpool_classfile_permitted_subclasses(const cpool_classfile *file)
{
    reader in = class_attribute(file, "PermittedSubclasses", JAVA_17);
    return read_indexes(&in);
}

static reader inner_class_rows(const cpool_classfile *file)
{
    reader in = class_attribute(file, "InnerClasses", CPOOL_OLDEST_MAJOR);

    return reader_of(read_table(&in, INNER_CLASS_SIZE));
}

static bool read_inner_class(const cpool_classfile *file, reader *rows, cpool_inner_class *inner)
{
    *inner = (cpool_inner_class){0};
    if (rows->remaining == 0)
        return false;
    inner->inner_class = read_u2(rows);
    inner->outer_class = read_u2(rows);
    inner->simple_name = cpool_constant_utf8(file, read_u2(rows));
    inner->access_flags = read_u2(rows);
    return true;
}

bool cpool_classfile_inner_class(const cpool_classfile *file, cpool_inner_class *inner)
{
    reader rows = inner_class_rows(file);
    cpool_bytes name = cpool_classfile_name(file);

    while (read_inner_class(file, &rows, inner)) {
        if (cpool_bytes_equal(cpool_constant_class_name(file, inner->inner_class), name))
            return true;
    }
    return false;
}

bool cpool_classfile_inner_class_at(const cpool_classfile *file, size_t position,
                                    cpool_inner_class *inner)
{
    reader rows = inner_class_rows(file);

    if (position >= rows.remaining / INNER_CLASS_SIZE)
        return false;
    read_bytes(&rows, position * INNER_CLASS_SIZE);
    return read_inner_class(file, &rows, inner);
}

bool cpool_classfile_enclosing_method(const cpool_classfile *file,
                                      cpool_enclosing_method *enclosing)
{
    reader in = class_attribute(file, "EnclosingMethod", JAVA_5);

    enclosing->class_index = read_u2(&in);
    enclosing->name_and_type_index = read_u2(&in);
    return !in.overrun;
}

cpool_bytes cpool_classfile_record(const cpool_classfile *file)
{
    reader in = class_attribute(file, "Record", JAVA_16);
    unsigned count = read_u2(&in);
    const uint8_t *start = in.at;

    for (; count > 0 && !in.overrun; count--) {
        read_u4(&in); /* The name and the descriptor. */
        read_attributes(&in);
    }
    return read_since(&in, start);
}

bool cpool_record_component_next(cpool_bytes *rest, cpool_record_component *component)
{
    reader in = reader_of(*rest);

    component->name_index = read_u2(&in);
    component->descriptor_index = read_u2(&in);
    component->attributes = read_attributes(&in);
    *rest = unread(&in);
    return !in.overrun;
}

/* A count of exports, opens or provides: each is `head_size` bytes and a list of indexes. */
static cpool_bytes read_directives(reader *in, size_t head_size)
{
    unsigned count = read_u2(in);
    const uint8_t *start = in->at;

    for (; count > 0 && !in->overrun; count--) {
        read_bytes(in, head_size);
        read_indexes(in);
    }
    return read_since(in, start);
}

bool cpool_classfile_module(const cpool_classfile *file, cpool_module_descriptor *descriptor)
{
    enum {
        PACKAGE_AND_FLAGS = 4,
        SERVICE = 2
    };
    reader in = class_attribute(file, "Module", JAVA_9);
    reader packages = class_attribute(file, "ModulePackages", JAVA_9);
    reader resolution = class_attribute(file, "ModuleResolution", JAVA_9);
    reader main_class = class_attribute(file, "ModuleMainClass", JAVA_9);

    descriptor->main_class = cpool_constant_class_name(file, read_u2(&main_class));
    descriptor->name = cpool_constant_text(file, read_u2(&in), CPOOL_TAG_MODULE);
    descriptor->flags = read_u2(&in);
    read_u2(&in); /* The version. */
    descriptor->requirements = read_table(&in, REQUIRES_SIZE);
    descriptor->exports = read_directives(&in, PACKAGE_AND_FLAGS);
    descriptor->opens = read_directives(&in, PACKAGE_AND_FLAGS);
    descriptor->uses = read_indexes(&in);
    descriptor->provides = read_directives(&in, SERVICE);
    descriptor->packages = read_indexes(&packages);
    descriptor->resolution = read_u2(&resolution);
    return read_exactly(&in) && descriptor->name.data;
}

bool cpool_module_requires_next(const cpool_classfile *file, cpool_bytes *rest,
                                cpool_module_requires *entry)
{
    reader in = reader_of(*rest);

    entry->name = cpool_constant_text(file, read_u2(&in), CPOOL_TAG_MODULE);
    entry->flags = read_u2(&in);
    read_u2(&in); /* The version. */
    *rest = unread(&in);
    return !in.overrun;
}

bool cpool_module_exports_next(const cpool_classfile *file, cpool_bytes *rest,
                               cpool_module_exports *entry)
{
    reader in = reader_of(*rest);

    entry->package = cpool_constant_text(file, read_u2(&in), CPOOL_TAG_PACKAGE);
    entry->flags = read_u2(&in);
    entry->targets = read_indexes(&in);
    *rest = unread(&in);
    return !in.overrun;
}

bool cpool_module_provides_next(const cpool_classfile *file, cpool_bytes *rest,
                                cpool_module_provides *entry)
{
    reader in = reader_of(*rest);

    entry->service = cpool_constant_class_name(file, read_u2(&in));
    entry->providers = read_indexes(&in);
    *rest = unread(&in);
    return !in.overrun;
}
