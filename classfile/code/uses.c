/* Steps through instructions, handlers and bootstrap arguments. */
#include "classfile/code/uses.h"

static bool found(code_use *use, cpool_opcode opcode, unsigned index, size_t pc)
{
    use->opcode = opcode;
    use->index = index;
    use->pc = pc;
    return true;
}

bool cpool_next_use(const cpool_code *code, code_use *use)
{
    cpool_instruction at;

    if (cpool_instruction_next_with_constant(code->bytecode, &use->next_pc, &at))
        return found(use, at.opcode, at.constant, at.pc);
    if (use->next_pc < code->bytecode.size) {
        found(use, USED_BY_BAD_CODE, 0, use->next_pc);
        use->next_pc = code->bytecode.size;
        return true;
    }
    while (use->next_handler < code->handler_count) {
        cpool_handler handler = cpool_code_handler(code, use->next_handler++);

        if (handler.catch_type != 0)
            return found(use, USED_BY_HANDLER, handler.catch_type, handler.handler_pc);
    }
    return false;
}

cpool_bootstrap cpool_bootstrap_of(const cpool_classfile *file, unsigned index)
{
    cpool_bootstrap bootstrap;

    if (!is_dynamic(file, index) ||
        !cpool_classfile_bootstrap(file, cpool_constant_operands(file, index).first, &bootstrap))
        return (cpool_bootstrap){0};
    return bootstrap;
}

void cpool_bootstrap_start(bootstrap_walk *walk, const cpool_classfile *file, unsigned index)
{
    walk->file = file;
    walk->bootstrap = (cpool_bootstrap){0};
    walk->position = 1;
    walk->steps = 0;
    cpool_worklist_start(&walk->users, file->constant_count, (int32_t)index);
}

bool cpool_bootstrap_next(bootstrap_walk *walk, unsigned *index)
{
    do {
        if (walk->position <= walk->bootstrap.arguments.count) {
            *index = cpool_index_at(walk->bootstrap.arguments, walk->position++ - 1);
            walk->steps++;
        } else if (cpool_worklist_take(&walk->users, &walk->user)) {
            walk->bootstrap = cpool_bootstrap_of(walk->file, walk->user);
            walk->position = 1;
            *index = walk->bootstrap.handle_index;
        } else {
            return false;
        }
    } while (*index == 0 || !cpool_worklist_see(&walk->users, (int32_t)*index));
    return true;
}

void cpool_bootstrap_enter(bootstrap_walk *walk, unsigned index)
{
    if (is_dynamic(walk->file, index))
        cpool_worklist_add(&walk->users, (int32_t)index);
}
