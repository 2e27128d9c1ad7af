/* The shape of the Module attribute (JVMS 4.7.25): its length, and the tags that it refers to. */
#include "classfile/check/checker.h"

/* The module itself and each that it requires: a name, flags and a version. */
static bool take_module(checker *c, reader *in)
{
    if (!cpool_check_next_index(c, in, CPOOL_TAG_MODULE, "a module"))
        return false;
    read_u2(in);
    const uint8_t *version = read_bytes(in, 2).data;
    return !version || cpool_check_optional_index(c, version, CPOOL_TAG_UTF8, "a version");
}

static bool take_export(checker *c, reader *in)
{
    if (!cpool_check_next_index(c, in, CPOOL_TAG_PACKAGE, "a package"))
        return false;
    read_u2(in);
    return cpool_check_indexes(c, read_indexes(in), CPOOL_TAG_MODULE, "a target module");
}

static bool take_service(checker *c, reader *in)
{
    return cpool_check_next_index(c, in, CPOOL_TAG_CLASS, "a service");
}

static bool take_providers(checker *c, reader *in)
{
    return take_service(c, in) &&
           cpool_check_indexes(c, read_indexes(in), CPOOL_TAG_CLASS, "a provider");
}

bool cpool_check_module(checker *c, reader *in)
{
    /* requires, exports, opens, uses, provides */
    static contents_check *const tables[] = {take_module, take_export, take_export, take_service,
                                             take_providers};

    if (!take_module(c, in))
        return false;
    for (size_t i = 0; i < sizeof tables / sizeof *tables; i++) {
        for (unsigned count = read_u2(in); count > 0 && !in->overrun; count--) {
            if (!tables[i](c, in))
                return false;
        }
    }
    return true;
}
