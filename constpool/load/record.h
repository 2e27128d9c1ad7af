/* The inside of a loader, and what it keeps for each name that it has been asked for. */
#ifndef CONSTPOOL_RECORD_H
#define CONSTPOOL_RECORD_H

#include "classfile/base/map.h"
#include "constpool/load/attempt.h"
#include "constpool/load/failure.h"

#include "constpool/execution.h"
#include <pthread.h>

typedef enum load_state {
    STATE_NAMED,
    STATE_READ, /* It waits for its supertypes. */
    STATE_LOADED,
    STATE_FAILED
} load_state;

/* Declarations by hash, in open addressing. Most misses are decided by `check` alone. */
typedef struct member_slot {
    uint16_t check;    /* The high half of the hash. */
    uint16_t position; /* Plus one; 0 in an empty slot. */
} member_slot;

typedef struct member_index {
    member_slot *slots;
    uint32_t mask;
} member_index;

/* Whatever a state adds is written under the record's lock, before that state is published. */
typedef struct class_record {
    cpool_class type; /* First, so that either pointer converts to the other. */
    _Atomic(load_state) state;
    uint32_t id; /* From 0, in no particular order. */
    struct class_record *older;

    /* Once read. A class that the JVM refuses still has slots if its file can be parsed. */
    _Atomic(void *) *slots;
    const uint16_t *slot_numbers; /* By constant, up to the last that has a slot. */
    member_index field_index, method_index;
    const struct class_root *root;     /* NULL unless the class path supplies it. */
    const struct named_module *module; /* For an absent class too, if a module has its package. */
    uint32_t package_size;
    bool is_concealed; /* Its module does not export it to the unnamed one. */

    /* Once loaded. */
    bool extends_unseen;      /* It, or a supertype other than Object, is a stand-in. */
    atomic_bool uses_library; /* These two: see attempt.h. */
    atomic_bool is_complete;
    uint32_t interface_total;
    cpool_interface_list with_itself;      /* An interface, then its `all_interfaces`. */
    const struct class_record *has_finals; /* The nearest of it and its superclasses that does. */
    _Atomic(const struct verify_fault *) verified; /* See verification.c. */
    _Atomic(cpool_class *) nest_host;              /* NULL until asked for. */
    /* At every MEMO_SPACING-th depth: members lately found here or above, by hash. */
    _Atomic(cpool_declaration *) *memo;

    /* Once failed. */
    const kept_failure *failure;
    cpool_bytes blamed; /* The direct supertype that it fails through, if any. */
} class_record;

/* What one load needs to itself. The arena holds the classes that it made. */
typedef struct load_scratch {
    struct load_scratch *next_idle;
    cpool_arena arena;
    cpool_arena passing; /* For the file that is being read. */
    cpool_reader *reader;
    struct pending_class *pending;
    size_t pending_capacity;
    uint32_t *marks; /* By record id: `stamp` if marked. */
    size_t mark_capacity;
    uint32_t stamp;
} load_scratch;

/* Real hierarchies are shallower than this, and pay nothing. */
enum {
    MEMO_SPACING = 16,
    MEMO_SIZE = 128
};

#define PRIMITIVE_LETTERS "ZBCSIJFDV"

enum {
    PRIMITIVE_COUNT = sizeof PRIMITIVE_LETTERS - 1,
    RECORD_LOCK_COUNT = 128
};

struct cpool_loader {
    cpool_loader_options options;
    unsigned release;
    bool lacks_jdk;
    const struct class_root *preferred_root; /* Its copies win; for trying another order. */
    const name_map *preferred_copies;
    const bool *is_first; /* Or NULL. By position: the roots that lead their wildcards. */
    name_map records;
    class_record primitives[PRIMITIVE_COUNT];

    pthread_mutex_t lock; /* For adding to `records`, and for the four that follow. */
    cpool_arena arena;
    class_record *newest;
    load_scratch *idle;
    _Atomic(uint32_t) record_count;

    /* Shared out by id. A thread never holds two. */
    pthread_mutex_t record_locks[RECORD_LOCK_COUNT];
};

static inline class_record *record_of(const cpool_class *type)
{
    return (class_record *)type;
}

static inline load_state state_of(const class_record *record)
{
    return atomic_load_explicit(&record->state, memory_order_acquire);
}

static inline bool has_slot(unsigned tag)
{
    return tag != CPOOL_TAG_NONE && tag != CPOOL_TAG_UTF8 && tag != CPOOL_TAG_NAME_AND_TYPE;
}

/* The constant must have one. */
static inline _Atomic(void *) *slot_of(const cpool_class *type, unsigned index)
{
    return &record_of(type)->slots[record_of(type)->slot_numbers[index]];
}

static inline cpool_bytes package_of(const cpool_class *type)
{
    return cpool_bytes_slice(type->name, 0, record_of(type)->package_size);
}

static inline bool is_object(const cpool_class *type)
{
    return cpool_bytes_is(type->name, "java/lang/Object");
}

/* The primitive with this letter, or NULL. */
cpool_class *cpool_primitive_class(cpool_loader *loader, unsigned letter);

/* lookup.c: false if memory runs out. */
bool cpool_index_members(member_index *index, const cpool_declaration *declared, size_t count,
                         cpool_arena *arena);

/* define.c: finds a named record's file and reads it. Gives READ, LOADED or FAILED. */
load_state cpool_read_class(class_record *record, load_scratch *work, cpool_failure *failure);

/* define.c: the same from bytes, which it copies. */
bool cpool_define_from_bytes(class_record *record, cpool_bytes bytes, bool is_trusted,
                             cpool_arena *arena, cpool_failure *failure);

/* derive.c: whether the loaded class at that position is of the right kind. */
bool cpool_check_prerequisite(const class_record *record, size_t position,
                              const cpool_class *loaded, cpool_failure *failure);

/* derive.c: completes a record whose prerequisites are all loaded. On failure may set `blamed`. */
bool cpool_derive_class(class_record *record, load_scratch *work, cpool_failure *failure);

#endif
