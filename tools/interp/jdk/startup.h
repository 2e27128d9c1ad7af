/*
 * The strings that a real JVM has interned on its own: before main, and at the first use of a
 * feature or of a part of the library. They are looked up when the StringTable misses, so a run
 * pays nothing to start.
 */
#ifndef INTERP_STARTUP_H
#define INTERP_STARTUP_H

#include "classfile/base/map.h"
#include "interp/jdk/rules.h"

#include <stdint.h>

/* What makes the JVM intern a string. */
typedef enum {
    STARTUP_LAUNCH, /* before main */
    STARTUP_CONCAT, /* the first concatenation through invokedynamic */
    STARTUP_LAMBDA,
    STARTUP_RECORD, /* the first generated toString, equals or hashCode */
    STARTUP_SWITCH, /* the first pattern switch */
    STARTUP_REGEX,
    STARTUP_FORMAT,
    STARTUP_NUMBER_FORMAT, /* which loads the locale's data */
    STARTUP_SCANNER,
    /* The recording numbers the uses of the library from here on. */
    STARTUP_MAX_CAUSES = 256,
    STARTUP_OPTION = STARTUP_MAX_CAUSES, /* named by --interned */
    STARTUP_NAME,                        /* the interpreter finds these itself */
    STARTUP_ABSENT,
} startup_cause;

/* Zero it, then set the first three fields. */
typedef struct {
    release_set release;
    const char *const *words; /* of --interned, in UTF-8; borrowed */
    size_t word_count;
    bool is_reached[STARTUP_MAX_CAUSES]; /* the launch need not be marked */
    unsigned reached;                    /* how many are */
    size_t gap;                          /* the last miss fell just before this word */
    name_map names[2];                   /* known_names.c keeps these: in Latin-1, and in UTF-16 */
    bool has_name_ending[UINT8_MAX + 1]; /* spares most searches of them their hash */
} startup_strings;

/* The recording, as startup.awk compiles it. It holds no pointers, which would need relocating. */
typedef struct {
    uint32_t start; /* in startup_units */
    uint16_t length;
    uint16_t causes[RELEASE_COUNT]; /* where each list starts in startup_cause_lists */
} startup_word;

enum {
    STARTUP_TEXT_SIZE = 96
};

typedef struct {
    char name[STARTUP_TEXT_SIZE]; /* a class, then perhaps ".member", then perhaps a descriptor */
    uint16_t cause;
} startup_trigger;

extern const uint16_t startup_units[];
extern const startup_word startup_words[]; /* by length, and then by units */
extern const size_t startup_word_count;
extern const uint16_t startup_cause_lists[]; /* each ends in STARTUP_ABSENT */
extern const char startup_cause_texts[][STARTUP_TEXT_SIZE];
extern const startup_trigger startup_triggers[]; /* by name */
extern const size_t startup_trigger_count;

/* Notes that the program has used a feature. */
void vm_startup_reach(startup_strings *strings, startup_cause cause);

/* Notes that the program has used a field or a method that this class of the library declares. */
void vm_startup_use(startup_strings *strings, cpool_bytes owner, cpool_bytes name,
                    cpool_bytes descriptor);

/*
 * Why the JVM would hold this text by now, or STARTUP_ABSENT. `units` are `length` Latin-1 bytes,
 * or UTF-16 units if `wide`.
 */
startup_cause vm_startup_find(startup_strings *strings, const void *units, size_t length,
                              bool wide);

/* How many recorded strings the JVM would hold by now. */
size_t vm_startup_count(const startup_strings *strings);

/* Completes "the JDK interned it ...", as in "before main". */
const char *vm_startup_cause_text(startup_cause cause);

#endif
