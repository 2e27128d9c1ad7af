/* Where a method's instructions start, and the tables that must agree with that. */
#include "classfile/code/code.h"
#include "classfile/verify/verifier.h"

bool cpool_find_instructions(verifier *v)
{
    cpool_bytes code = v->code.bytecode;

    v->is_instruction = cpool_verifier_zeroed(v, code.size + 1, 1);
    if (!v->is_instruction)
        return false;
    size_t end = cpool_mark_instructions(code, v->is_instruction);
    if (end == code.size)
        return true;
    v->at.pc = (uint32_t)end;
    return cpool_refuse(v, "the instruction with opcode %u is unknown, malformed or cut short",
                        code.data[end]);
}

static bool is_range(const verifier *v, unsigned start, unsigned end)
{
    return is_instruction_at(v, start) &&
           (end == v->code.bytecode.size || is_instruction_at(v, end));
}

static vtype caught_by(const verifier *v, cpool_handler handler)
{
    return handler.catch_type != 0 ? cpool_type_of_class(v, handler.catch_type) : THROWABLE_TYPE;
}

/* The code is cut into runs that the same handlers cover, and each run gets one list. */
static bool list_handlers(verifier *v)
{
    size_t size = v->code.bytecode.size;
    uint16_t *run_end = cpool_verifier_zeroed(v, size + 1, sizeof *run_end);

    if (!run_end || !(v->handlers = cpool_verifier_zeroed(v, size, sizeof *v->handlers)))
        return false;
    for (size_t i = 0; i < v->code.handler_count; i++) {
        cpool_handler handler = cpool_code_handler(&v->code, i);

        run_end[handler.start_pc] = run_end[handler.end_pc] = 1;
    }
    for (size_t pc = size, end = size; pc-- > 0;) {
        if (run_end[pc] != 0) {
            run_end[pc] = (uint16_t)end;
            end = pc;
        }
    }
    for (size_t i = v->code.handler_count; i-- > 0;) {
        cpool_handler handler = cpool_code_handler(&v->code, i);

        for (size_t pc = handler.start_pc; pc < handler.end_pc; pc = run_end[pc]) {
            handler_list *first = cpool_verifier_allocate(v, sizeof *first);

            if (!first)
                return false;
            *first = (handler_list){v->handlers[pc], caught_by(v, handler), handler.handler_pc};
            v->handlers[pc] = first;
        }
    }
    for (size_t pc = 1; pc < size; pc++)
        if (run_end[pc] == 0)
            v->handlers[pc] = v->handlers[pc - 1];
    return true;
}

static bool expect_throwable(verifier *v, vtype caught)
{
    /* No array is one, but inference finds that out by loading it, and so its element's class. */
    if (v->infers && caught.dimensions > 0 && caught.name)
        (void)cpool_is_interface_type(v, array_type(caught, 0));
    return expect_type(v, caught, "caught", THROWABLE_TYPE);
}

bool cpool_check_handlers(verifier *v)
{
    for (size_t i = 0; i < v->code.handler_count; i++) {
        cpool_handler handler = cpool_code_handler(&v->code, i);

        v->at.pc = handler.handler_pc;
        if (v->infers && v->code.max_stack == 0)
            return cpool_refuse(v, "the operand stack has no room for a caught exception");
        if (!is_range(v, handler.start_pc, handler.end_pc) ||
            !is_instruction_at(v, handler.handler_pc))
            return cpool_refuse_format(
                v, "a handler or its range starts or ends inside an instruction");
        if (v->infers && handler.handler_pc == 0)
            return cpool_refuse_format(v, "a handler starts at the method's first instruction");
        if (!expect_throwable(v, caught_by(v, handler)))
            return false;
    }
    v->at.pc = 0;
    return v->code.handler_count == 0 || list_handlers(v);
}

bool cpool_check_variable_table(verifier *v)
{
    table_rows rows = local_variable_rows(v->file, &v->code);

    for (const uint8_t *row; (row = next_row(&rows));)
        if (!is_range(v, cpool_u2(row), (unsigned)cpool_u2(row) + cpool_u2(row + 2)))
            return cpool_refuse_format(
                v, "a local variable's range starts or ends inside an instruction");
    return true;
}
