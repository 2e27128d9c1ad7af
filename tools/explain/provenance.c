/* The phrases that --explain, --at and the page share. */
#include "explain/provenance.h"

#include "support/escape.h"
#include "support/spelling.h"

#include <cpool/descriptor.h>

enum {
    LONGEST_SAMPLE = 32
};

const token_list *tokens_at(explain_context *context, const location *at, token_range *range)
{
    if (!at || at->line == CPOOL_NO_LINE)
        return NULL;
    const source_file *source = source_of(context->sources, at->method->owner->file);
    if (!source)
        return NULL;
    *range = statements_on(&source->tokens, at->line);
    return &source->tokens;
}

const vm_class *program_class_named(const explain_context *context, cpool_bytes name)
{
    const vm_class *type = vm_first_class(recorder_machine(context->events));

    while (type && !(type->is_program && cpool_bytes_equal(type->name, name)))
        type = type->next;
    return type;
}

void add_sample(buffer *out, const string_facts *string)
{
    add_quoted_prefix(out, text_of(string), LONGEST_SAMPLE);
}

static cpool_bytes file_of(const location *at)
{
    return cpool_classfile_source_file(at->method->owner->file);
}

static cpool_bytes package_of(const location *at)
{
    return cpool_class_name_package(at->method->owner->name);
}

/* Two packages may each have a Main.java, and a class need not say what its file was. */
static bool is_in_same_file(const location *one, const location *other)
{
    return one->method->owner == other->method->owner ||
           (file_of(one).data && cpool_bytes_equal(file_of(one), file_of(other)) &&
            cpool_bytes_equal(package_of(one), package_of(other)));
}

static void add_other_place(buffer *out, const location *here, const location *at)
{
    buffer_add_string(out, " at ");
    if (here && at->line != CPOOL_NO_LINE && file_of(at).data && package_of(at).size > 0 &&
        cpool_bytes_equal(file_of(here), file_of(at))) {
        add_escaped(out, from_mutf8(package_of(at)));
        buffer_add_char(out, '/');
    }
    buffer_add_string(out, at->label);
}

void add_where(buffer *out, const explain_context *context, const location *at)
{
    const location *here = context->here;

    if (!at)
        return;
    if (here && at->line != CPOOL_NO_LINE && is_in_same_file(here, at))
        buffer_printf(out, " at line %d", (int)at->line);
    else if (here && at->line == CPOOL_NO_LINE && here->method == at->method)
        buffer_printf(out, " at offset %u", (unsigned)at->instruction.pc);
    else
        add_other_place(out, here, at);
}

void add_call(buffer *out, const explain_context *context, const location *at)
{
    cpool_member_ref called = called_at(at);

    if (!called.name.data) {
        buffer_add_string(out, "the JVM");
    } else if (cpool_bytes_is(called.name, "<init>")) {
        buffer_add_string(out, "new ");
        add_simple_name(out, called.class_name);
    } else {
        add_simple_name(out, called.class_name);
        buffer_add_char(out, '.');
        add_escaped(out, from_mutf8(called.name));
        buffer_add_string(out, "()");
    }
    add_where(out, context, at);
}

/* For Java 8, javac compiles + to a StringBuilder that the source never names. */
static bool is_hidden_builder(explain_context *context, const location *at)
{
    cpool_member_ref called = called_at(at);
    token_range range;

    if (!cpool_bytes_is(called.class_name, "java/lang/StringBuilder") ||
        !cpool_bytes_is(called.name, "toString"))
        return false;
    const token_list *tokens = tokens_at(context, at, &range);
    return tokens && count_tokens(tokens, range, "toString") == 0;
}

bool is_concatenated(explain_context *context, const string_facts *string)
{
    return string->origin == ORIGIN_CONCAT || is_hidden_builder(context, string->made_at);
}

static void add_literal(buffer *out, const explain_context *context, const vm_class *owner,
                        unsigned index)
{
    buffer_printf(out, "literal #%u", index);
    if (!context->here || context->here->method->owner != owner) {
        buffer_add_string(out, " of ");
        add_class_name(out, owner->name);
    }
}

static bool is_literal(const string_facts *string)
{
    return string->origin == ORIGIN_LITERAL && string->entry.owner;
}

static bool is_of_the_jdk(const string_facts *string)
{
    return string->origin == ORIGIN_STARTUP || string->entry.cause == INTERN_BY_LIBRARY;
}

void add_origin(buffer *out, explain_context *context, const string_facts *string)
{
    const location *at = string->made_at;

    if (is_literal(string)) {
        add_literal(out, context, string->entry.owner, string->entry.index);
    } else if (is_of_the_jdk(string) && string->entry.startup == STARTUP_NAME) {
        buffer_add_string(out, "a string made by the JVM");
    } else if (is_of_the_jdk(string)) {
        buffer_add_string(out, "the JDK's own string");
    } else if (string->made_by) {
        buffer_printf(out, "made by %s", string->made_by);
    } else if (string->origin == ORIGIN_INPUT && !at) {
        buffer_add_string(out, "read from the command line");
    } else if (is_concatenated(context, string)) {
        buffer_add_string(out, "made at run time by +");
        add_where(out, context, at);
    } else {
        buffer_add_string(out, string->origin == ORIGIN_INPUT ? "read from input by " : "made by ");
        add_call(out, context, at);
    }
}

static void add_literal_timing(buffer *out, const explain_context *context,
                               const table_entry *entry)
{
    const location *at = entry->at;

    if (entry->cause == INTERN_BY_CONSTANT_FIELD) {
        buffer_add_string(out, "with its class, as the value of a constant field");
    } else if (context->literals == LITERALS_AT_CLASS) {
        buffer_add_string(out, "when its class was loaded (--literals class)");
    } else if (context->literals == LITERALS_AT_METHOD) {
        buffer_add_string(out, "when its method was first called (--literals method)");
    } else {
        buffer_printf(out, "by %s",
                      at && at->instruction.opcode == CPOOL_OP_INVOKEDYNAMIC ? "invokedynamic"
                                                                             : "ldc");
        add_where(out, context, at);
    }
}

/* What follows "added". */
static void add_cause(buffer *out, const explain_context *context, const table_entry *entry)
{
    if (entry->startup != STARTUP_ABSENT) {
        buffer_add_string(out, vm_startup_cause_text(entry->startup));
    } else if (entry->cause == INTERN_BY_LITERAL || entry->cause == INTERN_BY_CONSTANT_FIELD) {
        add_literal_timing(out, context, entry);
    } else if (entry->cause == INTERN_BY_JIT) {
        buffer_add_string(out, "by the JIT compiler");
        add_where(out, context, entry->at);
    } else if (entry->cause == INTERN_BY_CALL) {
        buffer_add_string(out, "by intern()");
        add_where(out, context, entry->at);
    } else {
        buffer_add_string(out, "by ");
        add_call(out, context, entry->at);
    }
}

void add_entry(buffer *out, const explain_context *context, const string_facts *string)
{
    buffer_add_string(out, "added ");
    add_cause(out, context, &string->entry);
}

/* After "found" or "adopted", the table goes without saying. */
static void add_history(buffer *out, explain_context *context, const string_facts *string,
                        bool names_table)
{
    add_origin(out, context, string);
    if (!string->entry.present) {
        buffer_add_string(out, "; not in the StringTable");
        return;
    }
    buffer_add_string(out, names_table ? ", added to the StringTable " : ", added ");
    add_cause(out, context, &string->entry);
}

static void add_object_of(buffer *out, explain_context *context, const char *verb,
                          const string_facts *string, bool names_table)
{
    buffer_printf(out, ", which %s %s", verb,
                  is_literal(string) || is_of_the_jdk(string) ? "" : "the string ");
    add_history(out, context, string, names_table);
}

static void add_literal_route(buffer *out, explain_context *context, const string_facts *string,
                              const location *at)
{
    const table_entry *entry = &string->entry;
    bool is_same_literal = is_literal(string) && entry->owner == at->method->owner &&
                           entry->index == at->instruction.constant;

    if (is_same_literal && (entry->at == at || context->literals != LITERALS_AT_LDC)) {
        add_history(out, context, string, true);
        return;
    }
    buffer_add_string(out, "from ");
    if (is_same_literal)
        buffer_add_string(out, "ldc");
    else
        add_literal(out, context, at->method->owner, at->instruction.constant);
    add_where(out, context, at);
    add_object_of(out, context, is_same_literal ? "reused" : "found", string, !is_same_literal);
}

static void add_intern_route(buffer *out, explain_context *context, const string_facts *string,
                             route taken)
{
    buffer_add_string(out, "from intern()");
    add_where(out, context, taken.at);
    if (taken.kind == ROUTE_FOUND) {
        add_object_of(out, context, "found", string, false);
    } else if (taken.kind == ROUTE_COPIED) {
        buffer_add_string(out, ", which added a copy to the StringTable, as Java 6 did");
    } else {
        buffer_add_string(out, ", which added its receiver to the StringTable: the string ");
        add_origin(out, context, string);
    }
}

void add_provenance(buffer *out, explain_context *context, const string_facts *string, route taken)
{
    switch (taken.kind) {
    case ROUTE_UNKNOWN:
    case ROUTE_MADE:
        add_history(out, context, string, true);
        break;
    case ROUTE_LITERAL:
        add_literal_route(out, context, string, taken.at);
        break;
    case ROUTE_RECEIVER:
    case ROUTE_EXISTING:
        buffer_add_string(out, "from ");
        add_call(out, context, taken.at);
        add_object_of(out, context,
                      taken.kind == ROUTE_RECEIVER ? "returned its receiver:" : "returned", string,
                      true);
        break;
    case ROUTE_FOUND:
    case ROUTE_ADOPTED:
    case ROUTE_COPIED:
        add_intern_route(out, context, string, taken);
        break;
    }
}
