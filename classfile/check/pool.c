/* The rules of the constant pool (JVMS 4.4). */
#include "classfile/base/unicode.h"
#include "classfile/check/checker.h"
#include "classfile/check/glance.h"

static const uint8_t first_major_with[] = {
    [CPOOL_TAG_METHOD_HANDLE] = JAVA_7, [CPOOL_TAG_METHOD_TYPE] = JAVA_7,
    [CPOOL_TAG_DYNAMIC] = JAVA_11,      [CPOOL_TAG_INVOKE_DYNAMIC] = JAVA_7,
    [CPOOL_TAG_MODULE] = JAVA_9,        [CPOOL_TAG_PACKAGE] = JAVA_9,
};

static const uint8_t *contents_of(const checker *c, unsigned index)
{
    return c->file->bytes.data + c->file->offsets[index];
}

static bool check_encoding(checker *c, cpool_bytes text)
{
    if (plain_size(c->file, text, PLAIN_ASCII) == text.size)
        return true;

    size_t good = cpool_mutf8_valid_prefix(text, c->major < JAVA_1_4);
    return good == text.size ||
           cpool_check_fail(c, text.data + good,
                            "the text is not modified UTF-8 from its byte %zu (0x%02X) on", good,
                            text.data[good]);
}

static bool is_method_descriptor(cpool_bytes descriptor)
{
    return cpool_bytes_starts_with(descriptor, "(");
}

/* These two take a NameAndType's contents. */
static bool check_name(checker *c, const uint8_t *at)
{
    bool of_method = is_method_descriptor(cpool_constant_utf8(c->file, cpool_u2(at + 2)));
    return cpool_check_text(c, at, of_method ? FORM_METHOD_NAME : FORM_FIELD_NAME);
}

static bool check_descriptor(checker *c, const uint8_t *at)
{
    cpool_bytes name = cpool_constant_utf8(c->file, cpool_u2(at));
    cpool_bytes descriptor = cpool_constant_utf8(c->file, cpool_u2(at + 2));

    if (!is_method_descriptor(descriptor))
        return cpool_check_text(c, at + 2, FORM_FIELD_DESCRIPTOR);
    /* Java 21 holds only a Methodref to the rules of initializers. */
    return cpool_check_text(c, at + 2, FORM_METHOD_DESCRIPTOR) &&
           (c->jvm >= JAVA_21 || cpool_check_initializer(c, at, name, descriptor));
}

/* Java 8 leaves the name, and in an old class the descriptor, to whatever uses them. */
static bool check_name_and_type(checker *c, const uint8_t *at)
{
    if (!on_java_8(c))
        return check_name(c, at) && check_descriptor(c, at);
    return cpool_check_index(c, at, CPOOL_TAG_UTF8, "a name") &&
           cpool_check_index(c, at + 2, CPOOL_TAG_UTF8, "a descriptor") &&
           (c->major < JAVA_7 || check_descriptor(c, at));
}

/* The NameAndType that a reference or a dynamic constant uses. Its own faults are its own entry's.
 */
static bool check_use(checker *c, const uint8_t *at, cpool_tag user)
{
    bool wants_method = user != CPOOL_TAG_FIELDREF && user != CPOOL_TAG_DYNAMIC;
    cpool_name_and_type used;

    if (!cpool_constant_name_and_type(c->file, cpool_u2(at), &used))
        return cpool_check_index(c, at, CPOOL_TAG_NAME_AND_TYPE, "its name and type");
    if (is_method_descriptor(used.descriptor) != wants_method)
        return cpool_check_fail(c, at, "%.*s%s needs a %s descriptor, not \"%.*s%s\"",
                                SHOWN(used.name), wants_method ? "method" : "field",
                                SHOWN(used.descriptor));
    const uint8_t *pair = contents_of(c, cpool_u2(at));
    if (on_java_8(c) && !(check_name(c, pair) && check_descriptor(c, pair)))
        return false;
    if (user != CPOOL_TAG_METHODREF)
        return true;
    if (cpool_bytes_is(used.name, "<clinit>"))
        return cpool_check_fail(c, at, "<clinit> cannot be called");
    return cpool_check_initializer(c, at, used.name, used.descriptor);
}

static cpool_tag handle_target_tag(const checker *c, unsigned kind, unsigned target)
{
    bool may_be_in_interface =
        c->major >= JAVA_8 && (kind == CPOOL_REF_INVOKE_STATIC || kind == CPOOL_REF_INVOKE_SPECIAL);

    if (kind <= CPOOL_REF_PUT_STATIC)
        return CPOOL_TAG_FIELDREF;
    if (kind == CPOOL_REF_INVOKE_INTERFACE ||
        (may_be_in_interface &&
         cpool_constant_tag(c->file, target) == CPOOL_TAG_INTERFACE_METHODREF))
        return CPOOL_TAG_INTERFACE_METHODREF;
    return CPOOL_TAG_METHODREF;
}

static bool check_method_handle(checker *c, const uint8_t *at)
{
    unsigned kind = at[0];
    unsigned target = cpool_u2(at + 1);
    const char *kind_name = cpool_reference_kind_name(kind);
    cpool_member_ref member;

    if (!kind_name)
        return cpool_check_fail(c, at, "its reference kind is %u, not one of 1 to 9", kind);
    if (!cpool_check_index(c, at + 1, handle_target_tag(c, kind, target), "its target"))
        return false;
    if (kind <= CPOOL_REF_PUT_STATIC || kind == CPOOL_REF_INVOKE_INTERFACE ||
        !cpool_constant_member_ref(c->file, target, &member))
        return true;
    if (cpool_bytes_is(member.name, "<init>") != (kind == CPOOL_REF_NEW_INVOKE_SPECIAL))
        return cpool_check_fail(c, at + 1,
                                "%s cannot name %.*s%s: <init> goes with REF_newInvokeSpecial",
                                kind_name, SHOWN(member.name));
    return true;
}

static bool check_constant(checker *c, unsigned index, bool is_module)
{
    cpool_tag tag = cpool_constant_tag(c->file, index);
    const uint8_t *at = contents_of(c, index);

    if (c->major < first_major_with[tag])
        return cpool_check_fail(c, at - 1, "it needs version %u (Java %u), but the class has %u",
                                first_major_with[tag],
                                CPOOL_RELEASE_OF_MAJOR(first_major_with[tag]), c->major);
    switch (tag) {
    case CPOOL_TAG_UTF8:
        return check_encoding(c, cpool_constant_utf8(c->file, index));
    case CPOOL_TAG_CLASS:
        return cpool_check_text(c, at, FORM_CLASS_NAME);
    case CPOOL_TAG_STRING:
        return cpool_check_index(c, at, CPOOL_TAG_UTF8, "its text");
    case CPOOL_TAG_FIELDREF:
    case CPOOL_TAG_METHODREF:
    case CPOOL_TAG_INTERFACE_METHODREF:
        return cpool_check_index(c, at, CPOOL_TAG_CLASS, "its class") && check_use(c, at + 2, tag);
    case CPOOL_TAG_NAME_AND_TYPE:
        return check_name_and_type(c, at);
    case CPOOL_TAG_METHOD_HANDLE:
        return check_method_handle(c, at);
    case CPOOL_TAG_METHOD_TYPE:
        return cpool_check_text(c, at, FORM_METHOD_DESCRIPTOR);
    case CPOOL_TAG_DYNAMIC:
    case CPOOL_TAG_INVOKE_DYNAMIC:
        c->last_dynamic = index;
        return check_use(c, at + 2, tag);
    case CPOOL_TAG_MODULE:
    case CPOOL_TAG_PACKAGE:
        return is_module ? cpool_check_index(c, at, CPOOL_TAG_UTF8, "its name")
                         : cpool_check_fail(c, at - 1, "only a module descriptor may have one");
    default:
        return true;
    }
}

/* Puts the constant before the cause of a failed check. */
static bool blame_constant(checker *c, unsigned index)
{
    if (!c->error)
        return false;
    cpool_error cause = *c->error;
    return cpool_fail(c->error, cause.kind, cause.offset, "constant #%u (%s): %s", index,
                      cpool_tag_name(cpool_constant_tag(c->file, index)), cause.message);
}

bool cpool_check_pool(checker *c, bool is_module)
{
    for (unsigned index = 1; index < c->file->constant_count; index++) {
        if (!check_constant(c, index, is_module))
            return blame_constant(c, index);
    }
    return true;
}

bool cpool_check_bootstrap_numbers(checker *c)
{
    const cpool_classfile *file = c->file;

    for (unsigned index = 1; index <= c->last_dynamic; index++) {
        if (file->tags[index] != CPOOL_TAG_DYNAMIC && file->tags[index] != CPOOL_TAG_INVOKE_DYNAMIC)
            continue;
        const uint8_t *at = contents_of(c, index);
        if (cpool_u2(at) >= file->bootstrap_count) {
            cpool_check_fail(c, at, "it uses entry %u of BootstrapMethods, but the class has %u",
                             cpool_u2(at), file->bootstrap_count);
            return blame_constant(c, index);
        }
    }
    return true;
}
