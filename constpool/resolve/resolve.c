/* Resolution of classes, fields, methods, method types and method handles (JVMS 5.4.3). */
#include "constpool/resolve/resolve.h"

#include "constpool/classpath/names.h"
#include "constpool/resolve/access.h"
#include "constpool/resolve/lookup.h"
#include "constpool/resolve/pool.h"

cpool_class *cpool_resolve_name(cpool_class *referrer, cpool_bytes name, cpool_failure *failure)
{
    if (cpool_bytes_equal(name, referrer->name))
        return referrer;

    cpool_class *target = cpool_load_class(referrer->loader, name, failure);
    return target && cpool_check_class_access(referrer, target, failure) ? target : NULL;
}

static void note_use(cpool_class *referrer, const cpool_class *used)
{
    if (!cpool_uses_library(referrer) && cpool_is_of_a_library(used))
        record_of(referrer)->uses_library = true;
}

static void *find_class(cpool_class *referrer, unsigned index, cpool_failure *failure)
{
    cpool_class *type =
        cpool_resolve_name(referrer, cpool_constant_class_name(&referrer->file, index), failure);

    if (type)
        note_use(referrer, type);
    return type;
}

cpool_class *cpool_resolve_class(cpool_class *referrer, unsigned index, cpool_failure *failure)
{
    return resolve_once(referrer, index, CPOOL_TAG_CLASS, find_class, failure);
}

bool cpool_next_class_in(cpool_bytes *descriptor, cpool_bytes *name)
{
    size_t start = cpool_text_before(*descriptor, 'L').size + 1;

    if (start > descriptor->size)
        return false;
    *name = cpool_text_before(cpool_bytes_slice(*descriptor, start, descriptor->size), ';');
    *descriptor = cpool_bytes_slice(*descriptor, start + name->size, descriptor->size);
    return true;
}

bool cpool_resolve_descriptor(cpool_class *referrer, cpool_bytes descriptor, cpool_failure *failure)
{
    for (cpool_bytes name; cpool_next_class_in(&descriptor, &name);)
        if (!cpool_resolve_name(referrer, name, failure))
            return false;
    return true;
}

static void describe_absence(const cpool_class *named, const cpool_member_ref *ref,
                             cpool_failure *failure)
{
    if (cpool_may_be_unseen(named, ref->name)) {
        cpool_fail_unseen(failure, named);
        return;
    }
    if (ref->tag == CPOOL_TAG_FIELDREF)
        cpool_fail_class(failure, CPOOL_ERROR_NO_SUCH_FIELD, named->name,
                         "Class %s does not have member field '%s'", cpool_dotted(named->name).text,
                         cpool_spelled(cpool_bytes_of(""), ref->name, ref->descriptor).text);
    else
        cpool_fail_class(failure, CPOOL_ERROR_NO_SUCH_METHOD, named->name, "'%s'",
                         cpool_spelled(named->name, ref->name, ref->descriptor).text);
    failure->cause = CPOOL_CAUSE_ABSENT_MEMBER;
    failure->member_name = ref->name;
    failure->descriptor = ref->descriptor;
    failure->searched = named;
}

bool cpool_check_kind_of_class(const cpool_class *named, cpool_tag tag, cpool_failure *failure)
{
    bool is_interface = cpool_class_is_interface(named);

    if (tag == CPOOL_TAG_FIELDREF || named->is_unseen ||
        is_interface == (tag == CPOOL_TAG_INTERFACE_METHODREF))
        return true;
    return cpool_fail_class(failure, CPOOL_ERROR_INCOMPATIBLE_CLASS_CHANGE, named->name,
                            is_interface ? "Found interface %s, but class was expected"
                                         : "Found class %s, but interface was expected",
                            cpool_dotted(named->name).text);
}

static cpool_declaration *look_up(const cpool_class *named, const cpool_member_ref *ref)
{
    if (ref->tag == CPOOL_TAG_FIELDREF)
        return cpool_class_find_field(named, ref->name, ref->descriptor);
    if (cpool_bytes_is(ref->name, "<init>"))
        return cpool_class_declared_method(named, ref->name, ref->descriptor);
    return cpool_class_find_method(named, ref->name, ref->descriptor);
}

static void *find_member(cpool_class *referrer, unsigned index, cpool_failure *failure)
{
    cpool_member_ref ref = {0};

    /* Only a trusted file can be malformed here, and then there is no class #0 to resolve. */
    if (!cpool_constant_member_ref(&referrer->file, index, &ref))
        ref.class_index = 0;
    cpool_class *named = cpool_resolve_class(referrer, ref.class_index, failure);
    if (!named ||
        (!cpool_follows_java_8(referrer) && !cpool_check_kind_of_class(named, ref.tag, failure)))
        return NULL;

    cpool_declaration *member = look_up(named, &ref);
    if (!member) {
        describe_absence(named, &ref, failure);
        return NULL;
    }
    if (!cpool_check_member_access(referrer, named, member, failure))
        return NULL;
    if (ref.tag == CPOOL_TAG_METHODREF && (member->flags & CPOOL_ACC_NATIVE) &&
        member == cpool_polymorphic_method(named, ref.name) &&
        !cpool_resolve_descriptor(referrer, ref.descriptor, failure))
        return NULL;
    note_use(referrer, member->owner);
    return member;
}

cpool_field *cpool_resolve_field(cpool_class *referrer, unsigned index, cpool_failure *failure)
{
    return resolve_once(referrer, index, CPOOL_TAG_FIELDREF, find_member, failure);
}

cpool_method *cpool_resolve_method(cpool_class *referrer, unsigned index, cpool_failure *failure)
{
    bool is_interface = cpool_constant_tag(&referrer->file, index) == CPOOL_TAG_INTERFACE_METHODREF;

    return resolve_once(referrer, index,
                        is_interface ? CPOOL_TAG_INTERFACE_METHODREF : CPOOL_TAG_METHODREF,
                        find_member, failure);
}

/* There is no object for a method type, so its slot holds the referrer as a mark. */
static void *find_method_type(cpool_class *referrer, unsigned index, cpool_failure *failure)
{
    cpool_bytes descriptor = cpool_constant_text(&referrer->file, index, CPOOL_TAG_METHOD_TYPE);

    return cpool_resolve_descriptor(referrer, descriptor, failure) ? referrer : NULL;
}

bool cpool_resolve_method_type(cpool_class *referrer, unsigned index, cpool_failure *failure)
{
    return resolve_once(referrer, index, CPOOL_TAG_METHOD_TYPE, find_method_type, failure) != NULL;
}

static void *find_handle(cpool_class *referrer, unsigned index, cpool_failure *failure)
{
    cpool_method_handle handle;

    if (!cpool_constant_method_handle(&referrer->file, index, &handle)) {
        cpool_fail_class(failure, CPOOL_ERROR_CLASS_FORMAT, referrer->name,
                         "constant #%u is a malformed method handle", index);
        return NULL;
    }
    cpool_declaration *member =
        cpool_link_member(referrer, NULL, handle.kind, handle.member_index, failure);
    if (member)
        return cpool_resolve_descriptor(referrer, handle.member.descriptor, failure) ? member
                                                                                     : NULL;
    /* Java 8 takes a member of the wrong kind for one that is out of reach. */
    if (cpool_follows_java_8(referrer) &&
        failure->error.kind == CPOOL_ERROR_INCOMPATIBLE_CLASS_CHANGE &&
        cpool_pool_state(referrer, handle.member.class_index) == CPOOL_SLOT_RESOLVED)
        failure->error.kind = CPOOL_ERROR_ILLEGAL_ACCESS;
    return NULL;
}

cpool_declaration *cpool_resolve_method_handle(cpool_class *referrer, unsigned index,
                                               cpool_failure *failure)
{
    return resolve_once(referrer, index, CPOOL_TAG_METHOD_HANDLE, find_handle, failure);
}
