/*
 * What reflection may reach. A class is reflected once reached code or configuration names it. Its
 * constructors, its annotated methods and `main` are then reached, and so is any method whose name
 * is a literal somewhere. A name also leads to the file of that name, and a service's to its list
 * of providers.
 */
#include "constpool/linkage/reach.h"

#include "classfile/base/text.h"
#include "constpool/classpath/roots.h"
#include "constpool/linkage/linkage.h"
#include "constpool/resolve/lookup.h"

#include <cpool/descriptor.h>
#include <ctype.h>

enum {
    LONGEST_WORD = 256
};

/* One thing to follow. They are queued, as names lead to names to any depth. */
typedef struct reflection_task {
    struct reflection_task *next;
    const cpool_class *type;    /* A class to reflect, */
    const cpool_method *method; /* a method to call, */
    cpool_origin file;          /* or a file to read. */
    arrival how;
} reflection_task;

typedef struct known_word {
    cpool_bytes text;
    arrival said;
    bool is_looked_up;
    const cpool_class *type;  /* That it names. */
    reflection_task *awaited; /* What it leads to besides. */
} known_word;

static bool put_off(reach *job, reflection_task task)
{
    reflection_task *queued = cpool_arena_allocate(job->arena, sizeof *queued);

    if (!queued)
        return false;
    *queued = task;
    queued->next = NULL;
    *job->tasks_end = queued;
    job->tasks_end = &queued->next;
    return true;
}

static known_word *word_of(reach *job, cpool_bytes text)
{
    known_word *word = cpool_map_find(&job->words, text);

    if (word)
        return word;
    word = cpool_arena_array(job->arena, 1, sizeof *word);
    text.data = (const uint8_t *)cpool_arena_copy(job->arena, text.data, text.size);
    if (!word || !text.data)
        return NULL;
    word->text = text;
    return cpool_map_add(&job->words, word, job->arena) ? word : NULL;
}

static bool start_awaited(reach *job, const known_word *word, reflection_task task)
{
    if (task.method)
        task.how.shield = cover_union(task.how.shield, cover_later(word->said.shield));
    else
        task.how = (arrival){word->said.path, cover_later(word->said.shield)};
    return put_off(job, task);
}

static bool await(reach *job, cpool_bytes text, reflection_task task)
{
    known_word *word = word_of(job, text);
    reflection_task *awaited = word ? cpool_arena_allocate(job->arena, sizeof *awaited) : NULL;

    if (!awaited)
        return false;
    *awaited = task;
    awaited->next = word->awaited;
    word->awaited = awaited;
    return !word->said.path || start_awaited(job, word, task);
}

bool cpool_await_word(reach *job, cpool_bytes word, const cpool_origin *file)
{
    return await(job, word, (reflection_task){.file = *file});
}

/* Asks the class path first, so that the loader keeps no record of every word. */
static bool find_class(reach *job, known_word *word)
{
    const cpool_loader_options *options = cpool_loader_settings(job->book->loader);
    char name[LONGEST_WORD];
    class_search search = {cpool_bytes_at(name, word->text.size), options->application,
                           .root = NULL};

    cpool_replace_all(memcpy(name, word->text.data, word->text.size), word->text.size, '.', '/');
    if (name[0] == '/')
        return true;
    if (!cpool_search_next(options->classpath, &search, job->arena))
        return false;
    return !search.root || (word->type = cpool_attempt_class(job->book->loader, search.name));
}

static bool may_be_a_name(cpool_bytes text)
{
    for (size_t at = 0; at < text.size; at++)
        if (text.data[at] < 0x80 && !isalnum(text.data[at]) && !strchr("._$/-", text.data[at]))
            return false;
    return text.size > 0 && text.size <= LONGEST_WORD;
}

static bool say(reach *job, known_word *word, arrival how)
{
    arrival before = word->said;

    cpool_arrive(&word->said, how);
    if (before.path && !covers(before.shield, (NEVER_RUNS | GUESSED) & ~how.shield.within[0]))
        return true;
    for (const reflection_task *task = word->awaited; task; task = task->next)
        if (!start_awaited(job, word, *task))
            return false;
    return true;
}

/* `*word` stays NULL for text that names nothing. */
static bool look_up(reach *job, cpool_bytes text, known_word **word)
{
    *word = NULL;
    cpool_strip_prefix(&text, "/");
    if (!may_be_a_name(text))
        return true;
    if (!(*word = word_of(job, text)) || (!(*word)->is_looked_up && !find_class(job, *word)))
        return false;
    (*word)->is_looked_up = true;
    return true;
}

bool cpool_class_of_word(reach *job, cpool_bytes text, const cpool_class **type)
{
    known_word *word;
    bool ok = look_up(job, text, &word);

    *type = word ? word->type : NULL;
    return ok;
}

bool cpool_reach_word(reach *job, cpool_bytes text, arrival how)
{
    how.shield = cover_union(how.shield, cover_of(GUESSED, 0));
    return cpool_reach_named(job, text, how);
}

bool cpool_reach_named(reach *job, cpool_bytes text, arrival how)
{
    known_word *word;

    return look_up(job, text, &word) &&
           (!word ||
            (say(job, word, how) && (!word->type || cpool_reach_reflected(job, word->type, how))));
}

bool cpool_reach_reflected(reach *job, const cpool_class *type, arrival how)
{
    if (is_open(job, type))
        return true;

    class_notes *notes = cpool_notes_on(job->book, type);
    how.shield = cover_union(how.shield, cover_of(CONDITIONAL | AVOIDABLE, 0));
    return notes &&
           (!cpool_arrive(&notes->reflected, how) || put_off(job, (reflection_task){.type = type}));
}

static bool is_annotated(const cpool_method *method)
{
    return cpool_attribute_find(&method->owner->file, method->member->attributes,
                                "RuntimeVisibleAnnotations")
        .data;
}

static bool reflect_methods(reach *job, const cpool_class *type, const cpool_class *owner,
                            arrival how)
{
    arrival later = {how.path, cover_later(how.shield)};
    bool ok = true;

    how.shield = cover_in_wrapper(how.shield, THROWABLES, INVOCATION_TARGET);
    for (size_t i = 0; ok && i < owner->method_count; i++) {
        const cpool_method *method = &owner->methods[i];
        cpool_bytes name = cpool_declaration_name(method);

        if (is_constructor(method))
            ok = owner != type || (type->flags & CPOOL_ACC_ABSTRACT) ||
                 cpool_reach_method(job, method, how);
        else if (is_annotated(method) || cpool_bytes_is(name, "main"))
            ok = cpool_reach_method(job, method, later);
        else if (!(method->flags & (CPOOL_ACC_ABSTRACT | CPOOL_ACC_SYNTHETIC)))
            ok = await(job, name, (reflection_task){.method = method, .how = later});
    }
    return ok;
}

typedef struct method_lookup {
    cpool_bytes name;
    arrival reached;
} method_lookup;

bool cpool_note_lookup(reach *job, cpool_bytes name, arrival how)
{
    method_lookup *lookup = cpool_map_find(&job->lookups, name);

    how.shield = cover_later(cover_union(how.shield, cover_of(GUESSED, 0)));
    if (lookup) {
        cpool_arrive(&lookup->reached, how);
        return true;
    }
    if (!(lookup = cpool_arena_allocate(job->arena, sizeof *lookup)))
        return false;
    *lookup = (method_lookup){name, how};
    return cpool_map_add(&job->lookups, lookup, job->arena);
}

static bool reach_looked_up_in(reach *job, const cpool_class *owner, cover made)
{
    for (size_t i = 0; i < owner->method_count; i++) {
        const cpool_method *method = &owner->methods[i];
        const method_lookup *lookup = cpool_map_find(&job->lookups, cpool_declaration_name(method));

        if (lookup && !cpool_reach_method(job, method,
                                          (arrival){lookup->reached.path,
                                                    cover_union(lookup->reached.shield, made)}))
            return false;
    }
    return true;
}

bool cpool_reach_looked_up(reach *job)
{
    bool ok = true;

    for (const class_notes *notes = job->first_named; ok && notes; notes = notes->next_named) {
        cover made = cover_later(notes->instantiated.shield);

        if (!notes->type || !notes->instantiated.path)
            continue;
        for (const cpool_class *owner = notes->type; ok && owner && !owner->is_platform;
             owner = owner->super)
            ok = reach_looked_up_in(job, owner, made);
        for (const cpool_interface_list *node = notes->type->all_interfaces; ok && node;
             node = node->next)
            ok = node->type->is_platform || reach_looked_up_in(job, node->type, made);
    }
    return ok;
}

/* A service's list goes by its binary name. */
static bool say_name(reach *job, const cpool_class *type, arrival how)
{
    known_word *word = cpool_map_find(&job->words, type->name);

    return !word || say(job, word, how);
}

static bool reflect_class(reach *job, const cpool_class *type)
{
    arrival how = find_notes(job->book, type)->reflected;
    bool is_out_of_memory = false;

    if (cpool_is_switched_off(job->book, type, NULL, &is_out_of_memory))
        how.shield = cover_of(ALL_ERRORS, 0);
    if (is_out_of_memory || !cpool_reach_name(job, type, how) || !say_name(job, type, how))
        return false;
    if (cpool_class_has_failed(type) || type->primitive)
        return true;
    bool ok = type->flags & CPOOL_ACC_ABSTRACT ? cpool_reach_initializer(job, type, how)
                                               : cpool_reach_instance(job, type, how);
    for (const cpool_class *owner = type; ok && owner && !owner->is_platform; owner = owner->super)
        ok = reflect_methods(job, type, owner, how);
    return ok && (!is_of_the_program(type) || cpool_reach_annotations(job, type, how));
}

bool cpool_reflect_on(reach *job, bool *is_done)
{
    const reflection_task *task = job->tasks;

    if ((*is_done = !task))
        return true;
    if (!(job->tasks = task->next))
        job->tasks_end = &job->tasks;
    if (task->type)
        return reflect_class(job, task->type);
    return task->method ? cpool_reach_method(job, task->method, task->how)
                        : cpool_reach_file(job, &task->file, task->how);
}
