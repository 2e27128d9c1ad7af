/* Prints changes, as text or as JSON. */
#include "cli/diff/report.h"

#include "cli/output.h"
#include "support/escape.h"
#include "support/memory.h"
#include "support/spelling.h"
#include <stdlib.h>

enum {
    FLUSH_SIZE = 1 << 16,
    WHAT_WIDTH = 11,
    MAX_VERSION_STEPS = 64, /* in the summary; further ones are printed with their classes */
    PREVIEW_MINOR = 0xFFFF
};

static const char *const subjects[] = {"class",    "version",   "member",
                                       "constant", "reference", "string"};
static const char *const plurals[] = {"classes",   "versions",   "members",
                                      "constants", "references", "strings"};
static const char *const kinds[] = {"removed", "added", "changed"};

/* A change, with the version of the class that has its place. */
typedef struct entry {
    const change *change;
    const class_copy *copy;
    const cpool_classfile *file;
    const stored_class *old; /* the same as that if the class is new */
} entry;

static void add_modifiers(buffer *out, unsigned flags)
{
    static const struct {
        unsigned flag;
        const char *word;
    } modifiers[] = {
        {CPOOL_ACC_PUBLIC, "public "},       {CPOOL_ACC_PROTECTED, "protected "},
        {CPOOL_ACC_PRIVATE, "private "},     {CPOOL_ACC_ABSTRACT, "abstract "},
        {CPOOL_ACC_STATIC, "static "},       {CPOOL_ACC_FINAL, "final "},
        {CPOOL_ACC_TRANSIENT, "transient "}, {CPOOL_ACC_VOLATILE, "volatile "},
        {CPOOL_ACC_NATIVE, "native "},       {CPOOL_ACC_SYNCHRONIZED, "synchronized "}};

    for (size_t i = 0; i < COUNT_OF(modifiers); i++)
        if (flags & modifiers[i].flag)
            buffer_add_string(out, modifiers[i].word);
}

static void add_class_declaration(buffer *out, const stored_class *subject)
{
    const cpool_classfile *file = &subject->file;
    unsigned flags = modifiers_of_class(subject);
    bool is_interface = flags & CPOOL_ACC_INTERFACE, is_enum = flags & CPOOL_ACC_ENUM;
    cpool_bytes super = cpool_classfile_super_name(file);

    add_modifiers(out, flags);
    buffer_add_string(out, flags & CPOOL_ACC_ANNOTATION ? "@" : "");
    buffer_add_string(out, is_interface ? "interface " : is_enum ? "enum " : "class ");
    add_simple_name(out, cpool_classfile_name(file));
    if (super.data && !cpool_bytes_is(super, is_enum ? "java/lang/Enum" : "java/lang/Object")) {
        buffer_add_string(out, " extends ");
        add_class_name(out, super);
    }
    for (size_t i = 0; i < file->interfaces.count; i++) {
        buffer_add_string(out, i > 0 ? ", " : is_interface ? " extends " : " implements ");
        add_class_name(out, cpool_constant_class_name(file, cpool_index_at(file->interfaces, i)));
    }
}

static void add_version(buffer *out, const cpool_classfile *file)
{
    int release = CPOOL_RELEASE_OF_MAJOR(file->major_version);

    buffer_printf(out, "%u", file->major_version);
    if (file->minor_version != 0)
        buffer_printf(out, ".%u", file->minor_version);
    if (release > 0)
        buffer_printf(out, " (Java %s%d%s)", release < 5 ? "1." : "", release,
                      file->minor_version == PREVIEW_MINOR ? " preview" : "");
}

/* One version of a class, a member or a constant, as a source would have it. */
static void add_state(buffer *out, const entry *at, side which)
{
    const change *found = at->change;
    const stored_class *owner = which == OLD ? at->old : at->copy->stored;
    const cpool_member *member = which == OLD ? found->old_member : found->site.member;

    if (found->what == WHAT_CLASS) {
        add_class_declaration(out, owner);
    } else if (found->what == WHAT_VERSION) {
        add_version(out, &owner->file);
    } else if (found->what == WHAT_MEMBER) {
        add_modifiers(out, modifiers_of_member(member, found->site.is_method));
        add_member(out, (cpool_bytes){0}, cpool_member_name(&owner->file, member),
                   cpool_member_descriptor(&owner->file, member), SPELL_SHORT);
    } else {
        literal value = literal_of_field(&owner->file, member);

        add_literal(out, &value);
    }
}

/* The class, the member or the reference that changed. */
static cpool_member_ref referent_of(const entry *at)
{
    const change *found = at->change;
    cpool_member_ref ref = {.class_name = at->copy->name};

    if (found->what == WHAT_REFERENCE) {
        ref = referent_of_fact(at->file, found->constant);
        ref.class_name = found->text;
    } else if (found->site.member) {
        ref.name = cpool_member_name(at->file, found->site.member);
        ref.descriptor = cpool_member_descriptor(at->file, found->site.member);
    }
    return ref;
}

static void add_referent(buffer *out, const cpool_member_ref *ref)
{
    if (ref->name.data)
        add_member(out, ref->class_name, ref->name, ref->descriptor, SPELL_SHORT);
    else
        add_class_name(out, ref->class_name);
}

/* As `refs` writes a target in JSON. */
static void add_internal_form(buffer *out, const cpool_member_ref *ref)
{
    buffer_add_bytes(out, ref->class_name);
    if (!ref->name.data)
        return;
    buffer_add_char(out, '.');
    buffer_add_bytes(out, ref->name);
    buffer_add_char(out, ':');
    buffer_add_bytes(out, ref->descriptor);
}

static void add_description(buffer *out, const entry *at)
{
    const change *found = at->change;

    if (found->what == WHAT_STRING) {
        add_quoted(out, from_mutf8(found->text));
    } else if (found->what == WHAT_REFERENCE) {
        cpool_member_ref ref = referent_of(at);

        buffer_add_string(out, ref.name.data ? "" : "class ");
        add_referent(out, &ref);
    } else {
        if (found->what == WHAT_CONSTANT) {
            add_site(out, at->file, found->site);
            buffer_add_string(out, " = ");
        }
        if (found->kind == CHANGED) {
            add_state(out, at, OLD);
            buffer_add_string(out, " -> ");
        }
        add_state(out, at, NEW);
    }
}

/* Empties `report->subject`. What cannot be tested is printed. */
static bool subject_matches(diff_report *report, const entry *at)
{
    match_result result = matcher_test(
        report->patterns, cpool_bytes_at(buffer_string(&report->subject), report->subject.size),
        &report->scratch);

    report->subject.size = 0;
    if (result == MATCH_FAILED) {
        diagnose("%s: the pattern could not be tested: %s", at->copy->location,
                 report->scratch.failure);
        report->failures++;
    }
    return result != MATCH_NO;
}

static bool value_matches(diff_report *report, const entry *at, const cpool_classfile *file,
                          const cpool_member *field)
{
    literal value = literal_of_field(file, field);

    add_literal_text(&report->subject, &value);
    return value.tag != CPOOL_TAG_NONE && subject_matches(report, at);
}

static bool is_wanted(diff_report *report, const entry *at)
{
    const change *found = at->change;
    cpool_member_ref ref = referent_of(at);
    buffer *subject = &report->subject;

    if (found->what == WHAT_STRING) {
        buffer_add_bytes(subject, found->text);
        return subject_matches(report, at);
    }
    if (found->what == WHAT_CONSTANT &&
        (value_matches(report, at, at->file, found->site.member) ||
         (found->kind == CHANGED && value_matches(report, at, &at->old->file, found->old_member))))
        return true;
    add_internal_form(subject, &ref);
    if (subject_matches(report, at))
        return true;
    add_referent(subject, &ref);
    if (subject_matches(report, at))
        return true;
    add_description(subject, at);
    return subject_matches(report, at);
}

static void json_state(diff_report *report, json *line, const entry *at, side which)
{
    add_state(&report->subject, at, which);
    json_text(line, which == OLD ? "old" : "new", from_utf8(buffer_bytes(&report->subject)));
    report->subject.size = 0;
}

static void json_values(diff_report *report, json *line, const entry *at)
{
    const change *found = at->change;

    if (found->what == WHAT_STRING) {
        json_text(line, "value", from_mutf8(found->text));
    } else if (found->what == WHAT_VERSION) {
        json_unsigned(line, "value", at->file->major_version);
        json_unsigned(line, "old", at->old->file.major_version);
    } else if (found->what == WHAT_CONSTANT) {
        literal value = literal_of_field(at->file, found->site.member);

        json_literal(line, "value", &value);
        if (found->kind == CHANGED) {
            value = literal_of_field(&at->old->file, found->old_member);
            json_literal(line, "old", &value);
        }
    } else {
        cpool_member_ref ref = referent_of(at);

        add_internal_form(&report->subject, &ref);
        json_text(line, "value", from_mutf8(buffer_bytes(&report->subject)));
        report->subject.size = 0;
        if (found->kind == CHANGED) {
            json_state(report, line, at, OLD);
            json_state(report, line, at, NEW);
        }
    }
}

static void print_as_json(diff_report *report, const entry *at)
{
    json line = json_begin_line(&report->out, "change");

    json_string(&line, "what", subjects[at->change->what]);
    json_string(&line, "change", kinds[at->change->kind]);
    json_values(report, &line, at);
    json_text(&line, "class", from_mutf8(at->copy->name));
    json_site(&line, at->file, at->change->site);
    json_string(&line, "source", at->copy->location);
    json_end_line(&line);
}

static void print_heading(diff_report *report, const class_pair *pair)
{
    const class_copy *copy = copy_in(pair, NEW);

    add_class_name(&report->out, copy->name);
    if (pair->is_ambiguous) {
        buffer_add_string(&report->out, "  ");
        add_escaped(&report->out, from_c_string(copy->location));
    }
    buffer_add_char(&report->out, '\n');
}

static void print_as_text(diff_report *report, const entry *at)
{
    static const char *const marks[] = {"  - ", "  + ", "  ~ "};
    static const char *const colours[] = {"\033[31m", "\033[32m", "\033[33m"};
    const change *found = at->change;
    buffer *out = &report->out;

    buffer_add_string(out, report->colour ? colours[found->kind] : "");
    buffer_add_string(out, marks[found->kind]);
    buffer_add_string(out, subjects[found->what]);
    buffer_add_spaces(out, WHAT_WIDTH - strlen(subjects[found->what]));
    add_description(out, at);
    buffer_add_string(out, report->colour ? "\033[0m" : "");
    if (found->what >= WHAT_REFERENCE && found->site.member) {
        buffer_add_string(out, "  in ");
        add_site(out, at->file, found->site);
    }
    buffer_add_char(out, '\n');
}

static bool is_same_version(const cpool_classfile *one, const cpool_classfile *other)
{
    return one->major_version == other->major_version && one->minor_version == other->minor_version;
}

static bool count_version_step(diff_report *report, const entry *at)
{
    for (size_t i = 0; i < report->step_count; i++) {
        version_step *step = &report->steps[i];

        if (is_same_version(step->files[OLD], &at->old->file) &&
            is_same_version(step->files[NEW], at->file)) {
            step->classes++;
            return true;
        }
    }
    if (report->step_count == MAX_VERSION_STEPS)
        return false;
    ARRAY_PUSH(report->steps, report->step_count, report->step_capacity,
               (version_step){{&at->old->file, at->file}, 1});
    return true;
}

static void flush(diff_report *report)
{
    if (report->out.size > 0)
        output_write(report->out.data, report->out.size);
    report->out.size = 0;
}

/* The line of a constant says the same, and is printed whenever this one would be. */
static bool is_value_of_constant(const change *found)
{
    return found->what == WHAT_STRING && found->constant != 0 && !found->site.is_method;
}

/* Returns whether the text has a line for it. */
static bool account_for(diff_report *report, const entry *at)
{
    const change *found = at->change;

    report->total++;
    if (found->what == WHAT_CONSTANT && found->kind != ADDED)
        note_stale_constant(&report->stale, &at->old->file, found->old_member,
                            found->kind == CHANGED ? literal_of_field(at->file, found->site.member)
                                                   : (literal){0});
    if (is_value_of_constant(found) && !is_compilers_member(at->file, found->site.member, false))
        return false;
    report->counts[found->what][found->kind]++;
    return found->what != WHAT_VERSION || !count_version_step(report, at);
}

void diff_report_pair(diff_report *report, const class_pair *pair)
{
    bool has_heading = false;

    for (const change *found = pair->changes; found; found = found->next) {
        const class_copy *copy = copy_in(pair, found->kind == REMOVED ? OLD : NEW);
        entry at = {found, copy, &copy->stored->file, .old = copy_in(pair, OLD)->stored};

        if (found->what == WHAT_DAMAGE) {
            flush(report);
            diagnose("%s: %.*s; it was compared in part", copy->location,
                     CPOOL_BYTES_ARGS(found->text));
            report->failures++;
            continue;
        }
        if (report->patterns && !is_wanted(report, &at))
            continue;
        bool has_line = account_for(report, &at);
        if (report->json) {
            print_as_json(report, &at);
        } else if (has_line) {
            if (!has_heading)
                print_heading(report, pair);
            has_heading = true;
            print_as_text(report, &at);
        }
        if (report->out.size >= FLUSH_SIZE)
            flush(report);
    }
}

static void print_totals(diff_report *report, change_subject what)
{
    static const change_kind order[] = {ADDED, REMOVED, CHANGED};
    buffer *out = &report->out;
    size_t start = out->size;

    for (size_t i = 0; i < COUNT_OF(order); i++) {
        if (report->counts[what][order[i]] == 0)
            continue;
        if (out->size == start)
            buffer_printf(out, "%s: ", plurals[what]);
        else
            buffer_add_string(out, ", ");
        buffer_add_grouped(out, report->counts[what][order[i]]);
        buffer_printf(out, " %s", kinds[order[i]]);
    }
    if (out->size > start)
        buffer_add_char(out, '\n');
}

static void print_summary(diff_report *report)
{
    buffer *out = &report->out;

    if (report->total > report->counts[WHAT_VERSION][CHANGED])
        buffer_add_char(out, '\n');
    for (change_subject what = WHAT_CLASS; what < WHAT_DAMAGE; what++)
        if (what != WHAT_VERSION)
            print_totals(report, what);
    for (size_t i = 0; i < report->step_count; i++) {
        buffer_add_string(out, "version: ");
        add_version(out, report->steps[i].files[OLD]);
        buffer_add_string(out, " -> ");
        add_version(out, report->steps[i].files[NEW]);
        buffer_add_string(out, " in ");
        buffer_add_count(out, report->steps[i].classes, "class", "classes");
        buffer_add_char(out, '\n');
    }
}

void diff_report_finish(diff_report *report)
{
    if (!report->json)
        print_summary(report);
    flush(report);
}

void diff_report_release(diff_report *report)
{
    buffer_free(&report->out);
    buffer_free(&report->subject);
    match_scratch_release(&report->scratch);
    cpool_arena_free(&report->stale.arena);
    free(report->steps);
}
