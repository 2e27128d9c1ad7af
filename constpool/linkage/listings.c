/* A lookup of one member by reflection lists all of its kind, and loads the classes that they name.
 */
#include "constpool/linkage/linkage.h"

#include "classfile/base/text.h"
#include "constpool/linkage/arguments.h"
#include "constpool/resolve/lookup.h"
#include "constpool/resolve/reflected.h"

typedef enum member_kind {
    NO_MEMBERS,
    FIELDS,
    METHODS,
    CONSTRUCTORS
} member_kind;

typedef struct listing {
    member_kind kind;
    bool is_public_only;
    bool has_inherited;
} listing;

static listing listing_by(const cpool_method *called)
{
    static const char *const nouns[] = {
        [FIELDS] = "Field", [METHODS] = "Method", [CONSTRUCTORS] = "Constructor"};
    cpool_bytes name = cpool_declaration_name(called);

    if (!cpool_bytes_is(called->owner->name, "java/lang/Class") ||
        !cpool_strip_prefix(&name, "get"))
        return (listing){.kind = NO_MEMBERS};
    bool is_public_only = !cpool_strip_prefix(&name, "Declared");
    bool is_plural = cpool_bytes_ends_with(name, "s");
    name.size -= is_plural;
    for (member_kind kind = FIELDS; kind <= CONSTRUCTORS; kind++)
        if (cpool_bytes_is(name, nouns[kind]))
            return (listing){kind, is_public_only,
                             is_public_only && is_plural && kind != CONSTRUCTORS};
    return (listing){.kind = NO_MEMBERS};
}

bool cpool_lists_members(const cpool_method *called)
{
    return listing_by(called).kind != NO_MEMBERS;
}

/* False, with `failure` filled, at the first member that names a class that does not load. */
static bool list_own_members(const cpool_class *type, listing wanted, cpool_failure *failure)
{
    const cpool_declaration *members = wanted.kind == FIELDS ? type->fields : type->methods;
    size_t count = wanted.kind == FIELDS ? type->field_count : type->method_count;

    for (size_t i = 0; i < count && !type->is_platform; i++)
        if ((!wanted.is_public_only || (members[i].flags & CPOOL_ACC_PUBLIC)) &&
            is_constructor(&members[i]) == (wanted.kind == CONSTRUCTORS) &&
            !cpool_load_signature(&members[i], failure))
            return false;
    return true;
}

static bool list_members(const cpool_class *type, listing wanted, cpool_failure *failure)
{
    bool ok = list_own_members(type, wanted, failure);

    if (!wanted.has_inherited)
        return ok;
    for (const cpool_class *above = type->super; ok && above; above = above->super)
        ok = list_own_members(above, wanted, failure);
    for (const cpool_interface_list *node = type->all_interfaces; ok && node; node = node->next)
        ok = list_own_members(node->type, wanted, failure);
    return ok;
}

bool cpool_check_listing(findings *found, use_site *site, const cpool_method *called)
{
    cpool_instruction source;
    cpool_failure failure;

    if (!cpool_find_receiver(site, &source) || plain_opcode(source.opcode) != CPOOL_OP_LDC)
        return true;
    const cpool_class *type = cpool_resolve_class(site->method->owner, source.constant, &failure);
    if (!type)
        return !is_out_of_memory(&failure);
    return list_members(type, listing_by(called), &failure) ||
           cpool_note_use(found, (link_target){.class_name = failure.class_name}, site->use.index,
                          site, &failure);
}
