/* The depth of the operand stack at each instruction of a method. */
#include "interp/execution/depths.h"

#include "classfile/code/instruction.h"
#include "classfile/code/worklist.h"
#include "support/memory.h"

#include <stdlib.h>

static void reach(worklist *reached, int32_t *depths, int32_t pc, int32_t depth)
{
    if (!cpool_worklist_see(reached, pc))
        return;
    cpool_worklist_add(reached, pc);
    depths[pc] = depth;
}

int32_t *vm_stack_depths(const vm_method *method)
{
    const cpool_code *code = &method->code;
    int32_t *depths = must_allocate(code->bytecode.size * sizeof *depths);
    worklist reached;

    for (size_t pc = 0; pc < code->bytecode.size; pc++)
        depths[pc] = pc == 0 ? 0 : -1;
    cpool_worklist_start(&reached, code->bytecode.size, 0);
    for (size_t i = 0; i < code->handler_count; i++)
        reach(&reached, depths, cpool_code_handler(code, i).handler_pc, 1);
    for (unsigned pc; cpool_worklist_take(&reached, &pc);) {
        cpool_instruction at = cpool_instruction_at(code->bytecode, pc);
        stack_effect effect = cpool_stack_effect(&method->owner->loaded->file, &at);
        int32_t kept = depths[pc] - (int32_t)effect.pops;
        int32_t after = kept + (int32_t)effect.pushes;

        if (kept < 0 || after > code->max_stack) {
            free(depths);
            return NULL;
        }
        for (size_t i = 0; i < successor_count(&at); i++) {
            bool is_after_jsr = i == 0 && plain_opcode(at.opcode) == CPOOL_OP_JSR;
            reach(&reached, depths, cpool_successor(code->bytecode, &at, i),
                  is_after_jsr ? kept : after);
        }
    }
    return depths;
}
