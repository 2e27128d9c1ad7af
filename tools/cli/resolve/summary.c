/* The closing counts of `resolve`, as text and as JSON. */
#include "cli/resolve/resolve.h"

#include "cli/resolve/item_list.h"
#include "support/json.h"
#include "support/spelling.h"

#include <cpool/descriptor.h>

static void add_remark(buffer *out, size_t count, const char *singular, const char *plural,
                       const char *remark)
{
    if (count == 0)
        return;
    buffer_add_count(out, count, singular, plural);
    buffer_printf(out, " %s\n", remark);
}

static void add_library_counts(buffer *out, const link_report *report)
{
    size_t checked = report->library_classes;

    if (checked + report->unchecked_library_classes == 0)
        return;
    buffer_add_count(out, checked, "library class", "library classes");
    buffer_add_string(out, " checked, as far as the program reaches");
    if (report->unchecked_library_classes > 0) {
        buffer_add_string(out, "; ");
        buffer_add_grouped(out, report->unchecked_library_classes);
        buffer_add_string(out, " not checked");
    }
    buffer_add_char(out, '\n');
}

/* A map of cpool_bytes. */
static map optional_packages(const link_report *report)
{
    map packages = {0};

    for (size_t i = 0; i < report->finding_count; i++) {
        const finding *found = &report->findings[i];
        cpool_bytes name = found->explanation.absent_package;

        if (found->status != CPOOL_STATUS_OPTIONAL)
            continue;
        if (!name.data)
            name = cpool_class_name_package(found->problem->culprit);
        if (!map_find(&packages, name))
            *(cpool_bytes *)map_add(&packages, name, sizeof name) = name;
    }
    return packages;
}

static void add_optional_packages(buffer *out, const link_report *report, bool is_brief)
{
    map packages = optional_packages(report);
    item_list list = {out, .is_brief = is_brief};

    add_remark(out, packages.count, "optional package is", "optional packages are", "absent:");
    for (size_t i = 0; i < packages.count; i++) {
        add_class_name(&list.item, *(const cpool_bytes *)packages.records[i]);
        if (!end_item(&list))
            break;
    }
    if (packages.count > 0)
        end_list(&list, packages.count);
    map_free(&packages);
}

static void add_problem_counts(buffer *out, const link_report *report, bool live_only)
{
    size_t live = report->with_status[CPOOL_STATUS_LIVE];
    const char *separator = live_only ? "; not shown: " : "; not live: ";

    buffer_add_count(out, live, "live problem", "live problems");
    for (finding_status status = CPOOL_STATUS_GUARDED; status < FINDING_STATUS_COUNT; status++) {
        if (report->with_status[status] == 0)
            continue;
        buffer_add_string(out, separator);
        buffer_add_grouped(out, report->with_status[status]);
        buffer_printf(out, " %s", status_name(status));
        separator = ", ";
    }
    buffer_add_string(out, live_only && live < report->finding_count ? " (--all)\n" : "\n");
}

void print_summary_as_text(buffer *out, const link_report *report, bool live_only)
{
    buffer_add_count(out, report->class_count, "class", "classes");
    if (report->release != 0)
        buffer_printf(out, " against JDK %u; ", report->release);
    else
        buffer_add_string(out, " without a JDK; ");
    buffer_add_count(out, report->string_constants, "string constant shares",
                     "string constants share");
    buffer_add_char(out, ' ');
    buffer_add_count(out, report->distinct_strings, "string", "strings");
    buffer_add_char(out, '\n');
    add_library_counts(out, report);
    add_remark(out, report->unknown, "reference", "references",
               "into the JDK could not be checked");
    add_remark(out, report->unreached, "class is", "classes are",
               "not reached from the entry points");
    add_remark(out, report->shadowed, "class file is", "class files are",
               "shadowed by the JDK or an earlier copy, and not checked");
    add_remark(out, report->misplaced, "class file is", "class files are",
               "misplaced, and not checked");
    add_remark(out, report->unread, "file", "files", "could not be read");
    add_optional_packages(out, report, live_only);
    add_problem_counts(out, report, live_only);
}

static void json_unless_zero(json *line, const char *key, size_t count)
{
    if (count != 0)
        json_unsigned(line, key, count);
}

static void json_optional_packages(json *line, const link_report *report)
{
    map packages = optional_packages(report);

    if (packages.count == 0)
        return;
    json_begin_array(line, "optional_packages");
    for (size_t i = 0; i < packages.count; i++)
        json_text(line, NULL, from_mutf8(*(const cpool_bytes *)packages.records[i]));
    json_end_array(line);
    map_free(&packages);
}

void print_summary_as_json(buffer *out, const link_report *report)
{
    json line = json_begin_line(out, "summary");

    json_unsigned(&line, "classes", report->class_count);
    json_unsigned(&line, "string_constants", report->string_constants);
    json_unsigned(&line, "distinct_strings", report->distinct_strings);
    json_unsigned(&line, "problems", report->finding_count);
    json_unsigned(&line, "live", report->with_status[CPOOL_STATUS_LIVE]);
    for (finding_status status = CPOOL_STATUS_GUARDED; status < FINDING_STATUS_COUNT; status++)
        json_unless_zero(&line, status_name(status), report->with_status[status]);
    if (report->release != 0)
        json_unsigned(&line, "jdk", report->release);
    else
        json_unsigned(&line, "unchecked", report->unknown);
    if (report->has_entries)
        json_unsigned(&line, "unreached_classes", report->unreached);
    json_unless_zero(&line, "shadowed_classes", report->shadowed);
    json_unless_zero(&line, "misplaced_classes", report->misplaced);
    json_unless_zero(&line, "unread", report->unread);
    json_unless_zero(&line, "library_classes", report->library_classes);
    json_unless_zero(&line, "unchecked_library_classes", report->unchecked_library_classes);
    json_optional_packages(&line, report);
    json_end_line(&line);
}
