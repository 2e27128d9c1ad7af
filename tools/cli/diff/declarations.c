/* Compares what two versions of a class declare: themselves, their members and their constants. */
#include "cli/diff/compare.h"
#include "cli/diff/literal.h"
#include "support/memory.h"

enum {
    ACCESS = CPOOL_ACC_PUBLIC | CPOOL_ACC_PROTECTED | CPOOL_ACC_PRIVATE | CPOOL_ACC_STATIC |
             CPOOL_ACC_FINAL
};

typedef struct member_versions {
    keyed key;
    const cpool_member *members[SIDES];
} member_versions;

void add_change(comparer *work, class_pair *pair, change found)
{
    change *added = must_exist(cpool_arena_allocate(&work->results, sizeof *added));

    *added = found;
    if (pair->last_change)
        pair->last_change->next = added;
    else
        pair->changes = added;
    pair->last_change = added;
}

static bool is_anonymous(const stored_class *subject)
{
    cpool_inner_class inner;

    return subject->is_numbered && cpool_classfile_inner_class(&subject->file, &inner) &&
           !inner.simple_name.data;
}

unsigned modifiers_of_class(const stored_class *subject)
{
    const unsigned kinds = CPOOL_ACC_INTERFACE | CPOOL_ACC_ANNOTATION | CPOOL_ACC_ENUM;
    unsigned flags = subject->file.access_flags;
    cpool_inner_class inner;

    if (is_anonymous(subject))
        return 0;
    if (cpool_classfile_inner_class(&subject->file, &inner))
        flags = inner.access_flags;
    if (subject->is_numbered)
        flags &= ~(unsigned)CPOOL_ACC_STATIC;
    if (flags & kinds)
        flags &= ~(unsigned)(CPOOL_ACC_ABSTRACT | CPOOL_ACC_FINAL | CPOOL_ACC_STATIC);
    return flags & (ACCESS | CPOOL_ACC_ABSTRACT | kinds);
}

unsigned modifiers_of_member(const cpool_member *member, bool is_method)
{
    const unsigned of_methods = CPOOL_ACC_ABSTRACT | CPOOL_ACC_SYNCHRONIZED | CPOOL_ACC_NATIVE;
    const unsigned of_fields = CPOOL_ACC_VOLATILE | CPOOL_ACC_TRANSIENT;

    return member->access_flags & (ACCESS | (is_method ? of_methods : of_fields));
}

uint64_t hash_supertypes(const cpool_classfile *file, cpool_arena *arena)
{
    uint64_t sum = cpool_hash_name(without_numbers(cpool_classfile_super_name(file), arena), 1);

    for (size_t i = 0; i < file->interfaces.count; i++) {
        cpool_bytes name = cpool_constant_class_name(file, cpool_index_at(file->interfaces, i));

        sum += cpool_hash_name(without_numbers(name, arena), 0);
    }
    return sum;
}

/* The constructor of an anonymous class takes what the compiler chooses to capture. */
static bool is_declared(const stored_class *owner, const cpool_member *member, bool is_method)
{
    return !owner->is_scaffold && !is_compilers_member(&owner->file, member, is_method) &&
           !(owner->is_numbered &&
             cpool_bytes_is(cpool_member_name(&owner->file, member), "<init>") &&
             is_anonymous(owner));
}

static void compare_constant(comparer *work, class_pair *pair, const cpool_member *fields[SIDES])
{
    literal values[SIDES] = {{0}};

    for (side which = OLD; which < SIDES; which++)
        if (fields[which])
            values[which] = literal_of_field(&pair->copies[which]->stored->file, fields[which]);
    if (literals_equal(&values[OLD], &values[NEW]))
        return;
    change_kind kind = !values[OLD].tag ? ADDED : !values[NEW].tag ? REMOVED : CHANGED;
    site place = {fields[kind == REMOVED ? OLD : NEW], false, CPOOL_NO_LINE};
    add_change(work, pair, (change){WHAT_CONSTANT, kind, place, .old_member = fields[OLD]});
}

static void compare_member(comparer *work, class_pair *pair, const cpool_member *members[SIDES],
                           bool is_method)
{
    const cpool_member *old = members[OLD], *new = members[NEW];
    change_kind kind = !old ? ADDED : !new ? REMOVED : CHANGED;
    site place = {new ? new : old, is_method, CPOOL_NO_LINE};

    if (pair->copies[OLD] && pair->copies[NEW] &&
        (kind != CHANGED ||
         modifiers_of_member(old, is_method) != modifiers_of_member(new, is_method)))
        add_change(work, pair, (change){WHAT_MEMBER, kind, place, .old_member = old});
    if (!is_method)
        compare_constant(work, pair, members);
}

static size_t count_members(const class_copy *copy, bool is_method)
{
    if (!copy)
        return 0;
    return is_method ? copy->stored->file.method_count : copy->stored->file.field_count;
}

static const cpool_member *member_at(const class_copy *copy, size_t position, bool is_method)
{
    return &(is_method ? copy->stored->file.methods : copy->stored->file.fields)[position];
}

/* Compares members for as long as both versions list the same ones, and returns their number. */
static size_t compare_in_step(comparer *work, class_pair *pair, bool is_method)
{
    const class_copy *old = pair->copies[OLD], *new = pair->copies[NEW];
    size_t done = 0;

    for (; done < count_members(old, is_method) && done < count_members(new, is_method); done++) {
        const cpool_classfile *before = &old->stored->file, *after = &new->stored->file;
        const cpool_member *both[] = {member_at(old, done, is_method),
                                      member_at(new, done, is_method)};

        if (both[OLD]->access_flags != both[NEW]->access_flags ||
            !cpool_bytes_equal(cpool_member_name(before, both[OLD]),
                               cpool_member_name(after, both[NEW])) ||
            !cpool_bytes_equal(cpool_member_descriptor(before, both[OLD]),
                               cpool_member_descriptor(after, both[NEW])))
            break;
        if (!is_method && is_declared(new->stored, both[NEW], false))
            compare_constant(work, pair, both);
    }
    return done;
}

static void compare_members(comparer *work, class_pair *pair, bool is_method)
{
    size_t start = compare_in_step(work, pair, is_method), count = 0;
    size_t most = count_members(pair->copies[OLD], is_method) +
                  count_members(pair->copies[NEW], is_method) - 2 * start;
    member_versions **order =
        must_exist(cpool_arena_array(&work->scratch, most, sizeof(member_versions *)));
    name_map known = {0};

    for (side which = OLD; which < SIDES; which++) {
        for (size_t i = start; i < count_members(pair->copies[which], is_method); i++) {
            const stored_class *owner = pair->copies[which]->stored;
            const cpool_member *member = member_at(pair->copies[which], i, is_method);

            if (!is_declared(owner, member, is_method))
                continue;
            member_versions *both = keyed_item(&known, hash_member(owner, member, &work->scratch),
                                               sizeof *both, &work->scratch);
            if (!both->members[OLD] && !both->members[NEW])
                order[count++] = both;
            both->members[which] = member;
        }
    }
    for (size_t i = 0; i < count; i++)
        compare_member(work, pair, order[i]->members, is_method);
}

static void compare_headers(comparer *work, class_pair *pair)
{
    const stored_class *old = pair->copies[OLD]->stored, *new = pair->copies[NEW]->stored;

    if (modifiers_of_class(old) != modifiers_of_class(new) ||
        hash_supertypes(&old->file, &work->scratch) != hash_supertypes(&new->file, &work->scratch))
        add_change(work, pair, (change){WHAT_CLASS, .kind = CHANGED});
    if (old->file.major_version != new->file.major_version ||
        old->file.minor_version != new->file.minor_version)
        add_change(work, pair, (change){WHAT_VERSION, .kind = CHANGED});
}

void compare_declarations(comparer *work, class_pair *pair)
{
    const class_copy *old = pair->copies[OLD], *new = pair->copies[NEW];

    if (old && new && !new->stored->is_scaffold)
        compare_headers(work, pair);
    else if (old && !old->stored->is_scaffold)
        add_change(work, pair, (change){WHAT_CLASS, .kind = REMOVED});
    else if (new && !new->stored->is_scaffold)
        add_change(work, pair, (change){WHAT_CLASS, .kind = ADDED});
    compare_members(work, pair, false);
    if (old && new)
        compare_members(work, pair, true);
}
