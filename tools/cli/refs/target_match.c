/* Compares names and descriptors from a class file with a target. */
#include "cli/refs/target.h"

#include "support/glob.h"
#include "support/spelling.h"
#include <cpool/descriptor.h>

static char as_dotted(char character)
{
    return (char)(character == '$' || character == '/' ? '.' : character);
}

static void join_with_dots(buffer *name)
{
    for (size_t i = 0; i < name->size; i++)
        name->data[i] = as_dotted(name->data[i]);
}

/* Whether a character of a glob leaves no doubt about one byte of the name. */
static bool is_plain(char character)
{
    return character > 0 && character < '\x7f' && character != '*' && character != '?';
}

/* Nearly every name differs in its first or last few bytes, which is quick to see. */
static bool has_ends_of(const target *wanted, cpool_bytes name)
{
    const char *glob = wanted->class_glob;
    const char *start = wanted->any_package ? glob + strlen("*.") : glob;

    for (size_t i = 0; i < name.size && is_plain(glob[i]); i++) {
        if (glob[i] != as_dotted((char)name.data[i]))
            return false;
    }
    for (const char *end = glob + wanted->class_glob_size; end > start && is_plain(*--end);
         name.size--) {
        if (name.size == 0 || *end != as_dotted((char)name.data[name.size - 1]))
            return false;
    }
    return true;
}

bool target_has_class(const target *wanted, cpool_bytes name, buffer *scratch)
{
    if (name.size == 0 || !has_ends_of(wanted, name))
        return false;
    if (wanted->is_plain)
        return name.size == wanted->class_glob_size;
    scratch->size = 0;
    if (wanted->any_package)
        buffer_add_char(scratch, '.');
    buffer_add_bytes(scratch, name);
    join_with_dots(scratch);
    return glob_matches(wanted->class_glob, buffer_bytes(scratch));
}

static bool is_all_plain(const char *glob)
{
    while (is_plain(*glob))
        glob++;
    return *glob == '\0';
}

static target_group *group_of(target_list *list, const char *member_glob)
{
    if (!member_glob)
        return &list->classes;
    target_group *group = map_find(&list->groups, cpool_bytes_of(member_glob));
    if (group)
        return group;
    sieve_add_glob(&list->by_member, list->groups.count, member_glob);
    group = map_add(&list->groups, cpool_bytes_of(member_glob), sizeof *group);
    group->member_glob = member_glob;
    return group;
}

void target_list_index(target_list *list, size_t position)
{
    target *added = &list->targets[position];
    target_group *group = group_of(list, added->member_glob);
    bool takes_any_class = strcmp(added->class_glob, "*.*") == 0;

    added->is_plain = is_all_plain(added->class_glob);
    sieve_add_glob(&group->by_class, position, added->class_glob);
    group->through_subtypes |= added->through_subtypes;
    group->takes_any_class |= takes_any_class;
    group->takes_all |= takes_any_class && !added->parameters && !added->result;
}

/* Most names differ in their first byte. */
static bool has_name(const target_group *group, cpool_bytes name)
{
    char first = group->member_glob[0];

    return name.size > 0 &&
           !(is_plain(first) && is_plain((char)name.data[0]) &&
             as_dotted(first) != as_dotted((char)name.data[0])) &&
           (cpool_bytes_is(name, group->member_glob) || strcmp(group->member_glob, "*") == 0 ||
            glob_matches(group->member_glob, name));
}

const target_group *next_group(group_cursor *cursor)
{
    while (cursor->position < cursor->picked->count) {
        const target_group *group =
            cursor->list->groups.records[cursor->picked->ids[cursor->position++]];

        if (has_name(group, cursor->name))
            return group;
    }
    return NULL;
}

/* What was written may leave out the package. */
static bool is_type(cpool_bytes written, cpool_bytes type, buffer *scratch)
{
    scratch->size = 0;
    buffer_add_char(scratch, '.');
    add_type(scratch, type, SPELL_FULL);
    join_with_dots(scratch);
    if (scratch->size <= written.size)
        return false;
    const char *start = scratch->data + scratch->size - written.size;
    return start[-1] == '.' && memcmp(start, written.data, written.size) == 0;
}

static bool are_parameters(const char *written, cpool_bytes parameters, buffer *scratch)
{
    cpool_bytes type;

    for (const char *comma; (comma = strchr(written, ',')); written = comma + 1) {
        if (!cpool_type_next(&parameters, &type) ||
            !is_type(cpool_bytes_at(written, (size_t)(comma - written)), type, scratch))
            return false;
    }
    return parameters.size == 0;
}

bool target_has_descriptor(const target *wanted, cpool_bytes descriptor, buffer *scratch)
{
    bool is_method = cpool_bytes_starts_with(descriptor, "(");

    if (wanted->parameters &&
        !(is_method &&
          are_parameters(wanted->parameters, cpool_descriptor_parameters(descriptor), scratch)))
        return false;
    return !wanted->result ||
           is_type(cpool_bytes_of(wanted->result),
                   is_method ? cpool_descriptor_result(descriptor) : descriptor, scratch);
}
