/* A recipe is text in which \1 stands for the next operand, and \2 for the next constant. */
#include "classfile/code/recipe.h"

#include "classfile/code/uses.h"

#include <cpool/descriptor.h>

static bool is_mark(uint8_t byte)
{
    return byte == '\1' || byte == '\2';
}

static cpool_bytes take_constant(recipe *rest)
{
    unsigned index = cpool_index_at(rest->constants, 0);

    if (rest->constants.count != 0)
        rest->constants = (cpool_indexes){rest->constants.data + 2, rest->constants.count - 1};
    return cpool_constant_string(rest->file, index);
}

bool cpool_recipe_open(recipe *rest, const cpool_classfile *file, unsigned call_site)
{
    cpool_bootstrap bootstrap = cpool_bootstrap_of(file, call_site);
    cpool_method_handle handle;

    if (!cpool_constant_method_handle(file, bootstrap.handle_index, &handle) ||
        !cpool_bytes_is(handle.member.class_name, "java/lang/invoke/StringConcatFactory"))
        return false;
    *rest = (recipe){file, .constants = bootstrap.arguments};
    rest->operands = cpool_descriptor_parameters(cpool_constant_descriptor(file, call_site));
    if (!cpool_bytes_is(handle.member.name, "makeConcatWithConstants"))
        return cpool_bytes_is(handle.member.name, "makeConcat");
    rest->text = take_constant(rest);
    return rest->text.data != NULL;
}

bool cpool_recipe_next(recipe *rest, recipe_piece *piece)
{
    cpool_bytes text = rest->text;
    size_t size = 1;

    *piece = (recipe_piece){.kind = PIECE_OPERAND};
    if (text.size == 0)
        return !text.data && cpool_type_next(&rest->operands, &piece->text);
    if (text.data[0] == '\1') {
        if (!cpool_type_next(&rest->operands, &piece->text))
            piece->text = cpool_bytes_at(NULL, 0);
    } else if (text.data[0] == '\2') {
        *piece = (recipe_piece){PIECE_CONSTANT, take_constant(rest)};
    } else {
        while (size < text.size && !is_mark(text.data[size]))
            size++;
        *piece = (recipe_piece){PIECE_TEXT, cpool_bytes_slice(text, 0, size)};
    }
    rest->text = cpool_bytes_slice(text, size, text.size);
    return true;
}
