/*
 * What a run reports to its listener. Events are about the program's own classes, and about the
 * strings that the program meets; the library's passing strings stay out of them.
 *
 * A location lasts as long as its recorder. All else is valid only while the event is delivered.
 */
#ifndef EXPLAIN_RECORD_EVENTS_H
#define EXPLAIN_RECORD_EVENTS_H

#include "interp/observe.h"
#include "interp/runtime/text_view.h"
#include "support/buffer.h"

/* One instruction of the program. Equal locations are the same pointer. */
typedef struct location {
    const vm_method *method;
    cpool_instruction instruction;
    int32_t line; /* or CPOOL_NO_LINE */
    char *label;  /* "Main.java:5", or "Main.main@12" without a line; escaped */
} location;

/* What `label` should be. The caller frees it. */
char *label_of(const location *at);

/* Appends the expression behind an operand of the instruction; `depth` is 0 for the topmost slot.
 */
void add_operand_spelling(buffer *out, const vm_method *method, unsigned pc, unsigned depth);

/* What an invoke instruction calls; zeroed for invokedynamic, for all others and for NULL. */
cpool_member_ref called_at(const location *at);

/* How an instruction came by the string that it pushed. */
typedef enum route_kind {
    ROUTE_UNKNOWN,
    ROUTE_LITERAL,  /* ldc */
    ROUTE_MADE,     /* new String, concatenation or a library method made it */
    ROUTE_RECEIVER, /* a library method returned the string it was called on */
    ROUTE_EXISTING, /* a library method returned some other string that was there before */
    ROUTE_FOUND,    /* intern() found the text in the table */
    ROUTE_ADOPTED,  /* intern() added its receiver */
    ROUTE_COPIED,   /* intern() added a copy of its receiver */
} route_kind;

typedef struct route {
    route_kind kind;
    const location *at;
    const rule *rule; /* the difference between releases that decided it, or NULL */
} route;

/* How a string got into the StringTable. */
typedef struct table_entry {
    bool present;
    intern_cause cause;
    startup_cause startup; /* unless STARTUP_ABSENT, the JDK had it first */
    unsigned index;        /* for a literal or a constant field: its entry in the pool of `owner` */
    const vm_class *owner;
    const location *at;
    uint64_t dropped_id;       /* an earlier entry with this text that a collection dropped, or 0 */
    const vm_method *compiled; /* by the JIT, which added it; NULL again once an ldc would have */
    const vm_method *deciding; /* the JIT's work on it decided an intern(), or might have */
    bool is_in_doubt;          /* that method was near a threshold */
} table_entry;

typedef struct string_facts {
    cpool_string *string;
    uint64_t id; /* from 1, in the order of the string events; 0 until the program meets it */
    string_origin origin;
    const location *made_at; /* NULL before main */
    const char *made_by;     /* who made it, if no place of the program did; may be NULL */
    const rule *made_by_rule;
    route returned;             /* the latest time that a library method handed it out again */
    const location *offered_at; /* the latest intern() of it that returned another object */
    table_entry entry;
    uint64_t text_hash; /* 0 until String.value may be used */
    bool is_overwritten;
} string_facts;

static inline encoded_text text_of(const string_facts *facts)
{
    return from_text(cpool_string_text(facts->string));
}

typedef struct operand {
    const char *name;           /* as near to the source as the bytecode tells; escaped */
    const string_facts *string; /* NULL for null, or for an object that is no String */
    const cpool_object *box;    /* only where two boxes are compared */
    bool is_null;
    const location *source; /* that pushed it, followed back through locals and parameters */
    route route;            /* how that came by the string */
} operand;

/* "Integer 127" */
void add_box(buffer *out, const cpool_object *box);

/* Whether it is the object that valueOf() shares for its value. */
bool is_cached_box(const cpool_object *box);

/* The values that the valueOf() of a number's or a character's class shares. False for none. */
bool find_cache_range(const vm_class *type, int64_t *lowest, int64_t *highest);

typedef enum event_type {
    EVENT_LOAD,
    EVENT_LINK,
    EVENT_STRING,
    EVENT_TABLE, /* a string that has an id is in the StringTable from now on */
    EVENT_TEXT,  /* such a string is found to have been overwritten; has no place */
    EVENT_RESOLVE,
    EVENT_INTERN,
    EVENT_COMPARE,
    EVENT_GC,
    /* The trace has none of the rest. */
    EVENT_STEP,    /* a line is about to run; see recorder_await_steps */
    EVENT_WATCHED, /* an instruction given to recorder_watch is about to run */
    EVENT_END,
    EVENT_OUTPUT,   /* has no place */
    EVENT_UNCAUGHT, /* its place is that of the stack trace */
} event_type;

typedef struct event {
    event_type type;
    const location *at; /* the innermost instruction of the program; NULL if none is running */
    union {
        bool is_first_visit; /* EVENT_STEP */
        const vm_class *loaded;
        const vm_method *linked;
        const string_facts *string; /* EVENT_STRING, EVENT_TABLE and EVENT_TEXT */
        struct {
            const vm_class *owner;
            unsigned index;
            const string_facts *string; /* NULL unless it is a String entry */
        } resolve;
        struct {
            operand receiver;
            operand result;
        } intern;
        struct {
            operand left;
            operand right;
            bool same;
            bool is_last; /* of boxes: the instruction will not report this outcome again */
        } compare;
        struct {
            collection_report totals;
            const uint64_t *dead; /* ids */
            size_t dead_count;
        } gc;
        struct {
            cpool_bytes bytes;
            bool is_error;
        } output;
        const vm_class *uncaught;
        vm_result ending; /* EVENT_END */
    };
} event;

/* Turns the interpreter's hooks into events. Its memory follows the heap, not the run's length. */
typedef struct recorder recorder;

typedef void event_listener(void *context, const event *happened);

recorder *recorder_create(event_listener *listener, void *context);
void recorder_destroy(recorder *self);

/* For vm_options.observer. */
vm_observer *recorder_observer(recorder *self);

/* A listener may call the rest. */

vm *recorder_machine(const recorder *self);

/* Steps are most of the cost of a run. While they are not awaited, few of them are delivered. */
void recorder_await_steps(recorder *self, bool awaits);

/* Call it at the method's EVENT_LINK. */
const location *recorder_watch(recorder *self, const vm_method *method, unsigned pc);

enum {
    HELD_STRINGS_MAX = 8
};

typedef struct variable {
    const char *name;  /* escaped, as is `value` */
    const char *value; /* "7", "null" or "String[3]"; NULL if the variable points to a String */
    /* That String; otherwise the first strings inside an array, a collection or an object. */
    uint64_t strings[HELD_STRINGS_MAX];
    const char *fields[HELD_STRINGS_MAX]; /* ".owner.name" if only fields lead to it, or NULL */
    size_t string_count;
    bool holds_more;
} variable;

/* The locals of a frame, or the static fields of a class. */
typedef struct scope {
    const vm_class *owner;
    const location *at; /* NULL for static fields */
    const variable *variables;
    size_t variable_count;
} scope;

typedef struct snapshot {
    const scope *scopes; /* the program's frames, innermost first, and then its classes */
    size_t scope_count;
    size_t frames_left_out;
} snapshot;

/* Strings met here for the first time get their events before it returns. Valid until the next. */
snapshot recorder_snapshot(recorder *self, size_t frame_limit);

/* Those with an id that no collection has freed, by id. The caller frees the array. */
const string_facts **recorder_strings(const recorder *self, size_t *count);
int compare_string_ids(const void *left, const void *right); /* for bsearch in that array */

/* What is known of a string of this run. */
string_facts *recorder_facts(recorder *self, cpool_string *string);

#endif
