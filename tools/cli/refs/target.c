/* Reads a target from source, javap, javadoc, a stack trace or the message of a linkage error. */
#include "cli/refs/target.h"

#include "support/memory.h"
#include "support/saved.h"
#include "support/spelling.h"
#include <cpool/descriptor.h>
#include <ctype.h>
#include <stdlib.h>

#define BLANKS " \t"

/* The parts of a target as written. The pointers lead into one copy of the text. */
typedef struct written_target {
    const char *owner; /* when a message names it apart from the member */
    char *name;
    bool is_constructor;
    bool has_parameters;
    buffer parameters;
    buffer result;
} written_target;

/* Ends the text at `mark`, and returns what followed it. NULL if it has no such mark. */
static char *split_at(char *text, const char *mark)
{
    char *found = strstr(text, mark);

    if (!found)
        return NULL;
    *found = '\0';
    return found + strlen(mark);
}

static bool drop_suffix(char *text, const char *suffix)
{
    bool has_suffix = cpool_bytes_ends_with(cpool_bytes_of(text), suffix);

    if (has_suffix)
        text[strlen(text) - strlen(suffix)] = '\0';
    return has_suffix;
}

/* Takes the last word off `*text`, which becomes NULL when no more is left. */
static char *take_last_word(char **text)
{
    char *word = trim(*text, BLANKS);
    char *blank = strrchr(word, ' ');

    *text = blank ? word : NULL;
    if (!blank)
        return word;
    *blank = '\0';
    return blank + 1;
}

/* The part of an error's message that names what the error is about. */
static char *subject_of_message(char *message, written_target *written)
{
    static const char *const endings[] = {" (", " from ", " not found", ", but "};
    char *rest = split_at(message, " access ");

    message = rest ? rest : message;
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        split_at(message, endings[i]);
    if ((rest = split_at(message, ": method ")) || (rest = split_at(message, " does not have "))) {
        written->owner = take_last_word(&message);
        message = rest;
    }
    char *quoted = split_at(message, "'");
    if (quoted) {
        rest = split_at(quoted, "'");
        if (rest && strncmp(rest, " of ", strlen(" of ")) == 0)
            written->owner = trim(take_last_word(&rest), ".");
        return quoted;
    }
    /* Without quotes, the words before the name are prose, not a type. */
    char *start = message + strcspn(message, "(");
    while (start > message && start[-1] != ' ')
        start--;
    return start;
}

/* Leaves only the name and types: no type arguments, no quotes, and "#" for "::". */
static void simplify(char *text)
{
    char *out = text;
    unsigned depth = 0;

    for (const char *in = text; *in; in++) {
        cpool_bytes rest = cpool_bytes_of(in);

        if (*in == '<' && !cpool_bytes_starts_with(rest, "<init>") &&
            !cpool_bytes_starts_with(rest, "<clinit>"))
            depth++;
        else if (depth > 0)
            depth -= *in == '>';
        else if (cpool_bytes_starts_with(rest, "::"))
            *out++ = '#', in++;
        else if (!strchr("\"'`", *in))
            *out++ = (char)(*in == '\t' ? ' ' : *in);
    }
    *out = '\0';
}

/* "String... names" gives "String[]". */
static void add_source_type(buffer *out, char *text)
{
    char *after_final = split_at(text, "final ");
    char *type = trim(after_final ? after_final : text, BLANKS);
    size_t dimensions = strstr(type, "...") ? 1 : 0;

    for (const char *bracket = type; (bracket = strchr(bracket, '[')); bracket++)
        dimensions++;
    split_at(type, "...");
    buffer_add(out, type, strcspn(type, " ["));
    while (dimensions-- > 0)
        buffer_add_string(out, "[]");
}

static bool is_one_type(const char *text)
{
    cpool_bytes rest = cpool_bytes_of(text);
    cpool_bytes type;

    return strcmp(text, "V") == 0 || (cpool_type_next(&rest, &type) && rest.size == 0);
}

/* As in a descriptor: "ILjava/lang/String;". */
static bool read_encoded_parameters(const char *text, buffer *out)
{
    cpool_bytes rest = cpool_bytes_of(text);
    cpool_bytes type;

    while (cpool_type_next(&rest, &type)) {
        add_type(out, type, SPELL_FULL);
        buffer_add_char(out, ',');
    }
    if (rest.size > 0)
        out->size = 0;
    return rest.size == 0;
}

static void read_parameters(char *text, written_target *written)
{
    written->has_parameters = true;
    if (read_encoded_parameters(text, &written->parameters))
        return;
    for (char *rest; text; text = rest) {
        rest = split_at(text, ",");
        add_source_type(&written->parameters, text);
        buffer_add_char(&written->parameters, ',');
    }
}

static bool is_source_position(const char *text)
{
    return strchr(text, ':') || cpool_bytes_ends_with(cpool_bytes_of(text), ".java") ||
           strcmp(text, "Native Method") == 0 || strcmp(text, "Unknown Source") == 0;
}

static bool is_modifier(const char *word)
{
    static const char *const modifiers[] = {
        "public", "protected", "private",  "static",         "final",  "abstract",
        "native", "default",   "volatile", "synchronized",   "import", "transient",
        "class",  "interface", "strictfp", "enum",           "at",     "new",
        "//",     "Method",    "Field",    "InterfaceMethod"};

    for (size_t i = 0; i < COUNT_OF(modifiers); i++) {
        if (strcmp(word, modifiers[i]) == 0)
            return true;
    }
    return false;
}

/* Modifiers, perhaps a type, and the name. */
static bool read_head(char *head, written_target *written)
{
    written->name = take_last_word(&head);
    while (head) {
        char *word = take_last_word(&head);

        written->is_constructor |= strcmp(word, "new") == 0;
        if (is_modifier(word))
            continue;
        if (written->result.size > 0)
            return false;
        add_source_type(&written->result, word);
    }
    return true;
}

static bool read_signature(char *text, written_target *written)
{
    char *parameters = split_at(text, "(");
    char *encoded_result = split_at(text, ":");

    if (parameters && !(encoded_result = split_at(parameters, ")")))
        return false;
    if (encoded_result && is_one_type(encoded_result))
        add_type(&written->result, cpool_bytes_of(encoded_result), SPELL_FULL);
    else if (encoded_result && !parameters)
        return false;
    if (!read_head(text, written))
        return false;
    if (parameters && !is_source_position(parameters)) {
        read_parameters(trim(parameters, BLANKS), written);
    } else if (parameters) {
        char *module_end = strrchr(written->name, '/');
        written->name = module_end ? module_end + 1 : written->name;
    }
    return true;
}

static char *with_dots(cpool_bytes text)
{
    char *copy = must_copy(text.data ? (const char *)text.data : "", text.size);

    for (char *mark = copy; (mark = strpbrk(mark, "/$"));)
        *mark = '.';
    return copy;
}

static target *add_class(target_list *list, const char *name, const char *suffix)
{
    bool any_package = !strpbrk(name, "./") || isupper((unsigned char)name[0]);
    buffer glob = {0};

    buffer_printf(&glob, "%s%s%s", any_package ? "*." : "", name, suffix);
    ARRAY_PUSH(list->targets, list->count, list->capacity,
               (target){.class_glob = with_dots(buffer_bytes(&glob)),
                        .class_glob_size = glob.size,
                        .any_package = any_package});
    buffer_free(&glob);
    return &list->targets[list->count - 1];
}

static target *add_member_of(target_list *list, const char *owner, const char *name,
                             const written_target *written)
{
    target *added = add_class(list, *owner ? owner : "*", "");

    added->member_glob = must_copy_string(strcmp(name, "new") == 0 ? "<init>" : name);
    if (written->has_parameters)
        added->parameters = with_dots(buffer_bytes(&written->parameters));
    if (written->result.size > 0)
        added->result = with_dots(buffer_bytes(&written->result));
    added->through_subtypes = *owner && strcmp(owner, "*") != 0 && added->member_glob[0] != '<';
    return added;
}

static char *last_segment(char *name)
{
    char *start = name + strlen(name);

    while (start > name && start[-1] != '.' && start[-1] != '/')
        start--;
    return start;
}

static bool is_lower_case(const char *name)
{
    while (*name && !isupper((unsigned char)*name))
        name++;
    return !*name;
}

/* A name such as a.b.c, with nothing but custom to say where the class ends. */
static void add_dotted(target_list *list, const written_target *written)
{
    char *name = written->name;
    char *member = last_segment(name);
    bool is_typed = written->has_parameters || written->result.size > 0;

    if (written->has_parameters && isupper((unsigned char)*member))
        add_member_of(list, name, "<init>", written);
    if (!is_typed)
        add_class(list, name, "");
    if (!is_typed && member > name && is_lower_case(name))
        add_class(list, name, ".*");
    if (member == name) {
        if (is_typed || !strpbrk(name, "*?"))
            add_member_of(list, written->owner ? written->owner : "", member, written);
    } else if (member[-1] == '.') {
        member[-1] = '\0';
        bool is_package_and_class = !is_typed && islower((unsigned char)*last_segment(name)) &&
                                    (isupper((unsigned char)*member) || *member == '*');
        add_member_of(list, name, member, written)->through_subtypes &= !is_package_and_class;
    }
}

/* Arrays, descriptors and file names stand for their class. */
static char *bare_name(char *name)
{
    while (drop_suffix(name, "[]") || drop_suffix(name, ".class"))
        continue;
    char *element = name + strspn(name, "[");
    return drop_suffix(name, ";") && *element == 'L' && !strchr(name, '.') ? element + 1 : name;
}

static void add_readings(target_list *list, written_target *written)
{
    char *member = split_at(written->name, "#");

    written->name = bare_name(written->name);
    if (member && *member)
        add_member_of(list, written->name, member, written);
    else if (written->is_constructor)
        add_member_of(list, written->name, "<init>", written);
    else if (!member && *last_segment(written->name))
        add_dotted(list, written);
}

bool target_list_add(target_list *list, const char *text)
{
    size_t count = list->count;
    written_target written = {0};
    char *copy = must_copy_string(text + strspn(text, BLANKS "\r\n"));
    char *subject = copy;
    char *message;

    copy[strcspn(copy, "\r\n")] = '\0';
    while ((message = split_at(subject, "Error: ")) || (message = split_at(subject, "Exception: ")))
        subject = message;
    if (subject != copy)
        subject = subject_of_message(trim(subject, BLANKS), &written);
    simplify(subject);
    if (read_signature(trim(subject, BLANKS), &written))
        add_readings(list, &written);
    buffer_free(&written.parameters);
    buffer_free(&written.result);
    free(copy);
    for (size_t position = count; position < list->count; position++)
        target_list_index(list, position);
    return list->count > count;
}

void target_list_free(target_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->targets[i].class_glob);
        free(list->targets[i].member_glob);
        free(list->targets[i].parameters);
        free(list->targets[i].result);
    }
    for (size_t i = 0; i < list->groups.count; i++)
        sieve_free(&((target_group *)list->groups.records[i])->by_class);
    map_free(&list->groups);
    sieve_free(&list->classes.by_class);
    sieve_free(&list->by_member);
    free(list->targets);
}
