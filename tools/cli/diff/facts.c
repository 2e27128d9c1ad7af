/* Lists the strings and references of one class. */
#include "cli/diff/facts.h"

#include "classfile/base/text.h"
#include "classfile/code/recipe.h"
#include "classfile/code/uses.h"
#include "support/memory.h"
#include <cpool/descriptor.h>
#include <stdlib.h>

/* Call sites can share arguments, and methods lambdas, so a small class could hold billions. */
enum {
    MAX_STEPS = 1 << 22
};

enum {
    SALT_OF_STRING = 1,
    SALT_OF_REFERENCE
};

typedef struct lambda {
    cpool_bytes name; /* first, as the key of a name_map */
    const cpool_member *body;
    const cpool_member *last_owner;
    struct lambda *next_pending;
    bool is_listed;
} lambda;

/* What is worked out once for each constant. */
typedef struct meaning {
    uint64_t value;
    lambda *lambda;
    bool is_known;
    bool may_be_idiom;
} meaning;

typedef struct fact_search {
    fact_list *list;
    const stored_class *subject;
    const cpool_classfile *file;
    cpool_arena *arena;
    meaning *meanings;
    name_map lambdas;
    lambda *pending;
    const cpool_member *owner;
    fact here; /* the place of the next fact */
    size_t steps;
} fact_search;

cpool_member_ref referent_of_fact(const cpool_classfile *file, unsigned constant)
{
    cpool_member_ref ref;

    if (!cpool_constant_member_ref(file, constant, &ref))
        return (cpool_member_ref){.class_name = cpool_constant_class_name(file, constant)};
    settle_owner(&ref);
    return ref;
}

uint64_t hash_reference(const cpool_member_ref *ref, cpool_arena *arena)
{
    cpool_bytes descriptor = ref->descriptor;
    uint64_t hash = cpool_hash_name(without_numbers(ref->class_name, arena), SALT_OF_REFERENCE);

    /* Later JDKs narrow results, as that of ByteBuffer.flip. */
    if (cpool_bytes_starts_with(ref->class_name, "java/") && ref->tag != CPOOL_TAG_FIELDREF &&
        cpool_bytes_ends_with(descriptor, ";"))
        descriptor = cpool_text_before(descriptor, ')');
    return cpool_hash_name(descriptor, cpool_hash_name(ref->name, hash));
}

uint64_t hash_member(const stored_class *owner, const cpool_member *member, cpool_arena *arena)
{
    cpool_bytes name = cpool_member_name(&owner->file, member);
    cpool_bytes descriptor = cpool_member_descriptor(&owner->file, member);

    if (member->access_flags & CPOOL_ACC_SYNTHETIC)
        name = without_numbers(name, arena);
    return cpool_hash_name(without_numbers(descriptor, arena), cpool_hash_name(name, 0));
}

static const meaning *meaning_of(fact_search *search, unsigned index)
{
    meaning *known = &search->meanings[index];

    if (known->is_known)
        return known;
    known->is_known = true;
    if (search->file->tags[index] == CPOOL_TAG_STRING) {
        known->value = cpool_hash_name(cpool_constant_string(search->file, index), SALT_OF_STRING);
        return known;
    }
    cpool_member_ref ref = referent_of_fact(search->file, index);
    known->value = hash_reference(&ref, search->arena);
    known->may_be_idiom = may_be_idiom(&ref);
    if (search->lambdas.count > 0 &&
        cpool_bytes_equal(ref.class_name, cpool_classfile_name(search->file)))
        known->lambda = cpool_map_find(&search->lambdas, ref.name);
    return known;
}

static fact *add_fact(fact_search *search, uint64_t value)
{
    fact_list *list = search->list;

    if (list->count == list->capacity)
        list->facts = must_grow(list->facts, &list->capacity, list->count + 1, sizeof(fact));
    fact *added = &list->facts[list->count++];
    *added = search->here;
    added->value = value;
    return added;
}

static void add_text(fact_search *search, cpool_bytes text)
{
    add_fact(search, cpool_hash_name(text, SALT_OF_STRING))->text = text;
}

/* `in` is NULL unless an instruction or a handler uses the constant directly. */
static void add_constant(fact_search *search, unsigned index, const method_code *in)
{
    cpool_tag tag = cpool_constant_tag(search->file, index);

    if (tag < CPOOL_TAG_CLASS || tag > CPOOL_TAG_INTERFACE_METHODREF)
        return;
    const meaning *known = meaning_of(search, index);
    lambda *body = known->lambda;
    if (body && body->last_owner != search->owner) {
        body->last_owner = search->owner;
        body->next_pending = search->pending;
        search->pending = body;
    }
    idiom kind = in && (known->may_be_idiom || in->role > ROLE_CONSTRUCTOR)
                     ? idiom_at(in, search->here.pc, index)
                     : IDIOM_NONE;
    if (body || kind == IDIOM_COMPILERS)
        return;
    fact *added = add_fact(search, known->value);
    added->constant = (uint16_t)index;
    added->idiom = (uint8_t)kind;
    if (tag == CPOOL_TAG_STRING)
        added->text = cpool_constant_string(search->file, index);
}

static void add_loadable(fact_search *search, unsigned index, bool is_bootstrap_method)
{
    cpool_method_handle handle;

    if (!cpool_constant_method_handle(search->file, index, &handle))
        add_constant(search, index, NULL);
    else if (!is_bootstrap_method || !is_compilers_bootstrap(&handle.member))
        add_constant(search, handle.member_index, NULL);
}

static void add_call_site(fact_search *search, unsigned index)
{
    bootstrap_walk walk;

    cpool_bootstrap_start(&walk, search->file, index);
    while (search->steps + walk.steps <= MAX_STEPS && cpool_bootstrap_next(&walk, &index)) {
        add_loadable(search, index, walk.position == 1);
        cpool_bootstrap_enter(&walk, index);
    }
    search->steps += walk.steps;
}

/* Casts and arrays run nothing of their class, compilers differ on them, and `new` has <init>. */
static bool only_names_type(cpool_opcode opcode)
{
    return opcode == CPOOL_OP_CHECKCAST || opcode == CPOOL_OP_NEW || opcode == CPOOL_OP_ANEWARRAY ||
           opcode == CPOOL_OP_MULTIANEWARRAY;
}

static bool starts_concatenation(fact_search *search, const code_use *use)
{
    recipe unused;

    if (use->opcode == CPOOL_OP_INVOKEDYNAMIC)
        return cpool_recipe_open(&unused, search->file, use->index);
    if (use->opcode == CPOOL_OP_INVOKESTATIC)
        return is_appending_accessor(search->file, use->index);
    return use->opcode == CPOOL_OP_NEW &&
           is_builder_class(cpool_constant_class_name(search->file, use->index));
}

/* Without `is_absorbed`, it stops at the first concatenation and returns false. */
static bool add_uses(fact_search *search, const method_code *in, const bool *is_absorbed)
{
    for (code_use use = {0}; cpool_next_use(&in->code, &use); search->steps++) {
        bool is_handler = use.opcode == USED_BY_HANDLER;

        search->here.pc = (uint16_t)use.pc;
        if (!is_absorbed && starts_concatenation(search, &use))
            return false;
        if (only_names_type(use.opcode) || (is_absorbed && !is_handler && is_absorbed[use.pc]))
            continue;
        if (use.opcode == USED_BY_BAD_CODE)
            search->list->damage = "a method has an instruction that cannot be decoded";
        else if (is_dynamic(search->file, use.index))
            add_call_site(search, use.index);
        else if (cpool_constant_tag(search->file, use.index) == CPOOL_TAG_METHOD_HANDLE)
            add_loadable(search, use.index, false);
        else
            add_constant(search, use.index, in);
    }
    return true;
}

static void add_code(fact_search *search, const cpool_member *method)
{
    method_code in = {search->file, method,
                      .role = role_of_method(search->file, method, search->subject->is_scaffold)};
    concatenations *joined = &search->list->joined;
    size_t first = search->list->count;

    search->here.member = method;
    if (!cpool_member_code(search->file, method, &in.code)) {
        if (cpool_attribute_find(search->file, method->attributes, "Code").data)
            search->list->damage = "a method has a malformed Code attribute";
        return;
    }
    if (search->steps > MAX_STEPS || add_uses(search, &in, NULL))
        return;
    search->list->count = first;
    search->steps += in.code.bytecode.size / 4;
    find_concatenations(joined, &in, search->arena);
    add_uses(search, &in, joined->is_absorbed);
    for (size_t i = 0; i < joined->count; i++) {
        search->here.pc = (uint16_t)joined->runs[i].pc;
        search->here.is_joined = true;
        add_text(search, joined->runs[i].text);
        search->here.is_joined = false;
    }
}

static void add_method(fact_search *search, const cpool_member *method)
{
    search->owner = method;
    search->here = (fact){.place = hash_member(search->subject, method, search->arena),
                          .is_method = true,
                          .is_in_code = true};
    add_code(search, method);
    while (search->pending) {
        lambda *next = search->pending;

        search->pending = next->next_pending;
        if (!next->is_listed ||
            role_of_method(search->file, method, false) != ROLE_LAMBDA_DESERIALIZER)
            add_code(search, next->body);
        next->is_listed = true;
    }
}

static lambda *lambda_of(const fact_search *search, const cpool_member *method)
{
    lambda *found = cpool_map_find(&search->lambdas, cpool_member_name(search->file, method));

    return found && found->body == method ? found : NULL;
}

static void index_lambdas(fact_search *search)
{
    for (size_t i = 0; i < search->file->method_count; i++) {
        const cpool_member *method = &search->file->methods[i];
        cpool_bytes name = cpool_member_name(search->file, method);

        if (!is_lambda_body(search->file, method) || cpool_map_find(&search->lambdas, name))
            continue;
        lambda *added = must_exist(cpool_arena_allocate(search->arena, sizeof *added));
        *added = (lambda){name, .body = method};
        if (!cpool_map_add(&search->lambdas, added, search->arena))
            out_of_memory();
    }
}

/* The compiler's own methods come last, so that they take only the lambdas that are left. */
static void add_methods(fact_search *search)
{
    const cpool_classfile *file = search->file;
    const cpool_member **later =
        must_exist(cpool_arena_array(search->arena, file->method_count, sizeof(cpool_member *)));
    size_t count = 0;

    index_lambdas(search);
    for (size_t i = 0; i < file->method_count; i++) {
        if (is_compilers_member(file, &file->methods[i], true))
            later[count++] = &file->methods[i];
        else
            add_method(search, &file->methods[i]);
    }
    for (size_t i = 0; i < count; i++)
        if (!lambda_of(search, later[i]))
            add_method(search, later[i]);
    for (size_t i = 0; i < count; i++) {
        const lambda *body = lambda_of(search, later[i]);

        if (body && !body->is_listed)
            add_method(search, later[i]);
    }
}

static void add_annotation_string(void *context, const cpool_annotation_string *string)
{
    fact_search *search = context;
    const cpool_member *member = string->member;

    if (is_compilers_annotation(string->annotation) ||
        (member && string->is_method && (member->access_flags & CPOOL_ACC_BRIDGE)))
        return;
    search->here = (fact){.place = member ? hash_member(search->subject, member, search->arena) : 0,
                          .member = member,
                          .is_method = string->is_method};
    add_text(search, cpool_constant_utf8(search->file, string->index));
}

void find_facts(fact_list *list, const stored_class *subject, cpool_arena *arena)
{
    const cpool_classfile *file = &subject->file;
    fact_search search = {list, subject, file, .arena = arena};
    cpool_error error;

    list->count = list->joined.joined_bytes = 0;
    list->damage = NULL;
    search.meanings = must_exist(cpool_arena_array(arena, file->constant_count, sizeof(meaning)));
    for (size_t i = 0; i < file->field_count; i++) {
        const cpool_member *field = &file->fields[i];
        uint16_t value = cpool_member_constant_value(file, field);

        if (cpool_constant_tag(file, value) != CPOOL_TAG_STRING)
            continue;
        search.here = (fact){.place = hash_member(subject, field, arena), .member = field};
        add_constant(&search, value, NULL);
    }
    add_methods(&search);
    if (!cpool_classfile_annotation_strings(file, add_annotation_string, &search, &error))
        out_of_memory();
    if (search.steps > MAX_STEPS)
        list->damage = "over the limit of 4,194,304 uses of constants";
    if (list->joined.joined_bytes > MAX_JOINED_BYTES)
        list->damage = "over the limit of 64 MiB of concatenated text";
}

void fact_list_release(fact_list *list)
{
    free(list->facts);
    concatenations_release(&list->joined);
}
