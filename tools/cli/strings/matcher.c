/* Matches the text of constants against the patterns of -e, with PCRE2. */
#include "cli/strings/matcher.h"

#include "cli/strings/clues.h"
#include "support/escape.h"
#include "support/memory.h"
#include <ctype.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

/* A group that repeats for each character of the longest constant needs several MiB. */
enum {
    JIT_STACK_START = 32 << 10,
    JIT_STACK_LIMIT = 64 << 20
};

typedef enum engine {
    ENGINE_UNCHOSEN, /* most patterns of a long list are never tried, and need no machine code */
    ENGINE_JIT,
    ENGINE_INTERPRETER
} engine;

typedef struct search_pattern {
    pcre2_code *code;
    _Atomic(engine) engine;
} search_pattern;

/* Apart, since joining them with | would renumber their groups, and cost as much as trying each. */
struct matcher {
    size_t count;
    search_pattern *patterns;
    pattern_index index;
};

/* Where a pattern matches next. It starts at SIZE_MAX if nowhere. */
typedef struct match_span {
    size_t start;
    size_t end;
} match_span;

static pcre2_code *compile(const char *pattern, match_options options, buffer *fault)
{
    uint32_t flags = PCRE2_UTF | (options.ignore_case ? PCRE2_CASELESS : 0) |
                     (options.fixed ? PCRE2_LITERAL : PCRE2_UCP | PCRE2_NEVER_BACKSLASH_C);
    PCRE2_UCHAR cause[sizeof((match_scratch){0}.failure)];
    PCRE2_SIZE offset;
    int code;
    pcre2_code *compiled =
        pcre2_compile((PCRE2_SPTR)pattern, PCRE2_ZERO_TERMINATED, flags, &code, &offset, NULL);

    if (compiled)
        return compiled;
    pcre2_get_error_message(code, cause, sizeof cause);
    buffer_printf(fault, "bad pattern '%s' at offset %zu: %s%s", pattern, offset,
                  (const char *)cause, options.fixed ? "" : "; -F takes it as plain text");
    return NULL;
}

/* As in grep, no word character may adjoin the match. \b would fail a pattern such as "-x". */
static pcre2_code *compile_as_word(const char *pattern, match_options options, buffer *fault)
{
    size_t settings = options.fixed ? 0 : size_of_start_settings(pattern);
    buffer word = {0};

    buffer_add(&word, pattern, settings);
    buffer_add_string(&word, "(?<!\\w)(?:");
    for (const char *rest = pattern + settings; *rest; rest++) {
        if (options.fixed && ispunct((unsigned char)*rest))
            buffer_add_char(&word, '\\');
        buffer_add_char(&word, *rest);
    }
    /* This ends an open quotation or comment, and is nothing otherwise. */
    buffer_add_string(&word, "\\E(?x)\r\n)(?!\\w)");
    options.fixed = false;
    pcre2_code *compiled = compile(buffer_string(&word), options, fault);
    buffer_free(&word);
    return compiled;
}

static bool add_pattern(matcher *self, const char *pattern, match_options options, buffer *fault)
{
    pcre2_code *code = compile(pattern, options, fault);

    if (code && options.whole_words) {
        pcre2_code_free(code);
        code = compile_as_word(pattern, options, fault);
    }
    if (!code)
        return false;
    index_pattern(&self->index, self->count, pattern, options.fixed);
    self->patterns[self->count++].code = code;
    return true;
}

matcher *matcher_new(word_list patterns, match_options options, buffer *complaint)
{
    matcher *self = must_allocate_zeroed(1, sizeof *self);
    buffer fault = {0};

    self->patterns = must_allocate_zeroed(patterns.count, sizeof *self->patterns);
    for (size_t i = 0; i < patterns.count; i++) {
        if (add_pattern(self, patterns.words[i], options, &fault))
            continue;
        buffer_printf(complaint, "%s%s", options.places ? options.places[i] : "",
                      buffer_string(&fault));
        buffer_free(&fault);
        matcher_free(self);
        return NULL;
    }
    return self;
}

static void choose_engine(search_pattern *pattern)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    size_t size = 0;

    pthread_mutex_lock(&lock);
    if (pattern->engine == ENGINE_UNCHOSEN) {
        /* After (*NO_JIT) this succeeds, and makes no code. */
        if (pcre2_jit_compile(pattern->code, PCRE2_JIT_COMPLETE) == 0)
            pcre2_pattern_info(pattern->code, PCRE2_INFO_JITSIZE, &size);
        pattern->engine = size > 0 ? ENGINE_JIT : ENGINE_INTERPRETER;
    }
    pthread_mutex_unlock(&lock);
}

static void prepare(match_scratch *scratch)
{
    scratch->data = must_exist(pcre2_match_data_create(1, NULL));
    scratch->context = must_exist(pcre2_match_context_create(NULL));
    scratch->stack = pcre2_jit_stack_create(JIT_STACK_START, JIT_STACK_LIMIT, NULL);
    pcre2_jit_stack_assign(scratch->context, NULL, scratch->stack);
}

static cpool_bytes as_utf8(encoded_text text, buffer *decoded)
{
    cpool_bytes bytes = cpool_bytes_at(text.data, text.length);

    if (text.encoding != ENCODING_UTF16 && cpool_mutf8_is_ascii(bytes))
        return bytes;
    decoded->size = 0;
    add_utf8(decoded, text);
    return buffer_bytes(decoded);
}

static match_result run_pattern(search_pattern *pattern, cpool_bytes subject, size_t offset,
                                uint32_t flags, match_scratch *scratch)
{
    if (!scratch->data)
        prepare(scratch);
    if (pattern->engine == ENGINE_UNCHOSEN)
        choose_engine(pattern);
    int code = (pattern->engine == ENGINE_JIT ? pcre2_jit_match : pcre2_match)(
        pattern->code, subject.data, subject.size, offset, flags | PCRE2_NO_UTF_CHECK,
        scratch->data, scratch->context);

    if (code >= 0 || code == PCRE2_ERROR_NOMATCH)
        return code >= 0 ? MATCH_YES : MATCH_NO;
    pcre2_get_error_message(code, (PCRE2_UCHAR *)scratch->failure, sizeof scratch->failure);
    return MATCH_FAILED;
}

match_result matcher_test_text(const matcher *patterns, encoded_text text, match_scratch *scratch)
{
    match_result result = MATCH_NO;

    if (patterns->count == 0)
        return MATCH_YES;
    cpool_bytes subject = as_utf8(text, &scratch->decoded);
    const id_list *picked = pick_patterns(&patterns->index, subject, &scratch->candidates);
    for (size_t i = 0; i < picked->count && result != MATCH_YES; i++) {
        match_result own = run_pattern(&patterns->patterns[picked->ids[i]], subject, 0, 0, scratch);

        result = own == MATCH_NO ? result : own;
    }
    return result;
}

match_result matcher_test(const matcher *patterns, cpool_bytes text, match_scratch *scratch)
{
    return matcher_test_text(patterns, from_mutf8(text), scratch);
}

static bool find_span(search_pattern *pattern, cpool_bytes subject, size_t offset, match_span *span,
                      match_scratch *scratch)
{
    match_result result = run_pattern(pattern, subject, offset, PCRE2_NOTEMPTY, scratch);
    const PCRE2_SIZE *found = pcre2_get_ovector_pointer(scratch->data);

    *span = result == MATCH_YES ? (match_span){found[0], found[1]} : (match_span){SIZE_MAX, 0};
    return result != MATCH_FAILED;
}

bool matcher_each_part(const matcher *patterns, encoded_text text, match_scratch *scratch,
                       void (*visit)(void *context, cpool_bytes part), void *context)
{
    cpool_bytes subject = as_utf8(text, &scratch->decoded);
    const id_list *picked = pick_patterns(&patterns->index, subject, &scratch->candidates);
    bool is_whole = true;

    if (patterns->count == 0 && subject.size > 0)
        visit(context, subject);
    scratch->spans =
        must_grow(scratch->spans, &scratch->span_capacity, picked->count, sizeof(match_span));
    for (size_t offset = 0;;) {
        match_span best = {SIZE_MAX, 0};

        for (size_t i = 0; i < picked->count; i++) {
            match_span *span = &scratch->spans[i];

            if (offset == 0 || span->start < offset)
                is_whole &=
                    find_span(&patterns->patterns[picked->ids[i]], subject, offset, span, scratch);
            if (span->start < best.start || (span->start == best.start && span->end > best.end))
                best = *span;
        }
        if (best.end <= offset || best.end <= best.start)
            return is_whole;
        visit(context, cpool_bytes_slice(subject, best.start, best.end));
        offset = best.end;
    }
}

void matcher_free(matcher *patterns)
{
    for (size_t i = 0; i < patterns->count; i++)
        pcre2_code_free(patterns->patterns[i].code);
    pattern_index_free(&patterns->index);
    free(patterns->patterns);
    free(patterns);
}

void match_scratch_release(match_scratch *scratch)
{
    pcre2_match_data_free(scratch->data);
    pcre2_match_context_free(scratch->context);
    pcre2_jit_stack_free(scratch->stack);
    buffer_free(&scratch->decoded);
    sieve_scratch_release(&scratch->candidates);
    free(scratch->spans);
}
