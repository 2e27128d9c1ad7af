/* Who may use a class or a member: packages, modules, subclasses and nests. */
#include "constpool/resolve/access.h"

#include "constpool/classpath/modules.h"
#include "constpool/classpath/roots.h"
#include "constpool/load/record.h"
#include "constpool/resolve/lookup.h"

#include <cpool/attributes.h>

static bool is_on_boot_path(const cpool_class *type)
{
    const class_root *root = record_of(rights_of(type))->root;

    return root && root->is_boot;
}

bool cpool_same_package(const cpool_class *left, const cpool_class *right)
{
    left = rights_of(left);
    right = rights_of(right);
    return left->is_platform == right->is_platform &&
           is_on_boot_path(left) == is_on_boot_path(right) &&
           cpool_bytes_equal(package_of(left), package_of(right));
}

bool cpool_lists_class(const cpool_classfile *file, cpool_indexes list, cpool_bytes name)
{
    for (size_t i = 0; i < list.count; i++)
        if (cpool_bytes_equal(cpool_constant_class_name(file, cpool_index_at(list, i)), name))
            return true;
    return false;
}

static bool is_visible(const cpool_class *referrer, const cpool_class *target)
{
    return (target->flags & CPOOL_ACC_PUBLIC) || cpool_same_package(referrer, target);
}

static const named_module *module_of(const cpool_class *type)
{
    return record_of(rights_of(type))->module;
}

static bool check_from_module(const cpool_class *referrer, const cpool_class *target,
                              cpool_failure *failure)
{
    const named_module *ours = module_of(referrer);
    const named_module *theirs = module_of(target);
    cpool_bytes package = package_of(rights_of(target));

    if (target->primitive)
        return true;
    if (!cpool_module_reads(ours, theirs))
        return cpool_fail_class(
            failure, CPOOL_ERROR_ILLEGAL_ACCESS, target->name,
            "class %s cannot access class %s because module %.*s does not read %s; java would "
            "need --add-reads %.*s=%.*s",
            cpool_dotted(referrer->name).text, cpool_dotted(target->name).text,
            CPOOL_BYTES_ARGS(ours->name), cpool_spelled_module(theirs).text,
            CPOOL_BYTES_ARGS(ours->name), CPOOL_BYTES_ARGS(name_as_target(theirs)));
    return cpool_module_exports_to(theirs, package, ours) ||
           cpool_fail_class(failure, CPOOL_ERROR_ILLEGAL_ACCESS, target->name,
                            "class %s cannot access class %s because %s does not export %s to "
                            "module %.*s; java would need --add-exports %.*s/%s=%.*s",
                            cpool_dotted(referrer->name).text, cpool_dotted(target->name).text,
                            cpool_spelled_module(theirs).text, cpool_dotted(package).text,
                            CPOOL_BYTES_ARGS(ours->name), CPOOL_BYTES_ARGS(theirs->name),
                            cpool_dotted(package).text, CPOOL_BYTES_ARGS(ours->name));
}

static bool check_exported(const cpool_class *referrer, const cpool_class *target,
                           cpool_failure *failure)
{
    const class_record *record = record_of(target);

    if (referrer->is_platform)
        return true;
    if (module_of(referrer))
        return check_from_module(referrer, target, failure);
    if (!record->is_concealed)
        return true;
    cpool_fail_class(failure, CPOOL_ERROR_ILLEGAL_ACCESS, target->name,
                     "class %s cannot access class %s because module %.*s does not export %s to "
                     "unnamed module",
                     cpool_dotted(referrer->name).text, cpool_dotted(target->name).text,
                     CPOOL_BYTES_ARGS(record->module->name), cpool_dotted(package_of(target)).text);
    failure->cause = CPOOL_CAUSE_NOT_EXPORTED;
    return false;
}

static bool check_loader_sees(const cpool_class *referrer, const cpool_class *target,
                              cpool_failure *failure)
{
    return !is_on_boot_path(referrer) || !record_of(target)->root || is_on_boot_path(target) ||
           cpool_fail_class(failure, CPOOL_ERROR_NO_CLASS_DEF_FOUND, target->name,
                            "%s (the boot class path does not see the class path)",
                            target->name.data);
}

bool cpool_check_class_access(const cpool_class *referrer, const cpool_class *target,
                              cpool_failure *failure)
{
    target = element_of(target);
    if (!check_loader_sees(referrer, target, failure))
        return false;
    if (!is_visible(referrer, target))
        return cpool_fail_class(failure, CPOOL_ERROR_ILLEGAL_ACCESS, target->name,
                                "failed to access class %s from class %s",
                                cpool_dotted(target->name).text, cpool_dotted(referrer->name).text);
    return check_exported(referrer, target, failure);
}

bool cpool_check_supertype_access(const cpool_class *type, const cpool_class *supertype,
                                  cpool_failure *failure)
{
    if (!check_loader_sees(type, supertype, failure))
        return false;
    if (!is_visible(type, supertype))
        return cpool_fail_class(failure, CPOOL_ERROR_ILLEGAL_ACCESS, supertype->name,
                                "class %s cannot access its %s %s", cpool_dotted(type->name).text,
                                cpool_class_is_interface(supertype) ? "superinterface"
                                                                    : "superclass",
                                cpool_dotted(supertype->name).text);
    return check_exported(type, supertype, failure);
}

/* A class whose claimed host does not load, or disowns it, is its own. NULL if memory runs out. */
static const cpool_class *nest_host_of(const cpool_class *type)
{
    class_record *record = record_of(type);
    cpool_class *host = atomic_load_explicit(&record->nest_host, memory_order_acquire);

    if (host)
        return host;
    host = &record->type;
    unsigned index = cpool_classfile_nest_host(&type->file);
    if (index != 0) {
        class_record *claimed = record_of(
            cpool_attempt_class(type->loader, cpool_constant_class_name(&type->file, index)));
        if (!claimed)
            return NULL;

        const cpool_classfile *file = &claimed->type.file;
        if (state_of(claimed) == STATE_LOADED && cpool_same_package(type, &claimed->type) &&
            cpool_lists_class(file, cpool_classfile_nest_members(file), type->name))
            host = &claimed->type;
    }
    atomic_store_explicit(&record->nest_host, host, memory_order_release);
    return host;
}

static bool allows_protected(const cpool_class *referrer, const cpool_class *named,
                             const cpool_declaration *member)
{
    if (named->component && cpool_bytes_is(cpool_declaration_name(member), "clone"))
        return true;
    return cpool_is_subclass(referrer, member->owner) &&
           ((member->flags & CPOOL_ACC_STATIC) || cpool_is_subclass(referrer, named) ||
            cpool_is_subclass(named, referrer));
}

static bool refuse_member(const cpool_class *referrer, const cpool_declaration *member,
                          cpool_failure *failure)
{
    const char *access = member->flags & CPOOL_ACC_PRIVATE     ? "private "
                         : member->flags & CPOOL_ACC_PROTECTED ? "protected "
                                                               : "";

    if (is_method(member))
        return cpool_fail_member(failure, CPOOL_ERROR_ILLEGAL_ACCESS, member,
                                 "class %s tried to access %s%smethod '%s'",
                                 cpool_dotted(referrer->name).text,
                                 member->flags & CPOOL_ACC_ABSTRACT ? "abstract " : "", access,
                                 cpool_spelled_member(member).text);
    return cpool_fail_member(
        failure, CPOOL_ERROR_ILLEGAL_ACCESS, member, "class %s tried to access %sfield %s.%.*s",
        cpool_dotted(referrer->name).text, access, cpool_dotted(member->owner->name).text,
        CPOOL_BYTES_ARGS(cpool_declaration_name(member)));
}

bool cpool_check_member_access(const cpool_class *referrer, const cpool_class *named,
                               const cpool_declaration *member, cpool_failure *failure)
{
    if ((member->flags & CPOOL_ACC_PUBLIC) || member->owner == referrer)
        return true;

    if (member->flags & CPOOL_ACC_PRIVATE) {
        const cpool_class *ours = nest_host_of(rights_of(referrer));
        const cpool_class *theirs = nest_host_of(rights_of(member->owner));

        if (!ours || !theirs)
            return cpool_fail_memory(failure);
        return ours == theirs || refuse_member(referrer, member, failure);
    }
    if (cpool_same_package(referrer, member->owner))
        return true;
    if ((member->flags & CPOOL_ACC_PROTECTED) &&
        (allows_protected(referrer, named, member) ||
         (referrer->host && allows_protected(referrer->host, named, member))))
        return true;
    return refuse_member(referrer, member, failure);
}

/* Module.addUses declares a service at run time. */
static bool may_add_uses(const cpool_classfile *file)
{
    for (unsigned index = 1; index < file->constant_count; index++)
        if (cpool_bytes_is(cpool_constant_utf8(file, index), "addUses"))
            return true;
    return false;
}

bool cpool_may_use_service(const cpool_class *caller, const cpool_class *service,
                           cpool_failure *failure)
{
    const named_module *module = module_of(caller);

    if (!module || caller->is_platform || module->is_automatic ||
        cpool_lists_class(&module->file, module->descriptor.uses, service->name) ||
        may_add_uses(&caller->file))
        return true;
    return cpool_fail_class(failure, CPOOL_ERROR_SERVICE_CONFIGURATION, service->name,
                            "%s does not declare `uses %s`", cpool_spelled_module(module).text,
                            cpool_dotted(service->name).text);
}
