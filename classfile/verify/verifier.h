/*
 * The state of one method's verification, and what the verifier's files share. Both algorithms run
 * the same instructions on the same frame; they differ in what happens where paths meet.
 *
 * A function that returns false or NULL has filled the failure, unless it only answers a question.
 */
#ifndef CLASSFILE_VERIFY_VERIFIER_H
#define CLASSFILE_VERIFY_VERIFIER_H

#include "classfile/base/fail.h"
#include "classfile/code/instruction.h"
#include "classfile/verify/type.h"

#include <cpool/verify.h>

enum {
    FIRST_MAJOR_WITH_STACK_MAPS = CPOOL_MAJOR_OF_RELEASE(6),
    LEVEL_BITS = 4,
    FANOUT = 1 << LEVEL_BITS
};

/* A type for each local, in a tree whose nodes frames share. NULL is all top. See locals.c. */
typedef struct locals_node {
    uint32_t epoch; /* It may be changed in place while this is the verifier's. */
    union {
        struct locals_node *children[FANOUT];
        vtype types[FANOUT]; /* In a leaf. A lone one has room for no more than max_locals. */
    };
} locals_node;

typedef struct type_frame {
    locals_node *locals;
    vtype *stack;
    uint32_t depth;
    uint32_t uninitialized_locals;
    bool is_this_uninitialized;
    bool cannot_return; /* In inference: super() may have thrown. */
} type_frame;

/* The handlers that cover an instruction, in the table's order. */
typedef struct handler_list {
    const struct handler_list *next;
    vtype caught;
    uint16_t pc;
} handler_list;

typedef struct verifier {
    const cpool_classfile *file;
    const cpool_hierarchy *hierarchy; /* May be NULL. */
    cpool_verify_failure *failure;
    unsigned release;
    bool infers;
    bool allows_fallback; /* Whether this failure of type checking lets version 50 try inference. */
    vtype this_type;
    cpool_arena class_arena;
    struct member_use **members; /* By pool index, as they are needed. See members.c. */

    /* Of the method. */
    cpool_arena arena;
    size_t steps;
    const cpool_member *method;
    cpool_code code;
    vtype result;                  /* Top for void. */
    uint8_t *is_instruction;       /* By pc. */
    const handler_list **handlers; /* By pc; NULL if the method has none. */
    unsigned locals_height;
    uint32_t locals_epoch;
    struct subroutine *subroutines; /* In inference: those entered, the innermost first. */

    cpool_instruction at;
    type_frame frame;
} verifier;

/* Makes a kept frame the current one. */
static inline void take_frame(verifier *v, const type_frame *kept)
{
    vtype *stack = v->frame.stack;

    v->frame = *kept;
    v->frame.stack = memcpy(stack, kept->stack, kept->depth * sizeof *stack);
}

/* failure.c */

bool cpool_refuse(verifier *v, const char *format, ...) CPOOL_PRINTF(2, 3);
bool cpool_refuse_format(verifier *v, const char *format, ...) CPOOL_PRINTF(2, 3);

/* Follows a failed cpool_is_assignable, and says what the code did, such as "passed". */
bool cpool_refuse_type(verifier *v, vtype value, const char *verb, vtype wanted);

bool cpool_refuse_steps(verifier *v);

/* Fails past the limit. What cannot fail adds to `steps` itself, and the loop around it calls this.
 */
static inline bool cpool_spend(verifier *v, size_t steps)
{
    v->steps += steps;
    return v->steps <= CPOOL_MAX_VERIFY_STEPS || cpool_refuse_steps(v);
}

/* Uninitialized, and gone with the method. Costs a step a byte. */
void *cpool_verifier_allocate(verifier *v, size_t size);
void *cpool_verifier_zeroed(verifier *v, size_t count, size_t size);

/* type.c */

/* Takes a well-formed type off a descriptor. Void gives top. */
vtype cpool_read_type(const verifier *v, const uint8_t **descriptor);
vtype cpool_type_of_class(const verifier *v, unsigned index);
vtype cpool_primitive_array(const verifier *v, int letter, unsigned dimensions);

/* assignable.c. These set the failure's `unloadable` if a class cannot be loaded, and no more. */

bool cpool_is_assignable(verifier *v, vtype value, vtype wanted);
bool cpool_is_interface_type(verifier *v, vtype type);

/* For inference. Top if there is none, or on failure. */
vtype cpool_common_supertype(verifier *v, vtype first, vtype second);

static inline bool has_failed_to_load(const verifier *v)
{
    return v->failure->unloadable.data != NULL;
}

static inline bool expect_type(verifier *v, vtype value, const char *verb, vtype wanted)
{
    return same_type(value, wanted) || cpool_is_assignable(v, value, wanted) ||
           cpool_refuse_type(v, value, verb, wanted);
}

/* locals.c */

static inline vtype local_type(const verifier *v, const locals_node *locals, unsigned index)
{
    for (unsigned height = v->locals_height; locals && height > 0; height--)
        locals = locals->children[(index >> height * LEVEL_BITS) % FANOUT];
    return locals ? locals->types[index % FANOUT] : plain_type(TYPE_TOP);
}

void cpool_locals_begin(verifier *v);
bool cpool_locals_set(verifier *v, locals_node **locals, unsigned index, vtype type);

/* The same for a frame, whose count of uninitialized locals it keeps. */
bool cpool_frame_set(verifier *v, type_frame *frame, unsigned index, vtype type);

/* Call it after copying a pointer to locals: no later change is then made in place. */
static inline void share_locals(verifier *v)
{
    v->locals_epoch++;
}

/*
 * Moves `*index` on to the next local that is not top in `wanted`, and has another type in `given`.
 * It skips what `given` shares with `known`. False if there is none.
 */
bool cpool_next_mismatch(verifier *v, const locals_node *given, const locals_node *known,
                         const locals_node *wanted, unsigned *index);

/* Likewise to the next that is not top. */
static inline bool next_local(verifier *v, const locals_node *locals, unsigned *index)
{
    return cpool_next_mismatch(v, NULL, locals, locals, index);
}

/* Whether remembering what has matched, as `known`, is worth the copies that sharing causes. */
static inline bool has_many_locals(const verifier *v)
{
    return v->locals_height > 0;
}

/* structure.c */

static inline bool is_instruction_at(const verifier *v, int64_t pc)
{
    return pc >= 0 && (uint64_t)pc < v->code.bytecode.size && v->is_instruction[pc];
}

bool cpool_find_instructions(verifier *v);
bool cpool_check_handlers(verifier *v);
bool cpool_check_variable_table(verifier *v);

/* effects.c */

/* Makes the instruction at `pc` the current one and applies it. In inference, its operands have
 * been checked. */
bool cpool_apply_instruction(verifier *v, size_t pc);

bool cpool_refuse_underflow(verifier *v);
bool cpool_refuse_overflow(verifier *v);

static inline bool push_type(verifier *v, vtype type)
{
    if (v->frame.depth + 1 + is_wide(type) > v->code.max_stack)
        return cpool_refuse_overflow(v);
    v->frame.stack[v->frame.depth++] = type;
    if (is_wide(type))
        v->frame.stack[v->frame.depth++] = plain_type(TYPE_SECOND_HALF);
    return true;
}

/* Takes both halves of a long or a double. */
static inline bool pop_any(verifier *v, vtype *popped)
{
    if (v->frame.depth == 0) {
        cpool_refuse_underflow(v);
        return false;
    }
    v->frame.depth -= v->frame.stack[v->frame.depth - 1].kind == TYPE_SECOND_HALF ? 2 : 1;
    *popped = v->frame.stack[v->frame.depth];
    return true;
}

static inline bool pop_type(verifier *v, const char *verb, vtype wanted)
{
    vtype value;

    return pop_any(v, &value) && expect_type(v, value, verb, wanted);
}

/* Everywhere in the frame. */
bool cpool_replace_type(verifier *v, vtype old, vtype type);

/* members.c */

/* A member or a call site that instructions name, taken apart once for the class. */
typedef struct member_use {
    cpool_member_ref ref;
    vtype owner;
    vtype result; /* Of a field, its type. */
    unsigned parameter_count;
    unsigned parameter_slots;
    bool is_constructor;
    bool is_protected; /* And of a superclass in another package. */
    const vtype *parameters;
} member_use;

/* That of the current instruction, whose constant has a suitable tag. */
const member_use *cpool_read_member(verifier *v);

static inline const member_use *current_member(verifier *v)
{
    const member_use *known = v->members[v->at.constant];

    return known ? known : cpool_read_member(v);
}

bool cpool_apply_field_access(verifier *v);
bool cpool_apply_call(verifier *v);

/* stack_map.c and checking.c (JVMS 4.10.1) */

typedef struct declared_frame {
    type_frame frame;
    const locals_node *matched; /* The latest locals that were assignable to its own. */
} declared_frame;

/* By pc; `*frames` stays NULL without a table. The current frame is the initial one. */
bool cpool_read_stack_map(verifier *v, unsigned parameter_slots, declared_frame ***frames);
bool cpool_check_types(verifier *v, unsigned parameter_slots);

/* inference.c (JVMS 4.10.2) */
bool cpool_infer_types(verifier *v);

/* subroutines.c (JVMS 4.10.2.5). A list is never changed once a frame has been saved with it. */

typedef struct subroutine {
    struct subroutine *caller;
    locals_node *touched; /* Not top for each local that has been read or written in it. */
    uint16_t pc;
} subroutine;

bool cpool_enter_subroutine(verifier *v, unsigned pc);
bool cpool_touch_local(verifier *v, unsigned index);

/* Keeps those of `*saved` that the current list has too, with all that either has touched. */
bool cpool_merge_subroutines(verifier *v, subroutine **saved, bool *has_changed);

/* Leaves the subroutine at `pc`, giving the locals that it has not touched the caller's types. */
bool cpool_leave_subroutine(verifier *v, unsigned pc, const type_frame *caller);

#endif
