/* What the parts of the recorder share. Listeners use events.h. */
#ifndef EXPLAIN_RECORD_RECORDER_H
#define EXPLAIN_RECORD_RECORDER_H

#include "explain/record/events.h"
#include "support/buffer.h"
#include "support/map.h"

typedef struct location_state location_state;

/* Where an operand's value comes from, as far as its own method shows. */
typedef struct operand_source {
    bool is_known;          /* the fields below have been worked out */
    location_state *source; /* the instruction that produced it, or NULL */
    int parameter;          /* or else the slot in which it was passed, or -1 */
} operand_source;

/* A location, and what the recorder remembers about it. */
struct location_state {
    location location;
    bool has_begun_a_step;
    bool is_watched;
    uint64_t last_id; /* the string that it produced last, and how */
    route last_route;
    const rule *rule; /* that governs its call; see take_rule */
    char *operand_names[2];
    operand_source *operand_sources; /* by depth on the stack */
    size_t operand_source_capacity;
};

enum {
    RECENT_LOCATIONS = 1021,
    FACTS_PER_BLOCK = 1024,
    DROPPED_REMEMBERED = 4096
};

typedef struct dropped_entry {
    uint64_t text_hash;
    uint64_t id;
} dropped_entry;

typedef struct snapshot_storage {
    scope *scopes;
    size_t scope_count;
    size_t scope_capacity;
    variable *variables;
    size_t variable_count;
    size_t variable_capacity;
} snapshot_storage;

struct recorder {
    vm_observer hooks;
    event_listener *listener;
    void *context;
    vm *machine;
    map locations;
    location_state
        *recent_locations[RECENT_LOCATIONS]; /* every line and every string asks for one */

    /* A string's header holds its number in these blocks, plus one. */
    string_facts **blocks;
    size_t block_count;
    size_t block_capacity;
    uint32_t facts_count;
    uint64_t last_id;
    bool may_overwrite; /* the program has asked for a field of String */

    uint64_t *dead; /* in the current collection */
    size_t dead_count;
    size_t dead_capacity;
    dropped_entry dropped[DROPPED_REMEMBERED]; /* the newer of two texts takes a shared slot */

    snapshot_storage snapshot;
    map containers; /* by class: whether a snapshot looks inside its instances */
};

static inline void emit(recorder *self, const event *happened)
{
    self->listener(self->context, happened);
}

/* facts.c */

/* As recorder_facts, after giving the string its id and its events if it has none. */
string_facts *identify_string(recorder *self, cpool_string *string);

/* Nothing reports a write to String.value, so this compares each text with what it was. */
void notice_new_texts(recorder *self);

/* Forgets the strings that die in this collection, and lists their ids in `dead`. */
void sweep_facts(recorder *self, const cpool_collector *collector);

/* The id of a table entry with this text that a collection dropped lately, or 0. */
uint64_t dropped_predecessor(const recorder *self, const cpool_string *string);

void free_facts(recorder *self);

/* locations.c */

static inline bool is_program_method(const vm_method *method)
{
    return method->owner->is_program && !method->is_generated;
}

static inline const location *location_of(const location_state *known)
{
    return known ? &known->location : NULL;
}

location_state *location_state_at(recorder *self, const vm_method *method, unsigned pc);

/* NULL if no event has named it yet. */
location_state *find_location(const recorder *self, const vm_method *method, unsigned pc);

/* That of the innermost frame of the program, or NULL. */
location_state *current_location(recorder *self);

void free_locations(recorder *self);

/* names.c */

/* Appends the name of a local, or "local 3" without debug information. */
void add_local_name(buffer *out, const vm_method *method, unsigned index, unsigned pc);

/* The expression behind one of the two topmost operands; `depth` is 0 for the top. */
const char *operand_name(location_state *user, unsigned depth);

/* routes.c */

/* The instruction that produced an operand, at `depth`, of the innermost frame's; or NULL. */
const location_state *source_of_operand(recorder *self, unsigned depth);

/* How that instruction came by `string`. Accepts NULL for it. */
route route_from(const location_state *source, const string_facts *string);

/* input.c */

/* Whether the library method in progress works on standard input. */
bool is_reading_input(const recorder *self);

/* snapshot.c */

static inline cpool_object *reference_in(const cpool_object *object, size_t offset)
{
    return *(cpool_object *const *)((const char *)object + offset);
}

/* `type` is a descriptor. */
void add_value(buffer *out, slot value, cpool_bytes type);

void free_snapshot(recorder *self);

#endif
