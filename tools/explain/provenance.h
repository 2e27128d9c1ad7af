/* Where one string came from, in words. */
#ifndef EXPLAIN_PROVENANCE_H
#define EXPLAIN_PROVENANCE_H

#include "explain/record/events.h"
#include "source/sources.h"

/* What the wording of one run depends on. */
typedef struct explain_context {
    source_finder *sources;
    literal_timing literals;
    int modelled_release; /* as in vm_options */
    recorder *events;
    bool has_full_text;
    map written;          /* see written.h */
    map decided;          /* see decided.h */
    const location *here; /* locations in the same file go by their line alone; may be NULL */
} explain_context;

/* The tokens of the statements at a location, or NULL without a source. */
const token_list *tokens_at(explain_context *context, const location *at, token_range *range);

/* NULL unless it has been loaded. */
const vm_class *program_class_named(const explain_context *context, cpool_bytes name);

/* Whether a + made it, by invokedynamic or by a builder that the source does not name. */
bool is_concatenated(explain_context *context, const string_facts *string);

/* " at line 5" or " at Other.java:5". Nothing for NULL. */
void add_where(buffer *out, const explain_context *context, const location *at);

/* "String.trim() at line 7" */
void add_call(buffer *out, const explain_context *context, const location *at);

/* "made by new String at line 5" or "literal #11" */
void add_origin(buffer *out, explain_context *context, const string_facts *string);

/* "added by ldc at line 5", for a string in the table. */
void add_entry(buffer *out, const explain_context *context, const string_facts *string);

/* The route, the origin and the entry in one sentence. */
void add_provenance(buffer *out, explain_context *context, const string_facts *string, route taken);

/* The text as a literal, cut short if it is long. */
void add_sample(buffer *out, const string_facts *string);

#endif
