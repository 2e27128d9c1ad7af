/*
 * Which methods can run. From the roots it follows calls, virtual calls on the types that are
 * instantiated, initializers, lambdas, what the JDK can call back, and the classes that reflection
 * may be asked for. Where in doubt it reaches. A function that gives false has run out of memory.
 */
#ifndef CONSTPOOL_LINKAGE_REACH_H
#define CONSTPOOL_LINKAGE_REACH_H

#include "constpool/linkage/linkage.h"

/* The less a method is covered, the sooner it is followed. So few need following twice. */
enum {
    RANK_COUNT = 4
};

typedef struct waiting_method {
    const cpool_method *method;
    member_notes *notes;
} waiting_method;

/* In the order of arrival, so that paths are short. */
typedef struct method_queue {
    waiting_method *methods;
    size_t count, capacity;
} method_queue;

typedef struct reach {
    notebook *book;
    const cpool_linkage *linkage;
    cpool_arena *arena; /* The linkage's. */
    cpool_error *error; /* Filled if a file cannot be read. */
    bool has_entries;

    method_queue waiting[RANK_COUNT];
    class_notes *first_named, **named_end;

    name_map own_packages; /* Those of the entry points. */
    name_map calls;        /* See dispatch.c. */
    name_map signatures;   /* Those that are called virtually. */
    name_map words;        /* See reflection.c. */
    name_map lookups;      /* Likewise. */
    struct reflection_task *tasks, **tasks_end;
    cpool_reader *reader;
} reach;

/* Whether anyone may call its methods, so that no call of one tells anything. */
static inline bool is_open(const reach *job, const cpool_class *type)
{
    return type->is_platform || (!job->has_entries && is_of_the_program(type));
}

/* The same, for a way that comes from code rather than from a root. */
static inline bool is_no_news(const reach *job, const cpool_class *type, arrival how)
{
    return type->is_platform || (how.path->method && is_open(job, type));
}

/* In a method of `type`, of which an instance is made under `now`. */
static inline cover cover_in_callback(cover now, const cpool_class *type)
{
    return runs_at_once(type) ? cover_in_wrapper(now, ERROR_BIT(CPOOL_ERROR_CLASS_NOT_FOUND),
                                                 OTHER_CHECKED_EXCEPTION)
                              : cover_later(now);
}

/* reach.c */

/* Notes that `how` comes to something. Whether that is news: the first path, or less cover. */
bool cpool_arrive(arrival *kept, arrival how);

/* `how` is that of the place of the call, or of the use. */
bool cpool_reach_method(reach *job, const cpool_method *method, arrival how);
class_notes *cpool_reach_name(reach *job, const cpool_class *type, arrival how);
bool cpool_reach_initializer(reach *job, const cpool_class *type, arrival how);

/* With entry points, the program's own code is that at and below their packages. */
bool cpool_is_library_code(const reach *job, const cpool_class *type);

/* Until nothing is left to follow. */
bool cpool_reach_on(reach *job);

/* From a root: the program itself, or the list at this location. */
bool cpool_root_arrival(reach *job, const char *list, arrival *how);

/* dispatch.c */
bool cpool_reach_instance(reach *job, const cpool_class *type, arrival how);
bool cpool_reach_virtual_call(reach *job, const cpool_class *named, cpool_method *resolved,
                              arrival how);

/* The first is for a call in code that is reached but not followed. */
bool cpool_note_call(reach *job, cpool_bytes name, cpool_bytes descriptor);
bool cpool_is_called(const reach *job, cpool_bytes name, cpool_bytes descriptor);

/* reflection.c */

/* A literal or a word of a file, which may name a class, a method, a service or a file. */
bool cpool_reach_word(reach *job, cpool_bytes word, arrival how);

/* The same for a name that is known to be loaded, and so is no guess. */
bool cpool_reach_named(reach *job, cpool_bytes word, arrival how);

/* Sets `*type` to the class that it names, or NULL, and reaches nothing. */
bool cpool_class_of_word(reach *job, cpool_bytes word, const cpool_class **type);

/* A class that reflection may make and call. */
bool cpool_reach_reflected(reach *job, const cpool_class *type, arrival how);

/* Does one piece of the work that those two have put off. Sets `*is_done` if there is none. */
bool cpool_reflect_on(reach *job, bool *is_done);

/* Notes that a method of this name is looked up on the class of some object. */
bool cpool_note_lookup(reach *job, cpool_bytes name, arrival how);

/* Reaches the methods of those names in each class that is instantiated. */
bool cpool_reach_looked_up(reach *job);

/* Has a file read once a literal or a reflected class has this name. */
bool cpool_await_word(reach *job, cpool_bytes word, const cpool_origin *file);

/* configuration.c */

/* Follows the lists that containers read and the program's own configuration, and notes the other
 * files. */
bool cpool_reach_configuration(reach *job);

/* Follows a class of the program if it is annotated, as containers scan for those. */
bool cpool_reach_if_component(reach *job, const cpool_class *type, arrival how);

/* Follows each class that is the value of an annotation in `type`. */
bool cpool_reach_annotations(reach *job, const cpool_class *type, arrival how);

bool cpool_reach_literal(reach *job, cpool_bytes text, arrival how);

/* Follows each class that a file names. */
bool cpool_reach_file(reach *job, const cpool_origin *file, arrival how);

#endif
