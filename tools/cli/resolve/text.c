/* The problems of `resolve`, for people. */
#include "cli/resolve/resolve.h"

#include "cli/output.h"
#include "cli/resolve/groups.h"
#include "support/escape.h"
#include "support/spelling.h"

#include <cpool/descriptor.h>
#include <unistd.h>

#define INDENT "    "

enum {
    HEADING_WIDTH = 85,
    LINE_WIDTH = 100
};

/* Items between commas, wrapped, of which only the first few are shown. */
typedef struct item_list {
    buffer *out;
    buffer item;
    size_t line_start;
    size_t count;
} item_list;

static void end_item(item_list *list)
{
    buffer *out = list->out;

    if (list->count > 0)
        buffer_add_char(out, ',');
    if (list->count > 0 &&
        buffer_width(out, list->line_start) + buffer_width(&list->item, 0) + 1 < LINE_WIDTH) {
        buffer_add_char(out, ' ');
    } else {
        buffer_add_string(out, list->count > 0 ? "\n" INDENT : INDENT);
        list->line_start = out->size - strlen(INDENT);
    }
    buffer_add_bytes(out, buffer_bytes(&list->item));
    list->item.size = 0;
    list->count++;
}

static void end_list(item_list *list, size_t total)
{
    if (total > list->count) {
        buffer_add_string(&list->item, "and ");
        buffer_add_grouped(&list->item, total - list->count);
        buffer_add_string(&list->item, " more");
        end_item(list);
    }
    buffer_add_char(list->out, '\n');
    buffer_free(&list->item);
}

static void add_places(buffer *out, const places *where)
{
    item_list list = {.out = out};

    for (size_t i = 0; i < where->count && i < MOST_LISTED; i++) {
        if (where->first[i].use) {
            add_use(&list.item, where->first[i].use);
        } else {
            buffer_add_string(&list.item, "class ");
            add_class_name(&list.item, where->first[i].referrer->name);
        }
        end_item(&list);
    }
    end_list(&list, where->count);
}

static void add_container(buffer *out, const cpool_container *container)
{
    add_escaped(out, from_c_string(cpool_container_location(container)));
}

static void add_heading(buffer *out, const finding_group *group, const culprits *classes)
{
    const cpool_problem *problem = group->findings[0]->problem;

    buffer_printf(out, "%s: ", cpool_error_java_name(problem->kind));
    if (group->subject == SUBJECT_MEMBER) {
        add_member(out, problem->class_name, problem->member_name, problem->descriptor,
                   SPELL_SHORT);
    } else if (group->subject == SUBJECT_LAUNCH && !group->findings[0]->linkage) {
        add_escaped(out, from_mutf8(problem->culprit));
    } else if (classes->count == 1) {
        add_class_name(out, problem->culprit);
    } else {
        buffer_add_count(out, classes->count, "class", "classes");
        buffer_add_string(out, group->subject == SUBJECT_JAR ? " of " : " of package ");
        if (group->subject == SUBJECT_JAR)
            add_container(out, problem->culprit_origin.container);
        else
            add_class_name(out, classes->package);
    }
}

static void add_culprit_list(buffer *out, const culprits *classes)
{
    item_list list = {.out = out};

    for (size_t i = 0; i < classes->count && i < MOST_LISTED; i++) {
        cpool_bytes name = classes->first[i];
        size_t shared = classes->package.size + (classes->package.size != 0);

        buffer_add_string(&list.item, i == 0 ? "the classes: " : "");
        add_class_name(&list.item, cpool_bytes_slice(name, shared, name.size));
        end_item(&list);
    }
    end_list(&list, classes->count);
}

static void add_absence(buffer *out, const finding *found, const culprits *classes,
                        unsigned release)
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
    } else if (why->neighbour) {
        add_container(out, why->neighbour);
        buffer_add_string(out, " has that package, but not this class");
    } else {
        buffer_add_string(out, "missing from the class path");
        if (release != 0)
            buffer_printf(out, ", and from JDK %u", release);
    }
    buffer_add_char(out, '\n');
    if (classes->count > 1)
        add_culprit_list(out, classes);
}

static void add_nearest(buffer *out, const cpool_problem *problem, const cpool_declaration *nearest)
{
    cpool_bytes descriptor = cpool_declaration_descriptor(nearest);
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
        add_container(out, found->problem->culprit_origin.container);
}

/* Whether the verifier itself refuses the code, rather than failing to load a class. */
static bool is_bad_code(const cpool_problem *problem)
{
    return problem->verify_fault && strcmp(problem->message, problem->verify_fault->reason) == 0;
}

static void add_supplier(buffer *out, const finding *found, unsigned release)
{
    const cpool_problem *problem = found->problem;
    const cpool_explanation *why = &found->explanation;

    if (!problem->culprit_origin.container)
        return;
    buffer_add_string(out, INDENT);
    add_class_name(out, problem->culprit);
    buffer_add_string(out, " comes from ");
    add_origin(out, found, release);
    if (why->nearest)
        add_nearest(out, problem, why->nearest);
    buffer_add_char(out, '\n');
}

static void add_reason(buffer *out, const finding *found)
{
    const cpool_problem *problem = found->problem;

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
    const cpool_problem *problem = found->problem;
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
    for (size_t i = 0; i < group->count && i < MOST_LISTED; i++) {
        const cpool_problem *problem = group->findings[i]->problem;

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
    const cpool_problem *problem = found->problem;

    buffer_add_string(out, ", but in ");
    add_origin(out, found, release);
    if (cpool_bytes_equal(problem->culprit, problem->verify_fault->subclass->name)) {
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
    const cpool_problem *inherited = NULL;
    const finding *first = NULL;

    for (size_t i = group->count; i-- > 0;) {
        const cpool_problem *problem = group->findings[i]->problem;

        first = problem->verify_fault ? group->findings[i] : first;
        if (problem->verify_fault && problem->verify_fault->method->owner != problem->referrer)
            inherited = problem;
    }
    if (!first)
        return;
    const cpool_verify_fault *fault = first->problem->verify_fault;
    buffer_add_string(out, is_bad_code(first->problem) ? INDENT : INDENT "the verifier needs it: ");
    add_escaped(out, from_mutf8(cpool_bytes_of(fault->reason)));
    if (fault->subclass)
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

static void add_causes(buffer *out, const finding_group *group, const culprits *classes,
                       unsigned release)
{
    const finding *first = group->findings[0];

    if (first->problem->cause == CPOOL_CAUSE_ABSENT_CLASS) {
        add_absence(out, first, classes, release);
    } else if (is_bad_code(first->problem)) {
        if (!first->problem->verify_fault->subclass)
            add_supplier(out, first, release);
    } else {
        if (first->problem->cause != CPOOL_CAUSE_ABSENT_MEMBER ||
            first->problem->kind == CPOOL_ERROR_BOOTSTRAP_METHOD)
            add_reason(out, first);
        if (classes->count == 1)
            add_supplier(out, first, release);
        else
            add_culprit_list(out, classes);
    }
    add_detour(out, group);
    add_verify_faults(out, group, release);
    for (size_t i = 0; i < group->count; i++) {
        if (group->findings[i]->explanation.shadowed) {
            add_shadowed(out, group->findings[i]);
            break;
        }
    }
}

static void add_launch_causes(buffer *out, const finding *found, const culprits *classes,
                              unsigned release)
{
    const cpool_problem *problem = found->problem;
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
        add_absence(out, found, classes, release);
}

static const char *const why_not_live[] = {
    [CPOOL_STATUS_GUARDED] = "a handler catches the error, and carries on",
    [CPOOL_STATUS_UNREACHABLE] = "no entry point leads here",
    [CPOOL_STATUS_LATENT] = "Clojure's compiler leaves methods out on purpose",
    [CPOOL_STATUS_OPTIONAL] = "the library says that it can do without this package",
    [FINDING_IGNORED] = "it matches --ignore",
    [FINDING_IN_BASELINE] = "the baseline lists it",
};

static void add_group(buffer *out, const finding_group *group, unsigned release, bool in_colour)
{
    finding_status status = group->findings[0]->status;
    culprits classes = culprits_of(group);
    places where = places_of(group);
    buffer uses = {0};

    if (in_colour)
        buffer_add_string(out, status == CPOOL_STATUS_LIVE ? "\033[1;31m" : "\033[1m");
    size_t start = out->size;
    add_heading(out, group, &classes);
    buffer_add_string(out, "  ");
    if (group->subject == SUBJECT_LAUNCH)
        buffer_add_string(&uses, "at launch");
    else
        buffer_add_count(&uses, where.count, "use", "uses");
    buffer_pad(out, start, HEADING_WIDTH - uses.size);
    buffer_printf(out, "%s%s\n", in_colour ? "\033[0m" : "", buffer_string(&uses));
    buffer_free(&uses);

    if (group->subject == SUBJECT_LAUNCH) {
        add_launch_causes(out, group->findings[0], &classes, release);
    } else {
        add_places(out, &where);
        add_causes(out, group, &classes, release);
    }
    if (status != CPOOL_STATUS_LIVE)
        buffer_printf(out, INDENT "%s: %s\n", status_name(status), why_not_live[status]);
    buffer_add_char(out, '\n');
}

void print_findings_as_text(buffer *out, const link_report *report, bool live_only)
{
    map groups = group_findings(report, live_only);
    bool in_colour = wants_colour(STDOUT_FILENO);

    for (size_t i = 0; i < groups.count; i++) {
        add_group(out, groups.records[i], report->release, in_colour);
        flush_if_large(out);
    }
    free_groups(&groups);
}
