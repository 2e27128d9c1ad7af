/* Constant values: reading, comparing and writing them. */
#include "cli/diff/literal.h"

#include "classfile/code/instruction.h"
#include "support/escape.h"
#include "support/floats.h"
#include <math.h>

literal literal_in_pool(const cpool_classfile *file, unsigned index)
{
    cpool_tag tag = cpool_constant_tag(file, index);

    switch (tag) {
    case CPOOL_TAG_STRING:
        return (literal){tag, .text = cpool_constant_string(file, index)};
    case CPOOL_TAG_INTEGER:
        return (literal){tag, .integer = cpool_constant_integer(file, index)};
    case CPOOL_TAG_LONG:
        return (literal){tag, .integer = cpool_constant_long(file, index)};
    case CPOOL_TAG_FLOAT:
        return (literal){tag, .real = (double)cpool_constant_float(file, index)};
    case CPOOL_TAG_DOUBLE:
        return (literal){tag, .real = cpool_constant_double(file, index)};
    default:
        return (literal){0};
    }
}

literal literal_pushed_by(const cpool_classfile *file, const cpool_instruction *at)
{
    int opcode = (int)at->opcode;

    if (opcode_is_in(at->opcode, CPOOL_OP_ICONST_M1, CPOOL_OP_ICONST_5))
        return (literal){CPOOL_TAG_INTEGER, .integer = opcode - CPOOL_OP_ICONST_0};
    if (opcode_is_in(at->opcode, CPOOL_OP_LCONST_0, CPOOL_OP_LCONST_1))
        return (literal){CPOOL_TAG_LONG, .integer = opcode - CPOOL_OP_LCONST_0};
    if (opcode_is_in(at->opcode, CPOOL_OP_FCONST_0, CPOOL_OP_FCONST_2))
        return (literal){CPOOL_TAG_FLOAT, .real = opcode - CPOOL_OP_FCONST_0};
    if (opcode_is_in(at->opcode, CPOOL_OP_DCONST_0, CPOOL_OP_DCONST_1))
        return (literal){CPOOL_TAG_DOUBLE, .real = opcode - CPOOL_OP_DCONST_0};
    if (opcode_is_in(at->opcode, CPOOL_OP_BIPUSH, CPOOL_OP_SIPUSH))
        return (literal){CPOOL_TAG_INTEGER, .integer = at->value};
    if (opcode_is_in(at->opcode, CPOOL_OP_LDC, CPOOL_OP_LDC2_W))
        return literal_in_pool(file, at->constant);
    return (literal){0};
}

literal literal_of_field(const cpool_classfile *file, const cpool_member *field)
{
    literal value = literal_in_pool(file, cpool_member_constant_value(file, field));
    cpool_bytes type = cpool_member_descriptor(file, field);

    if (type.size > 0)
        value.type = (char)type.data[0];
    return value;
}

bool literals_equal(const literal *left, const literal *right)
{
    bool is_same_real = isnan(left->real) ? isnan(right->real)
                                          : left->real == right->real &&
                                                !signbit(left->real) == !signbit(right->real);

    return left->tag == right->tag && left->integer == right->integer && is_same_real &&
           cpool_bytes_equal(left->text, right->text);
}

static bool is_integer_of(const literal *value, char type)
{
    return value->tag == CPOOL_TAG_INTEGER && value->type == type;
}

void add_literal_text(buffer *out, const literal *value)
{
    uint16_t unit = (uint16_t)value->integer;

    if (value->tag == CPOOL_TAG_STRING)
        buffer_add_bytes(out, value->text);
    else if (value->tag == CPOOL_TAG_FLOAT)
        add_float(out, (float)value->real);
    else if (value->tag == CPOOL_TAG_DOUBLE)
        add_double(out, value->real);
    else if (is_integer_of(value, 'C'))
        add_mutf8(out, from_utf16(&unit, 1));
    else if (is_integer_of(value, 'Z'))
        buffer_add_string(out, value->integer ? "true" : "false");
    else if (value->tag != CPOOL_TAG_NONE)
        buffer_add_signed(out, value->integer);
}

void add_literal(buffer *out, const literal *value)
{
    uint16_t unit = (uint16_t)value->integer;

    if (value->tag == CPOOL_TAG_STRING) {
        add_quoted(out, from_mutf8(value->text));
    } else if (is_integer_of(value, 'C')) {
        buffer_add_char(out, '\'');
        add_escaped(out, from_utf16(&unit, 1));
        buffer_add_char(out, '\'');
    } else {
        add_literal_text(out, value);
    }
}

void json_literal(json *writer, const char *key, const literal *value)
{
    if (value->tag == CPOOL_TAG_STRING)
        json_text(writer, key, from_mutf8(value->text));
    else if (value->tag == CPOOL_TAG_INTEGER)
        json_int(writer, key, value->integer);
    else if (value->tag == CPOOL_TAG_LONG)
        json_long(writer, key, value->integer);
    else if (value->tag == CPOOL_TAG_FLOAT)
        json_float(writer, key, (float)value->real);
    else if (value->tag == CPOOL_TAG_DOUBLE)
        json_double(writer, key, value->real);
    else
        json_null(writer, key);
}
