/* What LambdaMetafactory demands of a call site, as documented and as JDK 8 to 25 behave. */
#include "constpool/resolve/lambda.h"

#include "constpool/load/record.h"
#include "constpool/resolve/access.h"
#include "constpool/resolve/lookup.h"

#include <cpool/attributes.h>
#include <stdio.h>

enum {
    LAST_RELEASE_TO_TRUST_ERASURES = 8,
    FIRST_RELEASE_TO_REFUSE_SURPLUS = 17
};

typedef struct lambda_check {
    cpool_class *referrer;
    const lambda_site *lambda;
    cpool_failure *failure;
    const cpool_class *sealed; /* The first of the lambda's interfaces that is. */
    const cpool_class *unseen; /* A stand-in that got the benefit of the doubt. */
} lambda_check;

/* The values that the implementation is given: those captured, then the method's arguments. */
typedef struct value_list {
    cpool_bytes captured;
    cpool_bytes passed;
} value_list;

const primitive_box *cpool_box_for(cpool_bytes type)
{
    static const primitive_box boxes[] = {
        {'Z', "java/lang/Boolean", "Z"},       {'B', "java/lang/Byte", "BSIJFD"},
        {'C', "java/lang/Character", "CIJFD"}, {'S', "java/lang/Short", "SIJFD"},
        {'I', "java/lang/Integer", "IJFD"},    {'J', "java/lang/Long", "JFD"},
        {'F', "java/lang/Float", "FD"},        {'D', "java/lang/Double", "D"},
    };

    for (size_t i = 0; i < sizeof boxes / sizeof boxes[0]; i++)
        if (type.data[0] == 'L' ? cpool_bytes_is(cpool_type_element_class(type), boxes[i].name)
                                : (char)type.data[0] == boxes[i].letter)
            return &boxes[i];
    return NULL;
}

static bool is_primitive(cpool_bytes type)
{
    return type.size == 1;
}

static phrase spelled_type(cpool_bytes type)
{
    phrase spelled = cpool_spelled(cpool_bytes_of(""), cpool_bytes_of(""), type);

    /* That of a field without a name ends in a blank. */
    if (spelled.size != 0 && spelled.text[spelled.size - 1] == ' ')
        spelled.text[--spelled.size] = '\0';
    return spelled;
}

static bool refuse(lambda_check *job, cpool_bytes culprit, const char *reason)
{
    return cpool_fail_class(job->failure, CPOOL_ERROR_BOOTSTRAP_METHOD, culprit,
                            "a lambda or method reference cannot implement %s.%.*s: %s",
                            cpool_dotted(job->lambda->interface).text,
                            CPOOL_BYTES_ARGS(job->lambda->name), reason);
}

/* For a fault that no change in another class explains. */
static bool refuse_site(lambda_check *job, const char *reason)
{
    return refuse(job, job->referrer->name, reason);
}

static bool refuse_types(lambda_check *job, const char *role, cpool_bytes from, cpool_bytes to)
{
    cpool_error reason;

    cpool_fail(&reason, CPOOL_ERROR_BOOTSTRAP_METHOD, CPOOL_NO_OFFSET,
               "%s of type %s cannot be used as %s", role, spelled_type(from).text,
               spelled_type(to).text);
    return refuse_site(job, reason.message);
}

static bool check_subclass(lambda_check *job, const char *role, const cpool_class *from,
                           const cpool_class *to)
{
    /* A class of the JDK's is the less likely to have changed. */
    const cpool_class *culprit = element_of(from->is_platform && !to->is_platform ? to : from);
    cpool_error reason;

    if (cpool_class_is_subtype(from, to) || (is_object(to) && !from->primitive))
        return true;
    if (element_of(to)->is_unseen && (from->component || record_of(from)->extends_unseen)) {
        job->unseen = element_of(to);
        return true;
    }
    cpool_fail(&reason, CPOOL_ERROR_BOOTSTRAP_METHOD, CPOOL_NO_OFFSET,
               "%s is of type %s, which is not a subtype of %s", role,
               cpool_dotted(from->name).text, cpool_dotted(to->name).text);
    return refuse(job, culprit->primitive ? job->referrer->name : culprit->name, reason.message);
}

static cpool_class *load(lambda_check *job, cpool_bytes type)
{
    return cpool_load_type(job->referrer->loader, type, job->failure);
}

static bool check_subtype(lambda_check *job, const char *role, cpool_bytes from, cpool_bytes to)
{
    if (cpool_bytes_equal(from, to))
        return true;
    if (is_primitive(from) || is_primitive(to))
        return refuse_types(job, role, from, to);
    if (cpool_bytes_is(to, "Ljava/lang/Object;"))
        return true;

    const cpool_class *subtype = load(job, from);
    const cpool_class *supertype = subtype ? load(job, to) : NULL;
    return supertype && check_subclass(job, role, subtype, supertype);
}

/* By widening, boxing or unboxing, but without a cast. */
static bool check_conversion(lambda_check *job, const char *role, cpool_bytes from, cpool_bytes to)
{
    if (cpool_bytes_equal(from, to) || (!is_primitive(from) && !is_primitive(to)))
        return check_subtype(job, role, from, to);

    const primitive_box *box = cpool_box_for(from);
    if (!box || (is_primitive(to) && !strchr(box->widens_to, to.data[0])))
        return refuse_types(job, role, from, to);
    if (is_primitive(to))
        return true;

    const cpool_class *boxed =
        cpool_load_class(job->referrer->loader, cpool_bytes_of(box->name), job->failure);
    const cpool_class *wanted = boxed ? load(job, to) : NULL;
    return wanted && check_subclass(job, role, boxed, wanted);
}

static bool check_interface(lambda_check *job, cpool_bytes name)
{
    const cpool_class *type = cpool_load_class(job->referrer->loader, name, job->failure);
    cpool_error reason;

    if (!type)
        return false;
    if (type->is_unseen) {
        job->unseen = type;
        return true;
    }
    if (cpool_class_is_interface(type)) {
        if (!job->sealed && cpool_classfile_permitted_subclasses(&type->file).data)
            job->sealed = type;
        return true;
    }
    cpool_fail(&reason, CPOOL_ERROR_BOOTSTRAP_METHOD, CPOOL_NO_OFFSET, "%s is not an interface",
               cpool_dotted(name).text);
    return refuse(job, element_of(type)->name, reason.message);
}

static bool check_interfaces(lambda_check *job)
{
    cpool_indexes markers = job->lambda->markers;
    bool ok = check_interface(job, job->lambda->interface);

    for (size_t i = 0; ok && i < markers.count; i++)
        ok = check_interface(
            job, cpool_constant_class_name(&job->referrer->file, cpool_index_at(markers, i)));
    return ok;
}

static bool refuse_count(lambda_check *job)
{
    const cpool_member_ref *method = &job->lambda->implementation.member;
    cpool_error reason;

    cpool_fail(&reason, CPOOL_ERROR_BOOTSTRAP_METHOD, CPOOL_NO_OFFSET,
               "'%s' would get the wrong number of arguments",
               cpool_spelled(method->class_name, method->name, method->descriptor).text);
    return refuse_site(job, reason.message);
}

/* A handle narrows its receiver to the class that holds it, for a super call or a protected one. */
static const cpool_class *receiver_of(lambda_check *job, const cpool_method *method)
{
    const cpool_method_handle *handle = &job->lambda->implementation;
    const cpool_class *named =
        cpool_resolve_class(job->referrer, handle->member.class_index, job->failure);

    if (!named || named->component)
        return named;
    bool is_narrowed = handle->kind == CPOOL_REF_INVOKE_SPECIAL ||
                       (method && (method->flags & CPOOL_ACC_PROTECTED) &&
                        !cpool_same_package(job->referrer, method->owner));
    return is_narrowed ? job->referrer : named;
}

static bool check_receiver(lambda_check *job, const cpool_method *method, value_list *values)
{
    cpool_bytes type;

    if (!cpool_type_next(&values->captured, &type) && !cpool_type_next(&values->passed, &type))
        return refuse_count(job);

    const cpool_class *given = load(job, type);
    const cpool_class *wanted = given ? receiver_of(job, method) : NULL;
    if (!wanted)
        return false;
    bool is_protected = wanted == job->referrer && method && method->owner != wanted &&
                        (method->flags & CPOOL_ACC_PROTECTED);
    return check_subclass(job, is_protected ? "the protected method's receiver" : "the receiver",
                          given, wanted);
}

/* `method` is NULL if it is the JDK's, and there is none. */
static bool check_parameters(lambda_check *job, const cpool_method *method)
{
    const cpool_method_handle *handle = &job->lambda->implementation;
    value_list values = {cpool_descriptor_parameters(job->lambda->descriptor),
                         cpool_descriptor_parameters(job->lambda->dynamic_type)};
    cpool_bytes rest = cpool_descriptor_parameters(handle->member.descriptor);
    bool ok = handle->kind == CPOOL_REF_INVOKE_STATIC ||
              handle->kind == CPOOL_REF_NEW_INVOKE_SPECIAL || check_receiver(job, method, &values);

    for (cpool_bytes given, wanted; ok && cpool_type_next(&rest, &wanted);) {
        if (cpool_type_next(&values.captured, &given))
            ok = cpool_bytes_equal(given, wanted) ||
                 refuse_types(job, "a captured value", given, wanted);
        else if (cpool_type_next(&values.passed, &given))
            ok = check_conversion(job, "an argument", given, wanted);
        else
            ok = refuse_count(job);
    }
    return ok && (values.captured.size + values.passed.size == 0 || refuse_count(job));
}

/* A reference is cast when the lambda is called, so only primitives and boxes can be wrong. */
static bool check_result(lambda_check *job)
{
    const cpool_method_handle *handle = &job->lambda->implementation;
    cpool_bytes given = cpool_descriptor_result(handle->member.descriptor);
    cpool_bytes wanted = cpool_descriptor_result(job->lambda->dynamic_type);
    char box_type[sizeof "Ljava/lang/Character;"];

    if (cpool_bytes_is(wanted, "V"))
        return true;
    if (handle->kind == CPOOL_REF_NEW_INVOKE_SPECIAL) {
        /* A name too long to fit is no box's. */
        int size = snprintf(box_type, sizeof box_type, "L%.*s;",
                            CPOOL_BYTES_ARGS(handle->member.class_name));
        if ((size_t)size >= sizeof box_type)
            return true;
        given = cpool_bytes_of(box_type);
    }
    if (!is_primitive(given) && !(is_primitive(wanted) && cpool_box_for(given)))
        return true;
    return check_conversion(job, "the result", given, wanted);
}

/* Of the interface's method, or of a bridge. */
static bool check_erasure(lambda_check *job, cpool_bytes descriptor)
{
    cpool_bytes given_rest = cpool_descriptor_parameters(job->lambda->dynamic_type);
    cpool_bytes wanted_rest = cpool_descriptor_parameters(descriptor);
    bool is_trusted = job->referrer->loader->release <= LAST_RELEASE_TO_TRUST_ERASURES;
    cpool_bytes given;
    cpool_bytes wanted;

    while (cpool_type_next(&wanted_rest, &wanted)) {
        if (!cpool_type_next(&given_rest, &given))
            return refuse_count(job);
        if (!is_trusted && !check_subtype(job, "a parameter", given, wanted))
            return false;
    }
    if (given_rest.size != 0)
        return refuse_count(job);
    given = cpool_descriptor_result(job->lambda->dynamic_type);
    wanted = cpool_descriptor_result(descriptor);
    return (is_trusted && cpool_bytes_is(wanted, "V")) ||
           check_conversion(job, "the result", given, wanted);
}

static bool check_erasures(lambda_check *job)
{
    const lambda_site *lambda = job->lambda;
    bool ok = check_erasure(job, lambda->erased_type);

    for (size_t i = 0; ok && i < lambda->bridges.count; i++) {
        cpool_bytes bridge = cpool_constant_text(
            &job->referrer->file, cpool_index_at(lambda->bridges, i), CPOOL_TAG_METHOD_TYPE);

        ok = cpool_bytes_equal(bridge, lambda->erased_type)
                 ? refuse_site(job, "a bridge repeats the method itself")
                 : check_erasure(job, bridge);
    }
    return ok;
}

static bool check_site(lambda_check *job)
{
    cpool_class *referrer = job->referrer;
    const lambda_site *lambda = job->lambda;
    cpool_failure *failure = job->failure;

    if (lambda->is_malformed ||
        (lambda->has_surplus && referrer->loader->release >= FIRST_RELEASE_TO_REFUSE_SURPLUS))
        return refuse_site(job, "the call site does not have the form that the metafactory takes");
    const cpool_method *method =
        cpool_resolve_method_handle(referrer, lambda->implementation_index, failure);
    if (!method && failure->cause != CPOOL_CAUSE_UNSEEN)
        return false;
    if (lambda->implementation.kind <= CPOOL_REF_PUT_STATIC)
        return refuse_site(job, "its handle is to a field");
    if (cpool_bytes_starts_with(lambda->name, "<"))
        return refuse_site(job, "no method of an interface has such a name");
    return check_interfaces(job) && check_parameters(job, method) && check_result(job) &&
           check_erasures(job);
}

lambda_verdict cpool_check_lambda(cpool_class *referrer, const lambda_site *lambda,
                                  cpool_failure *failure)
{
    lambda_check job = {.referrer = referrer, .lambda = lambda, .failure = failure};

    if (!check_site(&job))
        return failure->error.kind == CPOOL_ERROR_BOOTSTRAP_METHOD ? LAMBDA_REFUSED
                                                                   : LAMBDA_UNRESOLVED;
    if (job.sealed) {
        cpool_fail_class(failure, CPOOL_ERROR_INCOMPATIBLE_CLASS_CHANGE, job.sealed->name,
                         "a lambda or method reference cannot implement sealed interface %s",
                         cpool_dotted(job.sealed->name).text);
        return LAMBDA_NOT_PERMITTED;
    }
    if (!job.unseen)
        return LAMBDA_LINKS;
    cpool_fail_unseen(failure, job.unseen);
    return LAMBDA_UNSEEN;
}
