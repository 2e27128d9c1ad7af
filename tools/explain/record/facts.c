/* What is known about each string on the heap. */
#include "explain/record/recorder.h"
#include "support/memory.h"

#include <stdlib.h>

#define FNV_BASIS UINT64_C(0xcbf29ce484222325)
#define FNV_PRIME UINT64_C(0x100000001b3)

static string_facts *facts_at(const recorder *self, uint32_t number)
{
    return &self->blocks[number / FACTS_PER_BLOCK][number % FACTS_PER_BLOCK];
}

string_facts *recorder_facts(recorder *self, cpool_string *string)
{
    if (string->header.id != 0)
        return facts_at(self, string->header.id - 1);

    if (self->facts_count == self->block_count * FACTS_PER_BLOCK)
        ARRAY_PUSH(self->blocks, self->block_count, self->block_capacity,
                   must_allocate(FACTS_PER_BLOCK * sizeof(string_facts)));
    string_facts *facts = facts_at(self, self->facts_count++);
    *facts = (string_facts){.string = string, .origin = ORIGIN_LIBRARY};
    string->header.id = self->facts_count;
    return facts;
}

/* By units, as asking for String.value may widen a string and leave its text alone. */
static uint64_t hash_text(const cpool_string *string)
{
    cpool_text text = cpool_string_text(string);
    uint64_t hash = FNV_BASIS;

    for (size_t i = 0; i < text.length; i++)
        hash = (hash ^ cpool_text_at(text, i)) * FNV_PRIME;
    return hash;
}

/* Characters that the program can reach are an array with a class. */
static void notice_new_text(recorder *self, string_facts *facts)
{
    uint64_t before = facts->text_hash;

    if (before != 0 && !class_of(&facts->string->characters->header))
        return;
    facts->text_hash = hash_text(facts->string);
    if (before != 0 && before != facts->text_hash) {
        facts->is_overwritten = true;
        emit(self, &(event){EVENT_TEXT, NULL, .string = facts});
    }
}

void notice_new_texts(recorder *self)
{
    for (uint32_t number = 0; self->may_overwrite && number < self->facts_count; number++)
        if (facts_at(self, number)->id != 0)
            notice_new_text(self, facts_at(self, number));
}

string_facts *identify_string(recorder *self, cpool_string *string)
{
    string_facts *facts = recorder_facts(self, string);

    if (facts->id == 0) {
        facts->id = ++self->last_id;
        emit(self, &(event){EVENT_STRING, facts->made_at, .string = facts});
        if (facts->entry.present)
            emit(self, &(event){EVENT_TABLE, facts->entry.at, .string = facts});
    }
    if (self->may_overwrite)
        notice_new_text(self, facts);
    return facts;
}

uint64_t dropped_predecessor(const recorder *self, const cpool_string *string)
{
    uint64_t hash = hash_text(string);
    const dropped_entry *dropped = &self->dropped[hash % DROPPED_REMEMBERED];

    return dropped->text_hash == hash ? dropped->id : 0;
}

static void note_death(recorder *self, const string_facts *facts)
{
    if (facts->id == 0)
        return;
    ARRAY_PUSH(self->dead, self->dead_count, self->dead_capacity, facts->id);
    if (facts->entry.present) {
        uint64_t hash = hash_text(facts->string);
        self->dropped[hash % DROPPED_REMEMBERED] = (dropped_entry){hash, facts->id};
    }
}

void sweep_facts(recorder *self, const cpool_collector *collector)
{
    uint32_t kept = 0;

    self->dead_count = 0;
    for (uint32_t number = 0; number < self->facts_count; number++) {
        string_facts *facts = facts_at(self, number);
        cpool_object *survivor = cpool_collector_survivor(collector, &facts->string->header);

        if (!survivor) {
            note_death(self, facts);
            continue;
        }
        facts->string->header.id = kept + 1; /* it has not moved yet, and takes this along */
        facts->string = (cpool_string *)survivor;
        *facts_at(self, kept++) = *facts;
    }
    self->facts_count = kept;
}

int compare_string_ids(const void *left, const void *right)
{
    uint64_t first = (*(const string_facts *const *)left)->id;
    uint64_t second = (*(const string_facts *const *)right)->id;

    return (first > second) - (first < second);
}

const string_facts **recorder_strings(const recorder *self, size_t *count)
{
    const string_facts **met = must_allocate_zeroed(self->facts_count, ITEM_SIZE(met));

    *count = 0;
    for (uint32_t number = 0; number < self->facts_count; number++)
        if (facts_at(self, number)->id != 0)
            met[(*count)++] = facts_at(self, number);
    qsort(met, *count, ITEM_SIZE(met), compare_string_ids);
    return met;
}

void free_facts(recorder *self)
{
    for (size_t i = 0; i < self->block_count; i++)
        free(self->blocks[i]);
    free(self->blocks);
    free(self->dead);
}
