/* Decodes the Code attribute and its tables of handlers, lines and local variables. */
#include "classfile/code/code.h"

bool cpool_member_code(const cpool_classfile *file, const cpool_member *method, cpool_code *code)
{
    reader in = reader_of(find_attribute(file, method->attributes, "Code"));

    *code = read_code(&in);
    if (in.overrun || code->bytecode.size > MAX_CODE_SIZE) {
        *code = (cpool_code){0};
        return false;
    }
    return true;
}

cpool_handler cpool_code_handler(const cpool_code *code, size_t position)
{
    const uint8_t *row = code->handlers + position * HANDLER_SIZE;
    return (cpool_handler){cpool_u2(row), cpool_u2(row + 2), cpool_u2(row + 4), cpool_u2(row + 6)};
}

static table_rows line_rows(const cpool_classfile *file, const cpool_code *code)
{
    return (table_rows){
        file, cpool_bytes_of("LineNumberTable"), LINE_NUMBER_SIZE, code->attributes, {0}};
}

/*
 * Several rows may start at one pc. As in the JVM's stack traces, the first of them then gives the
 * line of that very pc, and the last that of the instructions after it.
 */
int32_t cpool_code_line(const cpool_classfile *file, const cpool_code *code, size_t pc)
{
    table_rows rows = line_rows(file, code);
    int32_t line = CPOOL_NO_LINE;
    size_t closest = 0;

    for (const uint8_t *row; (row = next_row(&rows));) {
        size_t start = cpool_u2(row);

        if (start == pc)
            return cpool_u2(row + 2);
        if (start < pc && start >= closest) {
            closest = start;
            line = cpool_u2(row + 2);
        }
    }
    return line;
}

void cpool_code_lines(const cpool_classfile *file, const cpool_code *code, int32_t *lines)
{
    size_t size = code->bytecode.size;
    table_rows rows = line_rows(file, code);
    int32_t line = CPOOL_NO_LINE;

    for (size_t pc = 0; pc < size; pc++)
        lines[pc] = CPOOL_NO_LINE;
    for (const uint8_t *row; (row = next_row(&rows));) {
        if (cpool_u2(row) < size)
            lines[cpool_u2(row)] = cpool_u2(row + 2);
    }
    /* Spread each last row forwards, leaving a gap at its own pc for the first row to fill. */
    for (size_t pc = 0; pc < size; pc++) {
        int32_t starting = lines[pc];
        lines[pc] = starting == CPOOL_NO_LINE ? line : CPOOL_NO_LINE;
        line = starting == CPOOL_NO_LINE ? line : starting;
    }
    rows = line_rows(file, code);
    for (const uint8_t *row; (row = next_row(&rows));) {
        if (cpool_u2(row) < size && lines[cpool_u2(row)] == CPOOL_NO_LINE)
            lines[cpool_u2(row)] = cpool_u2(row + 2);
    }
}

bool cpool_code_local(const cpool_classfile *file, const cpool_code *code, unsigned slot, size_t pc,
                      cpool_local *local)
{
    table_rows rows = local_variable_rows(file, code);

    for (const uint8_t *row; (row = next_row(&rows));) {
        reader in = reader_of(cpool_bytes_at(row, LOCAL_VARIABLE_SIZE));

        local->start_pc = read_u2(&in);
        local->length = read_u2(&in);
        local->name = cpool_constant_utf8(file, read_u2(&in));
        local->descriptor = cpool_constant_utf8(file, read_u2(&in));
        local->slot = read_u2(&in);
        if (local->slot == slot && pc >= local->start_pc && pc - local->start_pc < local->length)
            return true;
    }
    *local = (cpool_local){0};
    return false;
}
