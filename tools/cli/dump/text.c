/*
 * A constant pool in the layout of javap -v:
 *
 *     #16 = Methodref          #12.#15        // p/Owner."<init>":()V
 */
#include "cli/dump/dump.h"

#include "support/escape.h"
#include "support/floats.h"

#include <cpool/mutf8.h>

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

static void add_text(buffer *out, cpool_bytes text, text_kind kind, bool on_terminal)
{
    escape_style style = kind == VERBATIM ? ESCAPE_PLAIN : ESCAPE_JAVA;

    for (size_t offset = 0; offset < text.size;) {
        size_t start = offset;
        uint32_t character = cpool_mutf8_next_code_point(text, &offset);

        if (character == '\'' && kind == LITERAL)
            buffer_add_string(out, "\\'");
        else if (character < FIRST_PRINTABLE_LATIN1 || on_terminal)
            add_in_style(out, from_mutf8(cpool_bytes_slice(text, start, offset)), style);
        else
            buffer_add_code_point(out, is_surrogate(character) ? '?' : character);
    }
}

static void add_literal(buffer *out, cpool_bytes text)
{
    add_text(out, text, LITERAL, false);
}

static void add_literal_on_terminal(buffer *out, cpool_bytes text)
{
    add_text(out, text, LITERAL, true);
}

/* True unless each part between slashes is a Java identifier. */
static bool needs_quotes(cpool_bytes name)
{
    bool first = true;

    for (size_t offset = 0; offset < name.size;) {
        uint32_t character = cpool_mutf8_next_code_point(name, &offset);

        if ((character != '/' || first) && !cpool_is_identifier_character(character, first))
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

static void add_escaped_at(printer *p, unsigned index, text_kind kind)
{
    cpool_bytes text = cpool_constant_utf8(p->file, index);

    if (!expect(p, index, CPOOL_TAG_UTF8))
        return;
    if (kind == LITERAL)
        phrase_literal(p->out, p->book, text);
    else
        add_text(p->out, text, kind, p->on_terminal);
}

static inline void add_text_at(printer *p, unsigned index, text_kind kind)
{
    cpool_bytes text = cpool_constant_utf8(p->file, index);

    if (text_is(text, TEXT_PLAIN))
        buffer_add_padded(p->out, text);
    else
        add_escaped_at(p, index, kind);
}

static void add_name_at(printer *p, unsigned index)
{
    cpool_bytes name = cpool_constant_utf8(p->file, index);

    if (!name.data || text_is(name, TEXT_USUAL_NAME) || !needs_quotes(name)) {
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

static void add_labels(buffer *label, buffer *separator, cpool_tag tag)
{
    buffer_printf(label, " = %-*s", TAG_WIDTH, cpool_tag_name(tag));
    if (has_operands(tag) && tag != CPOOL_TAG_METHOD_HANDLE)
        buffer_add_char(label, '#');
    switch (tag) {
    case CPOOL_TAG_FIELDREF:
    case CPOOL_TAG_METHODREF:
    case CPOOL_TAG_INTERFACE_METHODREF:
        buffer_add_string(separator, ".#");
        break;
    case CPOOL_TAG_NAME_AND_TYPE:
    case CPOOL_TAG_METHOD_HANDLE:
    case CPOOL_TAG_DYNAMIC:
    case CPOOL_TAG_INVOKE_DYNAMIC:
        buffer_add_string(separator, ":#");
        break;
    default:
        break;
    }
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

static size_t digits_of(unsigned index)
{
    return 1U + (index > 9) + (index > 99) + (index > 999) + (index > 9999);
}

/* `count` is at most COMMENT_COLUMN. */
static void add_blanks(buffer *out, size_t count)
{
    memset(buffer_reserve(out, COMMENT_COLUMN), ' ', COMMENT_COLUMN);
    out->size += count;
}

static void add_entry(printer *p, unsigned index, cpool_tag tag, entry_uses uses)
{
    buffer *out = p->out;
    size_t line = out->size;

    add_blanks(out, INDENT + p->index_width - digits_of(index));
    buffer_add_char(out, '#');
    phrase_entry(out, p->book, p->file, index);

    if (tag == CPOOL_TAG_UTF8) {
        add_text_at(p, index, LITERAL);
    } else if (!has_operands(tag)) {
        add_plain_value(p, index, tag);
    } else {
        size_t width = out->size - line;
        add_blanks(out, width < COMMENT_COLUMN ? COMMENT_COLUMN - width : 1);
        buffer_add_string(out, "//  ");
        out->size -= tag != CPOOL_TAG_METHOD_TYPE; /* javap has a second blank only there */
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
    p->index_width = digits_of(p->file->constant_count);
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
}

static void begin_on_terminal(printer *p)
{
    p->on_terminal = true;
    begin(p);
}

const pool_form pool_as_text = {{add_labels, add_literal}, begin, add_entry, end};
const pool_form pool_on_terminal = {
    {add_labels, add_literal_on_terminal}, begin_on_terminal, add_entry, end};
