/* Which attributes the JVM reads where and since when (JVMS 4.7), and the simpler ones' rules. */
#include "classfile/check/checker.h"

static bool check_empty(checker *c, reader *in)
{
    return cpool_check_consumed(c, in);
}

static bool check_text_index(checker *c, reader *in)
{
    return cpool_check_next_index(c, in, CPOOL_TAG_UTF8, "its text");
}

static bool check_class_index(checker *c, reader *in)
{
    return cpool_check_next_index(c, in, CPOOL_TAG_CLASS, "its class");
}

static bool check_classes(checker *c, reader *in)
{
    return cpool_check_indexes(c, read_indexes(in), CPOOL_TAG_CLASS, "each entry");
}

static bool check_packages(checker *c, reader *in)
{
    return cpool_check_indexes(c, read_indexes(in), CPOOL_TAG_PACKAGE, "each entry");
}

static bool check_method_parameters(checker *c, reader *in)
{
    enum {
        PARAMETER_SIZE = 4
    };

    read_bytes(in, (size_t)read_u1(in) * PARAMETER_SIZE);
    return cpool_check_consumed(c, in);
}

static bool check_enclosing_method(checker *c, reader *in)
{
    if (!check_class_index(c, in))
        return false;
    const uint8_t *method = read_bytes(in, 2).data;
    return !method || cpool_check_optional_index(c, method, CPOOL_TAG_NAME_AND_TYPE, "its method");
}

static bool is_loadable(cpool_tag tag)
{
    return (tag >= CPOOL_TAG_INTEGER && tag <= CPOOL_TAG_STRING) ||
           (tag >= CPOOL_TAG_METHOD_HANDLE && tag <= CPOOL_TAG_DYNAMIC);
}

static bool check_bootstrap_methods(checker *c, reader *in)
{
    for (unsigned count = read_u2(in); count > 0 && !in->overrun; count--) {
        if (!cpool_check_next_index(c, in, CPOOL_TAG_METHOD_HANDLE, "a bootstrap method"))
            return false;
        cpool_indexes arguments = read_indexes(in);
        for (size_t i = 0; i < arguments.count; i++) {
            unsigned index = cpool_index_at(arguments, i);
            if (!is_loadable(cpool_constant_tag(c->file, index)))
                return cpool_check_fail(c, arguments.data + 2 * i,
                                        "argument #%u is not a constant that ldc could load",
                                        index);
        }
    }
    return true;
}

static bool check_nest_host(checker *c, reader *in)
{
    if (cpool_classfile_nest_members(c->file).data)
        return cpool_check_fail(c, in->at, "a class cannot have NestMembers as well");
    return check_class_index(c, in);
}

static bool check_permitted_subclasses(checker *c, reader *in)
{
    if (has_any(c->file->access_flags, CPOOL_ACC_FINAL))
        return cpool_check_fail(c, in->at, "a final class cannot have subclasses");
    return check_classes(c, in);
}

static bool check_record(checker *c, reader *in)
{
    for (unsigned count = read_u2(in); count > 0; count--) {
        const uint8_t *signature = read_bytes(in, 4).data;
        cpool_bytes attributes = read_attributes(in);

        if (in->overrun)
            break;
        if (!cpool_check_field_signature(c, signature) ||
            !cpool_check_attributes(c, attributes, ON_RECORD_COMPONENT))
            return false;
    }
    return true;
}

enum {
    ON_FIELD = ON_INSTANCE_FIELD | ON_STATIC_FIELD,
    ON_DECLARATION = ON_CLASS | ON_FIELD | ON_METHOD,
    ON_ANNOTATED = ON_DECLARATION | ON_RECORD_COMPONENT
};

enum {
    ANY_VERSION = CPOOL_OLDEST_MAJOR
};

typedef enum repetition {
    ONCE,
    ONCE_SINCE_9,
    REPEATABLE
} repetition;

/* Elsewhere, and in older class files, an attribute of that name is skipped like an unknown one. */
static const struct attribute_rule {
    const char *name;
    unsigned owners;
    unsigned since_major;
    repetition repeats;
    contents_check *check; /* NULL if the JVM does not look inside. */
} rules[] = {
    {"Code", ON_METHOD, ANY_VERSION, ONCE, cpool_check_code},
    {"LineNumberTable", ON_CODE, ANY_VERSION, REPEATABLE, cpool_check_line_numbers},
    {"LocalVariableTable", ON_CODE, ANY_VERSION, REPEATABLE, cpool_check_local_variables},
    {"LocalVariableTypeTable", ON_CODE, JAVA_5, REPEATABLE, cpool_check_local_variable_types},
    {"StackMapTable", ON_CODE, JAVA_6, ONCE, NULL},
    {"SourceFile", ON_CLASS | ON_MODULE, ANY_VERSION, ONCE, check_text_index},
    {"Signature", ON_ANNOTATED, JAVA_5, ONCE_SINCE_9, check_text_index},
    {"InnerClasses", ON_CLASS | ON_MODULE, ANY_VERSION, ONCE, cpool_check_inner_classes},
    {"Exceptions", ON_METHOD, ANY_VERSION, ONCE, check_classes},
    {"ConstantValue", ON_STATIC_FIELD, ANY_VERSION, ONCE, cpool_check_constant_value},
    {"EnclosingMethod", ON_CLASS, JAVA_5, ONCE, check_enclosing_method},
    {"BootstrapMethods", ON_CLASS, JAVA_7, ONCE, check_bootstrap_methods},
    {"NestHost", ON_CLASS, JAVA_11, ONCE, check_nest_host},
    {"NestMembers", ON_CLASS, JAVA_11, ONCE, check_classes},
    {"MethodParameters", ON_METHOD, ANY_VERSION, ONCE, check_method_parameters},
    {"Synthetic", ON_DECLARATION, ANY_VERSION, REPEATABLE, check_empty},
    {"Deprecated", ON_DECLARATION, ANY_VERSION, REPEATABLE, check_empty},
    {"SourceDebugExtension", ON_CLASS, ANY_VERSION, ONCE_SINCE_9, NULL},
    {"RuntimeVisibleAnnotations", ON_ANNOTATED, JAVA_5, ONCE_SINCE_9, NULL},
    {"RuntimeInvisibleAnnotations", ON_ANNOTATED, JAVA_5, ONCE_SINCE_9, NULL},
    {"RuntimeVisibleTypeAnnotations", ON_ANNOTATED, JAVA_5, ONCE, NULL},
    {"RuntimeInvisibleTypeAnnotations", ON_ANNOTATED, JAVA_5, ONCE, NULL},
    {"RuntimeVisibleParameterAnnotations", ON_METHOD, JAVA_5, ONCE_SINCE_9, NULL},
    {"RuntimeInvisibleParameterAnnotations", ON_METHOD, JAVA_5, ONCE_SINCE_9, NULL},
    {"AnnotationDefault", ON_METHOD, JAVA_5, ONCE_SINCE_9, NULL},
    {"Record", ON_CLASS, JAVA_16, ONCE, check_record},
    {"PermittedSubclasses", ON_CLASS, JAVA_17, ONCE, check_permitted_subclasses},
    {"Module", ON_MODULE, JAVA_9, ONCE, cpool_check_module},
    {"ModulePackages", ON_MODULE, JAVA_9, ONCE, check_packages},
    {"ModuleMainClass", ON_MODULE, JAVA_9, ONCE, check_class_index},
    {NULL, 0, ANY_VERSION, REPEATABLE, NULL},
};

_Static_assert(sizeof rules / sizeof *rules <= 64, "a uint64_t has a bit for each rule");

static bool is_named(const cpool_attribute *attribute, const char *name)
{
    return attribute->name.size > 0 && attribute->name.data[0] == (uint8_t)name[0] &&
           cpool_bytes_is(attribute->name, name);
}

static const struct attribute_rule *rule_for(checker *c, const cpool_attribute *attribute)
{
    text_facts *facts = &c->facts[attribute->name_index];

    if (facts->attribute_rule == 0) {
        uint8_t number = 0;
        while (rules[number].name && !is_named(attribute, rules[number].name))
            number++;
        facts->attribute_rule = (uint8_t)(number + 1);
    }
    return &rules[facts->attribute_rule - 1];
}

static bool check_contents(checker *c, const struct attribute_rule *rule, cpool_bytes contents)
{
    const char *enclosing = c->attribute_name;
    reader in = reader_of(contents);

    c->attribute_name = rule->name;
    bool sound = rule->check(c, &in) && cpool_check_consumed(c, &in);
    c->attribute_name = enclosing;
    return sound;
}

bool cpool_check_attributes(checker *c, cpool_bytes attributes, attribute_owner owner)
{
    cpool_attribute attribute;
    uint64_t seen = 0;

    while (take_attribute(c->file, &attributes, &attribute)) {
        const uint8_t *at = attribute.contents.data - ATTRIBUTE_HEADER_SIZE;
        if (!attribute.name.data)
            return cpool_check_index(c, at, CPOOL_TAG_UTF8, "an attribute's name");

        const struct attribute_rule *rule = rule_for(c, &attribute);
        uint64_t bit = UINT64_C(1) << (rule - rules);
        if (!has_any(rule->owners, owner) || c->major < rule->since_major)
            continue;
        if ((seen & bit) &&
            (rule->repeats == ONCE || (rule->repeats == ONCE_SINCE_9 && !on_java_8(c))))
            return cpool_check_fail(c, at, "there is more than one %s attribute", rule->name);
        seen |= bit;
        if (rule->check && !check_contents(c, rule, attribute.contents))
            return false;
    }
    return true;
}
