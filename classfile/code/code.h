/* Reading the Code attribute, for its accessors and its checks. */
#ifndef CPOOL_CODE_H
#define CPOOL_CODE_H

#include "classfile/layout.h"
#include "classfile/reader.h"

#include <cpool/attributes.h>

static inline cpool_code read_code(reader *in)
{
    cpool_code code;

    code.max_stack = read_u2(in);
    code.max_locals = read_u2(in);
    code.bytecode = read_bytes(in, read_u4(in));
    cpool_bytes handlers = read_table(in, HANDLER_SIZE);
    code.handlers = handlers.data;
    code.handler_count = (uint16_t)(handlers.size / HANDLER_SIZE);
    code.attributes = read_attributes(in);
    return code;
}

/* The rows of all the tables of one name: a method may have several, in any order. */
typedef struct table_rows {
    const cpool_classfile *file;
    cpool_bytes name;
    size_t row_size;
    cpool_bytes attributes;
    reader table;
} table_rows;

static inline table_rows local_variable_rows(const cpool_classfile *file, const cpool_code *code)
{
    return (table_rows){
        file, cpool_bytes_of("LocalVariableTable"), LOCAL_VARIABLE_SIZE, code->attributes, {0}};
}

static inline const uint8_t *next_row(table_rows *rows)
{
    cpool_attribute attribute;

    while (rows->table.remaining == 0) {
        if (!take_attribute(rows->file, &rows->attributes, &attribute))
            return NULL;
        if (cpool_bytes_equal(attribute.name, rows->name)) {
            reader in = reader_of(attribute.contents);
            rows->table = reader_of(read_table(&in, rows->row_size));
        }
    }
    return read_bytes(&rows->table, rows->row_size).data;
}

#endif
