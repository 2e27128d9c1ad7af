/* The findings of `lint` as text, JSON and SARIF. */
#include "cli/lint/report.h"

#include "cli/gate/sarif.h"
#include "cli/output.h"
#include "cli/scan/uses.h"
#include "identity/wording.h"
#include "support/escape.h"
#include "support/spelling.h"

enum {
    LARGE_OUTPUT = 1 << 16
};

typedef struct verdict_words {
    sarif_rule rule;
    const char *level;
    const char *claim; /* follows the names of the operands */
} verdict_words;

static const verdict_words words_for[IDENTITY_VERDICTS] = {
    [IDENTITY_WRONG] =
        {{"wrong", "== on a new string or box",
          "One side is a new object that was never interned and cannot be the other.",
          "Compare with equals()."},
         "error",
         " are two objects, even when they are equal"},
    [IDENTITY_UNPROVEN] =
        {{"unproven", "== that depends on interning",
          "The sides are not known to be interned, so equal values may be two objects.",
          "Compare with equals(), or intern both sides."},
         "warning",
         " may be two objects when they are equal"},
    [IDENTITY_SHARED_LOCK] =
        {{"shared_lock", "synchronized on an object that the whole JVM shares",
          "Any class can lock the same literal, intern() result or cached box.",
          "Lock a private new Object()."},
         "warning",
         " may be an object that the whole JVM shares"},
    [IDENTITY_INTERNED] =
        {{"interned", "== on interned values",
          "Both sides are literals, constants, intern() results, cached boxes or null.",
          "Nothing needs to change."},
         "note",
         " are one object when they are equal"},
    [IDENTITY_SHORTCUT] = {{"shortcut", "== before equals()", "equals() decides when == fails.",
                            "Nothing needs to change."},
                           "note",
                           " go on to equals() when they are two objects"},
};

const char *verdict_name(identity_verdict verdict)
{
    return words_for[verdict].rule.id;
}

static void write_if_large(buffer *out)
{
    if (out->size >= LARGE_OUTPUT) {
        output_write(out->data, out->size);
        out->size = 0;
    }
}

static unsigned count_sides(const identity_finding *found)
{
    return found->right ? 2 : 1;
}

/* The left side is 0. */
static void add_side_name(buffer *out, const identity_finding *found, unsigned side)
{
    add_operand_name(out, found->method, found->pc, count_sides(found) - 1 - side);
}

static void add_side(buffer *out, const identity_finding *found, unsigned side)
{
    add_origins(out, side == 0 ? found->left : found->right, found->method);
}

static void add_claim(buffer *out, const identity_finding *found)
{
    for (unsigned side = 0; side < count_sides(found); side++) {
        buffer_add_string(out, side > 0 ? " and " : "");
        add_side_name(out, found, side);
    }
    buffer_add_string(out, words_for[found->verdict].claim);
}

static other_lockers lockers_beside(const lint_report *report, const identity_finding *found)
{
    return found->right ? (other_lockers){.count = 0} : other_lockers_of(&report->locks, found);
}

/* A line for each side, and one for the other lockers. Each starts with `indent`. */
static void add_rows(buffer *out, const lint_report *report, const identity_finding *found,
                     const char *indent)
{
    other_lockers others = lockers_beside(report, found);
    size_t width = 0, start = out->size;

    for (unsigned side = 0; side < count_sides(found); side++, out->size = start) {
        add_side_name(out, found, side);
        if (buffer_width(out, start) > width)
            width = buffer_width(out, start);
    }
    for (unsigned side = 0; side < count_sides(found); side++) {
        buffer_add_string(out, indent);
        start = out->size;
        add_side_name(out, found, side);
        buffer_pad(out, start, width + 2);
        add_side(out, found, side);
    }
    for (size_t i = 0; i < others.count; i++) {
        buffer_add_string(out, i > 0 ? "" : indent);
        buffer_add_string(out, i > 0 ? ", " : "also locked by ");
        add_class_name(out, others.names[i]);
    }
    buffer_add_string(out, others.has_more ? " and others" : "");
}

static void add_entry(buffer *out, const lint_report *report, const lint_entry *entry)
{
    const identity_finding *found = &entry->found;

    add_code_place(out, found->method, found->pc);
    buffer_printf(out, "  %s%s: ", verdict_name(found->verdict),
                  entry->is_known ? " (baseline)" : "");
    add_claim(out, found);
    add_rows(out, report, found, "\n    ");
    buffer_add_string(out, "\n    in ");
    add_member_name(out, found->method);
    buffer_add_string(out, ", ");
    add_escaped(out, from_c_string(found->method->owner->location));
    buffer_add_char(out, '\n');
}

static void add_summary(buffer *out, const lint_report *report)
{
    size_t counts[IDENTITY_VERDICTS + 1] = {0}; /* the last one is the baseline's */
    const char *gap = ": ";

    for (size_t i = 0; i < report->count; i++)
        counts[report->entries[i].is_known ? IDENTITY_VERDICTS
                                           : report->entries[i].found.verdict]++;
    buffer_add_count(out, report->classes, "class", "classes");
    for (identity_verdict verdict = 0; verdict <= IDENTITY_VERDICTS; verdict++) {
        if (verdict >= IDENTITY_INTERNED && counts[verdict] == 0)
            continue;
        buffer_add_string(out, gap);
        buffer_add_grouped(out, counts[verdict]);
        buffer_printf(out, " %s", verdict < IDENTITY_VERDICTS ? verdict_name(verdict) : "baseline");
        gap = verdict == IDENTITY_SHARED_LOCK && !report->shows_all ? "; not shown: " : ", ";
    }
    buffer_add_string(out, *gap == ',' && !report->shows_all ? " (--all)\n" : "\n");
}

void print_lint_text(buffer *out, const lint_report *report)
{
    for (size_t i = 0; i < report->count; i++) {
        if (report->shows_all || is_reported(&report->entries[i]))
            add_entry(out, report, &report->entries[i]);
        write_if_large(out);
    }
    add_summary(out, report);
}

static void write_sides(json *line, const lint_report *report, const identity_finding *found,
                        buffer *text)
{
    other_lockers others = lockers_beside(report, found);

    for (unsigned side = 0; side < 2; side++) {
        bool exists = side < count_sides(found);

        text->size = 0;
        if (exists)
            add_side(text, found, side);
        json_string(line, side == 0 ? "left" : "right", exists ? buffer_string(text) : NULL);
    }
    if (found->right)
        return;
    json_begin_array(line, "also_locked_by");
    for (size_t i = 0; i < others.count; i++)
        json_text(line, NULL, from_mutf8(others.names[i]));
    json_end_array(line);
}

static const char *status_of(const lint_entry *entry)
{
    return entry->is_known ? "baseline" : is_harmless(entry) ? "harmless" : "reported";
}

void print_lint_json(buffer *out, const lint_report *report)
{
    buffer text = {0};

    for (size_t i = 0; i < report->count; i++) {
        const identity_finding *found = &report->entries[i].found;
        const program_member *method = found->method;
        json line = json_begin_line(out, "identity");

        json_text(&line, "class", from_mutf8(method->owner->name));
        json_site(&line, method->owner->file,
                  (site){method->info, true, line_at(method->body, found->pc)});
        json_string(&line, "verdict", verdict_name(found->verdict));
        write_sides(&line, report, found, &text);
        json_string(&line, "status", status_of(&report->entries[i]));
        json_unsigned(&line, "offset", found->pc);
        json_string(&line, "source", method->owner->location);
        json_end_line(&line);
        write_if_large(out);
    }
    buffer_free(&text);
}

void print_lint_sarif(buffer *out, const lint_report *report, word_list source_roots)
{
    sarif_log log;

    sarif_begin(&log, out, source_roots);
    for (size_t i = 0; i < report->count; i++) {
        const lint_entry *entry = &report->entries[i];
        const verdict_words *words = &words_for[entry->found.verdict];
        const program_member *method = entry->found.method;

        if (is_harmless(entry) && !report->shows_all)
            continue;
        add_claim(&log.text, &entry->found);
        add_rows(&log.text, report, &entry->found, "\n");
        sarif_begin_result(
            &log,
            &(sarif_result){words->rule, words->level, entry->is_known ? SARIF_IN_BASELINE : NULL,
                            status_of(entry), entry->key},
            &(sarif_place){method->owner->name, name_of(method),
                           cpool_classfile_source_file(method->owner->file),
                           line_at(method->body, entry->found.pc), method->owner->location});
        sarif_end_result(&log);
    }
    sarif_end(&log, report->is_complete);
}
