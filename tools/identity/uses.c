/* Two indexes, each made on demand: a scope's constants by member, and a class's code by constant.
 */
#include "identity/uses.h"

#include "classfile/code/instruction.h"
#include "identity/access.h"
#include "support/memory.h"

#include <cpool/descriptor.h>

enum {
    MOST_RELATIVES = 64 /* the subclasses, or the superclasses, that are looked at */
};

typedef struct member_use {
    program_member *method; /* NULL for a method handle */
    cpool_bytes code;
    unsigned pc;
    const struct member_use *next;
} member_use;

typedef struct reference {
    program_class *referrer;
    unsigned constant;
    struct reference *next;
} reference;

/* A scope has one for each name and descriptor, and one for each member that some of those mean. */
typedef struct reference_list {
    reference *first;
    bool is_sorted; /* only those of uncertain meaning are left here */
} reference_list;

static reference_list *list_in(program *classes, class_scope *scope, uint64_t hash,
                               const program_member *member)
{
    const uint64_t key[] = {hash, (uintptr_t)member};

    return record_for(&scope->references, cpool_bytes_at(key, sizeof key), sizeof(reference_list),
                      &classes->arena);
}

static void add_reference(reference_list *list, reference *added)
{
    added->next = list->first;
    list->first = added;
}

/* A constructor is not inherited, so its class tells it from the many others. */
static uint64_t reference_hash(cpool_bytes owner, cpool_bytes name, cpool_bytes descriptor)
{
    return signature_hash(cpool_bytes_is(name, "<init>") ? owner : name, descriptor);
}

static void index_constants(program *classes, class_scope *scope, program_class *referrer)
{
    const cpool_classfile *file = referrer->file;
    cpool_bytes package = cpool_class_name_package(referrer->name);
    cpool_member_ref ref;

    for (unsigned index = 1; index < file->constant_count; index++) {
        if (file->tags[index] == CPOOL_TAG_CLASS && scope == &referrer->package->scope) {
            cpool_bytes name = cpool_class_name_element(cpool_constant_class_name(file, index));

            scope->is_partial |= name.data &&
                                 cpool_bytes_equal(cpool_class_name_package(name), package) &&
                                 !program_has(classes, name);
        } else if (cpool_constant_member_ref(file, index, &ref) &&
                   program_has(classes, ref.class_name)) {
            uint64_t hash = reference_hash(ref.class_name, ref.name, ref.descriptor);
            reference *added = must_exist(cpool_arena_allocate(&classes->arena, sizeof *added));

            *added = (reference){referrer, .constant = index};
            add_reference(list_in(classes, scope, hash, NULL), added);
        }
    }
}

static class_scope *indexed(program *classes, class_scope *scope)
{
    for (const class_list *each = scope->is_indexed ? NULL : scope->classes; each;
         each = each->next)
        index_constants(classes, scope, class_open(classes, each->item));
    scope->is_indexed = true;
    return scope;
}

static void add_use(program *classes, program_class *user, unsigned constant, member_use use)
{
    if (constant >= user->file->constant_count)
        return;
    member_use *added = must_exist(cpool_arena_allocate(&classes->arena, sizeof *added));

    *added = use;
    added->next = user->uses[constant];
    user->uses[constant] = added;
}

static const member_use *uses_of(program *classes, program_class *user, unsigned constant)
{
    const cpool_classfile *file = user->file;
    cpool_instruction at;
    cpool_code code;

    if (user->uses)
        return user->uses[constant];
    user->uses = (const member_use **)must_exist(
        cpool_arena_array(&classes->arena, file->constant_count, sizeof(void *)));
    for (size_t i = 0; i < file->method_count; i++) {
        cpool_member_code(file, &file->methods[i], &code);
        for (size_t pc = 0; cpool_instruction_next_with_constant(code.bytecode, &pc, &at);) {
            if (opcode_is_in(at.opcode, CPOOL_OP_GETSTATIC, CPOOL_OP_INVOKEINTERFACE))
                add_use(classes, user, at.constant,
                        (member_use){&user->methods[i], code.bytecode, .pc = at.pc});
        }
    }
    for (unsigned index = 1; index < file->constant_count; index++) {
        if (file->tags[index] == CPOOL_TAG_METHOD_HANDLE)
            add_use(classes, user, cpool_constant_operands(file, index).second, (member_use){0});
    }
    return user->uses[constant];
}

/* Moves each reference to the member that it means. A call through an interface may run any. */
static const reference_list *sorted_list(program *classes, class_scope *scope, uint64_t hash)
{
    reference_list *uncertain = list_in(classes, indexed(classes, scope), hash, NULL);
    reference *rest = uncertain->first;

    if (uncertain->is_sorted)
        return uncertain;
    *uncertain = (reference_list){.is_sorted = true};
    while (rest) {
        reference *ref = rest;
        const program_member *found = program_resolve(classes, ref->referrer, ref->constant);

        if (found && is_virtual(found) && (found->owner->file->access_flags & CPOOL_ACC_INTERFACE))
            found = NULL;
        rest = ref->next;
        add_reference(list_in(classes, scope, hash, found), ref);
    }
    return uncertain;
}

typedef struct use_search {
    bool wants_stores;
    use_visitor *visit;
    void *context;
    bool is_used, has_handle;
} use_search;

static void search_list(program *classes, const reference_list *list, const program_member *member,
                        use_search *search)
{
    for (const reference *ref = list->first; ref; ref = ref->next) {
        for (const member_use *use = uses_of(classes, ref->referrer, ref->constant); use;
             use = use->next) {
            cpool_instruction at = cpool_instruction_at(use->code, use->pc);
            bool stores = at.opcode == CPOOL_OP_PUTFIELD || at.opcode == CPOOL_OP_PUTSTATIC;

            if (!use->method) {
                /* A record has handles that get its fields, and none can set a final one. */
                search->has_handle |= !search->wants_stores || !has_flag(member, CPOOL_ACC_FINAL);
            } else if (stores == search->wants_stores) {
                search->is_used = true;
                search->visit(search->context, use->method, &at);
            }
        }
    }
}

/* A method also runs for calls of those that it overrides. False if one of them may be unseen. */
static bool search_scope(program *classes, class_scope *scope, const program_member *member,
                         use_search *search)
{
    cpool_member_ref ref = {CPOOL_TAG_METHODREF, .name = name_of(member),
                            .descriptor = descriptor_of(member)};
    uint64_t hash = reference_hash(member->owner->name, ref.name, ref.descriptor);
    program_class *above = member->owner;

    search_list(classes, sorted_list(classes, scope, hash), member, search);
    search_list(classes, list_in(classes, scope, hash, member), member, search);
    for (unsigned levels = 0; is_virtual(member) && program_has(classes, above->super_name);
         levels++) {
        above = program_find(classes, above, above->super_name);
        if (!above || levels == MOST_RELATIVES)
            return false;
        const program_member *overridden = program_lookup(classes, above, &ref);

        if (overridden && overridden->owner == above)
            search_list(classes, list_in(classes, scope, hash, overridden), member, search);
    }
    return true;
}

static const char *visit_uses(program *classes, program_member *member, use_search *search)
{
    class_scope *scope = scope_of(classes, member, search->wants_stores);
    const char *doubt = scope               ? hidden_use_of(classes, member)
                        : member->is_method ? "other classes may call"
                                            : "other classes may set";

    if (!doubt && indexed(classes, scope)->is_partial)
        doubt = "absent classes of its package may use";
    if (doubt) {
        if (search->wants_stores)
            search_scope(classes, &member->owner->alone, member, search);
        return doubt;
    }
    if (!search_scope(classes, scope, member, search))
        return "may be called through a superclass";
    if (search->has_handle)
        return member->is_method ? "is called as a lambda or a method reference"
                                 : "a method handle may reach";
    return member->is_method && !search->is_used ? "nothing here calls" : NULL;
}

const char *visit_writers(program *classes, program_member *field, use_visitor *visit,
                          void *context)
{
    use_search search = {.wants_stores = true, .visit = visit, .context = context};
    const char *doubt = visit_uses(classes, field, &search);

    if (doubt || search.is_used || cpool_member_constant_value(field->owner->file, field->info))
        return doubt;
    return "nothing here sets";
}

const char *visit_users(program *classes, program_member *member, use_visitor *visit, void *context)
{
    return visit_uses(classes, member, &(use_search){.visit = visit, .context = context});
}

typedef struct target_search {
    cpool_member_ref ref;
    program_member *targets[MOST_RELATIVES];
    size_t count;
} target_search;

/* Gathers what `receiver` and its subclasses select. False if that is not known of them all. */
static bool gather_targets(program *classes, program_class *receiver, target_search *search)
{
    program_member *selected = program_lookup(classes, receiver, &search->ref);

    if (!selected || search->count == MOST_RELATIVES ||
        may_be_overridden(classes, receiver, selected) ||
        indexed(classes, &receiver->package->scope)->is_partial)
        return false;
    search->targets[search->count++] = selected;
    for (const class_list *sub = program_subclasses(classes, receiver->name); sub;
         sub = sub->next) {
        const program_class *super = program_find(classes, sub->item, receiver->name);

        if ((!super || super == receiver) && !gather_targets(classes, sub->item, search))
            return false;
    }
    return true;
}

const char *visit_targets(program *classes, program_member *caller, const cpool_instruction *call,
                          void (*visit)(void *context, program_member *target), void *context)
{
    target_search search = {.count = 0};

    if (!cpool_constant_member_ref(caller->owner->file, call->constant, &search.ref))
        return "is linked at run time";
    program_class *named = program_find(classes, caller->owner, search.ref.class_name);
    program_member *resolved = program_lookup(classes, named, &search.ref);

    if (!resolved)
        return !named && program_has(classes, search.ref.class_name) ? "is in the inputs twice"
                                                                     : "is not in the inputs";
    if (!is_virtual(resolved) || call->opcode == CPOOL_OP_INVOKESPECIAL ||
        has_flag(resolved, CPOOL_ACC_FINAL) || (named->file->access_flags & CPOOL_ACC_FINAL))
        search.targets[search.count++] = resolved;
    else if (named->file->access_flags & CPOOL_ACC_INTERFACE)
        return "any class or lambda may implement";
    else if (!gather_targets(classes, named, &search))
        return "a subclass may override";

    bool has_code = false;
    for (size_t i = 0; i < search.count; i++) {
        if (has_flag(search.targets[i], CPOOL_ACC_NATIVE))
            return "is native";
        if (!has_flag(search.targets[i], CPOOL_ACC_ABSTRACT)) {
            has_code = true;
            visit(context, search.targets[i]);
        }
    }
    return has_code ? NULL : "nothing here implements";
}
