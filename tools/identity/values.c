/* A graph of values that grows backwards from each question, and along which facts flow forwards.
 */
#include "identity/values.h"

#include "classfile/base/text.h"
#include "identity/uses.h"
#include "support/memory.h"

#include <cpool/descriptor.h>

/* Beside the sources of body.h, a value may be one of these. */
enum {
    SOURCE_MEMBER = SOURCE_UNKNOWN + (1 << 16), /* what a field holds, or a method returns */
    SOURCE_OPERAND = SOURCE_MEMBER + (1 << 16)  /* plus a pc, and its depth times 65,536 */
};

enum {
    MOST_DIMENSIONS = 7
};

typedef struct value_list {
    struct value *item;
    const struct value_list *next;
} value_list;

typedef struct value {
    value_solver *solver;
    program_member *member;
    unsigned source;
    unsigned declared; /* its types, if the class file settles them */
    bool is_element;   /* of the arrays that flow into it */
    bool is_changed;
    value_facts facts;
    const value_list *takers;
    struct value *next_unexpanded, *next_changed;
} value;

static unsigned types_of_class(cpool_bytes name)
{
    static const char supertypes[] = "Object Comparable CharSequence Number constant/Constable "
                                     "constant/ConstantDesc";

    if (cpool_bytes_is(name, "java/io/Serializable"))
        return TYPE_ANY;
    if (is_box_class(name))
        return TYPE_BOX;
    if (!cpool_strip_prefix(&name, "java/lang/"))
        return TYPE_OTHER;
    if (cpool_bytes_is(name, "String"))
        return TYPE_STRING;
    return cpool_has_word(cpool_bytes_of(supertypes), " ", name) ? TYPE_ANY : TYPE_OTHER;
}

static unsigned types_in(cpool_bytes element, size_t dimensions)
{
    return dimensions <= MOST_DIMENSIONS ? types_of_class(element) << TYPE_BITS * dimensions
                                         : TYPE_OTHER;
}

static unsigned types_of(cpool_bytes type)
{
    return types_in(cpool_type_element_class(type), cpool_type_dimensions(type));
}

static value *value_at(value_solver *solver, program_member *member, unsigned source)
{
    const uintptr_t key[] = {(uintptr_t)member, source};
    value *found =
        record_for(&solver->values, cpool_bytes_at(key, sizeof key), sizeof *found, solver->arena);

    if (!found->solver) {
        *found = (value){solver, member, source, .next_unexpanded = solver->unexpanded};
        solver->unexpanded = found;
    }
    return found;
}

static bool include_bits(unsigned *set, unsigned bits)
{
    bool grows = (bits & ~*set) != 0;

    *set |= bits;
    return grows;
}

static bool include_origin(value_facts *facts, const origin *added)
{
    for (unsigned i = 0; i < facts->count; i++) {
        if (facts->origins[i] == added)
            return false;
    }
    if (!include_bits(&facts->kinds, added->kind) && facts->count >= MOST_ORIGINS)
        return include_bits(&facts->lost_kinds, added->kind);
    facts->origins[facts->count++] = added;
    return true;
}

static void merge(value *into, const value_facts *from)
{
    value_facts *facts = &into->facts;
    bool grows;

    if (into->is_element) {
        grows = include_bits(&facts->types, from->types >> TYPE_BITS | (from->types & TYPE_ANY));
    } else {
        grows = include_bits(&facts->types, into->declared ? into->declared : from->types);
        grows |= include_bits(&facts->lost_kinds, from->lost_kinds);
        grows |= include_bits(&facts->texts, from->texts);
        grows |= from->has_travelled && !facts->has_travelled;
        facts->has_travelled |= from->has_travelled;
        for (unsigned i = 0; i < from->count; i++)
            grows |= include_origin(facts, from->origins[i]);
    }
    if (grows && !into->is_changed) {
        into->is_changed = true;
        into->next_changed = into->solver->changed;
        into->solver->changed = into;
    }
}

/* Makes `self` the place where an object starts out. */
static void originate(value *self, origin start, unsigned types)
{
    origin *kept = must_exist(cpool_arena_allocate(self->solver->arena, sizeof *kept));

    *kept = start;
    kept->member = self->member;
    kept->source = self->source;
    merge(self, &(value_facts){.types = types,
                               .texts = start.kind == KIND_FRESH ? 0 : start.texts,
                               .count = 1,
                               .origins = {kept}});
}

static void leave_open(value *self, const char *doubt)
{
    originate(self, (origin){KIND_OPEN, ANY_TEXT, .doubt = doubt}, TYPE_ANY);
}

/* Gives it its static type. False if that rules out strings and boxes, which is all to know. */
static bool declare(value *self, unsigned types)
{
    if (!(types & (TYPE_STRING | TYPE_BOX | TYPE_ANY))) {
        originate(self, (origin){.kind = KIND_OTHER}, types);
        return false;
    }
    self->declared = types == TYPE_ANY ? 0 : types;
    merge(self, &(value_facts){0});
    return true;
}

static void take_from(value *self, program_member *member, unsigned source)
{
    value *giver = value_at(self->solver, member, source);
    value_list *taker = must_exist(cpool_arena_allocate(self->solver->arena, sizeof *taker));

    *taker = (value_list){self, giver->takers};
    giver->takers = taker;
    merge(self, &giver->facts);
}

typedef struct taking {
    value *self;
    program_member *method;
} taking;

static void take_source(void *context, unsigned source)
{
    const taking *taken = context;

    take_from(taken->self, taken->method, source);
}

static void take_operand(value *self, program_member *method, unsigned pc, unsigned depth)
{
    visit_operand_sources(body_of(method, self->solver->arena), pc, depth, take_source,
                          &(taking){self, method});
}

static void take_stored(void *self, program_member *method, const cpool_instruction *store)
{
    take_operand(self, method, store->pc, 0);
}

static void take_argument(void *context, program_member *caller, const cpool_instruction *call)
{
    value *self = context;
    unsigned local = self->source - SOURCE_PARAMETER;

    take_operand(self, caller, call->pc, self->member->body->parameter_slots - 1 - local);
}

static void take_result(void *self, program_member *target)
{
    take_from(self, target, SOURCE_MEMBER);
}

static void expand_field(value *self)
{
    const cpool_classfile *file = self->member->owner->file;
    cpool_bytes text =
        cpool_constant_string(file, cpool_member_constant_value(file, self->member->info));

    if (text.data && has_flag(self->member, CPOOL_ACC_STATIC))
        originate(self, literal_origin(text), TYPE_STRING);
    const char *doubt = visit_writers(self->solver->classes, self->member, take_stored, self);
    if (doubt)
        leave_open(self, doubt);
}

static void expand_result(value *self)
{
    const body *code = body_of(self->member, self->solver->arena);
    cpool_instruction at;

    for (size_t pc = 0; cpool_instruction_decode(code->code.bytecode, pc, &at); pc += at.size) {
        if (at.opcode == CPOOL_OP_ARETURN)
            take_operand(self, self->member, at.pc, 0);
    }
    if (code->is_damaged)
        take_from(self, self->member, SOURCE_UNKNOWN);
}

static void expand_parameter(value *self, unsigned local)
{
    cpool_bytes rest = cpool_descriptor_parameters(descriptor_of(self->member)), type = {0};
    unsigned slot = !has_flag(self->member, CPOOL_ACC_STATIC);
    program *classes = self->solver->classes;

    if (local < slot) {
        if (declare(self, types_of_class(self->member->owner->name)))
            leave_open(self, NULL);
        return;
    }
    while (cpool_type_next(&rest, &type) && slot < local)
        slot += cpool_type_slots(type);
    if (slot != local || local >= self->member->body->parameter_slots) {
        take_from(self, self->member, SOURCE_UNKNOWN);
    } else if (declare(self, types_of(type))) {
        const char *doubt = classes ? visit_users(classes, self->member, take_argument, self) : "";

        self->facts.has_travelled = true;
        if (doubt)
            leave_open(self, doubt);
    }
}

/* A getfield, a getstatic or a call. */
static void expand_reference(value *self, body *code, const cpool_instruction *at)
{
    cpool_bytes descriptor = cpool_constant_descriptor(code->file, at->constant);
    bool is_call = at->opcode >= CPOOL_OP_INVOKEVIRTUAL;
    program *classes = self->solver->classes;
    const char *doubt = "is not in the inputs";

    if (!declare(self, types_of(is_call ? cpool_descriptor_result(descriptor) : descriptor)))
        return;
    origin known = library_origin(code, at);
    unsigned first = cpool_stack_effect(code->file, at).pops - 1;

    if (known.kind) {
        originate(self, known, TYPE_ANY);
        return;
    }
    if (is_call && library_effect_on(code, at, first) == EFFECT_RETURNS) {
        take_operand(self, self->member, at->pc, first);
        return;
    }
    self->facts.has_travelled = true;
    if (classes && is_call) {
        doubt = visit_targets(classes, self->member, at, take_result, self);
    } else if (classes) {
        program_member *field = program_resolve(classes, self->member->owner, at->constant);

        if (field) {
            take_from(self, field, SOURCE_MEMBER);
            return;
        }
    }
    if (doubt)
        leave_open(self, doubt);
}

static void expand_constant(value *self, const cpool_classfile *file, unsigned constant)
{
    cpool_bytes text = cpool_constant_string(file, constant);

    if (text.data)
        originate(self, literal_origin(text), TYPE_STRING);
    else if (cpool_constant_tag(file, constant) != CPOOL_TAG_DYNAMIC)
        declare(self, TYPE_OTHER);
    else if (declare(self, types_of(cpool_constant_descriptor(file, constant))))
        leave_open(self, "is linked at run time");
}

/* A new, an anewarray, a multianewarray or a checkcast. */
static void expand_typed(value *self, const body *code, const cpool_instruction *at)
{
    cpool_bytes name = cpool_constant_class_name(code->file, at->constant);
    unsigned types = types_in(cpool_class_name_element(name),
                              cpool_type_dimensions(name) + (at->opcode == CPOOL_OP_ANEWARRAY));

    if (!declare(self, at->opcode == CPOOL_OP_NEW && types == TYPE_ANY ? TYPE_OTHER : types))
        return;
    if (at->opcode == CPOOL_OP_NEW)
        originate(self, (origin){.kind = KIND_FRESH}, types);
    else
        take_operand(self, self->member, at->pc, 0);
}

static void expand_instruction(value *self, body *code, const cpool_instruction *at)
{
    cpool_opcode opcode = plain_opcode(at->opcode);

    if (opcode == CPOOL_OP_ALOAD) {
        visit_load_sources(code, at, take_source, &(taking){self, self->member});
    } else if (opcode == CPOOL_OP_ASTORE) {
        take_operand(self, self->member, at->pc, 0);
    } else if (opcode == CPOOL_OP_ACONST_NULL) {
        originate(self, (origin){.kind = KIND_NULL}, 0);
    } else if (opcode == CPOOL_OP_LDC) {
        expand_constant(self, code->file, at->constant);
    } else if (opcode == CPOOL_OP_AALOAD) {
        originate(self, (origin){KIND_OPEN, .texts = ANY_TEXT}, 0);
        self->is_element = true;
        take_operand(self, self->member, at->pc, 1);
    } else if (opcode_is_in(opcode, CPOOL_OP_GETSTATIC, CPOOL_OP_INVOKEDYNAMIC)) {
        expand_reference(self, code, at);
    } else if (opcode == CPOOL_OP_NEW || opcode == CPOOL_OP_ANEWARRAY ||
               opcode == CPOOL_OP_MULTIANEWARRAY || opcode == CPOOL_OP_CHECKCAST) {
        expand_typed(self, code, at);
    } else {
        declare(self, TYPE_OTHER);
    }
}

static void expand(value *self)
{
    unsigned source = self->source, low = source & UINT16_MAX;

    if (!self->member->is_method) {
        expand_field(self);
        return;
    }
    body *code = body_of(self->member, self->solver->arena);

    if (source >= SOURCE_OPERAND) {
        take_operand(self, self->member, low, (source - SOURCE_OPERAND) >> 16);
    } else if (source == SOURCE_MEMBER) {
        expand_result(self);
    } else if (source == SOURCE_UNKNOWN) {
        leave_open(self, NULL);
    } else if (source == SOURCE_CAUGHT) {
        declare(self, TYPE_OTHER);
    } else if (source >= SOURCE_VARIABLE) {
        visit_variable_sources(code, low, take_source, &(taking){self, self->member});
    } else if (source >= SOURCE_PARAMETER) {
        expand_parameter(self, low);
    } else {
        cpool_instruction at = body_at(code, source);

        expand_instruction(self, code, &at);
    }
}

const value_facts *facts_of(value_solver *solver, program_member *method, unsigned pc,
                            unsigned depth)
{
    const value *asked = value_at(solver, method, SOURCE_OPERAND + (depth << 16) + pc);

    for (value *next; (next = solver->unexpanded);) {
        solver->unexpanded = next->next_unexpanded;
        expand(next);
    }
    for (value *next; (next = solver->changed);) {
        solver->changed = next->next_changed;
        next->is_changed = false;
        for (const value_list *taker = next->takers; taker; taker = taker->next)
            merge(taker->item, &next->facts);
    }
    return &asked->facts;
}
