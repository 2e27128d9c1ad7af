/*
 * javac leaves a Class entry for the owner of each constant that it inlines in code. A class is
 * named if it has that entry and the old value, be it alone or folded into a longer string, or if
 * nothing else explains the entry.
 */
#include "cli/diff/users.h"

#include "classfile/code/uses.h"
#include "cli/scan/search.h"
#include "support/escape.h"
#include "support/memory.h"
#include "support/spelling.h"
#include <ctype.h>

typedef struct stale_constant {
    cpool_bytes name;
    literal old, new;
    cpool_bytes old_text, new_text;
    struct stale_constant *next;
} stale_constant;

typedef struct constant_owner {
    cpool_bytes name; /* first, as the key of a name_map */
    const cpool_classfile *file;
    stale_constant *first, *last;
} constant_owner;

typedef struct users_job {
    const stale_constants *stale;
    bool json;
} users_job;

static cpool_bytes text_of(const literal *value, cpool_arena *arena)
{
    buffer text = {0};

    if (value->tag == CPOOL_TAG_STRING)
        return value->text;
    add_literal_text(&text, value);
    cpool_bytes kept = cpool_bytes_at(
        must_exist(cpool_arena_copy(arena, buffer_string(&text), text.size)), text.size);
    buffer_free(&text);
    return kept;
}

void note_stale_constant(stale_constants *stale, const cpool_classfile *old_file,
                         const cpool_member *field, literal new)
{
    cpool_arena *arena = &stale->arena;
    cpool_bytes class_name = cpool_classfile_name(old_file);
    constant_owner *owner = cpool_map_find(&stale->by_owner, class_name);
    literal old = literal_of_field(old_file, field);

    if (field->access_flags & CPOOL_ACC_PRIVATE)
        return;
    stale_constant *added = must_exist(cpool_arena_allocate(arena, sizeof *added));
    *added = (stale_constant){cpool_member_name(old_file, field), old, new, text_of(&old, arena),
                              .new_text = text_of(&new, arena)};
    if (owner) {
        owner->last = owner->last->next = added;
        return;
    }
    owner = must_exist(cpool_arena_allocate(arena, sizeof *owner));
    *owner = (constant_owner){class_name, old_file, added, added};
    if (!cpool_map_add(&stale->by_owner, owner, arena))
        out_of_memory();
}

/* Digits do not count as part of a longer number. */
static size_t count_occurrences(cpool_bytes text, cpool_bytes part)
{
    size_t count = 0;

    for (size_t at = 0, end = part.size; part.size > 0 && end <= text.size; at++, end++)
        count += text.data[at] == part.data[0] &&
                 memcmp(text.data + at, part.data, part.size) == 0 &&
                 !(at > 0 && isdigit(text.data[at - 1]) && isdigit(text.data[at])) &&
                 !(end < text.size && isdigit(text.data[end - 1]) && isdigit(text.data[end]));
    return count;
}

/* "1.0" inside the new value "1.0.1" is no trace of the old one. */
static bool text_holds(cpool_bytes text, const stale_constant *wanted)
{
    size_t found = count_occurrences(text, wanted->old_text);

    return found > 0 && found > count_occurrences(text, wanted->new_text) *
                                    count_occurrences(wanted->new_text, wanted->old_text);
}

/* An int is widened where a long or a double is wanted, and so on. */
static bool is_old_value(literal value, const stale_constant *wanted)
{
    const literal *old = &wanted->old;
    bool is_whole = old->tag == CPOOL_TAG_INTEGER || old->tag == CPOOL_TAG_LONG;

    if (value.tag == CPOOL_TAG_STRING)
        return literals_equal(&value, old) || text_holds(value.text, wanted);
    if (value.tag == CPOOL_TAG_NONE || old->tag == CPOOL_TAG_STRING)
        return false;
    if (is_whole && (value.tag == CPOOL_TAG_INTEGER || value.tag == CPOOL_TAG_LONG))
        return value.integer == old->integer;
    if (is_whole)
        return value.real == (double)old->integer;
    if (value.tag == CPOOL_TAG_DOUBLE)
        value.tag = old->tag;
    return literals_equal(&value, old);
}

static bool is_old_integer(int64_t number, const stale_constant *wanted)
{
    return wanted->old.tag == CPOOL_TAG_INTEGER && wanted->old.integer == number;
}

static bool instruction_holds(const cpool_classfile *file, cpool_bytes code,
                              const cpool_instruction *at, const stale_constant *wanted)
{
    for (size_t i = 0; i < at->case_count; i++) {
        cpool_switch_case label = cpool_instruction_case(code, at, i);

        if (label.target != at->target && is_old_integer(label.key, wanted))
            return true;
    }
    if (at->opcode == CPOOL_OP_IINC)
        return is_old_integer(at->value, wanted) || is_old_integer(-(int64_t)at->value, wanted);
    /* A comparison with zero has no operand for it. */
    if (opcode_is_in(at->opcode, CPOOL_OP_IFEQ, CPOOL_OP_IFLE))
        return is_old_integer(0, wanted);
    return at->opcode < CPOOL_OP_LDC && is_old_value(literal_pushed_by(file, at), wanted);
}

static bool class_holds(const cpool_classfile *file, const stale_constant *wanted)
{
    cpool_instruction at;
    cpool_code code;

    for (unsigned index = 1; index < file->constant_count; index++)
        if (is_old_value(literal_in_pool(file, index), wanted))
            return true;
    for (size_t i = 0; wanted->old.tag != CPOOL_TAG_STRING && i < file->method_count; i++) {
        if (!cpool_member_code(file, &file->methods[i], &code))
            continue;
        for (size_t pc = 0; cpool_instruction_decode(code.bytecode, pc, &at); pc += at.size)
            if (instruction_holds(file, code.bytecode, &at, wanted))
                return true;
    }
    return false;
}

static bool class_holds_value(const cpool_classfile *file, literal value, cpool_arena *arena)
{
    return value.tag != CPOOL_TAG_NONE &&
           class_holds(file, &(stale_constant){.old = value, .old_text = text_of(&value, arena)});
}

static bool is_used_by_code(const cpool_classfile *file, unsigned index)
{
    cpool_code code;

    for (size_t i = 0; i < file->method_count; i++) {
        if (!cpool_member_code(file, &file->methods[i], &code))
            continue;
        for (code_use use = {0}; cpool_next_use(&code, &use);)
            if (use.index == index)
                return true;
    }
    return false;
}

/* Frames and InnerClasses have Class entries too, for types in descriptors and for outer classes.
 */
static bool has_other_use(const cpool_classfile *file, unsigned index)
{
    cpool_bytes name = cpool_constant_class_name(file, index);
    cpool_member_ref ref;

    for (unsigned i = 1; i < file->constant_count; i++) {
        cpool_bytes text = cpool_constant_utf8(file, i);

        if ((cpool_constant_member_ref(file, i, &ref) && ref.class_index == index) ||
            (text.size > name.size && count_occurrences(text, name) > 0))
            return true;
    }
    for (size_t i = 0; i < file->interfaces.count; i++)
        if (cpool_index_at(file->interfaces, i) == index)
            return true;
    return index == file->super_class || is_used_by_code(file, index);
}

/* `MAX * 2` and `if (DEBUG)` leave the owner's entry, and none of its values. */
static bool has_folded_value(const cpool_classfile *file, unsigned index,
                             const constant_owner *owner, cpool_arena *arena)
{
    if (has_other_use(file, index))
        return false;
    for (size_t i = 0; i < owner->file->field_count; i++)
        if (class_holds_value(file, literal_of_field(owner->file, &owner->file->fields[i]), arena))
            return false;
    for (const stale_constant *constant = owner->first; constant; constant = constant->next)
        if (class_holds_value(file, constant->new, arena))
            return false;
    return true;
}

static void print_as_json(scanned_class *subject, cpool_bytes user, cpool_bytes owner,
                          const stale_constant *constant, bool is_folded)
{
    json line = json_begin_line(subject->out, "inlined");

    json_text(&line, "class", from_mutf8(user));
    json_begin_text(&line, "field");
    json_add_text(&line, from_mutf8(owner));
    json_add_text(&line, from_c_string("."));
    json_add_text(&line, from_mutf8(constant->name));
    json_end_text(&line);
    json_literal(&line, "old", &constant->old);
    json_literal(&line, "new", &constant->new);
    if (is_folded)
        json_bool(&line, "folded", true);
    json_string(&line, "source", subject->location);
    json_end_line(&line);
}

static void print_as_text(scanned_class *subject, cpool_bytes user, cpool_bytes owner,
                          const stale_constant *constant, bool is_folded)
{
    buffer *out = subject->out;

    buffer_add_string(out, "recompile ");
    add_class_name(out, user);
    buffer_add_string(out, is_folded ? ": it may have folded " : ": it inlined ");
    add_class_name(out, owner);
    buffer_add_char(out, '.');
    add_escaped(out, from_mutf8(constant->name));
    buffer_add_string(out, " = ");
    add_literal(out, &constant->old);
    buffer_add_string(out, constant->new.tag ? ", now " : ", which is gone");
    add_literal(out, &constant->new);
    buffer_add_string(out, "  ");
    add_escaped(out, from_c_string(subject->location));
    buffer_add_char(out, '\n');
}

/* Versions of the owner for several releases may change a constant in the same way. */
static bool is_new_finding(name_map *named, const constant_owner *owner,
                           const stale_constant *constant, cpool_arena *arena)
{
    uint64_t key = cpool_hash_name(constant->name, cpool_hash_name(owner->name, 0));
    size_t before = named->count;

    if (!cpool_map_add_name(named, cpool_bytes_at(&key, sizeof key), arena))
        out_of_memory();
    return named->count > before;
}

static void visit_user(void *context, scanned_class *subject)
{
    const users_job *job = context;
    name_map named = {0};
    cpool_classfile file;

    if (parse_subject(subject, &file) != PARSED_ALL)
        return;
    cpool_bytes user = cpool_classfile_name(&file);
    for (unsigned index = 1; index < file.constant_count; index++) {
        cpool_bytes name = cpool_constant_class_name(&file, index);
        const constant_owner *owner =
            name.data ? cpool_map_find(&job->stale->by_owner, name) : NULL;

        if (!owner || cpool_bytes_equal(name, user))
            continue;
        bool is_folded = has_folded_value(&file, index, owner, subject->arena);
        for (const stale_constant *constant = owner->first; constant; constant = constant->next) {
            if (!(is_folded ? constant->old.tag != CPOOL_TAG_STRING
                            : class_holds(&file, constant)) ||
                !is_new_finding(&named, owner, constant, subject->arena))
                continue;
            (job->json ? print_as_json : print_as_text)(subject, user, name, constant, is_folded);
            scan_flush(subject);
        }
    }
}

scan_totals report_users(const stale_constants *stale, word_list inputs, bool as_json,
                         unsigned threads)
{
    users_job job = {stale, as_json};
    scan_totals totals = scan_inputs(inputs, &(scan_job){visit_user, &job, .threads = threads});

    scan_require_classes(&totals);
    return totals;
}
