/* Constants, source lines and instructions as readable text inside JSON. */
#include "explain/listing.h"

#include "classfile/code/recipe.h"
#include "explain/trace.h"
#include "support/escape.h"
#include "support/floats.h"
#include "support/spelling.h"

enum {
    LONGEST_CONSTANT = 80,
    TAB_WIDTH = 4
};

void write_buffer(json *writer, const char *key, buffer *text)
{
    json_text(writer, key, from_utf8(buffer_bytes(text)));
    buffer_free(text);
}

static void add_reference(buffer *out, const cpool_classfile *file, unsigned index)
{
    cpool_member_ref member;
    cpool_name_and_type pair;
    cpool_dynamic dynamic;
    cpool_method_handle handle;

    if (cpool_constant_method_handle(file, index, &handle))
        index = handle.member_index;
    if (cpool_constant_member_ref(file, index, &member)) {
        add_simple_name(out, member.class_name);
        buffer_add_char(out, '.');
        add_escaped(out, from_mutf8(member.name));
        if (member.tag != CPOOL_TAG_FIELDREF)
            add_parameters(out, member.descriptor, SPELL_SHORT);
    } else if (cpool_constant_name_and_type(file, index, &pair)) {
        add_member(out, cpool_bytes_of(""), pair.name, pair.descriptor, SPELL_SHORT);
    } else if (cpool_constant_dynamic(file, index, &dynamic)) {
        add_member(out, cpool_bytes_of(""), dynamic.name, dynamic.descriptor, SPELL_SHORT);
    } else {
        add_escaped(out,
                    from_mutf8(cpool_constant_text(file, index, cpool_constant_tag(file, index))));
    }
}

static void add_constant(buffer *out, const cpool_classfile *file, unsigned index)
{
    switch (cpool_constant_tag(file, index)) {
    case CPOOL_TAG_UTF8:
        add_quoted_prefix(out, from_mutf8(cpool_constant_utf8(file, index)), LONGEST_CONSTANT);
        break;
    case CPOOL_TAG_STRING:
        add_quoted_prefix(out, from_mutf8(cpool_constant_string(file, index)), LONGEST_CONSTANT);
        break;
    case CPOOL_TAG_INTEGER:
        buffer_add_signed(out, cpool_constant_integer(file, index));
        break;
    case CPOOL_TAG_LONG:
        buffer_add_signed(out, cpool_constant_long(file, index));
        break;
    case CPOOL_TAG_FLOAT:
        add_float(out, cpool_constant_float(file, index));
        break;
    case CPOOL_TAG_DOUBLE:
        add_double(out, cpool_constant_double(file, index));
        break;
    default:
        add_reference(out, file, index);
    }
}

/* The keys are the texts that the class's concatenations are made from. */
static map find_recipes(const cpool_classfile *file)
{
    map recipes = {0};
    recipe found;

    for (unsigned index = 1; index < file->constant_count; index++)
        if (cpool_recipe_open(&found, file, index) && found.text.data &&
            !map_find(&recipes, found.text))
            (void)map_add(&recipes, found.text, 0);
    return recipes;
}

void write_pool(json *writer, const cpool_classfile *file)
{
    map recipes = find_recipes(file);

    json_begin_array(writer, "pool");
    for (unsigned index = 1; index < file->constant_count; index++) {
        cpool_tag tag = cpool_constant_tag(file, index);
        buffer text = {0};

        if (tag == CPOOL_TAG_NONE)
            continue;
        add_constant(&text, file, index);
        json_begin_object(writer, NULL);
        json_unsigned(writer, "index", index);
        json_string(writer, "tag", cpool_tag_name(tag));
        write_buffer(writer, "text", &text);
        if (tag == CPOOL_TAG_STRING && map_find(&recipes, cpool_constant_string(file, index)))
            json_bool(writer, "recipe", true);
        json_end_object(writer);
    }
    json_end_array(writer);
    map_free(&recipes);
}

void write_source(json *writer, const source_file *source)
{
    cpool_bytes text = buffer_bytes(&source->text);
    buffer line = {0};
    size_t start = 0;

    json_begin_array(writer, "lines");
    for (size_t end = 0; end < text.size; end++) {
        if (text.data[end] != '\t' && text.data[end] != '\n')
            continue;
        add_escaped(&line, from_utf8(cpool_bytes_slice(text, start, end)));
        start = end + 1;
        if (text.data[end] == '\t')
            buffer_add_spaces(&line, TAB_WIDTH);
        else
            write_buffer(writer, NULL, &line);
    }
    json_end_array(writer);
}

static void add_instruction(buffer *out, const cpool_classfile *file,
                            const cpool_instruction *instruction)
{
    cpool_format format = instruction->format;

    buffer_add_string(out, cpool_opcode_describe(instruction->opcode)->mnemonic);
    if (format == CPOOL_FORMAT_LOCAL || format == CPOOL_FORMAT_INCREMENT)
        buffer_printf(out, " %u", (unsigned)instruction->local);
    if (format == CPOOL_FORMAT_BYTE || format == CPOOL_FORMAT_SHORT ||
        format == CPOOL_FORMAT_INCREMENT)
        buffer_printf(out, " %d", (int)instruction->value);
    if (format == CPOOL_FORMAT_BRANCH || format == CPOOL_FORMAT_WIDE_BRANCH)
        buffer_printf(out, " %d", (int)instruction->target);
    if (cpool_format_has_constant(format)) {
        buffer_printf(out, " #%u ", (unsigned)instruction->constant);
        add_constant(out, file, instruction->constant);
    }
}

static void write_code(json *writer, const cpool_classfile *file, cpool_bytes bytecode)
{
    cpool_instruction instruction;
    buffer text = {0};

    json_begin_array(writer, "code");
    for (size_t pc = 0; cpool_instruction_decode(bytecode, pc, &instruction);
         pc += instruction.size) {
        add_instruction(&text, file, &instruction);
        json_begin_object(writer, NULL);
        json_unsigned(writer, "pc", pc);
        write_buffer(writer, "text", &text);
        json_end_object(writer);
    }
    json_end_array(writer);
}

void write_bytecode(json *writer, const cpool_classfile *file)
{
    json_begin_array(writer, "methods");
    for (size_t i = 0; i < file->method_count; i++) {
        cpool_bytes name = cpool_member_name(file, &file->methods[i]);
        cpool_bytes descriptor = cpool_member_descriptor(file, &file->methods[i]);
        buffer title = {0};
        cpool_code code;

        if (!cpool_member_code(file, &file->methods[i], &code))
            continue;
        add_member(&title, cpool_bytes_of(""), name, descriptor, SPELL_SHORT);
        json_begin_object(writer, NULL);
        write_method(writer, "method", name, descriptor);
        write_buffer(writer, "title", &title);
        write_code(writer, file, code.bytecode);
        json_end_object(writer);
    }
    json_end_array(writer);
}
