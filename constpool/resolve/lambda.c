/* Reads the static arguments of LambdaMetafactory's two bootstrap methods. */
#include "constpool/resolve/lambda.h"

#include "classfile/code/uses.h"

#include <cpool/descriptor.h>

enum {
    FLAG_SERIALIZABLE = 1,
    FLAG_MARKERS = 2,
    FLAG_BRIDGES = 4
};

typedef struct argument_reader {
    const cpool_classfile *file;
    cpool_indexes arguments;
    size_t position;
    bool has_failed;
} argument_reader;

static unsigned take(argument_reader *in, cpool_tag tag)
{
    unsigned index = cpool_index_at(in->arguments, in->position++);

    in->has_failed |= cpool_constant_tag(in->file, index) != tag;
    return index;
}

static cpool_bytes take_type(argument_reader *in)
{
    return cpool_constant_text(in->file, take(in, CPOOL_TAG_METHOD_TYPE), CPOOL_TAG_METHOD_TYPE);
}

static int32_t take_integer(argument_reader *in)
{
    return cpool_constant_integer(in->file, take(in, CPOOL_TAG_INTEGER));
}

/* A count, and then so many constants. */
static cpool_indexes take_list(argument_reader *in, cpool_tag tag)
{
    int32_t count = take_integer(in);
    cpool_indexes list = {0};

    in->has_failed |= count < 0;
    if (!in->has_failed)
        list.data = in->arguments.data + 2 * in->position;
    for (; !in->has_failed && count > 0; count--, list.count++)
        take(in, tag);
    return list;
}

static void take_extras(argument_reader *in, lambda_site *lambda)
{
    int32_t flags = take_integer(in);

    lambda->is_serializable = (flags & FLAG_SERIALIZABLE) != 0;
    if (flags & FLAG_MARKERS)
        lambda->markers = take_list(in, CPOOL_TAG_CLASS);
    if (flags & FLAG_BRIDGES)
        lambda->bridges = take_list(in, CPOOL_TAG_METHOD_TYPE);
}

/* Whether the argument that the reader stopped at, or one before it, is computed. */
static bool met_dynamic_constant(const argument_reader *in)
{
    for (size_t i = 0; i < in->position; i++)
        if (is_dynamic(in->file, cpool_index_at(in->arguments, i)))
            return true;
    return false;
}

bool cpool_read_lambda(const cpool_classfile *file, unsigned index, lambda_site *lambda)
{
    cpool_bootstrap bootstrap = cpool_bootstrap_of(file, index);
    cpool_method_handle factory;
    cpool_dynamic site;

    if (!cpool_constant_method_handle(file, bootstrap.handle_index, &factory) ||
        !cpool_bytes_is(factory.member.class_name, "java/lang/invoke/LambdaMetafactory") ||
        !cpool_constant_dynamic(file, index, &site))
        return false;
    bool has_extras = cpool_bytes_is(factory.member.name, "altMetafactory");
    if (!has_extras && !cpool_bytes_is(factory.member.name, "metafactory"))
        return false;

    argument_reader in = {.file = file, .arguments = bootstrap.arguments};
    cpool_bytes result = cpool_descriptor_result(site.descriptor);
    *lambda = (lambda_site){.name = site.name, .descriptor = site.descriptor};
    if (cpool_bytes_starts_with(result, "L"))
        lambda->interface = cpool_type_element_class(result);
    lambda->erased_type = take_type(&in);
    lambda->implementation_index = take(&in, CPOOL_TAG_METHOD_HANDLE);
    lambda->dynamic_type = take_type(&in);
    if (has_extras)
        take_extras(&in, lambda);
    lambda->has_surplus = in.position < in.arguments.count;
    lambda->is_malformed =
        in.has_failed || !lambda->interface.data || (lambda->has_surplus && !has_extras) ||
        !cpool_constant_method_handle(file, lambda->implementation_index, &lambda->implementation);
    return !in.has_failed || !met_dynamic_constant(&in);
}

bool cpool_lambda_declares(const cpool_classfile *file, const lambda_site *lambda,
                           const cpool_method *method)
{
    cpool_bytes descriptor = cpool_declaration_descriptor(method);

    if (!cpool_bytes_equal(cpool_declaration_name(method), lambda->name))
        return false;
    for (size_t i = 0; i < lambda->bridges.count; i++) {
        unsigned bridge = cpool_index_at(lambda->bridges, i);

        if (cpool_bytes_equal(cpool_constant_text(file, bridge, CPOOL_TAG_METHOD_TYPE), descriptor))
            return true;
    }
    return cpool_bytes_equal(lambda->erased_type, descriptor);
}
