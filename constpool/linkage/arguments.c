/* Follows an argument back through the locals that it has been kept in. */
#include "constpool/linkage/arguments.h"

#include "classfile/base/text.h"

#include <cpool/descriptor.h>

enum {
    MOST_COPIES = 4
};

/* How many slots lie above the first parameter of this type. False if there is none. */
static bool find_parameter(cpool_bytes descriptor, const char *type, unsigned *depth)
{
    cpool_bytes rest = cpool_descriptor_parameters(descriptor);

    *depth = cpool_descriptor_parameter_slots(descriptor);
    for (cpool_bytes parameter; cpool_type_next(&rest, &parameter);) {
        *depth -= cpool_type_slots(parameter);
        if (cpool_bytes_is(parameter, type))
            return true;
    }
    return false;
}

bool cpool_find_source(use_site *site, size_t user, unsigned depth, cpool_instruction *source)
{
    if (!site->graph)
        site->graph = cpool_graph_new(&site->method->owner->file, &site->code, &site->arena);
    site->is_out_of_memory |= !site->graph;
    int32_t pc = (int32_t)user;
    for (int copies = 0; site->graph && pc >= 0 && copies < MOST_COPIES; copies++, depth = 0) {
        if (!cpool_operand_source(site->graph, (unsigned)pc, depth, source))
            return false;
        if (plain_opcode(source->opcode) != CPOOL_OP_ALOAD &&
            plain_opcode(source->opcode) != CPOOL_OP_ILOAD)
            return true;
        local_sources kept = cpool_local_sources(site->graph, source->pc, source->local, ALL_PATHS);
        if (kept.kinds == FROM_CALLER)
            return true;
        pc = kept.only_store;
    }
    return false;
}

static cpool_bytes called_descriptor(const use_site *site)
{
    return cpool_constant_descriptor(&site->method->owner->file, site->use.index);
}

static bool find_argument(use_site *site, const char *type, cpool_instruction *source)
{
    unsigned depth;

    return find_parameter(called_descriptor(site), type, &depth) &&
           cpool_find_source(site, site->use.pc, depth, source);
}

unsigned cpool_constant_argument(use_site *site, const char *type)
{
    cpool_instruction source;

    return find_argument(site, type, &source) && plain_opcode(source.opcode) == CPOOL_OP_LDC
               ? source.constant
               : 0;
}

bool cpool_passes_parameter(use_site *site, const char *type)
{
    cpool_bytes own = cpool_declaration_descriptor(site->method);
    unsigned slots =
        cpool_descriptor_parameter_slots(own) + !(site->method->flags & CPOOL_ACC_STATIC);
    cpool_instruction source;
    unsigned depth;

    return find_parameter(own, type, &depth) && find_argument(site, type, &source) &&
           plain_opcode(source.opcode) == CPOOL_OP_ALOAD && source.local + depth + 1 == slots;
}

bool cpool_find_receiver(use_site *site, cpool_instruction *source)
{
    return cpool_find_source(site, site->use.pc,
                             cpool_descriptor_parameter_slots(called_descriptor(site)), source);
}

static bool find_loader(use_site *site, cpool_instruction *source)
{
    return site->use.opcode == CPOOL_OP_INVOKESTATIC
               ? find_argument(site, "Ljava/lang/ClassLoader;", source)
               : cpool_find_receiver(site, source);
}

bool cpool_uses_own_loader(use_site *site)
{
    cpool_instruction source;

    if (!find_loader(site, &source))
        return false;
    cpool_bytes type = cpool_constant_descriptor(&site->method->owner->file, source.constant);
    return source.opcode == CPOOL_OP_NEW ||
           (type.data && !cpool_bytes_ends_with(type, "Ljava/lang/ClassLoader;") &&
            !cpool_bytes_ends_with(type, "Ljava/lang/Object;"));
}

bool cpool_uses_usual_loader(use_site *site)
{
    cpool_instruction source;
    cpool_member_ref ref;

    return find_loader(site, &source) &&
           cpool_constant_member_ref(&site->method->owner->file, source.constant, &ref) &&
           cpool_bytes_starts_with(ref.class_name, "java/lang/") &&
           cpool_has_word(
               cpool_bytes_of("getClassLoader getContextClassLoader getSystemClassLoader"), " ",
               ref.name);
}
