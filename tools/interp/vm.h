/* The interpreter as its users see it: create a machine, run one program on it, destroy it. */
#ifndef INTERP_VM_H
#define INTERP_VM_H

#include <cpool/container.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>

/* For one native thread at a time. Machines share nothing, so several may exist. */
typedef struct vm vm;

typedef struct vm_observer vm_observer; /* See observe.h. */

/* When a string literal of the program is interned. */
typedef enum {
    LITERALS_AT_LDC,    /* when its ldc first runs, as on HotSpot */
    LITERALS_AT_METHOD, /* when its method is first called */
    LITERALS_AT_CLASS,  /* when its class is loaded */
} literal_timing;

/* Which of HotSpot's compilers intern the literals of the program's hot methods. */
typedef enum {
    JIT_TIERED,
    JIT_C1_ONLY, /* as with -XX:TieredStopAtLevel=1 */
    JIT_NONE,    /* as with -Xint */
} jit_mode;

typedef struct {
    FILE *input;
    FILE *output;
    FILE *errors;
} vm_streams;

/* A zeroed field is the default. Everything pointed to is borrowed until vm_destroy. */
typedef struct {
    const char *class_path;     /* as for `java -cp`, with wildcards and manifests; may be NULL */
    cpool_container *container; /* first, with its Class-Path; may be NULL */
    cpool_container *test_library; /* last, and treated as part of the library; may be NULL */
    int release;                   /* one of `releases`; 0: the oldest that loads the main class */
    literal_timing literals;
    jit_mode jit;
    bool intern_copies;                /* intern() stores a copy, as Java 6 did */
    const char *const *interned_words; /* in UTF-8; they count as interned before main */
    size_t interned_word_count;
    const char *const *opened_packages; /* as after --add-opens: java.base/java.lang=ALL-UNNAMED */
    size_t opened_package_count;
    const char *const *java_flags; /* of these, -D, -ea and its kin are followed */
    size_t java_flag_count;
    size_t stack_size;              /* of a thread, in bytes; 0: as on HotSpot */
    bool prints_table_statistics;   /* on `output`, at the end */
    bool deduplicates_strings;      /* shows only in String.value, which is then refused */
    int32_t highest_cached_integer; /* counts only if it is above 127 */
    bool launches_any_main;         /* also one that only the newest release would */
    int modelled_release;           /* 6 or 7 if the library of 8 stands in for that release */
    size_t heap_limit;              /* in bytes; 0: a quarter of the computer's memory */
    bool stress;                    /* collect and move everything at every allocation */
    uint64_t budget;    /* stop after about this many calls and backward branches; 0: never */
    uint64_t seed;      /* decides the numbers of every Random that the program gives no seed */
    vm_streams streams; /* each NULL: the process's own */
    vm_observer *observer;
    const volatile sig_atomic_t *signal; /* the run ends soon after this holds a signal's number */
} vm_options;

typedef enum {
    VM_FINISHED,      /* as `java` would; an uncaught exception has been printed already */
    VM_CANNOT_LAUNCH, /* no such main class, or no main method: status 1, as from `java` */
    VM_TOO_NEW,       /* the main class needs a later release: status 1, as from `java` */
    VM_FAILED,        /* an input or a stream failed: status 2 */
    VM_UNSUPPORTED,   /* status 3; the message names the class, member or feature */
    VM_OUT_OF_BUDGET, /* status 3 */
    VM_INTERRUPTED,   /* status 128 plus the signal's number, as a shell has it */
} vm_ending;

typedef struct {
    vm_ending ending;
    int status; /* for the process */
    /*
     * Empty for VM_FINISHED. Otherwise the caller prints it, escaped: it may quote a class file.
     * Lives until vm_destroy.
     */
    const char *message;
} vm_result;

typedef struct {
    int release;            /* the one that the run followed */
    size_t program_classes; /* loaded from the class path */
    size_t library_classes;
    size_t methods_linked;
    size_t entries_resolved;
    size_t table_size; /* strings in the StringTable now */
    size_t collections;
    size_t heap_bytes; /* in use now */
} vm_statistics;

/* The oldest release that loads the main class; the newest if there is no such class. */
int vm_default_release(const vm_options *options, const char *main_class_name);

/* Copies `options`. Reads nothing yet, so it cannot fail. */
vm *vm_create(const vm_options *options);

/*
 * Runs the program to its end, once for each machine, and flushes the streams. `main_class` has
 * dots or slashes. The arguments are UTF-8.
 */
vm_result vm_run_main(vm *machine, const char *main_class, const char *const *arguments,
                      size_t argument_count);

vm_statistics vm_statistics_of(const vm *machine);

/* Accepts NULL. */
void vm_destroy(vm *machine);

#endif
