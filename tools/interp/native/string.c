/* The natives that read a String's characters and make new strings. String.java checks arguments.
 */
#include "interp/native/native_call.h"
#include "interp/native/search.h"
#include "interp/runtime/exception.h"
#include "interp/runtime/intern.h"
#include "interp/runtime/text_view.h"
#include "stringtable/execution.h"
#include "support/memory.h"

#include <inttypes.h>
#include <stdlib.h>

#define BAD_INDEX "java/lang/StringIndexOutOfBoundsException"

enum {
    HASH_FACTOR = 31,
    ASCII_MAX = 0x7f,
    ASCII_CASE_BIT = 'a' ^ 'A'
};

/* Before release 21, charAt of a Latin-1 string kept Java 8's wording. */
static bool throw_bad_index(native_call *call, int32_t index, int32_t length, bool latin1)
{
    rulebook *rules = vm_rules(call->machine);

    if (vm_rule_holds(rules, RULE_BOUNDS_MESSAGES_ARE_UNIFORM))
        return vm_throw_new(call->machine, BAD_INDEX,
                            "Index %" PRId32 " out of bounds for length %" PRId32, index, length);
    if (latin1 || !vm_rule_holds(rules, RULE_BOUNDS_MESSAGES_NAME_THE_LENGTH))
        return vm_throw_new(call->machine, BAD_INDEX, "String index out of range: %" PRId32, index);
    return vm_throw_new(call->machine, BAD_INDEX, "index %" PRId32 ",%slength %" PRId32, index,
                        vm_rule_holds(rules, RULE_INDEX_MESSAGE_HAS_A_SPACE) ? " " : "", length);
}

static bool bounds_bad_index(native_call *call)
{
    return throw_bad_index(call, native_int(call, 0), native_int(call, 1), false);
}

static bool string_length(native_call *call)
{
    cpool_text text;
    return vm_native_text(call, 0, &text) && native_return_int(call, (int32_t)text.length);
}

static bool string_is_empty(native_call *call)
{
    cpool_text text;
    return vm_native_text(call, 0, &text) && native_return_int(call, text.length == 0);
}

static bool string_is_latin1(native_call *call)
{
    cpool_text text;
    return vm_native_text(call, 0, &text) && native_return_int(call, !text.wide);
}

static bool string_char_at(native_call *call)
{
    cpool_text text;
    int32_t index = native_int(call, 1);

    if (!vm_native_text(call, 0, &text))
        return false;
    if (!text_has_span(text, index, 1))
        return throw_bad_index(call, index, (int32_t)text.length, !text.wide);
    return native_return_int(call, cpool_text_at(text, (size_t)index));
}

static int32_t hash_of(cpool_text text)
{
    uint32_t hash = 0;

    for (size_t i = 0; i < text.length; i++)
        hash = hash * HASH_FACTOR + cpool_text_at(text, i);
    return (int32_t)hash;
}

static bool string_compute_hash(native_call *call)
{
    cpool_text text;
    return vm_native_text(call, 0, &text) && native_return_int(call, hash_of(text));
}

static bool string_intern(native_call *call)
{
    cpool_text text;
    vm *machine = call->machine;
    cpool_string *receiver = (cpool_string *)native_object(call, 0);

    if (!vm_native_text(call, 0, &text))
        return false;
    /* Only reflection can tell, so other runs are spared the work. */
    if (machine->opens_java_lang && vm_follows(machine, RULE_INTERN_CACHES_THE_HASH)) {
        slot_value *hash = vm_field_in(&receiver->header, machine->string_class, "hash");
        if (hash->integer != 0 && hash->integer != hash_of(text))
            return vm_unsupported(machine,
                                  "intern() of a string that has changed since it was hashed");
        hash->integer = hash_of(text);
    }
    return native_return_made(call, vm_intern_string(machine, receiver));
}

/* Whether the outermost of the String constructors in progress was called by the program. */
static bool is_constructed_by_program(const vm *machine)
{
    const vm_thread *thread = machine->thread;
    const vm_frame *frame = thread->frame;

    while (frame > thread->frames &&
           (frame->method->is_generated || (frame->method->owner == machine->string_class &&
                                            cpool_bytes_is(frame->method->name, "<init>"))))
        frame--;
    return frame->method->owner->is_program;
}

/* Gives the receiver, a String fresh from `new`, the characters of `source`. */
static bool construct(native_call *call, const cpool_string *source, bool source_lives_on)
{
    vm *machine = call->machine;
    cpool_string *string = (cpool_string *)vm_native_instance(call, 0, machine->string_class);

    if (!string)
        return false;
    if (string->characters)
        return vm_throw_bad_operand(machine);
    if (source_lives_on)
        share_characters(string, source);
    else
        string->characters = source->characters;
    NOTIFY(machine, string_made, string,
           is_constructed_by_program(machine) ? ORIGIN_NEW : ORIGIN_LIBRARY);
    return true;
}

static bool string_take_text_of(native_call *call)
{
    cpool_text text;
    return vm_native_text(call, 1, &text) &&
           construct(call, (const cpool_string *)native_object(call, 1), true);
}

static bool string_take_units(native_call *call)
{
    int32_t count = native_int(call, 3);
    const uint16_t *units = vm_native_array_range(call, 1, 'C', native_int(call, 2), count);
    const cpool_string *source =
        units ? vm_new_characters(call->machine, cpool_text_utf16(units, (size_t)count)) : NULL;

    return source && construct(call, source, false);
}

/* The receiver's text between the indexes in arguments 1 and 2. */
static bool receiver_range(native_call *call, cpool_text *text)
{
    int64_t start = native_int(call, 1);
    int64_t count = native_int(call, 2) - start;

    if (!vm_native_text(call, 0, text))
        return false;
    if (!text_has_span(*text, start, count))
        return vm_throw_new(call->machine, BAD_INDEX, NULL);
    *text = cpool_text_slice(*text, (size_t)start, (size_t)count);
    return true;
}

static bool string_slice(native_call *call)
{
    cpool_text text;
    return receiver_range(call, &text) && vm_native_return_text(call, text, ORIGIN_LIBRARY);
}

static bool string_copy_units(native_call *call)
{
    cpool_text text;

    if (!receiver_range(call, &text))
        return false;
    uint16_t *target =
        vm_native_array_range(call, 3, 'C', native_int(call, 4), (int32_t)text.length);
    if (!target)
        return false;
    cpool_text_copy(target, true, text);
    return true;
}

static bool string_of_unit(native_call *call)
{
    uint16_t unit = (uint16_t)native_int(call, 0);
    return vm_native_return_text(call, cpool_text_utf16(&unit, 1), ORIGIN_LIBRARY);
}

static bool builder_fresh_string(native_call *call)
{
    int32_t count = native_int(call, 1);
    const uint16_t *units = vm_native_array_range(call, 0, 'C', 0, count);

    return units &&
           vm_native_return_text(call, cpool_text_utf16(units, (size_t)count), ORIGIN_LIBRARY);
}

static bool string_followed_by(native_call *call)
{
    cpool_text first;
    cpool_text second;
    cpool_builder result;

    if (!vm_native_text(call, 0, &first) || !vm_native_text(call, 1, &second))
        return false;
    cpool_builder_init(&result);
    cpool_builder_append(&result, first);
    cpool_builder_append(&result, second);
    return vm_native_return_built(call, &result, ORIGIN_LIBRARY);
}

static bool string_repeated(native_call *call)
{
    cpool_text text;
    cpool_builder result;

    if (!vm_native_text(call, 0, &text))
        return false;
    cpool_builder_init(&result);
    for (int32_t i = 0; i < native_int(call, 1) && vm_builder_may_fit(call->machine, &result); i++)
        cpool_builder_append(&result, text);
    return vm_native_return_built(call, &result, ORIGIN_LIBRARY);
}

static bool string_joined(native_call *call)
{
    cpool_text delimiter;
    cpool_builder result;
    int32_t count = native_int(call, 2);
    cpool_object *const *parts = vm_native_array_range(call, 1, 'L', 0, count);

    if (!parts || !vm_native_text(call, 0, &delimiter))
        return false;
    cpool_builder_init(&result);
    for (int32_t i = 0; i < count && vm_builder_may_fit(call->machine, &result); i++) {
        cpool_text part;
        if (!vm_native_text_of(call, parts[i], &part)) {
            cpool_builder_free(&result);
            return false;
        }
        if (i > 0)
            cpool_builder_append(&result, delimiter);
        cpool_builder_append(&result, part);
    }
    return vm_native_return_built(call, &result, ORIGIN_LIBRARY);
}

static bool string_with_text_replaced(native_call *call)
{
    cpool_text rest;
    cpool_text from;
    cpool_text to;
    cpool_builder result;

    if (!vm_native_text(call, 0, &rest) || !vm_native_text(call, 1, &from) ||
        !vm_native_text(call, 2, &to))
        return false;
    cpool_builder_init(&result);
    while (from.length > 0 && vm_builder_may_fit(call->machine, &result)) {
        int32_t at = vm_search_forward(rest, from, 0, INT32_MAX);
        if (at < 0)
            break;
        size_t end = (size_t)at + from.length;
        cpool_builder_append(&result, cpool_text_slice(rest, 0, (size_t)at));
        cpool_builder_append(&result, to);
        rest = cpool_text_slice(rest, end, rest.length - end);
    }
    cpool_builder_append(&result, rest);
    return vm_native_return_built(call, &result, ORIGIN_LIBRARY);
}

static bool case_convert_ascii(native_call *call)
{
    cpool_text text;
    uint8_t first = native_int(call, 1) ? 'a' : 'A';
    bool changed = false;

    if (!vm_native_text(call, 0, &text))
        return false;
    for (size_t i = 0; i < text.length; i++) {
        if (text.wide || cpool_text_at(text, i) > ASCII_MAX)
            return native_return_object(call, NULL);
    }
    uint8_t *units = must_copy(text.units, text.length);
    for (size_t i = 0; i < text.length; i++) {
        if (units[i] >= first && units[i] <= first + ('z' - 'a')) {
            units[i] ^= ASCII_CASE_BIT;
            changed = true;
        }
    }
    bool done =
        changed ? vm_native_return_text(call, cpool_text_latin1(units, text.length), ORIGIN_LIBRARY)
                : native_return_object(call, native_object(call, 0));
    free(units);
    return done;
}

#define STRING "Ljava/lang/String;"

const native_method vm_string_natives[] = {
    {"java/lang/String", "length", "()I", string_length},
    {"java/lang/String", "isEmpty", "()Z", string_is_empty},
    {"java/lang/String", "isLatin1", "()Z", string_is_latin1},
    {"java/lang/String", "charAt", "(I)C", string_char_at},
    {"java/lang/String", "computeHash", "()I", string_compute_hash},
    {"java/lang/String", "intern", "()" STRING, string_intern},
    {"java/lang/String", "takeTextOf", "(" STRING ")V", string_take_text_of},
    {"java/lang/String", "takeUnits", "([CII)V", string_take_units},
    {"java/lang/String", "slice", "(II)" STRING, string_slice},
    {"java/lang/String", "copyUnits", "(II[CI)V", string_copy_units},
    {"java/lang/String", "valueOf", "(C)" STRING, string_of_unit},
    {"java/lang/String", "followedBy", "(" STRING ")" STRING, string_followed_by},
    {"java/lang/String", "repeated", "(I)" STRING, string_repeated},
    {"java/lang/String", "joined", "(" STRING "[" STRING "I)" STRING, string_joined},
    {"java/lang/String", "withTextReplaced", "(" STRING STRING ")" STRING,
     string_with_text_replaced},
    {"java/lang/AbstractStringBuilder", "freshString", "([CI)" STRING, builder_fresh_string},
    {"java/lang/LetterCase", "convertAscii", "(" STRING "Z)" STRING, case_convert_ascii},
    {"java/lang/TextBounds", "badIndex", "(II)L" BAD_INDEX ";", bounds_bad_index},
    {0},
};
