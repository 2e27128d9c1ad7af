/* The linking checks that depend on the instruction, or on the kind of a method handle. */
#include "constpool/resolve/resolve.h"

#include "constpool/load/record.h"
#include "constpool/resolve/access.h"
#include "constpool/resolve/lookup.h"
#include "constpool/resolve/select.h"

enum {
    FIRST_MAJOR_WITH_STRICT_FINALS = CPOOL_MAJOR_OF_RELEASE(9)
};

cpool_class *cpool_link_new(cpool_class *referrer, unsigned index, cpool_failure *failure)
{
    cpool_class *type = cpool_resolve_class(referrer, index, failure);

    if (!type || !(type->flags & CPOOL_ACC_ABSTRACT))
        return type;
    cpool_fail_class(failure, CPOOL_ERROR_INSTANTIATION, type->name, "%s",
                     cpool_dotted(type->name).text);
    return NULL;
}

static bool check_final_write(const cpool_class *referrer, const cpool_method *caller,
                              const cpool_field *field, cpool_failure *failure)
{
    bool is_static = (field->flags & CPOOL_ACC_STATIC) != 0;
    const char *sort = is_static ? "static" : "non-static";
    const char *initializer = is_static ? "<clinit>" : "<init>";
    cpool_bytes name = cpool_declaration_name(field);

    if (field->owner != referrer || !caller)
        return cpool_fail_member(
            failure, CPOOL_ERROR_ILLEGAL_ACCESS, field,
            "Update to %s final field %s.%.*s attempted from a different class "
            "(%s) than the field's declaring class",
            sort, cpool_dotted(field->owner->name).text, CPOOL_BYTES_ARGS(name),
            cpool_dotted(referrer->name).text);
    if (referrer->file.major_version < FIRST_MAJOR_WITH_STRICT_FINALS ||
        cpool_bytes_is(cpool_declaration_name(caller), initializer))
        return true;
    return cpool_fail_member(failure, CPOOL_ERROR_ILLEGAL_ACCESS, field,
                             "Update to %s final field %s.%.*s attempted from a different method "
                             "(%.*s) than the initializer method %s ",
                             sort, cpool_dotted(field->owner->name).text, CPOOL_BYTES_ARGS(name),
                             CPOOL_BYTES_ARGS(cpool_declaration_name(caller)), initializer);
}

static cpool_field *link_field(cpool_class *referrer, const cpool_method *caller,
                               cpool_reference_kind kind, unsigned index, cpool_failure *failure)
{
    cpool_field *field = cpool_resolve_field(referrer, index, failure);
    bool wants_static = kind == CPOOL_REF_GET_STATIC || kind == CPOOL_REF_PUT_STATIC;
    bool writes = kind == CPOOL_REF_PUT_FIELD || kind == CPOOL_REF_PUT_STATIC;

    if (!field)
        return NULL;
    if (wants_static != ((field->flags & CPOOL_ACC_STATIC) != 0)) {
        cpool_fail_member(failure, CPOOL_ERROR_INCOMPATIBLE_CLASS_CHANGE, field,
                          "Expected %s field %s.%.*s", wants_static ? "static" : "non-static",
                          cpool_dotted(field->owner->name).text,
                          CPOOL_BYTES_ARGS(cpool_declaration_name(field)));
        return NULL;
    }
    if (writes && (field->flags & CPOOL_ACC_FINAL) &&
        !check_final_write(referrer, caller, field, failure))
        return NULL;
    return field;
}

static bool implements_directly(const cpool_class *type, const cpool_class *named)
{
    for (size_t i = 0; i < type->interface_count; i++)
        if (type->interfaces[i] == named)
            return true;
    return type == named;
}

static cpool_method *link_special(cpool_class *referrer, unsigned index, cpool_method *resolved,
                                  cpool_failure *failure)
{
    unsigned class_index = cpool_constant_operands(&referrer->file, index).first;
    const cpool_class *named = cpool_resolve_class(referrer, class_index, failure);
    const cpool_class *acting = named == referrer ? referrer : rights_of(referrer);

    if (!cpool_class_is_interface(named) || implements_directly(acting, named))
        return cpool_select_special(acting, named, resolved, failure);
    cpool_fail_member(failure, CPOOL_ERROR_INCOMPATIBLE_CLASS_CHANGE, resolved,
                      "Interface method reference: '%s', is in an indirect superinterface of %s",
                      cpool_spelled_member(resolved).text, cpool_dotted(acting->name).text);
    return NULL;
}

/* Java 8 leaves it to invokevirtual and invokeinterface to tell a class from an interface. */
static bool check_receiver_type(cpool_class *referrer, cpool_reference_kind kind, unsigned index,
                                cpool_failure *failure)
{
    if (!cpool_follows_java_8(referrer) ||
        (kind != CPOOL_REF_INVOKE_VIRTUAL && kind != CPOOL_REF_INVOKE_INTERFACE))
        return true;

    const cpool_classfile *file = &referrer->file;
    const cpool_class *named =
        cpool_resolve_class(referrer, cpool_constant_operands(file, index).first, failure);
    /* If there is none, resolving the method will fail, and remember why. */
    return !named || cpool_check_kind_of_class(named, cpool_constant_tag(file, index), failure);
}

static cpool_method *link_method(cpool_class *referrer, cpool_reference_kind kind, unsigned index,
                                 cpool_failure *failure)
{
    cpool_tag tag = cpool_constant_tag(&referrer->file, index);

    if ((kind == CPOOL_REF_INVOKE_VIRTUAL && tag != CPOOL_TAG_METHODREF) ||
        (kind == CPOOL_REF_INVOKE_INTERFACE && tag != CPOOL_TAG_INTERFACE_METHODREF)) {
        cpool_fail_class(failure, CPOOL_ERROR_VERIFY, referrer->name,
                         "constant #%u of %s does not suit its instruction", index,
                         cpool_dotted(referrer->name).text);
        return NULL;
    }
    if (!check_receiver_type(referrer, kind, index, failure))
        return NULL;
    cpool_method *method = cpool_resolve_method(referrer, index, failure);
    if (!method)
        return NULL;

    bool wants_static = kind == CPOOL_REF_INVOKE_STATIC;
    if (wants_static != ((method->flags & CPOOL_ACC_STATIC) != 0)) {
        cpool_fail_member(failure, CPOOL_ERROR_INCOMPATIBLE_CLASS_CHANGE, method,
                          wants_static ? "Expected static method '%s'"
                          : kind == CPOOL_REF_INVOKE_VIRTUAL
                              ? "Expecting non-static method '%s'"
                              : "Expected instance not static method '%s'",
                          cpool_spelled_member(method).text);
        return NULL;
    }
    return kind == CPOOL_REF_INVOKE_SPECIAL ? link_special(referrer, index, method, failure)
                                            : method;
}

/* Unlike super(...), a handle makes an object that is not of the referrer's own class. */
static cpool_method *link_constructor(cpool_class *referrer, unsigned index, cpool_failure *failure)
{
    if (!cpool_link_new(referrer, cpool_constant_operands(&referrer->file, index).first, failure))
        return NULL;

    cpool_method *method = link_method(referrer, CPOOL_REF_NEW_INVOKE_SPECIAL, index, failure);
    if (!method || !(method->flags & CPOOL_ACC_PROTECTED) ||
        cpool_same_package(referrer, method->owner))
        return method;
    cpool_fail_member(failure, CPOOL_ERROR_ILLEGAL_ACCESS, method,
                      "class %s tried to access protected constructor '%s' from another package",
                      cpool_dotted(referrer->name).text, cpool_spelled_member(method).text);
    return NULL;
}

cpool_declaration *cpool_link_member(cpool_class *referrer, const cpool_method *caller,
                                     cpool_reference_kind kind, unsigned index,
                                     cpool_failure *failure)
{
    if (kind == CPOOL_REF_NEW_INVOKE_SPECIAL)
        return link_constructor(referrer, index, failure);
    return kind <= CPOOL_REF_PUT_STATIC ? link_field(referrer, caller, kind, index, failure)
                                        : link_method(referrer, kind, index, failure);
}

cpool_field *cpool_link_field(const cpool_method *caller, cpool_opcode opcode, unsigned index,
                              cpool_failure *failure)
{
    return link_field(caller->owner, caller, reference_kind_of(opcode), index, failure);
}

cpool_method *cpool_link_method(const cpool_method *caller, cpool_opcode opcode, unsigned index,
                                cpool_failure *failure)
{
    return link_method(caller->owner, reference_kind_of(opcode), index, failure);
}
