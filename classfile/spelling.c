/* Java spellings of names and descriptors. */
#include "classfile/spelling.h"

#include <cpool/descriptor.h>

static void add_text(const java_speller *to, const char *text)
{
    to->add(to->out, cpool_bytes_of(text), PIECE_OF_SYNTAX);
}

void cpool_spell_class(const java_speller *to, cpool_bytes name)
{
    if (cpool_bytes_starts_with(name, "[") && !to->keeps_array_names)
        cpool_spell_type(&(java_speller){.add = to->add, .out = to->out}, name); /* in full */
    else
        to->add(to->out, name, PIECE_TO_DOT);
}

void cpool_spell_type(const java_speller *to, cpool_bytes type)
{
    size_t dimensions = cpool_type_dimensions(type);
    cpool_bytes element = cpool_type_element_class(type);
    const char *primitive =
        type.size == dimensions + 1 ? cpool_primitive_name(type.data[dimensions]) : NULL;

    if (!primitive && !element.data) {
        to->add(to->out, type, PIECE_OF_INPUT);
        return;
    }
    if (to->omits_java_lang && cpool_bytes_is(cpool_class_name_package(element), "java/lang"))
        element = cpool_bytes_slice(element, strlen("java/lang/"), element.size);
    if (primitive)
        add_text(to, primitive);
    else
        to->add(to->out, element, PIECE_TO_DOT);
    while (dimensions-- > 0)
        add_text(to, "[]");
}

void cpool_spell_parameters(const java_speller *to, cpool_bytes descriptor)
{
    cpool_bytes rest = cpool_descriptor_parameters(descriptor);

    if (!rest.data) {
        to->add(to->out, descriptor, PIECE_OF_INPUT);
        return;
    }
    add_text(to, "(");
    for (cpool_bytes type; cpool_type_next(&rest, &type);) {
        cpool_spell_type(to, type);
        if (rest.size != 0)
            add_text(to, ", ");
    }
    add_text(to, ")");
}

void cpool_spell_member(const java_speller *to, cpool_bytes owner, cpool_bytes name,
                        cpool_bytes descriptor)
{
    bool is_method = cpool_bytes_starts_with(descriptor, "(");
    cpool_bytes type = is_method ? cpool_descriptor_result(descriptor) : descriptor;

    if (type.size > 0) {
        cpool_spell_type(to, type);
        add_text(to, " ");
    }
    if (owner.size > 0) {
        cpool_spell_class(to, owner);
        add_text(to, ".");
    }
    to->add(to->out, name, PIECE_OF_INPUT);
    if (is_method)
        cpool_spell_parameters(to, descriptor);
}

/* The phrase starts zeroed, so it always ends in a NUL. */
static void add_to_phrase(void *target, cpool_bytes piece, spelled_piece kind)
{
    phrase *out = target;
    bool dotted = kind == PIECE_TO_DOT;

    for (size_t at = 0; at < piece.size && out->size < sizeof out->text - 1; at++)
        out->text[out->size++] = (char)(dotted && piece.data[at] == '/' ? '.' : piece.data[at]);
}

phrase cpool_dotted(cpool_bytes name)
{
    phrase out = {0};

    add_to_phrase(&out, name, PIECE_TO_DOT);
    return out;
}

phrase cpool_spelled(cpool_bytes owner, cpool_bytes name, cpool_bytes descriptor)
{
    phrase out = {0};
    java_speller to = {.add = add_to_phrase, .out = &out, .keeps_array_names = true};

    cpool_spell_member(&to, owner, name, descriptor);
    return out;
}
