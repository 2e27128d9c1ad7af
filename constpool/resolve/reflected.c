/* What reflection loads for a member. */
#include "constpool/resolve/reflected.h"

#include "constpool/resolve/access.h"
#include "constpool/resolve/lookup.h"
#include "constpool/resolve/resolve.h"

#include <cpool/attributes.h>
#include <cpool/descriptor.h>

bool cpool_loader_finds(const cpool_class *user, const cpool_class *type, cpool_failure *failure)
{
    return cpool_check_class_access(user, type, failure) ||
           failure->error.kind != CPOOL_ERROR_NO_CLASS_DEF_FOUND;
}

static bool load_for(const cpool_class *user, cpool_bytes name, cpool_failure *failure)
{
    const cpool_class *type = cpool_load_class(user->loader, name, failure);

    return type && cpool_loader_finds(user, type, failure);
}

bool cpool_load_signature(const cpool_declaration *member, cpool_failure *failure)
{
    const cpool_class *owner = member->owner;
    cpool_bytes rest = cpool_declaration_descriptor(member);
    cpool_bytes thrown =
        cpool_attribute_find(&owner->file, member->member->attributes, "Exceptions");

    for (cpool_bytes name; cpool_next_class_in(&rest, &name);)
        if (!load_for(owner, name, failure))
            return false;
    for (size_t at = 2; is_method(member) && at + 2 <= thrown.size; at += 2)
        if (!load_for(owner, cpool_constant_class_name(&owner->file, cpool_u2(thrown.data + at)),
                      failure))
            return false;
    return true;
}
