/* Runs regular expressions that cpool.regex has translated, on PCRE2's 16-bit library. */
#define PCRE2_CODE_UNIT_WIDTH 16

#include "interp/native/native.h"
#include "stringtable/execution.h"
#include "support/memory.h"

#include <pcre2.h>
#include <stdlib.h>
#include <string.h>

enum {
    CACHE_SIZE = 32,
    MESSAGE_SIZE = 128,
    LAST_ASCII = 0x7F,
    BACKTRACKING_KIB = 512 * 1024,
};

/* The arguments of Search.run. */
enum {
    CODE,
    TEXT,
    WINDOW_START,
    WINDOW_END,
    START,
    LIMIT,
    PREVIOUS_END,
    MODE,
    GROUPS
};

/* Its modes and results, numbered as in Search.java. */
enum {
    ANCHORED = 1,
    TO_LIMIT = 2,
    MORE_MAY_FOLLOW = 4
};
enum {
    NO_MATCH,
    MATCH,
    UNDECIDED
};

/* The callouts that Translator.java writes, and PCRE2's numbers for their answers. */
enum {
    AT_PREVIOUS_END = 1,
    AT_END_OF_PATTERN = 2
};
enum {
    CALLOUT_PASSES,
    CALLOUT_FAILS
};

typedef struct {
    uint16_t *source;
    size_t length;
    pcre2_code *code;
} compiled_pattern;

/* Java objects cannot own C memory, so the patterns in recent use are kept here, by their text. */
typedef struct {
    compiled_pattern recent[CACHE_SIZE];
    size_t oldest;
    pcre2_match_context *context;
    pcre2_match_data *match;
} regex_state;

static void forget(compiled_pattern *pattern)
{
    free(pattern->source);
    pcre2_code_free(pattern->code);
}

static void release_regex_state(void *opaque)
{
    regex_state *state = opaque;
    for (size_t i = 0; i < CACHE_SIZE; i++)
        forget(&state->recent[i]);
    pcre2_match_context_free(state->context);
    pcre2_match_data_free(state->match);
}

static bool beyond_pcre2(native_call *call, int error)
{
    PCRE2_UCHAR wide[MESSAGE_SIZE] = {0};
    char message[MESSAGE_SIZE];
    pcre2_get_error_message(error, wide, MESSAGE_SIZE);
    cpool_text_copy(message, false, cpool_text_utf16(wide, MESSAGE_SIZE));
    return vm_unsupported(call->machine, "a regular expression beyond PCRE2 (%s)", message);
}

static const pcre2_code *compile(native_call *call, regex_state *state, const cpool_array *source)
{
    const uint16_t *units = cpool_array_elements(source);
    size_t length = (size_t)source->length;
    for (size_t i = 0; i < CACHE_SIZE; i++) {
        const compiled_pattern *known = &state->recent[i];
        if (known->code != NULL && known->length == length &&
            memcmp(known->source, units, length * sizeof *units) == 0)
            return known->code;
    }

    /* The last callout may refuse a match, so a repeat must be able to give characters back. */
    uint32_t options = PCRE2_NO_AUTO_POSSESS | PCRE2_NEVER_UTF | PCRE2_USE_OFFSET_LIMIT;
    int error = 0;
    PCRE2_SIZE offset = 0;
    pcre2_code *code = pcre2_compile(units, length, options, &error, &offset, NULL);
    if (code == NULL) {
        beyond_pcre2(call, error);
        return NULL;
    }
    compiled_pattern *entry = &state->recent[state->oldest++ % CACHE_SIZE];
    forget(entry);
    *entry = (compiled_pattern){must_copy(units, length * sizeof *units), length, code};
    return code;
}

static int answer_callout(pcre2_callout_block *block, void *opaque)
{
    const native_call *call = opaque;
    int64_t at = native_int(call, WINDOW_START) + (int64_t)block->current_position;
    int32_t limit = native_int(call, LIMIT);
    bool passes = at == limit || (at < limit && !(native_int(call, MODE) & TO_LIMIT));
    if (block->callout_number == AT_PREVIOUS_END)
        passes = at == native_int(call, PREVIOUS_END);
    return passes ? CALLOUT_PASSES : CALLOUT_FAILS;
}

static void prepare(native_call *call, regex_state *state, uint32_t group_count)
{
    if (state->context == NULL) {
        state->context = must_exist(pcre2_match_context_create(NULL));
        pcre2_set_match_limit(state->context, UINT32_MAX);
        pcre2_set_depth_limit(state->context, UINT32_MAX);
        pcre2_set_heap_limit(state->context, BACKTRACKING_KIB);
    }
    if (state->match == NULL || pcre2_get_ovector_count(state->match) < group_count) {
        pcre2_match_data_free(state->match);
        state->match = must_exist(pcre2_match_data_create(group_count, NULL));
    }
    pcre2_set_callout(state->context, answer_callout, call);
    pcre2_set_offset_limit(state->context, (size_t)native_int(call, LIMIT) -
                                               (size_t)native_int(call, WINDOW_START));
}

static void copy_groups(cpool_array *groups, pcre2_match_data *match, int set_count, int32_t base)
{
    const PCRE2_SIZE *offsets = pcre2_get_ovector_pointer(match);
    int32_t *bounds = cpool_array_elements(groups);
    for (int32_t i = 0; i < groups->length; i++) {
        bool set = i / 2 < set_count && offsets[i] != PCRE2_UNSET;
        bounds[i] = set ? base + (int32_t)offsets[i] : -1;
    }
}

static bool search_run(native_call *call)
{
    int32_t base = native_int(call, WINDOW_START);
    int32_t length = (int32_t)((uint32_t)native_int(call, WINDOW_END) - (uint32_t)base);
    const uint16_t *window = vm_native_array_range(call, TEXT, 'C', base, length);
    const cpool_array *source = window == NULL ? NULL : vm_native_array(call, CODE, 'C');
    cpool_array *groups = source == NULL ? NULL : vm_native_array(call, GROUPS, 'I');
    regex_state *state = vm_native_state(call, sizeof *state, release_regex_state);
    const pcre2_code *code = groups == NULL ? NULL : compile(call, state, source);
    if (code == NULL)
        return false;

    int32_t mode = native_int(call, MODE);
    uint32_t options =
        (mode & ANCHORED ? PCRE2_ANCHORED : 0) | (mode & MORE_MAY_FOLLOW ? PCRE2_PARTIAL_HARD : 0);
    size_t start = (size_t)native_int(call, START) - (size_t)base;
    prepare(call, state, (uint32_t)groups->length / 2);
    int result =
        pcre2_match(code, window, (size_t)length, start, options, state->match, state->context);
    if (result == PCRE2_ERROR_NOMATCH || result == PCRE2_ERROR_PARTIAL)
        return native_return_int(call, result == PCRE2_ERROR_NOMATCH ? NO_MATCH : UNDECIDED);
    if (result < 0)
        return beyond_pcre2(call, result);
    copy_groups(groups, state->match, result, base);
    return native_return_int(call, MATCH);
}

static bool search_skip_ascii(native_call *call)
{
    const cpool_array *text = vm_native_array(call, 0, 'C');
    if (text == NULL)
        return false;

    const uint16_t *units = cpool_array_elements(text);
    int32_t at = native_int(call, 1);
    while (at >= 0 && at < text->length && units[at] <= LAST_ASCII)
        at++;
    return native_return_int(call, at);
}

const native_method vm_regex_natives[] = {
    {"cpool/regex/Search", "run", "([C[CIIIIII[I)I", search_run},
    {"cpool/regex/Search", "skipAscii", "([CI)I", search_skip_ascii},
    {0},
};
