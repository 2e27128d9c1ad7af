/* Folded constants, adoption, start-up strings, dropped entries and version rules. */
#include "explain/notes.h"

#include "explain/constants.h"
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
    if (context->modelled_release)
        buffer_printf(out, " in place of %d", context->modelled_release);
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

/* Such a side is the table's object for its text, whichever object that is. */
static bool is_from_table(const operand *subject)
{
    route_kind kind = subject->route.kind;

    return kind == ROUTE_LITERAL || kind == ROUTE_FOUND || kind == ROUTE_ADOPTED ||
           kind == ROUTE_COPIED;
}

static bool is_adopted(const string_facts *string)
{
    return string->entry.present && string->entry.cause == INTERN_BY_CALL &&
           string->origin != ORIGIN_STARTUP;
}

/* Whether the result would be another if the table had got another object first. */
static bool rests_on_first_comer(const operand *subject, const operand *other)
{
    if (subject->string != other->string)
        return subject->string->entry.present && other->string->offered_at;
    return is_adopted(subject->string) && !(is_from_table(subject) && is_from_table(other));
}

static void note_rule_of_route(buffer *out, explain_context *context, const operand *subject,
                               const operand *other)
{
    (void)other;
    add_rule(out, context, known_route(subject).rule);
}

static void note_rule_of_origin(buffer *out, explain_context *context, const operand *subject,
                                const operand *other)
{
    (void)other;
    if (!is_from_table(subject))
        add_rule(out, context, subject->string->made_by_rule);
}

static void note_receiver(buffer *out, explain_context *context, const operand *subject,
                          const operand *other)
{
    route taken = known_route(subject);

    if (subject->route.kind != ROUTE_UNKNOWN || taken.kind != ROUTE_RECEIVER ||
        subject->string != other->string)
        return;
    add_call(out, context, taken.at);
    buffer_printf(out, " made no new string: it returned its receiver, @%" PRIu64,
                  subject->string->id);
}

static void note_folding(buffer *out, explain_context *context, const operand *subject,
                         const operand *other)
{
    const location *at = subject->route.at;
    token_range statement;
    token_range expression;

    if (subject->route.kind != ROUTE_LITERAL || subject->string != other->string)
        return;
    const token_list *tokens = tokens_at(context, at, &statement);
    cpool_bytes value = cpool_constant_string(at->method->owner->file, at->instruction.constant);
    if (!tokens || !find_folded_string(tokens, statement, value, &expression))
        return;
    buffer_add_string(out, "javac folded ");
    add_tokens(out, tokens, expression);
    add_where(out, context, at);
    buffer_add_string(out, " into the literal ");
    add_sample(out, subject->string);
    buffer_add_string(out, ", because ");
    if (!add_why_constant(out, tokens, expression))
        buffer_add_string(out, "its parts are literals");
    buffer_add_string(out, " (JLS 15.29)");
}

/* Folding would have changed the result only if the other side is, or would be, the table's. */
static void note_not_folded(buffer *out, explain_context *context, const operand *subject,
                            const operand *other)
{
    const string_facts *string = subject->string;

    if (string == other->string || string->entry.present || !string->made_at ||
        !is_concatenated(context, string) ||
        !(other->string->entry.present || is_concatenated(context, other->string)))
        return;
    buffer_add_string(out, "javac could not fold the +");
    add_where(out, context, string->made_at);
    buffer_add_string(out, ", because ");
    if (add_why_not_constant(out, context, string->made_at))
        buffer_add_string(out, " (JLS 15.29)");
    else
        out->size = 0;
}

static void note_unused_result(buffer *out, explain_context *context, const operand *subject,
                               const operand *other)
{
    const location *call = subject->string->offered_at;

    if (!call || subject->string == other->string || !other->string->entry.present ||
        !cpool_bytes_is(called_at(call).name, "intern") ||
        cpool_instruction_at(call->method->code.bytecode,
                             call->instruction.pc + call->instruction.size)
                .opcode != CPOOL_OP_POP)
        return;
    buffer_add_string(out, "the result of intern() was dropped");
    add_where(out, context, call);
    buffer_printf(out, ": the call returned another object, and left @%" PRIu64 " as it was",
                  subject->string->id);
}

/* The class that the side was read from, if its pool has resolved a literal to the string. */
static const vm_class *find_literal(const explain_context *context, const operand *subject,
                                    unsigned *index)
{
    const location *at = subject->source;
    cpool_member_ref used;

    if (subject->route.kind == ROUTE_LITERAL) {
        *index = at->instruction.constant;
        return at->method->owner;
    }
    if (!at || !cpool_constant_member_ref(at->method->owner->file, at->instruction.constant, &used))
        return NULL;
    const vm_class *owner = program_class_named(context, used.class_name);
    for (*index = 1; owner && *index < owner->file->constant_count; ++*index)
        if (cpool_constant_tag(owner->file, *index) == CPOOL_TAG_STRING &&
            cpool_pool_string(owner->loaded, *index) == subject->string->string)
            return owner;
    return NULL;
}

static void add_two_classes(buffer *notes, const explain_context *context, const operand *left,
                            const operand *right)
{
    unsigned left_index = 0;
    unsigned right_index = 0;
    const vm_class *one = find_literal(context, left, &left_index);
    const vm_class *other = find_literal(context, right, &right_index);

    if (!one || !other || one == other || left->string != right->string)
        return;
    buffer_printf(notes, "literal #%u of ", left_index);
    add_class_name(notes, one->name);
    buffer_printf(notes, " and literal #%u of ", right_index);
    add_class_name(notes, other->name);
    buffer_add_string(
        notes,
        " are two entries, which resolve to one object through the StringTable (JLS 3.10.5)\n");
}

static void note_adoption(buffer *out, explain_context *context, const operand *subject,
                          const operand *other)
{
    const string_facts *string = subject->string;

    if (subject->route.kind != ROUTE_LITERAL || string != other->string ||
        !rests_on_first_comer(subject, other))
        return;
    buffer_add_string(out, "intern()");
    add_where(out, context, string->entry.at);
    buffer_add_string(out, " ran before the literal ");
    add_sample(out, string);
    buffer_printf(out, " was first used, so the literal became @%" PRIu64, string->id);
}

/* As in `s.intern() == s`: nothing runs in between that could pass the result to the other side. */
static bool leads_straight_to(const location *call, const location *comparison)
{
    cpool_instruction at = call->instruction;

    do
        at = cpool_instruction_at(call->method->code.bytecode, at.pc + at.size);
    while (plain_opcode(at.opcode) == CPOOL_OP_ALOAD || at.opcode == CPOOL_OP_GETSTATIC ||
           at.opcode == CPOOL_OP_GETFIELD);
    return call->method == comparison->method && at.pc == comparison->instruction.pc;
}

/* Only where the other side certainly has not come through the table. */
static void note_java_6(buffer *out, explain_context *context, const operand *subject,
                        const operand *other)
{
    if (subject->string != other->string || !is_adopted(subject->string) || !is_from_table(subject))
        return;
    if (other->route.kind != ROUTE_MADE && !(subject->route.kind == ROUTE_ADOPTED &&
                                             leads_straight_to(subject->route.at, context->here)))
        return;
    buffer_add_string(out, "on Java 6 these would be two objects, because intern()");
    add_where(out, context, subject->string->entry.at);
    buffer_add_string(out, " would have added a copy; --java 6 shows it");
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

static bool rests_on_startup(const operand *subject, const operand *other)
{
    const string_facts *string = subject->string;

    return rests_on_first_comer(subject, other) && string->entry.startup != STARTUP_OPTION &&
           (string == other->string || string->origin == ORIGIN_STARTUP);
}

static void note_startup(buffer *out, explain_context *context, const operand *subject,
                         const operand *other)
{
    const string_facts *string = subject->string;

    if (!rests_on_startup(subject, other))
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

/* Books print this puzzle as Oracle's build ran it. */
static void note_launcher_name(buffer *out, explain_context *context, const operand *subject,
                               const operand *other)
{
    const string_facts *string = subject->string;
    cpool_text text = cpool_string_text(string->string);

    (void)context;
    if (rests_on_startup(subject, other) && !text.wide &&
        cpool_bytes_is(cpool_bytes_at(text.units, text.length), "java"))
        buffer_add_string(
            out, "Oracle's JDK 8, unlike OpenJDK 8, interns \"java\", its launcher's name, "
                 "before main; --java 8 --interned java shows it");
}

static void note_class_name(buffer *out, explain_context *context, const operand *subject,
                            const operand *other)
{
    const string_facts *string = subject->string;
    buffer name = {0};

    if (!rests_on_first_comer(subject, other) ||
        (string != other->string && string->entry.startup != STARTUP_NAME))
        return;
    vm_add_internal_name(&name, text_of(string));
    if (program_class_named(context, buffer_bytes(&name)))
        add_rule(out, context, &vm_rule_table[RULE_LOADED_CLASS_NAMES_ARE_INTERNED]);
    buffer_free(&name);
}

static void note_dropped(buffer *out, explain_context *context, const operand *subject,
                         const operand *other)
{
    (void)context;
    if (subject->string->entry.dropped_id == 0 || subject->string != other->string ||
        !rests_on_first_comer(subject, other))
        return;
    buffer_add_string(out, "a collection dropped the earlier entry for ");
    add_sample(out, subject->string);
    buffer_printf(out, ", @%" PRIu64 ", because nothing else pointed to it",
                  subject->string->entry.dropped_id);
}

static void note_jit(buffer *out, explain_context *context, const operand *subject,
                     const operand *other)
{
    const table_entry *entry = &subject->string->entry;
    bool is_compiled = entry->cause == INTERN_BY_JIT;

    (void)context;
    if (!entry->deciding || !rests_on_first_comer(subject, other))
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

/* Writes nothing unless what it has to say about `subject` bears on the result. */
typedef void note_writer(buffer *out, explain_context *context, const operand *subject,
                         const operand *other);

static void add_note(buffer *notes, explain_context *context, note_writer *writer,
                     const operand *subject, const operand *other)
{
    buffer note = {0};

    writer(&note, context, subject, other);
    if (note.size > 0 && !strstr(buffer_string(notes), buffer_string(&note)))
        buffer_printf(notes, "%s\n", note.data);
    buffer_free(&note);
}

void add_comparison_notes(buffer *notes, explain_context *context, const operand *left,
                          const operand *right)
{
    static note_writer *const writers[] = {
        note_folding,    note_not_folded,    note_unused_result,  note_adoption,
        note_receiver,   note_dropped,       note_startup,        note_launcher_name,
        note_class_name, note_rule_of_route, note_rule_of_origin, note_jit,
        note_java_6,
    };

    /* One side is a copy of the other's reference. */
    if (left->string == right->string && left->source == right->source &&
        (left->route.kind == ROUTE_MADE || left->route.kind == ROUTE_LITERAL))
        return;
    add_two_classes(notes, context, left, right);
    for (size_t i = 0; i < COUNT_OF(writers); i++) {
        add_note(notes, context, writers[i], left, right);
        add_note(notes, context, writers[i], right, left);
    }
}

void add_intern_notes(buffer *notes, explain_context *context, const operand *receiver,
                      const operand *result)
{
    static note_writer *const writers[] = {note_dropped, note_startup, note_launcher_name,
                                           note_class_name, note_jit};

    for (size_t i = 0; i < COUNT_OF(writers); i++)
        add_note(notes, context, writers[i], result, receiver);
}
