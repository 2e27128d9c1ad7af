/* Decodes constant pool entries (JVMS 4.4), checking each index and tag on the way. */
#include "classfile/reader.h"

static const char *const tag_names[] = {
    [CPOOL_TAG_UTF8] = "Utf8",
    [CPOOL_TAG_INTEGER] = "Integer",
    [CPOOL_TAG_FLOAT] = "Float",
    [CPOOL_TAG_LONG] = "Long",
    [CPOOL_TAG_DOUBLE] = "Double",
    [CPOOL_TAG_CLASS] = "Class",
    [CPOOL_TAG_STRING] = "String",
    [CPOOL_TAG_FIELDREF] = "Fieldref",
    [CPOOL_TAG_METHODREF] = "Methodref",
    [CPOOL_TAG_INTERFACE_METHODREF] = "InterfaceMethodref",
    [CPOOL_TAG_NAME_AND_TYPE] = "NameAndType",
    [CPOOL_TAG_METHOD_HANDLE] = "MethodHandle",
    [CPOOL_TAG_METHOD_TYPE] = "MethodType",
    [CPOOL_TAG_DYNAMIC] = "Dynamic",
    [CPOOL_TAG_INVOKE_DYNAMIC] = "InvokeDynamic",
    [CPOOL_TAG_MODULE] = "Module",
    [CPOOL_TAG_PACKAGE] = "Package",
};

static const char *const reference_kind_names[] = {
    [CPOOL_REF_GET_FIELD] = "REF_getField",
    [CPOOL_REF_GET_STATIC] = "REF_getStatic",
    [CPOOL_REF_PUT_FIELD] = "REF_putField",
    [CPOOL_REF_PUT_STATIC] = "REF_putStatic",
    [CPOOL_REF_INVOKE_VIRTUAL] = "REF_invokeVirtual",
    [CPOOL_REF_INVOKE_STATIC] = "REF_invokeStatic",
    [CPOOL_REF_INVOKE_SPECIAL] = "REF_invokeSpecial",
    [CPOOL_REF_NEW_INVOKE_SPECIAL] = "REF_newInvokeSpecial",
    [CPOOL_REF_INVOKE_INTERFACE] = "REF_invokeInterface",
};

const char *cpool_tag_name(cpool_tag tag)
{
    return tag <= CPOOL_TAG_PACKAGE ? tag_names[tag] : NULL;
}

const char *cpool_reference_kind_name(unsigned kind)
{
    return kind <= CPOOL_REF_INVOKE_INTERFACE ? reference_kind_names[kind] : NULL;
}

static const uint8_t *contents(const cpool_classfile *file, unsigned index)
{
    return file->bytes.data + file->offsets[index];
}

static bool has_text(cpool_tag tag)
{
    return tag == CPOOL_TAG_CLASS || tag == CPOOL_TAG_STRING || tag == CPOOL_TAG_METHOD_TYPE ||
           tag == CPOOL_TAG_MODULE || tag == CPOOL_TAG_PACKAGE;
}

static bool has_index_pair(cpool_tag tag)
{
    return (tag >= CPOOL_TAG_FIELDREF && tag <= CPOOL_TAG_NAME_AND_TYPE) ||
           tag == CPOOL_TAG_DYNAMIC || tag == CPOOL_TAG_INVOKE_DYNAMIC;
}

static cpool_operands index_pair(const cpool_classfile *file, unsigned index)
{
    return (cpool_operands){cpool_u2(contents(file, index)), cpool_u2(contents(file, index) + 2)};
}

cpool_operands cpool_constant_operands(const cpool_classfile *file, unsigned index)
{
    cpool_tag tag = cpool_constant_tag(file, index);

    if (has_index_pair(tag))
        return index_pair(file, index);
    if (tag == CPOOL_TAG_METHOD_HANDLE)
        return (cpool_operands){*contents(file, index), cpool_u2(contents(file, index) + 1)};
    return (cpool_operands){has_text(tag) ? cpool_u2(contents(file, index)) : 0, 0};
}

cpool_bytes cpool_constant_text(const cpool_classfile *file, unsigned index, cpool_tag tag)
{
    bool matches = has_text(tag) && cpool_constant_tag(file, index) == tag;
    return cpool_constant_utf8(file, matches ? cpool_u2(contents(file, index)) : 0);
}

static uint32_t narrow_bits(const cpool_classfile *file, unsigned index, cpool_tag tag)
{
    return cpool_constant_tag(file, index) == tag ? cpool_u4(contents(file, index)) : 0;
}

static uint64_t wide_bits(const cpool_classfile *file, unsigned index, cpool_tag tag)
{
    return cpool_constant_tag(file, index) == tag ? cpool_u8(contents(file, index)) : 0;
}

int32_t cpool_constant_integer(const cpool_classfile *file, unsigned index)
{
    return (int32_t)narrow_bits(file, index, CPOOL_TAG_INTEGER);
}

int64_t cpool_constant_long(const cpool_classfile *file, unsigned index)
{
    return (int64_t)wide_bits(file, index, CPOOL_TAG_LONG);
}

float cpool_constant_float(const cpool_classfile *file, unsigned index)
{
    uint32_t bits = narrow_bits(file, index, CPOOL_TAG_FLOAT);
    float value;

    memcpy(&value, &bits, sizeof value);
    return value;
}

double cpool_constant_double(const cpool_classfile *file, unsigned index)
{
    uint64_t bits = wide_bits(file, index, CPOOL_TAG_DOUBLE);
    double value;

    memcpy(&value, &bits, sizeof value);
    return value;
}

bool cpool_constant_name_and_type(const cpool_classfile *file, unsigned index,
                                  cpool_name_and_type *result)
{
    *result = (cpool_name_and_type){0};
    if (cpool_constant_tag(file, index) != CPOOL_TAG_NAME_AND_TYPE)
        return false;
    cpool_operands operands = index_pair(file, index);
    result->name = cpool_constant_utf8(file, operands.first);
    result->descriptor = cpool_constant_utf8(file, operands.second);
    return result->name.data && result->descriptor.data;
}

bool cpool_constant_member_ref(const cpool_classfile *file, unsigned index, cpool_member_ref *ref)
{
    cpool_tag tag = cpool_constant_tag(file, index);
    cpool_name_and_type member;

    if (tag < CPOOL_TAG_FIELDREF || tag > CPOOL_TAG_INTERFACE_METHODREF) {
        *ref = (cpool_member_ref){0};
        return false;
    }
    cpool_operands operands = index_pair(file, index);
    bool named = cpool_constant_name_and_type(file, operands.second, &member);
    *ref = (cpool_member_ref){tag, operands.first, cpool_constant_class_name(file, operands.first),
                              member.name, member.descriptor};
    return named && ref->class_name.data;
}

bool cpool_constant_method_handle(const cpool_classfile *file, unsigned index,
                                  cpool_method_handle *handle)
{
    cpool_operands operands = cpool_constant_operands(file, index);

    *handle = (cpool_method_handle){0};
    if (cpool_constant_tag(file, index) != CPOOL_TAG_METHOD_HANDLE ||
        !cpool_reference_kind_name(operands.first))
        return false;
    handle->kind = (cpool_reference_kind)operands.first;
    handle->member_index = operands.second;
    return cpool_constant_member_ref(file, operands.second, &handle->member);
}

bool cpool_constant_dynamic(const cpool_classfile *file, unsigned index, cpool_dynamic *dynamic)
{
    cpool_tag tag = cpool_constant_tag(file, index);
    cpool_name_and_type member;

    if (tag != CPOOL_TAG_DYNAMIC && tag != CPOOL_TAG_INVOKE_DYNAMIC) {
        *dynamic = (cpool_dynamic){0};
        return false;
    }
    cpool_operands operands = index_pair(file, index);
    bool named = cpool_constant_name_and_type(file, operands.second, &member);
    *dynamic = (cpool_dynamic){operands.first, member.name, member.descriptor};
    return named;
}

bool cpool_classfile_bootstrap(const cpool_classfile *file, unsigned number,
                               cpool_bootstrap *bootstrap)
{
    *bootstrap = (cpool_bootstrap){0};
    if (number >= file->bootstrap_count)
        return false;
    reader in = reader_of(
        cpool_bytes_slice(file->bytes, file->bootstrap_offsets[number], file->bytes.size));
    bootstrap->handle_index = read_u2(&in);
    bootstrap->arguments = read_indexes(&in);
    return true;
}
