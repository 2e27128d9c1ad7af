/* Folded constants, adoption, start-up strings, dropped entries and version rules. */
#include "explain/notes.h"

#include "interp/runtime/class_names.h"
#include "source/folding.h"
#include "support/memory.h"
#include "support/spelling.h"

#include <inttypes.h>

/* "Java 8, 11 and 21" */
static void add_releases(buffer *out, release_set set)
{
    const char *separator = "Java ";

    for (size_t i = 0; i < RELEASE_COUNT; i++) {
        if (!(set >> i & 1))
            continue;
        buffer_printf(out, "%s%d", separator, releases[i]);
        release_set later = set >> (i + 1);
        separator = later & (later - 1) ? ", " : " and ";
    }
}

static void add_release_followed(buffer *out, const explain_context *context)
{
    buffer_add_string(out, "; this run follows ");
    add_releases(out, vm_rules(recorder_machine(context->events))->release);
}

static void add_rule(buffer *out, const explain_context *context, const rule *cited)
{
    if (!cited)
        return;
    buffer_add_string(out, "only on ");
    add_releases(out, cited->releases);
    buffer_printf(out, ", %s", cited->explanation);
    add_release_followed(out, context);
}

/* Where the route is lost, the latest call that handed the string out is the best witness. */
static route known_route(const operand *subject)
{
    return subject->route.kind == ROUTE_UNKNOWN ? subject->string->returned : subject->route;
}

static void note_rule_of_route(buffer *out, explain_context *context, const operand *subject)
{
    add_rule(out, context, known_route(subject).rule);
}

static void note_rule_of_origin(buffer *out, explain_context *context, const operand *subject)
{
    add_rule(out, context, subject->string->made_by_rule);
}

static void note_receiver(buffer *out, explain_context *context, const operand *subject)
{
    route taken = known_route(subject);

    if (subject->route.kind != ROUTE_UNKNOWN || taken.kind != ROUTE_RECEIVER)
        return;
    add_call(out, context, taken.at);
    buffer_printf(out, " made no new string: it returned its receiver, @%" PRIu64,
                  subject->string->id);
}

static void note_folding(buffer *out, explain_context *context, const operand *subject)
{
    const location *at = subject->route.at;
    token_range statement;
    token_range expression;

    if (subject->route.kind != ROUTE_LITERAL)
        return;
    const token_list *tokens = tokens_at(context, at, &statement);
    cpool_bytes value = cpool_constant_string(at->method->owner->file, at->instruction.constant);
    if (!tokens || !find_folded_string(tokens, statement, value, &expression))
        return;
    buffer_add_string(out, "javac folded the constant ");
    add_tokens(out, tokens, expression);
    add_where(out, context, at);
    buffer_add_string(out, " into the literal ");
    add_sample(out, subject->string);
}

static void note_adoption(buffer *out, explain_context *context, const operand *subject)
{
    const string_facts *string = subject->string;

    if (subject->route.kind != ROUTE_LITERAL || string->entry.cause != INTERN_BY_CALL ||
        string->origin == ORIGIN_STARTUP)
        return;
    buffer_add_string(out, "intern()");
    add_where(out, context, string->entry.at);
    buffer_add_string(out, " ran before the literal ");
    add_sample(out, string);
    buffer_printf(out, " was first used, so the literal became @%" PRIu64, string->id);
}

static release_set releases_that_intern(const explain_context *context, const string_facts *string)
{
    startup_strings other = *vm_startup(recorder_machine(context->events));
    cpool_text text = cpool_string_text(string->string);
    release_set set = 0;

    for (size_t i = 0; i < RELEASE_COUNT; i++) {
        other.release = 1U << i;
        if (vm_startup_find(&other, text.units, text.length, text.wide) != STARTUP_ABSENT)
            set |= other.release;
    }
    return set;
}

/* Whether the JDK had the text first matters only to a string that the program offers the table. */
static void note_startup(buffer *out, explain_context *context, const operand *subject)
{
    const string_facts *string = subject->string;
    bool is_offered = subject->route.kind == ROUTE_FOUND && string->origin == ORIGIN_STARTUP;
    bool is_adopted = string->entry.present && string->entry.cause == INTERN_BY_CALL;

    if ((!is_offered && !is_adopted) || string->entry.startup == STARTUP_OPTION ||
        (string->entry.cause != INTERN_BY_CALL && string->origin != ORIGIN_STARTUP))
        return;
    release_set set = releases_that_intern(context, string);
    if (set == 0)
        return;
    buffer_add_string(out, "the JDK interns ");
    add_sample(out, string);
    buffer_add_string(out, " by itself on ");
    add_releases(out, set);
    buffer_add_string(out, ", depending on its build and flags");
    add_release_followed(out, context);
}

static void note_class_name(buffer *out, explain_context *context, const operand *subject)
{
    const string_facts *string = subject->string;
    buffer name = {0};

    if (string->entry.cause != INTERN_BY_CALL &&
        (subject->route.kind != ROUTE_FOUND || string->entry.startup != STARTUP_NAME))
        return;
    vm_add_internal_name(&name, text_of(string));
    for (const vm_class *type = vm_first_class(recorder_machine(context->events)); type;
         type = type->next)
        if (type->is_program && cpool_bytes_equal(type->name, buffer_bytes(&name)))
            add_rule(out, context, &vm_rule_table[RULE_LOADED_CLASS_NAMES_ARE_INTERNED]);
    buffer_free(&name);
}

static void note_dropped(buffer *out, explain_context *context, const operand *subject)
{
    (void)context;
    if (subject->string->entry.dropped_id == 0)
        return;
    buffer_add_string(out, "a collection dropped the earlier entry for ");
    add_sample(out, subject->string);
    buffer_printf(out, ", @%" PRIu64 ", because nothing else pointed to it",
                  subject->string->entry.dropped_id);
}

static void note_jit(buffer *out, explain_context *context, const operand *subject)
{
    const table_entry *entry = &subject->string->entry;
    bool is_compiled = entry->cause == INTERN_BY_JIT;

    (void)context;
    if (!entry->deciding)
        return;
    buffer_add_string(out, "this rests on the JIT: ");
    add_member(out, entry->deciding->owner->name, entry->deciding->name,
               entry->deciding->descriptor, SPELL_SHORT);
    buffer_add_string(out, is_compiled ? " ran so often that HotSpot compiled it, which interned "
                                       : " has run often, and compiling it could intern ");
    add_sample(out, subject->string);
    buffer_add_string(out, " before its first use");
    if (entry->is_in_doubt)
        buffer_add_string(out, "; this near the threshold, a JVM may go either way");
    buffer_add_string(out, "; -Xint turns the JIT off");
}

void add_notes(buffer *notes, explain_context *context, const operand *subject)
{
    static void (*const writers[])(buffer *, explain_context *, const operand *) = {
        note_folding,    note_adoption,      note_receiver,       note_dropped, note_startup,
        note_class_name, note_rule_of_route, note_rule_of_origin, note_jit,
    };
    buffer note = {0};

    for (size_t i = 0; i < COUNT_OF(writers) && subject->string; i++) {
        note.size = 0;
        writers[i](&note, context, subject);
        if (note.size > 0 && !strstr(buffer_string(notes), buffer_string(&note)))
            buffer_printf(notes, "%s\n", note.data);
    }
    buffer_free(&note);
}
