/* The proofs behind `interned` and `wrong`. What neither covers is `unproven`. */
#include "identity/verdict.h"

#include "classfile/code/recipe.h"
#include "identity/fate.h"
#include "identity/shortcut.h"
#include "support/memory.h"

#include <cpool/descriptor.h>

enum {
    VALUE_TYPES = TYPE_STRING | TYPE_BOX,
    MOST_PIECES = 16 /* of a concatenation, that are searched for one with text */
};

static bool is_site(unsigned opcode)
{
    return opcode == CPOOL_OP_IF_ACMPEQ || opcode == CPOOL_OP_IF_ACMPNE ||
           opcode == CPOOL_OP_MONITORENTER;
}

/* Most methods have not even a byte that looks like a site. */
static bool may_have_site(cpool_bytes code)
{
    return code.size > 0 && (memchr(code.data, CPOOL_OP_IF_ACMPNE, code.size) ||
                             memchr(code.data, CPOOL_OP_IF_ACMPEQ, code.size) ||
                             memchr(code.data, CPOOL_OP_MONITORENTER, code.size));
}

static bool may_be_value(const value_facts *side)
{
    return side->types == 0 || (side->types & (VALUE_TYPES | TYPE_ANY));
}

static bool may_matter(value_solver *solver, program_member *method, const cpool_instruction *at)
{
    for (unsigned depth = 0; depth < cpool_opcode_describe(at->opcode)->pops; depth++) {
        if (!may_be_value(facts_of(solver, method, at->pc, depth)) ||
            only_source(method->body, at->pc, depth).opcode == CPOOL_OP_ACONST_NULL)
            return false;
    }
    return true;
}

const cpool_member *find_sites(program_class *kept, const cpool_classfile *file,
                               cpool_arena *scratch)
{
    program_class alone = {.name = kept->name};
    value_solver solver = {.arena = scratch};
    const cpool_member *damaged = NULL;
    size_t capacity = 0;
    cpool_instruction at;
    cpool_code code;

    for (uint16_t i = 0; i < file->method_count; i++) {
        size_t pc = 0;

        if (!cpool_member_code(file, &file->methods[i], &code) || !may_have_site(code.bytecode))
            continue;
        for (; cpool_instruction_decode(code.bytecode, pc, &at); pc += at.size) {
            if (!is_site(at.opcode))
                continue;
            if (!alone.file)
                class_attach(&alone, file, scratch);
            if (may_matter(&solver, &alone.methods[i], &at))
                ARRAY_PUSH(kept->sites, kept->site_count, capacity, (code_site){i, (uint16_t)pc});
        }
        if (pc < code.bytecode.size)
            damaged = &file->methods[i];
    }
    return damaged;
}

static bool has_only(const value_facts *side, unsigned kinds)
{
    return (side->kinds & ~kinds) == 0;
}

/* Whether one side is a string or a box for certain, and the other may be. */
static bool pins_type(const value_facts *side, const value_facts *other)
{
    return side->types != 0 && !(side->types & ~(unsigned)VALUE_TYPES) &&
           (other->types == 0 || (other->types & TYPE_ANY));
}

static bool is_about_values(const value_facts *left, const value_facts *right)
{
    return (left->types & right->types & VALUE_TYPES) || pins_type(left, right) ||
           pins_type(right, left);
}

/* Whether an operand of this type adds text to a concatenation. Null adds "null". */
static bool adds_text(value_solver *solver, program_member *method, unsigned pc, unsigned depth,
                      cpool_bytes type)
{
    if (type.size == 1)
        return true;
    const value_facts *operand = facts_of(solver, method, pc, depth);

    return has_only(operand, KIND_LITERAL | KIND_NULL) && !(operand->texts & TEXT_EMPTY);
}

static bool recipe_has_text(value_solver *solver, program_member *method,
                            const cpool_instruction *call)
{
    unsigned depth = cpool_stack_effect(method->owner->file, call).pops;
    recipe_piece piece;
    recipe rest;

    if (depth > CPOOL_MAX_PARAMETER_SLOTS ||
        !cpool_recipe_open(&rest, method->owner->file, call->constant))
        return false;
    for (unsigned i = 0; i < MOST_PIECES && cpool_recipe_next(&rest, &piece); i++) {
        if (piece.kind != PIECE_OPERAND && piece.text.size > 0)
            return true;
        if (piece.kind == PIECE_OPERAND && piece.text.size > 0) {
            depth -= cpool_type_slots(piece.text);
            if (adds_text(solver, method, call->pc, depth, piece.text))
                return true;
        }
    }
    return false;
}

/* In `builder.append(a).append(b).toString()`. */
static bool builder_has_text(value_solver *solver, program_member *method,
                             const cpool_instruction *call)
{
    cpool_instruction at = only_source(method->body, call->pc, 0);

    for (unsigned i = 0; i < MOST_PIECES && is_builder_call(method->body, &at, "append"); i++) {
        cpool_bytes descriptor = member_at(method->body, &at).descriptor;
        cpool_bytes type = cpool_descriptor_parameters(descriptor);

        if (adds_text(solver, method, at.pc, 0, type))
            return true;
        at = only_source(method->body, at.pc, cpool_descriptor_parameter_slots(descriptor));
    }
    return false;
}

/* The texts for which a fresh origin may give the literal after all. */
static unsigned shared_texts(value_solver *solver, const origin *fresh)
{
    cpool_instruction at = body_at(fresh->member->body, fresh->source);

    if (at.opcode == CPOOL_OP_INVOKEDYNAMIC)
        return recipe_has_text(solver, fresh->member, &at) ? 0 : fresh->texts;
    if (is_builder_call(fresh->member->body, &at, "toString"))
        return builder_has_text(solver, fresh->member, &at) ? 0 : fresh->texts;
    return fresh->texts;
}

/* The StringTable never adopts `new String("text")`, since it has that text already. */
static bool copies_literal(value_solver *solver, const origin *fresh)
{
    body *code = fresh->member->body;
    link_list users = users_of(code, fresh->source);

    for (size_t i = 0; i < users.count && i < MOST_PIECES; i++) {
        cpool_instruction at = body_at(code, users.links[i].pc);
        cpool_member_ref called = member_at(code, &at);

        if (users.links[i].depth == 1 && cpool_bytes_is(called.name, "<init>") &&
            cpool_bytes_is(called.class_name, "java/lang/String") &&
            cpool_bytes_is(called.descriptor, "(Ljava/lang/String;)V"))
            return body_at(code, fresh->source).opcode == CPOOL_OP_NEW &&
                   has_only(facts_of(solver, fresh->member, at.pc, 0), KIND_LITERAL | KIND_NULL);
    }
    return false;
}

static bool may_be_among(value_solver *solver, const origin *fresh, const value_facts *other,
                         unsigned until)
{
    unsigned texts = other->texts, dangers = other->kinds & KIND_OPEN ? FATE_LEAKS : 0;

    for (unsigned i = 0; i < other->count; i++) {
        if (other->origins[i] == fresh)
            return true;
        if (other->origins[i]->kind == KIND_FRESH)
            texts |= shared_texts(solver, other->origins[i]);
    }
    if (texts & shared_texts(solver, fresh))
        return true;
    if ((other->kinds & (KIND_LITERAL | KIND_INTERN)) && !copies_literal(solver, fresh))
        dangers |= FATE_INTERNED;
    return dangers != 0 && (fate_of(solver->classes, fresh, until) & dangers);
}

/* Whether `side` is always a new object, which `other` never is. */
static bool is_always_apart(value_solver *solver, const identity_finding *at,
                            const value_facts *side, const value_facts *other)
{
    /* An object that this very call has made cannot have met the code that is still to come. */
    bool is_young = !side->has_travelled && !is_in_loop(at->method->body, at->pc);

    if (!(side->kinds & KIND_FRESH) || !has_only(side, KIND_FRESH | KIND_NULL) ||
        ((side->lost_kinds | other->lost_kinds) & KIND_FRESH) ||
        ((side->kinds & KIND_NULL) && (other->kinds & (KIND_NULL | KIND_OPEN))))
        return false;
    for (unsigned i = 0; i < side->count; i++) {
        if (side->origins[i]->kind == KIND_FRESH &&
            may_be_among(solver, side->origins[i], other, is_young ? at->pc : UINT16_MAX))
            return false;
    }
    return true;
}

static bool judge_comparison(value_solver *solver, const cpool_instruction *at,
                             identity_finding *found)
{
    const value_facts *left = found->left, *right = found->right;
    const unsigned harmless = CANONICAL_KINDS | KIND_NULL | KIND_OTHER;

    if (!is_about_values(left, right))
        return false;
    if (has_only(left, harmless) && has_only(right, harmless))
        found->verdict = IDENTITY_INTERNED;
    else if (left->kinds == KIND_NULL || right->kinds == KIND_NULL)
        return false;
    else if (is_shortcut(found->method->body, at))
        found->verdict = IDENTITY_SHORTCUT;
    else if (is_always_apart(solver, found, left, right) ||
             is_always_apart(solver, found, right, left))
        found->verdict = IDENTITY_WRONG;
    else
        found->verdict = IDENTITY_UNPROVEN;
    return true;
}

bool judge_site(value_solver *solver, program_class *owner, code_site site, identity_finding *found)
{
    program_member *method = &class_open(solver->classes, owner)->methods[site.method];
    cpool_instruction at = body_at(body_of(method, solver->arena), site.pc);
    const value_facts *top = facts_of(solver, method, site.pc, 0);

    if (at.opcode == CPOOL_OP_MONITORENTER) {
        *found = (identity_finding){IDENTITY_SHARED_LOCK, method, site.pc, .left = top};
        return (top->kinds & (CANONICAL_KINDS | KIND_BOXED)) != 0;
    }
    *found = (identity_finding){.method = method,
                                .pc = site.pc,
                                .left = facts_of(solver, method, site.pc, 1),
                                .right = top};
    return judge_comparison(solver, &at, found);
}
