#include "cli/resolve/causes.h"

#include "cli/resolve/item_list.h"
#include "support/escape.h"
#include "support/spelling.h"

#include <cpool/descriptor.h>

static void add_culprit_list(buffer *out, const culprits *classes, bool is_brief)
{
    item_list list = {out, .is_brief = is_brief};
    size_t shared = classes->package.size + (classes->package.size != 0);

    for (size_t i = 0; i < classes->names.count; i++) {
        cpool_bytes name = *(const cpool_bytes *)classes->names.records[i];

        buffer_add_string(&list.item, i == 0 ? "the classes: " : "");
        add_class_name(&list.item, cpool_bytes_slice(name, shared, name.size));
        if (!end_item(&list))
            break;
    }
    end_list(&list, classes->names.count);
}

static void add_absence(buffer *out, const finding *found, size_t class_count, unsigned release)
{
    const cpool_explanation *why = &found->explanation;

    buffer_add_string(out, INDENT);
    if (why->note) {
        add_escaped(out, from_c_string(why->note));
    } else if (why->module.data) {
        if (cpool_bytes_starts_with(why->module, "java.") ||
            cpool_bytes_starts_with(why->module, "jdk."))
            buffer_printf(out, "its package belongs to JDK %u's module ", release);
        else
            buffer_add_string(out, "its package belongs to module ");
        add_escaped(out, from_utf8(why->module));
        buffer_add_string(out, ", which has no such class");
        if (why->overruled) {
            buffer_add_string(out, "\n" INDENT);
            add_container(out, why->overruled);
            buffer_add_string(out, " has it, but the JVM does not look there");
        }
    } else if (why->neighbour && !why->absent_package.data) {
        add_container(out, why->neighbour);
        buffer_add_string(out, class_count == 1 ? " has that package, but not this class"
                                                : " has their packages, but not these classes");
    } else {
        buffer_add_string(out, "missing from the class path");
        if (release != 0)
            buffer_printf(out, ", and from JDK %u", release);
    }
    buffer_add_char(out, '\n');
}

static void add_remnant(buffer *out, const finding_group *group)
{
    for (size_t i = 0; i < group->count; i++) {
        const cpool_explanation *why = &group->findings[i]->explanation;

        if (why->neighbour && why->absent_package.data && !why->note) {
            buffer_add_string(out, INDENT);
            add_container(out, why->neighbour);
            buffer_add_string(out, " has only some other classes of that package\n");
            return;
        }
    }
}

static void add_nearest(buffer *out, const kept_problem *problem, const kept_member *nearest)
{
    cpool_bytes descriptor = nearest->descriptor;
    cpool_bytes parameters = cpool_descriptor_parameters(descriptor);
    bool is_inherited = !cpool_bytes_equal(nearest->owner->name, problem->class_name);

    buffer_add_string(out, ", which has ");
    if (parameters.data && !is_inherited &&
        cpool_bytes_equal(cpool_descriptor_result(descriptor),
                          cpool_descriptor_result(problem->descriptor))) {
        add_escaped(out, from_mutf8(problem->member_name));
        add_parameters(out, descriptor, SPELL_SHORT);
        return;
    }
    add_member(out, is_inherited ? nearest->owner->name : cpool_bytes_of(""), problem->member_name,
               descriptor, SPELL_SHORT);
    if (parameters.data &&
        cpool_bytes_equal(parameters, cpool_descriptor_parameters(problem->descriptor)))
        buffer_add_string(out, ": another return type");
}

static void add_origin(buffer *out, const finding *found, unsigned release)
{
    if (found->explanation.is_platform)
        buffer_printf(out, "JDK %u", release);
    else
        add_container(out, found->problem->supplier);
}

/* Whether the verifier itself refuses the code, rather than failing to load a class. */
static bool is_bad_code(const kept_problem *problem)
{
    return problem->verify_fault && strcmp(problem->message, problem->verify_fault->reason) == 0;
}

static void add_supplier(buffer *out, const finding *found, unsigned release)
{
    const kept_problem *problem = found->problem;

    if (!problem->supplier)
        return;
    buffer_add_string(out, INDENT);
    add_class_name(out, problem->culprit);
    buffer_add_string(out, " comes from ");
    add_origin(out, found, release);
    if (found->nearest)
        add_nearest(out, problem, found->nearest);
    buffer_add_char(out, '\n');
}

static void add_reason(buffer *out, const finding *found)
{
    const kept_problem *problem = found->problem;

    buffer_add_string(out, INDENT);
    if (problem->cause == CPOOL_CAUSE_NOT_EXPORTED) {
        buffer_add_string(out, "its module does not export it; java would need --add-exports ");
        add_escaped(out, from_utf8(found->explanation.module));
        buffer_add_char(out, '/');
        add_class_name(out, cpool_class_name_package(problem->culprit));
        buffer_add_string(out, "=ALL-UNNAMED");
    } else if (problem->kind == CPOOL_ERROR_INSTANTIATION) {
        buffer_add_string(out, "it is abstract, or an interface");
    } else if (problem->kind == CPOOL_ERROR_CLASS_CIRCULARITY) {
        buffer_add_string(out, "it is its own supertype");
    } else if (problem->kind == CPOOL_ERROR_ABSTRACT_METHOD &&
               problem->cause == CPOOL_CAUSE_OTHER) {
        buffer_add_string(out, problem->uses ? "it is abstract"
                                             : "no implementation is defined or inherited");
    } else {
        add_escaped(out, from_mutf8(cpool_bytes_of(problem->message)));
    }
    buffer_add_char(out, '\n');
}

static void add_shadowed(buffer *out, const finding *found)
{
    const kept_problem *problem = found->problem;
    const cpool_explanation *why = &found->explanation;

    buffer_add_string(out, INDENT);
    add_container(out, why->shadowed);
    buffer_add_string(out, problem->cause != CPOOL_CAUSE_ABSENT_MEMBER  ? " has a copy that works"
                           : problem->kind == CPOOL_ERROR_NO_SUCH_FIELD ? " has the field"
                                                                        : " has the method");
    buffer_add_string(out, ", but ");
    add_container(out, why->shadowed_by);
    buffer_add_string(out, " is earlier on the class path\n");
}

/* Without this, the places listed would not seem to name the class at fault. */
static void add_detour(buffer *out, const finding_group *group)
{
    for (size_t i = 0; i < group->count; i++) {
        const kept_problem *problem = group->findings[i]->problem;

        if (problem->member_name.data || (problem->verify_fault && !problem->uses) ||
            cpool_bytes_equal(problem->class_name, problem->culprit))
            continue;
        buffer_add_string(out, INDENT);
        add_class_name(out, problem->class_name);
        buffer_add_string(out, " cannot be loaded because of its supertype ");
        add_class_name(out, problem->culprit);
        buffer_add_char(out, '\n');
        return;
    }
}

/* "..., but in lib-2.jar it no longer extends Base" */
static void add_lost_superclass(buffer *out, const finding *found, unsigned release)
{
    const kept_problem *problem = found->problem;

    buffer_add_string(out, ", but in ");
    add_origin(out, found, release);
    if (cpool_bytes_equal(problem->culprit, problem->verify_fault->subclass)) {
        buffer_add_string(out, " it");
    } else {
        buffer_add_string(out, " its superclass ");
        add_simple_name(out, problem->culprit);
    }
    buffer_add_string(out, " no longer extends ");
    add_simple_name(out, problem->verify_fault->superclass);
}

/* Tells of the group's first fault in verification, and of the first class that inherits one. */
static void add_verify_faults(buffer *out, const finding_group *group, unsigned release)
{
    const kept_problem *inherited = NULL;
    const finding *first = NULL;

    for (size_t i = group->count; i-- > 0;) {
        const kept_problem *problem = group->findings[i]->problem;

        first = problem->verify_fault ? group->findings[i] : first;
        if (problem->verify_fault && problem->verify_fault->method->owner != problem->referrer)
            inherited = problem;
    }
    if (!first)
        return;
    const kept_fault *fault = first->problem->verify_fault;
    buffer_add_string(out, is_bad_code(first->problem) ? INDENT : INDENT "the verifier needs it: ");
    add_escaped(out, from_mutf8(cpool_bytes_of(fault->reason)));
    if (fault->subclass.data)
        add_lost_superclass(out, first, release);
    buffer_add_char(out, '\n');
    if (!inherited)
        return;
    buffer_add_string(out, INDENT);
    add_class_name(out, inherited->referrer->name);
    buffer_add_string(out, " cannot be linked, because its supertype ");
    add_class_name(out, inherited->verify_fault->method->owner->name);
    buffer_add_string(out, " does not verify\n");
}

static void add_root_cause(buffer *out, const finding_group *group, const culprits *classes,
                           unsigned release)
{
    const finding *first = group->findings[0];
    const kept_problem *problem = first->problem;

    if (problem->cause == CPOOL_CAUSE_ABSENT_CLASS) {
        add_absence(out, first, classes->names.count, release);
        add_remnant(out, group);
    } else if (is_bad_code(problem)) {
        if (!problem->verify_fault->subclass.data)
            add_supplier(out, first, release);
    } else {
        if (problem->cause != CPOOL_CAUSE_ABSENT_MEMBER ||
            problem->kind == CPOOL_ERROR_BOOTSTRAP_METHOD)
            add_reason(out, first);
        /* A SecurityException's message names the jars itself. */
        if (problem->kind != CPOOL_ERROR_SECURITY &&
            (classes->names.count == 1 || group->subject != SUBJECT_JAR))
            add_supplier(out, first, release);
    }
}

static void add_other_copy(buffer *out, const finding_group *group)
{
    const finding *told = group->findings[0];

    for (size_t i = group->count; i-- > 0;)
        if (group->findings[i]->explanation.shadowed)
            told = group->findings[i];
    if (told->explanation.shadowed)
        add_shadowed(out, told);
    if (told->explanation.note && told->problem->cause != CPOOL_CAUSE_ABSENT_CLASS) {
        buffer_add_string(out, INDENT);
        add_escaped(out, from_c_string(told->explanation.note));
        buffer_add_char(out, '\n');
    }
}

static void add_launch_causes(buffer *out, const finding *found, unsigned release)
{
    const kept_problem *problem = found->problem;
    bool is_absent = problem->cause == CPOOL_CAUSE_ABSENT_CLASS;

    if (problem->uses) {
        buffer_add_string(out, INDENT "to find main, java loads what ");
        add_use(out, problem->uses);
        buffer_add_string(out, " takes, returns and throws\n");
    } else if (problem->kind != CPOOL_ERROR_CLASS_NOT_FOUND && is_absent) {
        buffer_add_string(out, INDENT "java needs it to load the main class\n");
    }
    if (!is_absent || problem->kind == CPOOL_ERROR_CLASS_NOT_FOUND)
        add_reason(out, found);
    if (is_absent)
        add_absence(out, found, 1, release);
}

void add_causes(buffer *out, const finding_group *group, const culprits *classes, unsigned release,
                bool is_brief)
{
    if (group->subject == SUBJECT_LAUNCH) {
        add_launch_causes(out, group->findings[0], release);
        return;
    }
    add_root_cause(out, group, classes, release);
    if (classes->names.count > 1)
        add_culprit_list(out, classes, is_brief);
    add_detour(out, group);
    add_verify_faults(out, group, release);
    add_other_copy(out, group);
    if (group->rank == RANK_LAUNCH)
        buffer_add_string(out, INDENT "java meets this at launch, before main starts\n");
}
