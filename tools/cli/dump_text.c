/*
 * A constant pool in the layout of javap -v:
 *
 *     #16 = Methodref          #12.#15        // p/Owner."<init>":()V
 */
#include "cli/dump.h"

#include "text/escape.h"
#include "text/floats.h"

#include <cpool/descriptor.h>
#include <cpool/mutf8.h>

enum {
    INDENT = 2,
    TAG_WIDTH = 19,
    COMMENT_COLUMN = 42,
    UNIT_HEX_DIGITS = 4
};

/* javap escapes these in its own way for each kind of text. */
typedef enum text_kind {
    LITERAL = 1,
    QUOTED_NAME = 2,
    VERBATIM = 4
} text_kind;

static const struct {
    char letter;
    uint8_t kinds;
} short_escapes[UINT8_MAX + 1] = {
    ['\t'] = {'t', LITERAL | QUOTED_NAME},
    ['\n'] = {'n', LITERAL | QUOTED_NAME},
    ['"'] = {'"', LITERAL | QUOTED_NAME},
    ['\\'] = {'\\', LITERAL | QUOTED_NAME},
    ['\r'] = {'r', LITERAL},
    ['\b'] = {'b', LITERAL},
    ['\f'] = {'f', LITERAL},
    ['\''] = {'\'', LITERAL},
};

static bool is_printable_ascii(uint32_t character)
{
    return character >= ' ' && character <= '~';
}

static bool is_control(uint32_t character)
{
    enum {
        FIRST_PRINTABLE_LATIN1 = 0xA0
    };
    return character < FIRST_PRINTABLE_LATIN1 && !is_printable_ascii(character);
}

static void add_character(printer *p, uint32_t character, text_kind kind)
{
    if (character <= UINT8_MAX && (short_escapes[character].kinds & kind)) {
        buffer_add_char(p->out, '\\');
        buffer_add_char(p->out, short_escapes[character].letter);
    } else if (is_control(character) || (p->on_terminal && needs_escape(character))) {
        buffer_add_string(p->out, "\\u");
        buffer_add_hex(p->out, character, UNIT_HEX_DIGITS);
    } else {
        buffer_add_code_point(p->out, is_surrogate(character) ? '?' : character);
    }
}

static void add_text(printer *p, cpool_bytes text, text_kind kind)
{
    for (size_t offset = 0; offset < text.size;) {
        size_t start = offset;

        while (offset < text.size && is_printable_ascii(text.data[offset]) &&
               !short_escapes[text.data[offset]].kinds)
            offset++;
        buffer_add(p->out, text.data + start, offset - start);
        if (offset < text.size)
            add_character(p, cpool_mutf8_next_code_point(text, &offset), kind);
    }
}

static bool needs_quotes(cpool_bytes name)
{
    bool first = true;

    for (size_t offset = 0; offset < name.size;) {
        uint32_t character = cpool_mutf8_next_code_point(name, &offset);

        if ((first || character != '/') && !cpool_is_identifier_character(character, first))
            return true;
        first = character == '/';
    }
    return name.size == 0;
}

static void add_name(printer *p, cpool_bytes name)
{
    if (!needs_quotes(name)) {
        add_text(p, name, VERBATIM);
        return;
    }
    buffer_add_char(p->out, '"');
    add_text(p, name, QUOTED_NAME);
    buffer_add_char(p->out, '"');
}

static void add_index(printer *p, unsigned index)
{
    buffer_add_char(p->out, '#');
    buffer_add_unsigned(p->out, index);
}

/* Each entry is followed only to a simpler tag than its own, so a cycle cannot trap this. */
static void add_value(printer *p, unsigned index, cpool_tag tag);

static bool expect(printer *p, unsigned index, cpool_tag tag)
{
    if (cpool_constant_tag(p->file, index) == tag)
        return true;
    buffer_printf(p->out, "<#%u is no %s>", index, cpool_tag_name(tag));
    return false;
}

static void add_text_at(printer *p, unsigned index, text_kind kind)
{
    if (expect(p, index, CPOOL_TAG_UTF8))
        add_text(p, cpool_constant_utf8(p->file, index), kind);
}

static void add_name_at(printer *p, unsigned index)
{
    if (expect(p, index, CPOOL_TAG_UTF8))
        add_name(p, cpool_constant_utf8(p->file, index));
}

static void add_handle(printer *p, cpool_operands operands)
{
    const char *kind = cpool_reference_kind_name(operands.first);
    cpool_tag target = cpool_constant_tag(p->file, operands.second);

    if (target != CPOOL_TAG_FIELDREF && target != CPOOL_TAG_INTERFACE_METHODREF)
        target = CPOOL_TAG_METHODREF;
    buffer_add_string(p->out, kind ? kind : "<unknown kind>");
    buffer_add_char(p->out, ' ');
    add_value(p, operands.second, target);
}

static void add_value(printer *p, unsigned index, cpool_tag tag)
{
    cpool_operands operands = cpool_constant_operands(p->file, index);

    if (!expect(p, index, tag))
        return;
    switch (tag) {
    case CPOOL_TAG_STRING:
        add_text_at(p, operands.first, LITERAL);
        break;
    case CPOOL_TAG_METHOD_TYPE:
        buffer_add_char(p->out, ' ');
        add_text_at(p, operands.first, VERBATIM);
        break;
    case CPOOL_TAG_NAME_AND_TYPE:
        add_name_at(p, operands.first);
        buffer_add_char(p->out, ':');
        add_text_at(p, operands.second, VERBATIM);
        break;
    case CPOOL_TAG_FIELDREF:
    case CPOOL_TAG_METHODREF:
    case CPOOL_TAG_INTERFACE_METHODREF:
        add_value(p, operands.first, CPOOL_TAG_CLASS);
        buffer_add_char(p->out, '.');
        add_value(p, operands.second, CPOOL_TAG_NAME_AND_TYPE);
        break;
    case CPOOL_TAG_DYNAMIC:
    case CPOOL_TAG_INVOKE_DYNAMIC:
        add_index(p, operands.first);
        buffer_add_char(p->out, ':');
        add_value(p, operands.second, CPOOL_TAG_NAME_AND_TYPE);
        break;
    case CPOOL_TAG_METHOD_HANDLE:
        add_handle(p, operands);
        break;
    default:
        add_name_at(p, operands.first);
    }
}

/* False for an entry that refers to others. */
static bool add_plain_value(printer *p, unsigned index, cpool_tag tag)
{
    switch (tag) {
    case CPOOL_TAG_UTF8:
        add_text(p, cpool_constant_utf8(p->file, index), LITERAL);
        return true;
    case CPOOL_TAG_INTEGER:
        buffer_add_signed(p->out, cpool_constant_integer(p->file, index));
        return true;
    case CPOOL_TAG_LONG:
        buffer_add_signed(p->out, cpool_constant_long(p->file, index));
        buffer_add_char(p->out, 'l');
        return true;
    case CPOOL_TAG_FLOAT:
        add_float(p->out, cpool_constant_float(p->file, index));
        buffer_add_char(p->out, 'f');
        return true;
    case CPOOL_TAG_DOUBLE:
        add_double(p->out, cpool_constant_double(p->file, index));
        buffer_add_char(p->out, 'd');
        return true;
    default:
        return false;
    }
}

static void add_operands(printer *p, cpool_operands operands, cpool_tag tag)
{
    if (tag != CPOOL_TAG_METHOD_HANDLE)
        buffer_add_char(p->out, '#');
    buffer_add_unsigned(p->out, operands.first);
    switch (tag) {
    case CPOOL_TAG_FIELDREF:
    case CPOOL_TAG_METHODREF:
    case CPOOL_TAG_INTERFACE_METHODREF:
        buffer_add_char(p->out, '.');
        break;
    case CPOOL_TAG_NAME_AND_TYPE:
    case CPOOL_TAG_METHOD_HANDLE:
    case CPOOL_TAG_DYNAMIC:
    case CPOOL_TAG_INVOKE_DYNAMIC:
        buffer_add_char(p->out, ':');
        break;
    default:
        return;
    }
    add_index(p, operands.second);
}

static size_t digits_in(unsigned number)
{
    size_t digits = 1;

    while ((number /= 10) > 0)
        digits++;
    return digits;
}

static void add_entry(printer *p, unsigned index, cpool_tag tag)
{
    buffer *out = p->out;
    size_t line = out->size;

    buffer_add_spaces(out, INDENT + p->index_width - digits_in(index));
    add_index(p, index);
    buffer_add_string(out, " = ");
    size_t tag_start = out->size;
    buffer_add_string(out, cpool_tag_name(tag));
    buffer_add_spaces(out, tag_start + TAG_WIDTH - out->size);

    if (!add_plain_value(p, index, tag)) {
        add_operands(p, cpool_constant_operands(p->file, index), tag);
        size_t width = out->size - line;
        buffer_add_spaces(out, width < COMMENT_COLUMN ? COMMENT_COLUMN - width : 1);
        buffer_add_string(out, "// ");
        add_value(p, index, tag);
    }
    while (out->data[out->size - 1] == ' ')
        out->size--;
    buffer_add_char(out, '\n');
}

static void begin(printer *p)
{
    p->index_width = digits_in(p->file->constant_count);
    buffer_add_string(p->out, "Classfile ");
    add_escaped(p->out, from_c_string(p->location));
    buffer_add_string(p->out, "\n  minor version: ");
    buffer_add_unsigned(p->out, p->file->minor_version);
    buffer_add_string(p->out, "\n  major version: ");
    buffer_add_unsigned(p->out, p->file->major_version);
    buffer_add_string(p->out, "\nConstant pool:\n");
}

const pool_form pool_as_text = {begin, add_entry, NULL};
