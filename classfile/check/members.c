/* The rules of fields and methods (JVMS 4.5 and 4.6). */
#include "classfile/check/checker.h"

#include <cpool/descriptor.h>

static const uint8_t *start_of(const cpool_member *member)
{
    return member->attributes.data - MEMBER_HEADER_SIZE;
}

static bool check_flags(checker *c, const char *fault)
{
    return !fault || cpool_check_fail(c, start_of(c->member), "illegal flags 0x%04X: %s",
                                      c->member->access_flags, fault);
}

static cpool_tag constant_value_tag(cpool_bytes descriptor)
{
    switch (descriptor.size > 0 ? descriptor.data[0] : 0) {
    case 'J':
        return CPOOL_TAG_LONG;
    case 'F':
        return CPOOL_TAG_FLOAT;
    case 'D':
        return CPOOL_TAG_DOUBLE;
    case 'L':
    case '[':
        return cpool_bytes_is(descriptor, "Ljava/lang/String;") ? CPOOL_TAG_STRING : CPOOL_TAG_NONE;
    default:
        return CPOOL_TAG_INTEGER;
    }
}

bool cpool_check_constant_value(checker *c, reader *in)
{
    const uint8_t *index = read_bytes(in, 2).data;
    cpool_tag tag = constant_value_tag(cpool_member_descriptor(c->file, c->member));

    if (!index)
        return true;
    if (tag == CPOOL_TAG_NONE)
        return cpool_check_fail(c, index, "only a primitive or a String can have one");
    return cpool_check_index(c, index, tag, "the value");
}

static bool check_field(checker *c)
{
    unsigned flags = c->member->access_flags;

    if (!cpool_check_field_signature(c, start_of(c->member) + 2))
        return false;
    c->member_noun = "field";
    return check_flags(c, cpool_check_field_flags(c, flags)) &&
           cpool_check_attributes(c, c->member->attributes,
                                  has_any(flags, CPOOL_ACC_STATIC) ? ON_STATIC_FIELD
                                                                   : ON_INSTANCE_FIELD);
}

/* A static initializer is static and has code, whatever its flags say. */
static unsigned method_flags(const checker *c)
{
    unsigned flags = c->member->access_flags;
    bool is_initializer = cpool_bytes_is(cpool_member_name(c->file, c->member), "<clinit>") &&
                          (c->major < JAVA_7 || has_any(flags, CPOOL_ACC_STATIC));

    return is_initializer ? CPOOL_ACC_STATIC : flags;
}

unsigned cpool_check_argument_slots(const checker *c)
{
    unsigned receiver = has_any(method_flags(c), CPOOL_ACC_STATIC) ? 0 : 1;
    return receiver + c->facts[c->member->descriptor_index].parameter_slots;
}

static bool check_method(checker *c)
{
    const cpool_member *method = c->member;
    const uint8_t *at = start_of(method);
    cpool_bytes name = cpool_member_name(c->file, method);

    if (!cpool_check_text(c, at + 2, FORM_METHOD_NAME) ||
        !cpool_check_text(c, at + 4, FORM_METHOD_DESCRIPTOR))
        return false;
    c->member_noun = "method";
    if (!cpool_check_initializer(c, at, name, cpool_member_descriptor(c->file, method)) ||
        !check_flags(c, cpool_check_method_flags(c, method->access_flags, name)))
        return false;
    if (cpool_check_argument_slots(c) > CPOOL_MAX_PARAMETER_SLOTS)
        return cpool_check_fail(c, at, "its arguments take %u slots, and the limit is %d",
                                cpool_check_argument_slots(c), CPOOL_MAX_PARAMETER_SLOTS);

    c->code = (cpool_code){0};
    if (!cpool_check_attributes(c, method->attributes, ON_METHOD))
        return false;
    bool needs_code = !has_any(method_flags(c), CPOOL_ACC_ABSTRACT | CPOOL_ACC_NATIVE);
    if (needs_code != (c->code.bytecode.data != NULL))
        return cpool_check_fail(c, at,
                                needs_code ? "it is neither abstract nor native, but has no Code"
                                           : "it is abstract or native, but has Code");
    return true;
}

static bool check_distinct(checker *c, const cpool_member *members, size_t count, const char *noun)
{
    unique_key *keys = cpool_check_reserve_keys(c, count);

    if (!keys)
        return false;
    for (size_t i = 0; i < count; i++)
        keys[i] =
            (unique_key){0, cpool_member_name(c->file, &members[i]),
                         cpool_member_descriptor(c->file, &members[i]), start_of(&members[i])};
    const unique_key *repeat = cpool_check_find_repeat(keys, count);
    return !repeat || cpool_check_fail(c, repeat->at, "%s %.*s%s:%.*s%s is declared twice", noun,
                                       SHOWN(repeat->name), SHOWN(repeat->descriptor));
}

static bool check_each(checker *c, const cpool_member *members, size_t count,
                       bool (*check_member)(checker *))
{
    for (size_t i = 0; i < count; i++) {
        c->member = &members[i];
        if (!check_member(c))
            return false;
        c->member_noun = NULL;
    }
    return true;
}

bool cpool_check_members(checker *c)
{
    const cpool_classfile *file = c->file;

    return check_each(c, file->fields, file->field_count, check_field) &&
           check_distinct(c, file->fields, file->field_count, "field") &&
           check_each(c, file->methods, file->method_count, check_method) &&
           check_distinct(c, file->methods, file->method_count, "method");
}
