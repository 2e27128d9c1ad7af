/*
 * String.value by reflection.
 *
 * A string's characters lie in an array without a class. Giving it the class of char[] or byte[]
 * makes it the program's to compare and to change. Two kinds of string hand out a copy instead: one
 * that the JDK holds too, whose change would show in the JDK's own code, and a compact UTF-16 one,
 * which no byte[] can hold here. A changed copy ends the run before anything more is printed.
 */
#include "interp/native/native_call.h"
#include "interp/runtime/intern.h"
#include "interp/runtime/loading.h"
#include "interp/runtime/memory.h"
#include "stringtable/execution.h"

#include <stdlib.h>

typedef struct string_copy {
    cpool_array *characters;
    cpool_array *copy;
    struct string_copy *next;
} string_copy;

/* The list is in the machine's arena. */
static void release_copies(void *copies)
{
    (void)copies;
}

static string_copy **copies_of(native_call *call)
{
    return vm_native_state(call, sizeof(string_copy *), release_copies);
}

static bool is_compact(const vm *machine)
{
    return vm_follows(machine, RULE_STRINGS_ARE_COMPACT);
}

static cpool_text text_in(cpool_array *characters)
{
    return cpool_string_text(&(cpool_string){.characters = characters});
}

bool vm_check_string_copies(native_call *call)
{
    for (const string_copy *pair = *copies_of(call); pair; pair = pair->next) {
        cpool_text text = text_in(pair->characters);
        cpool_text copied = {cpool_array_elements(pair->copy), text.length,
                             text.wide || !is_compact(call->machine)};
        if (!cpool_text_equal(text, copied))
            return vm_unsupported(call->machine, "changing a string that the JDK holds too, or one "
                                                 "whose coder is UTF16,");
    }
    return true;
}

static cpool_string *string_argument(const native_call *call)
{
    return (cpool_string *)native_object(call, 0);
}

static bool is_held_by_jdk(const cpool_string *string)
{
    return (string->header.tag & (PINNED_FLAG | PRIVATE_LITERAL_FLAG)) != 0;
}

/* Whether the JDK holds this string, or another with its array. */
static bool shares_with_jdk(const vm *machine, const cpool_string *string)
{
    const cpool_string *interned =
        cpool_stringtable_find(machine->table, cpool_string_text(string));

    return is_held_by_jdk(string) ||
           (interned && interned->characters == string->characters && is_held_by_jdk(interned));
}

/* The argument's characters in a new array of the release's type, which becomes the result. */
static cpool_array *return_new_value(native_call *call)
{
    cpool_text text = cpool_string_text(string_argument(call));
    bool compact = is_compact(call->machine);
    cpool_array *value = compact ? vm_native_return_array(call, 'B', text.length << text.wide)
                                 : vm_native_return_array(call, 'C', text.length);

    if (value)
        cpool_text_copy(cpool_array_elements(value), text.wide || !compact,
                        cpool_string_text(string_argument(call)));
    return value;
}

static bool has_copy(const cpool_array *characters)
{
    return (characters->header.id & CHARACTERS_HAVE_A_COPY) != 0;
}

static bool return_copy(native_call *call)
{
    string_copy **copies = copies_of(call);
    const cpool_array *characters = string_argument(call)->characters;

    for (string_copy *pair = *copies; has_copy(characters) && pair; pair = pair->next) {
        if (pair->characters == characters)
            return native_return_object(call, pair->copy);
    }
    cpool_array *copy = return_new_value(call);
    if (!copy)
        return false;
    string_copy *pair = vm_allocate(call->machine, 1, sizeof *pair);
    *pair = (string_copy){string_argument(call)->characters, copy, *copies};
    pair->characters->header.id |= CHARACTERS_HAVE_A_COPY;
    vm_add_root(call->machine, &pair->characters);
    vm_add_root(call->machine, &pair->copy);
    *copies = pair;
    return true;
}

/* Moves Latin-1 characters to a char[], for every string that has them. */
static bool return_widened(native_call *call)
{
    const vm *machine = call->machine;
    cpool_array *value = return_new_value(call);
    const cpool_array *narrow = string_argument(call)->characters;

    if (!value)
        return false;
    string_argument(call)->characters = value;
    bool is_shared = (narrow->header.id & CHARACTERS_ARE_SHARED) != 0;
    for (cpool_object *object = NULL;
         is_shared && (object = cpool_heap_next(machine->heap, object));) {
        cpool_string *string = (cpool_string *)object;
        if (class_of(object) == machine->string_class && string->characters == narrow)
            string->characters = value;
    }
    return true;
}

static bool field_value(native_call *call)
{
    vm *machine = call->machine;
    bool compact = is_compact(machine);
    cpool_text text;

    if (!vm_native_text(call, 0, &text))
        return false;
    /* Which arrays the collector has merged by now is a matter of timing. */
    if (machine->options.deduplicates_strings)
        return vm_unsupported(machine, "String.value under -XX:+UseStringDeduplication");
    cpool_array *characters = string_argument(call)->characters;
    if (class_of(&characters->header))
        return native_return_object(call, characters);
    /* Which empty strings share an array differs from method to method, and by release. */
    if (text.length == 0)
        return vm_unsupported(machine, "String.value of an empty string");
    if (has_copy(characters) || (compact && text.wide) ||
        shares_with_jdk(machine, string_argument(call)))
        return return_copy(call);
    if (!compact && !text.wide)
        return return_widened(call);

    const vm_class *type =
        vm_array_class_of(machine, vm_primitive_class(machine, compact ? 'B' : 'C'));
    if (!type)
        return false;
    characters = string_argument(call)->characters;
    characters->header.layout = type->layout;
    return native_return_object(call, characters);
}

static bool field_set_value(native_call *call)
{
    cpool_string *string = string_argument(call);
    cpool_array *value = (cpool_array *)native_object(call, 1);
    cpool_text text;

    if (!vm_native_text(call, 0, &text))
        return false;
    if (!value || is_held_by_jdk(string) || (text.wide && is_compact(call->machine)))
        return vm_unsupported(call->machine, "this assignment to String.value");
    string->characters = value;
    return true;
}

static bool field_hash(native_call *call)
{
    const vm *machine = call->machine;
    const cpool_string *string = string_argument(call);

    if (shares_with_jdk(machine, string))
        return vm_unsupported(call->machine, "String.hash of a string that the JDK holds too");
    return native_return_int(
        call, (int32_t)vm_field_in(&string->header, machine->string_class, "hash")->integer);
}

static bool field_is_wide(native_call *call)
{
    cpool_text text;
    return vm_native_text(call, 0, &text) && native_return_int(call, text.wide);
}

static bool field_stands_in_for_java_6(native_call *call)
{
    const vm_options *options = &call->machine->options;
    return native_return_int(call, options->intern_copies);
}

static bool field_is_opened(native_call *call)
{
    return native_return_int(call, call->machine->opens_java_lang);
}

static bool field_location(native_call *call)
{
    const cpool_container *container = vm_native_class(call, 0)->loaded->origin.container;
    const char *location = container ? cpool_container_location(container) : "";
    bool is_directory =
        container && cpool_container_kind_of(container) == CPOOL_CONTAINER_DIRECTORY;
    char *absolute = realpath(location, NULL);
    buffer text = {0};

    buffer_printf(&text, "%s%s", absolute ? absolute : location, is_directory ? "/" : "");
    cpool_string *result =
        vm_new_string_decoded(call->machine, from_c_string(buffer_string(&text)), ORIGIN_LIBRARY);
    free(absolute);
    buffer_free(&text);
    return native_return_made(call, result);
}

#define FIELD "java/lang/reflect/StringField"
#define JDK_FIELD "java/lang/reflect/JdkField"
#define STRING "L" STRING_CLASS ";"

const native_method vm_string_value_natives[] = {
    {FIELD, "standsInForJava6", "()Z", field_stands_in_for_java_6},
    {JDK_FIELD, "isOpened", "()Z", field_is_opened},
    {JDK_FIELD, "location", "(L" CLASS_CLASS ";)" STRING, field_location},
    {FIELD, "value", "(" STRING ")L" OBJECT_CLASS ";", field_value},
    {FIELD, "setValue", "(" STRING "L" OBJECT_CLASS ";)V", field_set_value},
    {FIELD, "hash", "(" STRING ")I", field_hash},
    {FIELD, "isWide", "(" STRING ")Z", field_is_wide},
    {0},
};
