/* java's own options on the command line of `run`: followed, passed over or refused. */
#ifndef CLI_RUN_JAVA_FLAGS_H
#define CLI_RUN_JAVA_FLAGS_H

#include "cli/command.h"
#include "interp/vm.h"
#include "support/buffer.h"

/* For `is_foreign_option`: whether some release of java has this option. */
bool is_java_flag(const char *word, bool *takes_next_word);

/* Digits and an optional k, m or g, as after -Xmx. */
bool parse_size(const char *text, size_t *size);

/*
 * Sets in `options` what the flags ask of its release. Otherwise `refusal` says why not, and the
 * status is STATUS_FINDINGS if that java would not start, or else STATUS_UNSUPPORTED.
 */
int follow_java_flags(const arguments *args, vm_options *options, buffer *refusal);

/* Whether the choice of a release must heed any. */
bool has_java_flags(const arguments *args);

/* The first release, from `oldest` on, whose java starts with the flags; if none does, `oldest`. */
int release_for_java_flags(const arguments *args, int oldest);

/* Names in one line those that are passed over. */
void note_tuning_flags(const arguments *args);

#endif
