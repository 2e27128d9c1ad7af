/* The rules of the Code attribute and its tables (JVMS 4.7.3 and 4.7.12 to 4.7.14). */
#include "classfile/check/checker.h"

#include <cpool/descriptor.h>

#include <stdlib.h>

/* The fields of a row of a LocalVariableTable or LocalVariableTypeTable. */
enum {
    LOCAL_START = 0,
    LOCAL_LENGTH = 2,
    LOCAL_NAME = 4,
    LOCAL_TYPE = 6,
    LOCAL_SLOT = 8
};

enum {
    HANDLER_CATCH_TYPE = 6
};

static bool check_handlers(checker *c)
{
    size_t size = c->code.bytecode.size;

    for (size_t i = 0; i < c->code.handler_count; i++) {
        const uint8_t *at = c->code.handlers + i * HANDLER_SIZE;
        cpool_handler handler = cpool_code_handler(&c->code, i);

        if (handler.start_pc >= handler.end_pc || handler.end_pc > size)
            return cpool_check_fail(c, at,
                                    "an exception handler covers %u to %u, which is no range in "
                                    "%zu bytes of code",
                                    handler.start_pc, handler.end_pc, size);
        if (handler.handler_pc >= size)
            return cpool_check_fail(c, at, "an exception handler is at %u, past %zu bytes of code",
                                    handler.handler_pc, size);
        if (!cpool_check_optional_index(c, at + HANDLER_CATCH_TYPE, CPOOL_TAG_CLASS,
                                        "a caught exception"))
            return false;
    }
    return true;
}

bool cpool_check_line_numbers(checker *c, reader *in)
{
    cpool_bytes rows = read_table(in, LINE_NUMBER_SIZE);

    for (size_t offset = 0; offset < rows.size; offset += LINE_NUMBER_SIZE) {
        const uint8_t *row = rows.data + offset;
        if (cpool_u2(row) >= c->code.bytecode.size)
            return cpool_check_fail(c, row, "line %u starts at %u, past %zu bytes of code",
                                    cpool_u2(row + 2), cpool_u2(row), c->code.bytecode.size);
    }
    return true;
}

static cpool_bytes local_name(const checker *c, const uint8_t *row)
{
    return cpool_constant_utf8(c->file, cpool_u2(row + LOCAL_NAME));
}

static bool check_local(checker *c, const uint8_t *row, bool has_descriptor)
{
    size_t start = cpool_u2(row + LOCAL_START);
    size_t end = start + cpool_u2(row + LOCAL_LENGTH);
    unsigned last_slot = cpool_u2(row + LOCAL_SLOT);
    const uint8_t *type = row + LOCAL_TYPE;

    if (!cpool_check_text(c, row + LOCAL_NAME, FORM_FIELD_NAME) ||
        !(has_descriptor ? cpool_check_text(c, type, FORM_FIELD_DESCRIPTOR)
                         : cpool_check_index(c, type, CPOOL_TAG_UTF8, "a signature")))
        return false;
    if (start >= c->code.bytecode.size || end > c->code.bytecode.size)
        return cpool_check_fail(c, row, "%.*s%s lives from %zu to %zu, past %zu bytes of code",
                                SHOWN(local_name(c, row)), start, end, c->code.bytecode.size);
    if (has_descriptor)
        last_slot += cpool_type_slots(cpool_constant_utf8(c->file, cpool_u2(type))) - 1;
    if (last_slot >= c->code.max_locals)
        return cpool_check_fail(c, row + LOCAL_SLOT, "%.*s%s needs slot %u, but max_locals is %u",
                                SHOWN(local_name(c, row)), last_slot, c->code.max_locals);
    return true;
}

/* A variable is known by all of its row but the type. */
static unique_key key_of_local(const uint8_t *row)
{
    uint64_t identity = (cpool_u8(row) & ~(uint64_t)UINT16_MAX) | cpool_u2(row + LOCAL_SLOT);

    return (unique_key){.number = identity, .at = row};
}

static bool check_locals(checker *c, reader *in, bool have_descriptors)
{
    key_list *seen = have_descriptors ? &c->locals : &c->typed_locals;
    cpool_bytes rows = read_table(in, LOCAL_VARIABLE_SIZE);

    for (size_t offset = 0; offset < rows.size; offset += LOCAL_VARIABLE_SIZE) {
        if (!check_local(c, rows.data + offset, have_descriptors))
            return false;
        seen->keys[seen->count++] = key_of_local(rows.data + offset);
    }
    return true;
}

bool cpool_check_local_variables(checker *c, reader *in)
{
    return check_locals(c, in, true);
}

bool cpool_check_local_variable_types(checker *c, reader *in)
{
    return check_locals(c, in, false);
}

static bool reserve_locals(checker *c)
{
    size_t most = c->code.attributes.size / LOCAL_VARIABLE_SIZE;
    unique_key *keys = cpool_check_reserve_keys(c, 2 * most);

    if (!keys)
        return false;
    c->locals = (key_list){keys, 0};
    c->typed_locals = (key_list){keys + most, 0};
    return true;
}

static bool check_listed_once(checker *c, key_list rows, const char *table_name)
{
    const unique_key *repeat = cpool_check_find_repeat(rows.keys, rows.count);

    return !repeat || cpool_check_fail(c, repeat->at, "%.*s%s is in the %s twice",
                                       SHOWN(local_name(c, repeat->at)), table_name);
}

/* Compilers write both tables in one order, which spares the sort. */
static bool is_subsequence(key_list part, key_list whole)
{
    size_t found = 0;

    for (size_t i = 0; i < whole.count && found < part.count; i++)
        found += whole.keys[i].number == part.keys[found].number;
    return found == part.count;
}

static bool check_locals_agree(checker *c)
{
    key_list locals = c->locals, typed = c->typed_locals;

    if (locals.count == 0)
        return true;
    if (!check_listed_once(c, locals, "LocalVariableTable") ||
        !check_listed_once(c, typed, "LocalVariableTypeTable"))
        return false;
    if (is_subsequence(typed, locals))
        return true;
    cpool_check_sort_keys(locals.keys, locals.count);
    for (const unique_key *key = typed.keys; key < typed.keys + typed.count; key++) {
        if (!bsearch(key, locals.keys, locals.count, sizeof *key, cpool_check_compare_keys))
            return cpool_check_fail(c, key->at,
                                    "%.*s%s is in the LocalVariableTypeTable, but not with that "
                                    "range and slot in the LocalVariableTable",
                                    SHOWN(local_name(c, key->at)));
    }
    return true;
}

bool cpool_check_code(checker *c, reader *in)
{
    const uint8_t *at = in->at;

    c->code = read_code(in);
    if (in->overrun)
        return true;
    if (c->code.bytecode.size == 0 || c->code.bytecode.size > MAX_CODE_SIZE)
        return cpool_check_fail(c, at + 4, "code must have 1 to %d bytes, not %zu", MAX_CODE_SIZE,
                                c->code.bytecode.size);
    if (cpool_check_argument_slots(c) > c->code.max_locals)
        return cpool_check_fail(c, at + 2, "the arguments take %u slots, but max_locals is %u",
                                cpool_check_argument_slots(c), c->code.max_locals);
    return check_handlers(c) && reserve_locals(c) &&
           cpool_check_attributes(c, c->code.attributes, ON_CODE) &&
           (c->major < JAVA_5 || check_locals_agree(c));
}
