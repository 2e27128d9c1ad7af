/* String concatenation: a recipe is cut into pieces once, and each run appends them to a builder.
 */
#include "classfile/code/recipe.h"
#include "interp/callsite/callsite.h"
#include "interp/execution/execute.h"
#include "interp/runtime/exception.h"
#include "interp/runtime/intern.h"
#include "interp/runtime/loading.h"
#include "interp/runtime/text_view.h"
#include "support/floats.h"
#include "support/memory.h"

#include <cpool/descriptor.h>

enum {
    FEW_PIECES = 4 /* too few to outgrow the heap by much */
};

typedef struct {
    char type;       /* an operand's descriptor letter; 0 for text */
    uint16_t offset; /* of an operand, from the first */
    cpool_text text;
} piece;

typedef struct concat_site {
    size_t operand_slots;
    vm_method *value_of; /* for a lone operand that String.valueOf might turn into a literal */
    size_t count;
    piece pieces[];
} concat_site;

/* False unless the recipe uses each operand and each constant. */
static bool cut_recipe(vm *machine, concat_site *concat, recipe rest)
{
    for (recipe_piece next; cpool_recipe_next(&rest, &next);) {
        if (!next.text.data)
            return false;
        if (next.kind == PIECE_OPERAND) {
            concat->pieces[concat->count++] =
                (piece){.type = (char)next.text.data[0], .offset = (uint16_t)concat->operand_slots};
            concat->operand_slots += cpool_type_slots(next.text);
        } else if (next.text.size > 0) {
            concat->pieces[concat->count++].text = vm_lasting_text(machine, next.text);
        }
    }
    return rest.operands.size == 0 && rest.constants.count == 0;
}

unsigned vm_link_concat(const call_site *site)
{
    recipe whole;

    if (!cpool_recipe_open(&whole, site->file, site->at->index))
        return vm_refuse_site(site);
    size_t room = 2 * (whole.operands.size + whole.constants.count) + 1;
    concat_site *concat = vm_allocate(site->machine, 1, sizeof *concat + room * sizeof(piece));
    if (!cut_recipe(site->machine, concat, whole) ||
        tag_of_type(cpool_descriptor_result(site->descriptor).data[0]) != TAG_REFERENCE)
        return vm_refuse_site(site);

    if (concat->count == 1 && concat->pieces[0].type && strchr("ZFD", concat->pieces[0].type)) {
        char descriptor[] = "(?)L" STRING_CLASS ";";
        descriptor[1] = concat->pieces[0].type;
        concat->value_of = vm_library_method(site->machine, STRING_CLASS, "valueOf", descriptor);
        if (!concat->value_of)
            return OP_RESUME;
    }
    site->at->concat = concat;
    return vm_rewrite(site->at, OP_CONCAT);
}

static vm_method *stringify_stub(vm *machine)
{
    if (machine->stringify_stub)
        return machine->stringify_stub;
    vm_method *value_of = vm_library_method(machine, STRING_CLASS, "valueOf",
                                            "(L" OBJECT_CLASS ";)L" STRING_CLASS ";");
    const instruction code[] = {
        {.operation = OP_CALL, .method = value_of},
        {.operation = OP_REPLACE_OPERAND},
    };
    if (value_of)
        machine->stringify_stub = vm_make_stub(machine, 0, code, COUNT_OF(code));
    return machine->stringify_stub;
}

/* Starts a call that puts the operand's text in its place. The concatenation then runs again. */
static bool stringify(vm *machine, const slot *operand)
{
    vm_thread *thread = machine->thread;
    size_t depth = (size_t)(thread->top - operand);
    vm_method *stub = stringify_stub(machine);

    if (stub && vm_push_frame(machine, stub)) {
        thread->frame->operand = depth;
        push(thread, *(thread->top - depth));
    }
    return false;
}

bool vm_replace_operand(vm *machine)
{
    vm_thread *thread = machine->thread;
    slot text = thread->top[-1];

    if (text.as.object && !vm_as_string(machine, text.as.object))
        return vm_throw_bad_operand(machine);
    *(thread->frame->locals - thread->frame->operand) = text;
    vm_pop_frame(thread);
    return false;
}

static void append_ascii(cpool_builder *builder, const char *text)
{
    cpool_builder_append(builder, cpool_text_latin1(text, strlen(text)));
}

static void append_operand(const vm *machine, cpool_builder *builder, char type, slot_value value)
{
    char digits[FLOAT_TEXT_SIZE];
    digit_room room;
    uint16_t unit = (uint16_t)value.integer;

    switch (type) {
    case 'Z':
        append_ascii(builder, value.integer ? "true" : "false");
        break;
    case 'C':
        cpool_builder_append(builder, cpool_text_utf16(&unit, 1));
        break;
    case 'F':
        format_float(value.single, vm_digit_style(machine), digits);
        append_ascii(builder, digits);
        break;
    case 'D':
        format_double(value.real, vm_digit_style(machine), digits);
        append_ascii(builder, digits);
        break;
    case 'L':
    case '[':
        if (value.object)
            cpool_builder_append(builder, cpool_string_text((cpool_string *)value.object));
        else
            append_ascii(builder, "null");
        break;
    default:
        cpool_builder_append(
            builder, spell_digits(&room, magnitude_of(value.integer), value.integer < 0, DECIMAL));
    }
}

/* True once every operand is a primitive, a String or null. */
static bool prepare_operands(vm *machine, const concat_site *site, const slot *operands)
{
    for (const piece *part = site->pieces; part < site->pieces + site->count; part++) {
        if (!part->type)
            continue;
        const slot *operand = &operands[part->offset];
        if (operand->tag != tag_of_type((unsigned)part->type))
            return vm_throw_bad_operand(machine);
        if (operand->tag == TAG_REFERENCE && operand->as.object &&
            !vm_as_string(machine, operand->as.object))
            return stringify(machine, operand);
    }
    return true;
}

/* Only reflection can tell that the JDK reuses the array when it adds nothing to a string. */
static void reuse_array(const vm *machine, const concat_site *site, const slot *operands,
                        cpool_string *result)
{
    for (size_t i = 0; site->count <= 2 && i < site->count; i++) {
        const slot *operand = &operands[site->pieces[i].offset];
        if (!site->pieces[i].type || operand->tag != TAG_REFERENCE || !operand->as.object)
            continue;
        const cpool_string *source = (cpool_string *)operand->as.object;
        if (source->characters->length == result->characters->length &&
            vm_follows(machine, RULE_CONCAT_WITH_EMPTY_SHARES))
            share_characters(result, source);
    }
}

bool vm_concatenate(vm *machine, const concat_site *site)
{
    vm_thread *thread = machine->thread;
    slot *operands = thread->top - site->operand_slots;
    cpool_builder builder;

    if (!prepare_operands(machine, site, operands))
        return false;
    if (site->value_of && vm_rule_holds(&machine->rules, RULE_CONCAT_OF_ONE_PRIMITIVE_IS_VALUE_OF))
        return vm_invoke(machine, site->value_of);

    cpool_builder_init(&builder);
    for (const piece *part = site->pieces; part < site->pieces + site->count; part++) {
        if (part->type)
            append_operand(machine, &builder, part->type, operands[part->offset].as);
        else
            cpool_builder_append(&builder, part->text);
        if (site->count > FEW_PIECES && !vm_builder_may_fit(machine, &builder))
            break;
    }
    cpool_string *result = vm_new_string_built(machine, &builder, ORIGIN_CONCAT);
    if (!result)
        return false;
    reuse_array(machine, site, operands, result);
    thread->top = operands;
    push(thread, reference_slot(result));
    return true;
}
