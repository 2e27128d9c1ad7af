/*
 * A constant pool in the layout of javap -v:
 *
 *     #16 = Methodref          #12.#15        // p/Owner."<init>":()V
 */
#include "cli/dump/dump.h"

#include "support/escape.h"
#include "support/floats.h"
#include "support/memory.h"

#include <cpool/mutf8.h>

#include <stdlib.h>

enum {
    INDENT = 2,
    TAG_WIDTH = 19,
    COMMENT_COLUMN = 42,
    FIRST_PRINTABLE_LATIN1 = 0xA0
};

/* A literal has its quotes, backslashes and apostrophes escaped; a quoted name, the first two. */
typedef enum text_kind {
    LITERAL,
    QUOTED_NAME,
    VERBATIM
} text_kind;

/* What is known of a Utf8 constant. */
enum {
    PLAIN = 1,
    UNQUOTED = 2
};

static void add_text(printer *p, cpool_bytes text, text_kind kind)
{
    escape_style style = kind == VERBATIM ? ESCAPE_PLAIN : ESCAPE_JAVA;

    for (size_t offset = 0; offset < text.size;) {
        size_t start = offset;
        uint32_t character = cpool_mutf8_next_code_point(text, &offset);

        if (character == '\'' && kind == LITERAL)
            buffer_add_string(p->out, "\\'");
        else if (character < FIRST_PRINTABLE_LATIN1 || p->on_terminal)
            add_in_style(p->out, from_mutf8(cpool_bytes_slice(text, start, offset)), style);
        else
            buffer_add_code_point(p->out, is_surrogate(character) ? '?' : character);
    }
}

/* As bits of two words, because a branch for each sort of character would be mispredicted. */
static bool is_usual_in_name(uint32_t character, bool first)
{
    enum {
        WORD_BITS = 64
    };
    const uint64_t letters = (UINT64_C(1) << ('Z' - 'A' + 1)) - 1;
    const uint64_t slash_and_digits = (UINT64_C(1) << ('9' - '/' + 1)) - 1;
    uint64_t low = UINT64_C(1) << '$' | (first ? 0 : slash_and_digits << '/');
    uint64_t high = letters << ('A' - WORD_BITS) | letters << ('a' - WORD_BITS);

    return character < 2 * WORD_BITS &&
           ((character < WORD_BITS ? low : high) >> character % WORD_BITS & 1);
}

/* True unless each part between slashes is a Java identifier. */
static bool needs_quotes(cpool_bytes name)
{
    bool first = true;

    for (size_t offset = 0; offset < name.size;) {
        uint32_t character = name.data[offset];

        if (is_usual_in_name(character, first))
            offset++;
        else if (!cpool_is_identifier_character(cpool_mutf8_next_code_point(name, &offset), first))
            return true;
        first = character == '/';
    }
    return name.size == 0;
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

/* Appends text that no kind would escape. For any other, appends nothing and returns false. */
static bool add_if_plain(buffer *out, cpool_bytes text)
{
    size_t start = out->size;

    if (!cpool_mutf8_is_ascii(text) || memchr(text.data, '\'', text.size))
        return false;
    add_in_style(out, from_mutf8(text), ESCAPE_JAVA);
    if (out->size - start == text.size)
        return true;
    out->size = start;
    return false;
}

/* Most text is plain and is printed several times, so that is found out only once. */
static void add_text_at(printer *p, unsigned index, text_kind kind)
{
    cpool_bytes text = cpool_constant_utf8(p->file, index);

    if (!expect(p, index, CPOOL_TAG_UTF8) || text.size == 0)
        return;
    if (p->traits[index] & PLAIN)
        buffer_add_bytes(p->out, text);
    else if (add_if_plain(p->out, text))
        p->traits[index] |= PLAIN;
    else
        add_text(p, text, kind);
}

static void add_name_at(printer *p, unsigned index)
{
    cpool_bytes name = cpool_constant_utf8(p->file, index);

    if (!expect(p, index, CPOOL_TAG_UTF8))
        return;
    if ((p->traits[index] & UNQUOTED) || !needs_quotes(name)) {
        p->traits[index] |= UNQUOTED;
        add_text_at(p, index, VERBATIM);
        return;
    }
    buffer_add_char(p->out, '"');
    add_text_at(p, index, QUOTED_NAME);
    buffer_add_char(p->out, '"');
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
        add_text_at(p, index, LITERAL);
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

static void trim_line(buffer *out)
{
    while (out->data[out->size - 1] == ' ')
        out->size--;
}

static void add_uses(printer *p, entry_uses uses)
{
    for (size_t i = 0; i < uses.count; i++) {
        site place = uses.first[i].site;

        if (i > 0 && place.member == uses.first[i - 1].site.member &&
            place.line == uses.first[i - 1].site.line)
            continue;
        buffer_add_string(p->out, i == 0 ? "  <- " : ", ");
        add_site(p->out, p->file, place);
        scan_flush(p->subject);
    }
}

static void add_entry(printer *p, unsigned index, cpool_tag tag, entry_uses uses)
{
    buffer *out = p->out;
    size_t line = out->size;

    buffer_add_spaces(out, INDENT + p->index_width - count_digits(index));
    add_index(p, index);
    buffer_add_string(out, " = ");
    size_t tag_start = out->size;
    buffer_add_string(out, cpool_tag_name(tag));
    buffer_add_spaces(out, tag_start + TAG_WIDTH - out->size);

    if (!add_plain_value(p, index, tag)) {
        add_operands(p, cpool_constant_operands(p->file, index), tag);
        size_t width = out->size - line;
        buffer_add_spaces(out, width < COMMENT_COLUMN ? COMMENT_COLUMN - width : 1);
        buffer_add_string(out, tag == CPOOL_TAG_METHOD_TYPE ? "//  " : "// ");
        add_value(p, index, tag);
    }
    trim_line(out);
    add_uses(p, uses);
    buffer_add_char(out, '\n');
}

/* Ends a line of the BootstrapMethods table: "#8 shop/Order". */
static void add_bootstrap_constant(printer *p, unsigned index, cpool_tag tag)
{
    add_index(p, index);
    buffer_add_char(p->out, ' ');
    if (tag == CPOOL_TAG_NONE)
        buffer_printf(p->out, "<#%u is no constant>", index);
    else if (!add_plain_value(p, index, tag))
        add_value(p, index, tag);
    trim_line(p->out);
    buffer_add_char(p->out, '\n');
    scan_flush(p->subject);
}

static void add_bootstrap_methods(printer *p)
{
    cpool_bootstrap method;

    if (cpool_attribute_find(p->file, p->file->attributes, "BootstrapMethods").data)
        buffer_add_string(p->out, "BootstrapMethods:\n");
    for (unsigned number = 0; cpool_classfile_bootstrap(p->file, number, &method); number++) {
        buffer_add_spaces(p->out, INDENT);
        buffer_add_unsigned(p->out, number);
        buffer_add_string(p->out, ": ");
        add_bootstrap_constant(p, method.handle_index, CPOOL_TAG_METHOD_HANDLE);
        buffer_add_string(p->out, "    Method arguments:\n");
        for (size_t i = 0; i < method.arguments.count; i++) {
            unsigned argument = cpool_index_at(method.arguments, i);

            buffer_add_string(p->out, "      ");
            add_bootstrap_constant(p, argument, cpool_constant_tag(p->file, argument));
        }
    }
}

static void begin(printer *p)
{
    p->traits = must_allocate_zeroed(p->file->constant_count, sizeof *p->traits);
    p->index_width = count_digits(p->file->constant_count);
    buffer_add_string(p->out, "Classfile ");
    add_escaped(p->out, from_c_string(p->subject->location));
    buffer_add_string(p->out, "\n  minor version: ");
    buffer_add_unsigned(p->out, p->file->minor_version);
    buffer_add_string(p->out, "\n  major version: ");
    buffer_add_unsigned(p->out, p->file->major_version);
    buffer_add_string(p->out, "\nConstant pool:\n");
}

static void end(printer *p)
{
    if (p->with_bootstrap)
        add_bootstrap_methods(p);
    free(p->traits);
}

const pool_form pool_as_text = {begin, add_entry, end};
