/*
 * The whole-program check: loads each input class of a loader's class path, verifies it, interns
 * its strings, and resolves every reference that its code uses.
 *
 *     cpool_linkage *linkage = cpool_linkage_new(loader);
 *     for (size_t i = 0; i < cpool_linkage_batch_count(linkage); i++)
 *         cpool_linkage_check_batch(linkage, i);
 *     cpool_linkage_reach(linkage, NULL, NULL, &error);
 *
 * The inputs are the program, and the rest of the class path its libraries, which the last call
 * checks.
 *
 * Threads may check different batches at once, and the results do not depend on how they do.
 * Everything else is for one thread at a time. Results live as long as the linkage.
 */
#ifndef CPOOL_LINKAGE_H
#define CPOOL_LINKAGE_H

#include <cpool/loader.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct cpool_linkage cpool_linkage;

typedef enum cpool_status {
    CPOOL_STATUS_LIVE,
    CPOOL_STATUS_GUARDED, /* A handler catches the error and carries on, or a probe avoids it. */
    CPOOL_STATUS_UNREACHABLE, /* See cpool_linkage_reach. */
    CPOOL_STATUS_LATENT,      /* A method that Clojure's compiler left out. */
    CPOOL_STATUS_OPTIONAL,    /* A library uses an absent package that it says it can do without. */
    CPOOL_STATUS_UNREAD       /* No verdict: the file at `culprit_origin` could not be read. */
} cpool_status;

typedef struct cpool_use {
    const struct cpool_use *next;
    const cpool_method *method;
    int32_t line; /* Or CPOOL_NO_LINE. */
} cpool_use;

/* One error of one class, with all the places that meet it. */
typedef struct cpool_problem {
    struct cpool_problem *next;
    const cpool_class *referrer; /* If it does not load, only its name, file and origin are set. */
    cpool_error_kind kind;
    cpool_status status;

    /* The target: a class, or a member if `member_name` is present. */
    cpool_bytes class_name;
    cpool_bytes member_name;
    cpool_bytes descriptor;

    const cpool_use *uses; /* NULL if the fault lies in the class itself. */
    const char *message;   /* As in cpool_failure, and so are the next two. */
    cpool_cause cause;
    cpool_bytes culprit;
    cpool_origin culprit_origin;            /* Zeroed if nothing supplies it. */
    const cpool_verify_fault *verify_fault; /* NULL unless the class meets it in verification. */
} cpool_problem;

typedef enum cpool_verdict {
    CPOOL_VERDICT_CHECKED,
    CPOOL_VERDICT_SHADOWED,  /* The platform has its package, or an earlier root its name. */
    CPOOL_VERDICT_MISPLACED, /* Its path does not suit the class in it, so it is never loaded. */
    CPOOL_VERDICT_UNREAD     /* Its one problem says why. */
} cpool_verdict;

/* A class file of the inputs. */
typedef struct cpool_checked_class {
    cpool_bytes name; /* By its path. */
    cpool_origin origin;
    cpool_verdict verdict;
    cpool_class *type; /* Unless shadowed or unread. It has a pool even if it does not load. */
    cpool_problem *problems;
    uint32_t string_count;
    uint32_t unknown_count; /* References that cannot be judged without a platform. */
    bool is_unreached;
} cpool_checked_class;

/* Borrows the loader, which needs a class path and a StringTable. NULL if memory runs out. */
cpool_linkage *cpool_linkage_new(cpool_loader *loader);

/* Accepts NULL. */
void cpool_linkage_free(cpool_linkage *linkage);

cpool_loader *cpool_linkage_loader(const cpool_linkage *linkage);

size_t cpool_linkage_batch_count(const cpool_linkage *linkage);

/* Call it once for each batch. False if memory runs out. */
bool cpool_linkage_check_batch(cpool_linkage *linkage, size_t batch);

/* The rest is for when every batch has been checked. */

/* In the order of the inputs. */
cpool_checked_class *cpool_linkage_classes(cpool_linkage *linkage, size_t *count);

/* Makes an entry point of the method that java would start `type` with. */
void cpool_linkage_set_main(cpool_linkage *linkage, const cpool_class *type,
                            const cpool_method *main);

/* Borrows the program's arguments and properties. The classes that they name are reached. */
void cpool_linkage_set_arguments(cpool_linkage *linkage, const char *const *words, size_t count);

/* Calls `work` once for each index below `count`, on any threads, and waits for all. */
typedef void cpool_for_each(void *context, size_t count, void (*work)(void *job, size_t index),
                            void *job);

/* Lets cpool_linkage_reach share its work. */
void cpool_linkage_lend_threads(cpool_linkage *linkage, cpool_for_each *for_each, void *context);

/*
 * Follows the methods that can run, and checks the libraries' among them. Live problems may become
 * unreachable, guarded or optional. `is_entry`, which may be NULL, picks the classes whose methods
 * anyone may call. Without entry points, every method of the program is one. Call it once. Fails if
 * memory runs out or a list of classes cannot be read.
 */
bool cpool_linkage_reach(cpool_linkage *linkage, bool (*is_entry)(void *context, cpool_bytes name),
                         void *context, cpool_error *error);

/* Those that it has reached, in that order. */
cpool_checked_class *cpool_linkage_library_classes(cpool_linkage *linkage, size_t *count);

/* A shortest way to something, and an unguarded one if there is any. */
typedef struct cpool_path {
    bool is_reached;
    const char *list;       /* The location of the file whose names it starts from, or NULL. */
    const cpool_use *calls; /* From the start on. NULL for what is itself a start. */
} cpool_path;

/* These two give false if memory runs out. The second sets `*type` to the nearest class that is
 * wanted, or NULL. */
bool cpool_linkage_path_to_problem(cpool_linkage *linkage, const cpool_problem *problem,
                                   cpool_path *path);
bool cpool_linkage_path_to_class(cpool_linkage *linkage,
                                 bool (*is_wanted)(void *context, const cpool_class *type),
                                 void *context, const cpool_class **type, cpool_path *path);

/* What lies behind a problem. Each part is absent unless it applies. */
typedef struct cpool_explanation {
    const cpool_declaration *nearest; /* The member most like one that is absent. */
    const cpool_container *shadowed;  /* With this first on the class path, the problem is gone. */
    const cpool_container *shadowed_by; /* What comes before it now. */
    bool is_platform;                   /* Whether the platform supplies the culprit. */
    cpool_bytes module;                 /* The JDK's module that has the culprit's package. */
    const cpool_container *overruled;   /* It has the culprit, but the module has the package. */
    const cpool_container *neighbour;   /* It has other classes of an absent culprit's package. */
    cpool_bytes absent_package; /* Else that package, or the parent that seems its library. */
    const char *note;           /* Why an absent culprit is not found, though some file has it. */
} cpool_explanation;

/* False if memory runs out. */
bool cpool_linkage_explain(cpool_linkage *linkage, const cpool_problem *problem,
                           cpool_explanation *explanation);

#ifdef __cplusplus
}
#endif

#endif
