/* The grammar of names and descriptors (JVMS 4.2 and 4.3). A "fault" is a reason, or NULL. */
#include "classfile/base/unicode.h"
#include "classfile/check/checker.h"
#include "classfile/check/glance.h"

#include <cpool/descriptor.h>
#include <cpool/mutf8.h>

static const char *const form_names[] = {
    [FORM_CLASS_NAME] = "class name",
    [FORM_FIELD_NAME] = "field or variable name",
    [FORM_METHOD_NAME] = "method name",
    [FORM_FIELD_DESCRIPTOR] = "field descriptor",
    [FORM_METHOD_DESCRIPTOR] = "method descriptor",
};

enum {
    SEPARATOR = 1,
    SLASH = 2,
    ANGLE_BRACKET = 4
};

static const uint8_t reserved[UINT8_MAX + 1] = {
    ['.'] = SEPARATOR, [';'] = SEPARATOR,     ['['] = SEPARATOR,
    ['/'] = SLASH,     ['<'] = ANGLE_BRACKET, ['>'] = ANGLE_BRACKET,
};

/* Before Java 5, names were those of the language. */
static const char *identifier_fault(cpool_bytes name, text_form form)
{
    bool after_slash = false;

    for (size_t offset = 0; offset < name.size;) {
        bool first = offset == 0;
        uint8_t lead = name.data[offset];
        uint32_t character = cpool_mutf8_next_code_point(name, &offset);
        bool is_control = lead < ' ' || lead == '\x7F';

        if (lead == '/' && form == FORM_CLASS_NAME) {
            if (after_slash)
                return "a package name is empty";
        } else if (is_control || !cpool_is_identifier_character(character, first)) {
            return "before version 49 (Java 5), names must be Java identifiers";
        }
        after_slash = lead == '/';
    }
    return NULL;
}

/* The size of the legal class name that `text` is seen at a glance to start with, or 0. */
static inline size_t usual_class_name_size(const checker *c, cpool_bytes text)
{
    size_t size = plain_size(c->file, text, PLAIN_CLASS_NAME);

    return size > 0 && text.data[0] != '/' && text.data[size - 1] != '/' ? size : 0;
}

static unsigned reserved_in(cpool_bytes name)
{
    unsigned seen = 0;

    for (size_t i = 0; i < name.size; i++)
        seen |= reserved[name.data[i]];
    return seen;
}

static bool has_empty_part(cpool_bytes name)
{
    uint8_t previous = '/';

    for (size_t i = 0; i < name.size; previous = name.data[i++]) {
        if (name.data[i] == '/' && previous == '/')
            return true;
    }
    return previous == '/';
}

static const char *class_name_fault(const checker *c, cpool_bytes name)
{
    if (usual_class_name_size(c, name) == name.size)
        return NULL;
    if (has_any(reserved_in(name), SEPARATOR))
        return "a class is named like java/lang/String, without '.', ';' or '['";
    return has_empty_part(name) && !on_java_8(c) ? "'/' must stand between two names" : NULL;
}

static const char *name_fault(const checker *c, cpool_bytes name, text_form form)
{
    if (name.size == 0)
        return "a name is empty";
    if (c->major < JAVA_5)
        return identifier_fault(name, form);
    if (form == FORM_CLASS_NAME)
        return class_name_fault(c, name);
    if (plain_size(c->file, name, PLAIN_MEMBER_NAME) == name.size)
        return NULL;

    unsigned seen = reserved_in(name);
    if (has_any(seen, SEPARATOR | SLASH))
        return "it must not hold '.', ';', '[' or '/'";
    if (form == FORM_METHOD_NAME && has_any(seen, ANGLE_BRACKET))
        return "only <init> and <clinit> may hold '<' or '>'";
    return NULL;
}

static const char *element_class_fault(const checker *c, cpool_bytes name)
{
    bool only_dots_matter = on_java_8(c) && c->major >= JAVA_5;

    if (only_dots_matter && (name.size == 0 || !memchr(name.data, '.', name.size)))
        return NULL;
    return name_fault(c, name, FORM_CLASS_NAME);
}

static const char *unusual_type_fault(const checker *c, cpool_bytes *rest, bool may_be_void)
{
    cpool_bytes type;

    if (!cpool_type_next(rest, &type))
        return "a type must be one of B C D F I J S Z, or Lname; with its semicolon, or an array";
    if (cpool_type_dimensions(type) > CPOOL_MAX_ARRAY_DIMENSIONS)
        return "an array has more than 255 dimensions";
    uint8_t last = type.data[type.size - 1];
    if (last == ';')
        return element_class_fault(c, cpool_type_element_class(type));
    if (last == 'V' && (!may_be_void || type.size > 1))
        return "only a method's result can be void";
    return NULL;
}

/* The size of the primitive or the plainly named class that `text` starts with, or 0. */
static inline size_t usual_type_size(const checker *c, cpool_bytes text, bool may_be_void)
{
    if (text.size == 0)
        return 0;
    if (text.data[0] != 'L')
        return text.data[0] == 'V' ? may_be_void : cpool_primitive_name(text.data[0]) != NULL;
    size_t end = 1 + usual_class_name_size(c, cpool_bytes_slice(text, 1, text.size));
    return c->major >= JAVA_5 && end > 1 && end < text.size && text.data[end] == ';' ? end + 1 : 0;
}

/* Takes one type off `rest`. */
static inline const char *type_fault(const checker *c, cpool_bytes *rest, bool may_be_void)
{
    size_t size = usual_type_size(c, *rest, may_be_void);

    *rest = cpool_bytes_slice(*rest, size, rest->size);
    return size > 0 ? NULL : unusual_type_fault(c, rest, may_be_void);
}

static const char *last_type_fault(const checker *c, cpool_bytes type, bool may_be_void)
{
    const char *fault = type_fault(c, &type, may_be_void);
    return !fault && type.size > 0 ? "more text follows its last type" : fault;
}

static const char *method_descriptor_fault(const checker *c, cpool_bytes descriptor,
                                           text_facts *facts)
{
    unsigned slots = 0;

    if (!cpool_bytes_starts_with(descriptor, "("))
        return "it must start with '('";
    cpool_bytes rest = cpool_bytes_slice(descriptor, 1, descriptor.size);
    while (!cpool_bytes_starts_with(rest, ")")) {
        slots += cpool_type_slots(rest);
        const char *fault = rest.size > 0 ? type_fault(c, &rest, false) : "it has no ')'";
        if (fault)
            return fault;
    }
    facts->parameter_slots = slots < UINT16_MAX ? (uint16_t)slots : UINT16_MAX;
    return last_type_fault(c, cpool_bytes_slice(rest, 1, rest.size), true);
}

static const char *text_fault(const checker *c, cpool_bytes text, text_form form, text_facts *facts)
{
    if (form == FORM_METHOD_DESCRIPTOR)
        return method_descriptor_fault(c, text, facts);
    if (form == FORM_FIELD_DESCRIPTOR ||
        (form == FORM_CLASS_NAME && cpool_bytes_starts_with(text, "[")))
        return last_type_fault(c, text, false);
    if (form == FORM_METHOD_NAME &&
        (cpool_bytes_is(text, "<init>") || cpool_bytes_is(text, "<clinit>")))
        return NULL;
    if (form == FORM_CLASS_NAME && c->jvm >= JAVA_21 && cpool_bytes_ends_with(text, "/"))
        return "it ends with '/'";
    return name_fault(c, text, form);
}

bool cpool_check_new_text(checker *c, const uint8_t *at, text_form form)
{
    unsigned index = cpool_u2(at);
    cpool_bytes text = cpool_constant_utf8(c->file, index);

    if (!text.data) {
        bool is_name = form < FORM_FIELD_DESCRIPTOR;
        return cpool_check_index(c, at, CPOOL_TAG_UTF8, is_name ? "a name" : "a descriptor");
    }
    text_facts *facts = &c->facts[index];
    const char *fault = text_fault(c, text, form, facts);
    if (fault)
        return cpool_check_fail(c, at, "\"%.*s%s\" (#%u) is not a legal %s: %s", SHOWN(text), index,
                                form_names[form], fault);
    facts->legal_forms |= (uint8_t)(1U << form);
    return true;
}

bool cpool_check_field_signature(checker *c, const uint8_t *at)
{
    return cpool_check_text(c, at, FORM_FIELD_NAME) &&
           cpool_check_text(c, at + 2, FORM_FIELD_DESCRIPTOR);
}

bool cpool_check_initializer(checker *c, const uint8_t *at, cpool_bytes name,
                             cpool_bytes descriptor)
{
    if (!cpool_bytes_starts_with(name, "<"))
        return true;
    if (!cpool_bytes_ends_with(descriptor, "V"))
        return cpool_check_fail(c, at, "%.*s%s must return void", SHOWN(name));
    if (c->major >= JAVA_7 && !on_java_8(c) && cpool_bytes_is(name, "<clinit>") &&
        !cpool_bytes_is(descriptor, "()V"))
        return cpool_check_fail(c, at, "<clinit> must take no arguments");
    return true;
}
