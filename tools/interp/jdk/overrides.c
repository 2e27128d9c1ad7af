#include "interp/jdk/overrides.h"

#include "interp/runtime/class_names.h"

#include <string.h>

/* A signature is a method's name and its descriptor up to the closing parenthesis. */
typedef struct {
    const char *type;
    const char *signature; /* of a method that the type declares or inherits */
    release_set releases;
    const char *overrides; /* signatures, parted by spaces */
} difference;

static const difference differences[] = {
#define DIFFERS(type, signature, releases, overrides) {type, signature, releases, overrides},
#include "interp/jdk/overrides.def"
#undef DIFFERS
};

/* Whether the text starts with the method's signature. */
static bool starts_with_signature(const char *text, const cpool_method *method)
{
    cpool_bytes name = cpool_declaration_name(method);
    cpool_bytes descriptor = cpool_declaration_descriptor(method);

    if (strncmp(text, (const char *)name.data, name.size) != 0 || text[name.size] != '(')
        return false;
    size_t size = strcspn(text + name.size, ")") + 1;
    return size < descriptor.size && memcmp(text + name.size, descriptor.data, size) == 0;
}

static const cpool_method *declared_override(const cpool_class *type, const char *signatures)
{
    for (size_t i = 0; !type->is_platform && i < type->method_count; i++) {
        for (const char *next = signatures; *next; next += strspn(next, " ")) {
            if (starts_with_signature(next, &type->methods[i]))
                return &type->methods[i];
            next += strcspn(next, " ");
        }
    }
    return NULL;
}

static const cpool_method *find_override(const cpool_class *type, const char *signatures)
{
    const cpool_method *found = NULL;

    for (const cpool_interface_list *link = type->all_interfaces; link && !found; link = link->next)
        found = declared_override(link->type, signatures);
    for (const cpool_class *super = type; super && !found; super = super->super)
        found = declared_override(super, signatures);
    return found;
}

static const cpool_class *find_supertype(const cpool_class *type, const char *name)
{
    for (const cpool_interface_list *link = type->all_interfaces; link; link = link->next) {
        if (cpool_bytes_is(link->type->name, name))
            return link->type;
    }
    for (const cpool_class *super = type; super; super = super->super) {
        if (cpool_bytes_is(super->name, name))
            return super;
    }
    return NULL;
}

static bool applies(const difference *row, const cpool_class *receiver, const cpool_method *method)
{
    if (!starts_with_signature(row->signature, method))
        return false;
    const cpool_class *type = find_supertype(receiver, row->type);
    bool is_inherited = row->signature[0] != '<';
    return type == method->owner ||
           (type && is_inherited && cpool_class_is_subtype(type, method->owner));
}

/* The probe that finds the differences must be let through to see them. */
static bool is_probe(const cpool_class *type)
{
    return cpool_class_declared_field(type, cpool_bytes_of("cpool$probesOverrides"),
                                      cpool_bytes_of("Z")) != NULL;
}

bool vm_check_overrides(vm *machine, const vm_class *receiver, const vm_method *selected)
{
    if (!receiver->is_program || selected->owner->is_program)
        return true;
    for (size_t i = 0; i < sizeof differences / sizeof *differences; i++) {
        const difference *row = &differences[i];
        if (!(row->releases & machine->rules.release) ||
            !applies(row, receiver->loaded, selected->declaration))
            continue;
        const cpool_method *override = find_override(receiver->loaded, row->overrides);
        if (override && !is_probe(receiver->loaded))
            return vm_unsupported(machine, "%s.%.*s on a subclass that overrides %.*s",
                                  vm_binary_name(selected->owner), CPOOL_BYTES_ARGS(selected->name),
                                  CPOOL_BYTES_ARGS(cpool_declaration_name(override)));
    }
    return true;
}
