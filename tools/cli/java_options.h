/* The options that java has, by release, and what each means for linking. */
#ifndef CLI_JAVA_OPTIONS_H
#define CLI_JAVA_OPTIONS_H

#include <stdbool.h>

typedef enum java_effect {
    JAVA_ADD_MODULES,
    JAVA_ADD_EXPORTS,
    JAVA_ADD_OPENS,
    JAVA_ADD_READS,
    JAVA_BOOT_APPEND,
    JAVA_AGENT,
    JAVA_NATIVE_AGENT,
    JAVA_VM_FLAG,
    JAVA_CLASS_PATH,
    JAVA_MODULE_PATH,
    JAVA_MODULE,
    JAVA_JAR,
    JAVA_PREVIEW,
    JAVA_NO_ARGUMENT_FILES,
    JAVA_HARMLESS,
    JAVA_NOT_MODELLED,
    JAVA_NO_PROGRAM,
    JAVA_REFUSED,
    JAVA_EFFECT_COUNT
} java_effect;

typedef struct java_option {
    java_effect effect;
    const char *value; /* the rest of the word, or NULL */
    bool takes_next_word;
} java_option;

/* Without `has_launcher`, the word goes straight to the JVM, as from JAVA_TOOL_OPTIONS. */
java_option java_option_of(const char *word, unsigned release, bool has_launcher);

/* Whether `word` has one of the `spellings`, written as in the table. Sets all but the effect. */
bool java_option_among(const char *word, const char *spellings, bool has_launcher,
                       java_option *option);

#endif
