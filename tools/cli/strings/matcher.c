/* Matches the text of constants against the patterns of -e, with PCRE2. */
#include "cli/strings/matcher.h"

#include "support/escape.h"
#include "support/memory.h"
#include <stdlib.h>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

/* A group that repeats for each character of the longest constant needs several MiB. */
enum {
    JIT_STACK_START = 32 << 10,
    JIT_STACK_LIMIT = 64 << 20
};

typedef struct search_pattern {
    pcre2_code *code;
    bool has_jit;
} search_pattern;

/* Apart, since joining them with | would renumber their groups. */
struct matcher {
    size_t count;
    search_pattern patterns[];
};

static bool compile(const char *pattern, match_options options, search_pattern *compiled,
                    buffer *complaint)
{
    uint32_t flags = PCRE2_UTF | (options.ignore_case ? PCRE2_CASELESS : 0) |
                     (options.fixed ? PCRE2_LITERAL : PCRE2_UCP | PCRE2_NEVER_BACKSLASH_C);
    PCRE2_UCHAR cause[sizeof((match_scratch){0}.failure)];
    PCRE2_SIZE offset;
    int code;

    compiled->code =
        pcre2_compile((PCRE2_SPTR)pattern, PCRE2_ZERO_TERMINATED, flags, &code, &offset, NULL);
    if (compiled->code) {
        compiled->has_jit = pcre2_jit_compile(compiled->code, PCRE2_JIT_COMPLETE) == 0;
        return true;
    }
    pcre2_get_error_message(code, cause, sizeof cause);
    buffer_printf(complaint, "bad pattern '%s' at offset %zu: %s%s", pattern, offset,
                  (const char *)cause, options.fixed ? "" : "; -F takes it as plain text");
    return false;
}

matcher *matcher_new(word_list patterns, match_options options, buffer *complaint)
{
    matcher *self = must_allocate(sizeof *self + patterns.count * sizeof *self->patterns);

    for (self->count = 0; self->count < patterns.count; self->count++) {
        if (!compile(patterns.words[self->count], options, &self->patterns[self->count],
                     complaint)) {
            matcher_free(self);
            return NULL;
        }
    }
    return self;
}

static void prepare(match_scratch *scratch)
{
    scratch->data = must_exist(pcre2_match_data_create(1, NULL));
    scratch->context = must_exist(pcre2_match_context_create(NULL));
    scratch->stack = pcre2_jit_stack_create(JIT_STACK_START, JIT_STACK_LIMIT, NULL);
    pcre2_jit_stack_assign(scratch->context, NULL, scratch->stack);
}

static cpool_bytes as_utf8(cpool_bytes text, buffer *decoded)
{
    if (cpool_mutf8_is_ascii(text))
        return text;
    decoded->size = 0;
    add_utf8(decoded, from_mutf8(text));
    return buffer_bytes(decoded);
}

match_result matcher_test(const matcher *patterns, cpool_bytes text, match_scratch *scratch)
{
    match_result result = MATCH_NO;

    if (patterns->count == 0)
        return MATCH_YES;
    if (!scratch->data)
        prepare(scratch);
    cpool_bytes subject = as_utf8(text, &scratch->decoded);
    for (size_t i = 0; i < patterns->count; i++) {
        const search_pattern *pattern = &patterns->patterns[i];
        int code = (pattern->has_jit ? pcre2_jit_match : pcre2_match)(
            pattern->code, subject.data, subject.size, 0, PCRE2_NO_UTF_CHECK, scratch->data,
            scratch->context);

        if (code >= 0)
            return MATCH_YES;
        if (code != PCRE2_ERROR_NOMATCH) {
            pcre2_get_error_message(code, (PCRE2_UCHAR *)scratch->failure, sizeof scratch->failure);
            result = MATCH_FAILED;
        }
    }
    return result;
}

void matcher_free(matcher *patterns)
{
    for (size_t i = 0; i < patterns->count; i++)
        pcre2_code_free(patterns->patterns[i].code);
    free(patterns);
}

void match_scratch_release(match_scratch *scratch)
{
    pcre2_match_data_free(scratch->data);
    pcre2_match_context_free(scratch->context);
    pcre2_jit_stack_free(scratch->stack);
    buffer_free(&scratch->decoded);
}
