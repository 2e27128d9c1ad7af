/*
 * The StringTable: shards of open addressing with linear probing.
 *
 * A slot is one atomic word, so a reader needs no lock. It holds 32 bits of the hash beside the
 * string's place in the heap: probing, growing and sweeping never touch a string that is not the
 * one wanted.
 */
#include "stringtable/heap_private.h"

#include <cpool/stringtable.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

enum {
    SHARD_COUNT = 32,
    FIRST_CAPACITY = 16
};

/* Text is hashed in pieces of this many units, so that wide text can be narrowed on the stack. */
enum {
    HASH_PIECE = 512
};

/* The low half of an entry names a string, and the high half is its hash, never 0. */
typedef uint64_t entry;
enum {
    NO_ENTRY = 0
};

typedef struct slot_array {
    struct slot_array *outgrown; /* readers may still be in it, until the next sweep */
    size_t mask;
    _Atomic entry slots[];
} slot_array;

/* What only writers touch, kept off the cache lines that readers share. */
typedef struct shard_lock {
    char apart[CACHE_LINE];
    pthread_mutex_t mutex;
    atomic_size_t count;
} shard_lock;

struct cpool_stringtable {
    cpool_heap *heap;
    uint64_t seed;
    _Atomic(slot_array *) shards[SHARD_COUNT]; /* NULL while empty */
    shard_lock locks[SHARD_COUNT];
};

typedef struct key {
    cpool_text text;
    uint32_t hash;
    uint32_t shard;
} key;

/* Equal text has one hash, whichever way it is encoded. */
static uint64_t hash_in_pieces(cpool_text text, uint64_t hash)
{
    uint8_t narrow[HASH_PIECE];
    size_t start = 0;

    do {
        size_t left = text.length - start;
        cpool_text piece = cpool_text_slice(text, start, left < HASH_PIECE ? left : HASH_PIECE);
        if (piece.wide && cpool_text_fits_latin1(piece)) {
            cpool_text_copy(narrow, false, piece);
            piece = cpool_text_latin1(narrow, piece.length);
        }
        hash = XXH3_64bits_withSeed(piece.units, piece.length << piece.wide, hash);
        start += piece.length;
    } while (start < text.length);
    return hash;
}

static inline key make_key(const cpool_stringtable *table, cpool_text text)
{
    uint64_t hash = !text.wide && text.length <= HASH_PIECE
                        ? XXH3_64bits_withSeed(text.units, text.length, table->seed)
                        : hash_in_pieces(text, table->seed);

    return (key){text, (uint32_t)hash | 1U << 31, (uint32_t)(hash >> 32) % SHARD_COUNT};
}

static entry make_entry(const cpool_stringtable *table, uint32_t hash, const void *string)
{
    return (entry)hash << 32 | heap_compress(table->heap, string);
}

static uint32_t hash_of(entry found)
{
    return (uint32_t)(found >> 32);
}

static cpool_string *string_of(const cpool_stringtable *table, entry found)
{
    return heap_expand(table->heap, (uint32_t)found);
}

static entry read_slot(const slot_array *array, size_t index)
{
    return atomic_load_explicit(&array->slots[index], memory_order_acquire);
}

static void write_slot(slot_array *array, size_t index, entry value)
{
    atomic_store_explicit(&array->slots[index], value, memory_order_release);
}

static inline bool has_text(const cpool_string *string, cpool_text text)
{
    /* The characters usually follow the string: fetch both at once, not one after the other. */
    __builtin_prefetch((const uint8_t *)string + CACHE_LINE);

    cpool_text own = cpool_string_text(string);
    if (own.wide || text.wide)
        return cpool_text_equal(own, text);
    return own.length == text.length &&
           (own.length == 0 || memcmp(own.units, text.units, own.length) == 0);
}

static inline cpool_string *look_up(const cpool_stringtable *table, const key *wanted)
{
    const slot_array *array =
        atomic_load_explicit(&table->shards[wanted->shard], memory_order_acquire);

    if (array == NULL)
        return NULL;
    for (size_t i = wanted->hash & array->mask;; i = (i + 1) & array->mask) {
        entry found = read_slot(array, i);
        if (found == NO_ENTRY)
            return NULL;
        if (hash_of(found) == wanted->hash && has_text(string_of(table, found), wanted->text))
            return string_of(table, found);
    }
}

static void place(slot_array *array, entry value)
{
    size_t i = hash_of(value) & array->mask;

    while (read_slot(array, i) != NO_ENTRY)
        i = (i + 1) & array->mask;
    write_slot(array, i, value);
}

/* The shard's array, grown if one more entry would fill three quarters. NULL if out of memory. */
static slot_array *make_room(cpool_stringtable *table, uint32_t shard, size_t count)
{
    slot_array *old = atomic_load_explicit(&table->shards[shard], memory_order_relaxed);
    size_t old_capacity = old != NULL ? old->mask + 1 : 0;

    if (count < old_capacity / 4 * 3)
        return old;

    size_t capacity = old != NULL ? 2 * old_capacity : FIRST_CAPACITY;
    slot_array *array = calloc(1, sizeof *array + capacity * sizeof array->slots[0]);
    if (array == NULL)
        return NULL;
    array->outgrown = old;
    array->mask = capacity - 1;
    for (size_t i = 0; i < old_capacity; i++)
        if (read_slot(old, i) != NO_ENTRY)
            place(array, read_slot(old, i));
    atomic_store_explicit(&table->shards[shard], array, memory_order_release);
    return array;
}

/* Adds `string`, or a new one if that is NULL, unless another thread has been quicker. */
static cpool_string *add(cpool_stringtable *table, const key *wanted, cpool_string *string)
{
    shard_lock *lock = &table->locks[wanted->shard];

    pthread_mutex_lock(&lock->mutex);
    size_t count = atomic_load_explicit(&lock->count, memory_order_relaxed);
    cpool_string *result = look_up(table, wanted);
    slot_array *array = result == NULL ? make_room(table, wanted->shard, count) : NULL;
    if (array != NULL) {
        result = string != NULL ? string : cpool_string_new(table->heap, wanted->text);
        if (result != NULL) {
            place(array, make_entry(table, wanted->hash, result));
            atomic_store_explicit(&lock->count, count + 1, memory_order_relaxed);
        }
    }
    pthread_mutex_unlock(&lock->mutex);
    return result;
}

cpool_string *cpool_stringtable_find(const cpool_stringtable *table, cpool_text text)
{
    key wanted = make_key(table, text);

    return look_up(table, &wanted);
}

static inline cpool_string *find_or_add(cpool_stringtable *table, cpool_text text,
                                        cpool_string *string)
{
    key wanted = make_key(table, text);
    cpool_string *found = look_up(table, &wanted);

    return found != NULL ? found : add(table, &wanted, string);
}

cpool_string *cpool_stringtable_intern(cpool_stringtable *table, cpool_string *string)
{
    return find_or_add(table, cpool_string_text(string), string);
}

cpool_string *cpool_stringtable_intern_text(cpool_stringtable *table, cpool_text text)
{
    return find_or_add(table, text, NULL);
}

size_t cpool_stringtable_count(const cpool_stringtable *table)
{
    size_t count = 0;

    for (size_t shard = 0; shard < SHARD_COUNT; shard++)
        count += atomic_load_explicit(&table->locks[shard].count, memory_order_relaxed);
    return count;
}

void cpool_stringtable_visit(const cpool_stringtable *table,
                             void (*visit)(void *context, cpool_string *string), void *context)
{
    for (size_t shard = 0; shard < SHARD_COUNT; shard++) {
        const slot_array *array = table->shards[shard];
        for (size_t i = 0; array != NULL && i <= array->mask; i++)
            if (read_slot(array, i) != NO_ENTRY)
                visit(context, string_of(table, read_slot(array, i)));
    }
}

static void free_arrays(slot_array *array)
{
    while (array != NULL) {
        slot_array *outgrown = array->outgrown;
        free(array);
        array = outgrown;
    }
}

/*
 * Takes out each entry, and puts the live ones back. Starting after an empty slot meets every run
 * from its beginning, so an entry goes back to its own slot or an earlier one, and is met once.
 */
static size_t sweep_array(const cpool_stringtable *table, slot_array *array,
                          const cpool_collector *collector)
{
    size_t empty = 0;
    size_t dropped = 0;

    while (read_slot(array, empty) != NO_ENTRY)
        empty++;
    for (size_t i = (empty + 1) & array->mask; i != empty; i = (i + 1) & array->mask) {
        entry found = read_slot(array, i);
        if (found == NO_ENTRY)
            continue;
        cpool_object *survivor =
            cpool_collector_survivor(collector, &string_of(table, found)->header);
        write_slot(array, i, NO_ENTRY);
        if (survivor != NULL)
            place(array, make_entry(table, hash_of(found), survivor));
        else
            dropped++;
    }
    return dropped;
}

size_t cpool_stringtable_sweep(cpool_stringtable *table, const cpool_collector *collector)
{
    size_t total = 0;

    for (size_t shard = 0; shard < SHARD_COUNT; shard++) {
        slot_array *array = table->shards[shard];
        if (array == NULL)
            continue;
        free_arrays(array->outgrown);
        array->outgrown = NULL;

        size_t dropped = sweep_array(table, array, collector);
        table->locks[shard].count -= dropped;
        total += dropped;
    }
    return total;
}

cpool_stringtable *cpool_stringtable_new(cpool_heap *heap)
{
    cpool_stringtable *table = calloc(1, sizeof *table);

    if (table == NULL)
        return NULL;
    table->heap = heap;
    /* Address randomisation keeps a class file from choosing strings that collide. */
    table->seed = XXH3_64bits(&heap->base, sizeof heap->base);
    for (size_t shard = 0; shard < SHARD_COUNT; shard++)
        pthread_mutex_init(&table->locks[shard].mutex, NULL);
    return table;
}

void cpool_stringtable_free(cpool_stringtable *table)
{
    if (table == NULL)
        return;
    for (size_t shard = 0; shard < SHARD_COUNT; shard++) {
        free_arrays(table->shards[shard]);
        pthread_mutex_destroy(&table->locks[shard].mutex);
    }
    free(table);
}
