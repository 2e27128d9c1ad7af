/* Finds what a name stands for, and asks each application's linkage for the way there. */
#include "cli/resolve/why.h"

#include "classfile/base/text.h"
#include "cli/output.h"
#include "cli/resolve/jar_name.h"
#include "constpool/load/attempt.h"
#include "support/escape.h"
#include "support/json.h"
#include "support/memory.h"
#include "support/spelling.h"

#include <cpool/attributes.h>

#define BOOT_LAUNCHER "org/springframework/boot/loader/"

typedef struct inquiry {
    const linked_program *program;
    const char *asked;
    bool as_json;
    buffer out;
    keeper kept;
    map jars; /* those that the name has matched */
    int status;
} inquiry;

/* About one class if it has a name, and otherwise about any class of the jar. */
typedef struct answer {
    cpool_bytes name;
    const cpool_container *jar; /* NULL for an absent class */
    cpool_bytes nearest;        /* the class that the path leads to */
    kept_path path;
} answer;

static bool is_wanted(void *context, const cpool_class *type)
{
    const answer *sought = context;

    return sought->name.data ? cpool_bytes_equal(type->name, sought->name)
                             : type->origin.container == sought->jar;
}

static void take(answer *found, const cpool_class *type, kept_path path)
{
    found->nearest = type->name;
    found->jar = type->origin.container;
    found->path = path;
}

static void find_path(inquiry *job, answer *found)
{
    const linked_program *program = job->program;
    const link_report *report = program->report;

    /* Without entry points, all of the program is one. */
    for (size_t i = 0; !report->has_entries && i < report->class_count; i++) {
        if (is_wanted(found, report->classes[i]->type)) {
            take(found, report->classes[i]->type, (kept_path){.is_reached = true});
            return;
        }
    }
    for (unsigned i = 0; i < program->application_count && !found->path.is_reached; i++) {
        const cpool_class *type;
        cpool_path path;

        if (!cpool_linkage_path_to_class(program->applications[i].linkage, is_wanted, found, &type,
                                         &path))
            out_of_memory();
        if (type)
            take(found, type, keep_path(&job->kept, &path));
    }
}

static void print_as_json(inquiry *job, const answer *found)
{
    cpool_bytes name = found->name.data ? found->name : found->nearest;
    json line = json_begin_line(&job->out, "why");

    json_string(&line, "asked", job->asked);
    json_bool(&line, "reached", found->path.is_reached);
    if (name.data)
        json_text(&line, "class", from_mutf8(name));
    else
        json_null(&line, "class");
    json_string(&line, "jar", found->jar ? cpool_container_location(found->jar) : NULL);
    json_path(&line, &found->path);
    json_end_line(&line);
}

static void print_as_text(buffer *out, const answer *found)
{
    const kept_path *path = &found->path;

    if (found->name.data) {
        add_class_name(out, found->name);
        buffer_add_string(out, found->jar ? " in " : " (absent)");
    }
    if (found->jar)
        add_container(out, found->jar);
    if (!path->is_reached) {
        buffer_add_string(out, ": nothing reaches it\n");
    } else if (!path->calls && !path->list) {
        buffer_add_string(out, " is needed: the program starts there\n");
    } else {
        buffer_add_string(out, " is needed:\n");
        add_path(out, path, "    ", SIZE_MAX);
        buffer_add_string(out, "      -> class ");
        add_class_name(out, found->nearest);
        buffer_add_char(out, '\n');
    }
}

static void give(inquiry *job, const answer *found)
{
    if (job->as_json)
        print_as_json(job, found);
    else
        print_as_text(&job->out, found);
    if (!found->path.is_reached && job->status == STATUS_OK)
        job->status = STATUS_FINDINGS;
}

static void answer_for_jar(void *context, const cpool_container *jar)
{
    inquiry *job = context;
    cpool_bytes location = cpool_bytes_of(cpool_container_location(jar));
    answer found = {.jar = jar};

    if (!names_jar(job->asked, jar) || map_find(&job->jars, location))
        return;
    map_add(&job->jars, location, 0);
    find_path(job, &found);
    give(job, &found);
}

/* Sets the jar if a loader has a file for the class. Returns whether the JDK supplies it. */
static bool locate(const linked_program *program, answer *found)
{
    for (unsigned i = 0; i < program->application_count && !found->jar; i++) {
        const cpool_class *type =
            must_exist(cpool_attempt_class(program->applications[i].loader, found->name));

        if (type->is_platform)
            return true;
        found->jar = type->origin.container;
    }
    return false;
}

/* An absent class is known by the problems that it causes. */
static bool find_problem(inquiry *job, answer *found)
{
    const link_report *report = job->program->report;
    bool is_known = false;

    for (size_t i = 0; i < report->finding_count && !found->path.is_reached; i++) {
        if (cpool_bytes_equal(report->findings[i].problem->culprit, found->name)) {
            is_known = true;
            found->nearest = found->name;
            found->path = path_to_finding(&job->kept, &report->findings[i]);
            found->path.is_reached |= report->findings[i].is_at_launch;
        }
    }
    return is_known;
}

static bool answer_for_class(inquiry *job, cpool_bytes name)
{
    answer found = {.name = name};

    if (locate(job->program, &found)) {
        diagnose("--why %s: paths into the JDK are not kept; `cpool refs` finds its users",
                 job->asked);
        job->status = STATUS_TROUBLE;
        return true;
    }
    find_path(job, &found);
    if (!found.path.is_reached && found.jar && cpool_bytes_starts_with(name, BOOT_LAUNCHER)) {
        diagnose("--why %s: paths within Spring Boot's launcher are not followed", job->asked);
        job->status = STATUS_TROUBLE;
        return true;
    }
    if (!found.path.is_reached && !find_problem(job, &found) && !found.jar)
        return false;
    give(job, &found);
    return true;
}

/* In source, a nested class follows a dot too. */
static bool answer_for_any_spelling(inquiry *job)
{
    cpool_bytes asked = cpool_bytes_of(job->asked);
    buffer name = {0};

    if (cpool_bytes_ends_with(asked, ".class"))
        asked.size -= strlen(".class");
    add_mutf8(&name, from_utf8(asked));
    cpool_replace_all(name.data, name.size, '.', '/');

    bool is_known = name.size > 0 && answer_for_class(job, buffer_bytes(&name));
    for (size_t at = name.size; !is_known && at-- > 0;) {
        if (name.data[at] == '/') {
            name.data[at] = '$';
            is_known = answer_for_class(job, buffer_bytes(&name));
        }
    }
    buffer_free(&name);
    return is_known;
}

int report_why(const linked_program *program, word_list names, bool as_json)
{
    inquiry job = {program, .as_json = as_json};

    for (size_t i = 0; i < names.count; i++) {
        job.asked = names.words[i];
        if (answer_for_any_spelling(&job))
            continue;
        cpool_classpath_each_container(program->classpath, answer_for_jar, &job);
        if (job.jars.count == 0) {
            diagnose("--why %s: the class path has no such %s", job.asked,
                     is_jar_name(job.asked) ? "jar" : "class or jar");
            job.status = STATUS_TROUBLE;
        }
        map_free(&job.jars);
    }
    output_write(job.out.data, job.out.size);
    buffer_free(&job.out);
    keeper_free(&job.kept);
    return job.status;
}
