/* Pattern switches: the site finds the first label, from a given one on, that its operand matches.
 */
#include "classfile/code/uses.h"
#include "interp/callsite/callsite.h"
#include "interp/execution/execute.h"
#include "interp/runtime/class_names.h"
#include "interp/runtime/exception.h"
#include "interp/runtime/intern.h"
#include "interp/runtime/loading.h"
#include "support/memory.h"

#include <cpool/descriptor.h>

enum {
    NULL_CASE = -1
};

/* The static arguments of a constant made by ConstantBootstraps.invoke. */
enum {
    FACTORY_ARGUMENT,
    FIRST_ARGUMENT,
    SECOND_ARGUMENT
};

typedef struct {
    const vm_class *type; /* that the operand must have; NULL for a number */
    bool has_text;        /* a String's own, or an enum constant's name */
    cpool_text text;
    int32_t number;
} label;

typedef struct label_list {
    const vm_field *enum_name; /* NULL unless a label is an enum constant */
    size_t count;
    label labels[];
} label_list;

/* The arguments of a dynamic constant that calls the `of` method of this class. */
static cpool_indexes factory_arguments(const cpool_classfile *file, unsigned index,
                                       const char *class_name)
{
    cpool_bootstrap bootstrap = cpool_bootstrap_of(file, index);
    cpool_method_handle factory;
    bool is_match = cpool_constant_tag(file, index) == CPOOL_TAG_DYNAMIC &&
                    cpool_constant_method_handle(
                        file, cpool_index_at(bootstrap.arguments, FACTORY_ARGUMENT), &factory) &&
                    cpool_bytes_is(factory.member.class_name, class_name) &&
                    cpool_bytes_is(factory.member.name, "of");
    return is_match ? bootstrap.arguments : (cpool_indexes){0};
}

static bool name_enum_constant(const call_site *site, label_list *list, label *target,
                               cpool_bytes class_name, unsigned name_index)
{
    vm *machine = site->machine;
    vm_class *enum_class = vm_library_class(machine, "java/lang/Enum");
    cpool_bytes name = cpool_constant_string(site->file, name_index);
    cpool_failure failure;

    if (!enum_class || !name.data || !class_name.data) {
        vm_refuse_site(site);
        return false;
    }
    cpool_class *loaded = cpool_load_class(machine->loader, class_name, &failure);
    if (!loaded)
        return vm_throw_failure(machine, &failure);
    if (!cpool_class_is_subtype(loaded, enum_class->loaded)) {
        vm_refuse_site(site);
        return false;
    }
    list->enum_name = vm_field_named(enum_class, "name");
    *target = (label){vm_class_for(machine, loaded), true, vm_lasting_text(machine, name), 0};
    return vm_prepare_loaded(machine);
}

/* EnumDesc.of(ClassDesc.of("a.Colour"), "RED") */
static bool read_described_constant(const call_site *site, label_list *list, label *target,
                                    unsigned index)
{
    const cpool_classfile *file = site->file;
    cpool_indexes constant = factory_arguments(file, index, "java/lang/Enum$EnumDesc");
    cpool_indexes owner = factory_arguments(file, cpool_index_at(constant, FIRST_ARGUMENT),
                                            "java/lang/constant/ClassDesc");
    buffer name = {0};

    vm_add_internal_name(
        &name, from_mutf8(cpool_constant_string(file, cpool_index_at(owner, FIRST_ARGUMENT))));
    bool is_read = name_enum_constant(site, list, target, buffer_bytes(&name),
                                      cpool_index_at(constant, SECOND_ARGUMENT));
    buffer_free(&name);
    return is_read;
}

static bool read_label(const call_site *site, label_list *list, label *target, unsigned index)
{
    cpool_bytes parameters = cpool_descriptor_parameters(site->descriptor);
    cpool_bytes selector = {0};

    switch (cpool_constant_tag(site->file, index)) {
    case CPOOL_TAG_CLASS:
        target->type = vm_resolve_class(site->machine, site->owner, index);
        return target->type != NULL;
    case CPOOL_TAG_INTEGER:
        target->number = cpool_constant_integer(site->file, index);
        return true;
    case CPOOL_TAG_STRING:
        if (cpool_bytes_is(site->bootstrap_name, "enumSwitch")) {
            cpool_type_next(&parameters, &selector);
            return name_enum_constant(site, list, target, cpool_type_element_class(selector),
                                      index);
        }
        *target =
            (label){site->machine->string_class, true,
                    vm_lasting_text(site->machine, cpool_constant_string(site->file, index)), 0};
        return true;
    default:
        return read_described_constant(site, list, target, index);
    }
}

unsigned vm_link_switch(const call_site *site)
{
    size_t count = site->arguments.count;
    label_list *list = vm_allocate(site->machine, 1, sizeof *list + count * sizeof(label));

    if (cpool_descriptor_parameter_slots(site->descriptor) != 2 ||
        tag_of_type(site->descriptor.data[1]) != TAG_REFERENCE ||
        !cpool_bytes_ends_with(site->descriptor, "I)I"))
        return vm_refuse_site(site);
    for (; list->count < count; list->count++) {
        if (!read_label(site, list, &list->labels[list->count],
                        cpool_index_at(site->arguments, list->count)))
            return OP_RESUME;
    }
    site->at->labels = list;
    return vm_rewrite(site->at, OP_CHOOSE_CASE);
}

/* javac allows a number as a label only for these. */
static bool is_box_of(const cpool_object *object, int32_t number)
{
    static const char *const boxes[] = {"java/lang/Integer", "java/lang/Character",
                                        "java/lang/Short", "java/lang/Byte"};
    const vm_class *type = class_of(object);

    for (size_t i = 0; i < COUNT_OF(boxes); i++) {
        if (cpool_bytes_is(type->name, boxes[i]))
            return vm_field_in(object, type, "value")->integer == number;
    }
    return false;
}

static bool matches(const vm *machine, const label_list *list, const label *candidate,
                    const cpool_object *object)
{
    if (!candidate->type)
        return is_box_of(object, candidate->number);
    if (!class_is_subtype(class_of(object), candidate->type))
        return false;
    if (!candidate->has_text)
        return true;
    if (candidate->type != machine->string_class)
        object = field_at(object, list->enum_name->offset)->object;
    const cpool_string *string = vm_as_string(machine, object);
    return string && cpool_text_equal(cpool_string_text(string), candidate->text);
}

bool vm_choose_case(vm *machine, const label_list *labels)
{
    vm_thread *thread = machine->thread;
    slot *operands = thread->top - 2;

    if (operands[0].tag != TAG_REFERENCE || operands[1].tag != TAG_INT)
        return vm_throw_bad_operand(machine);
    const cpool_object *object = operands[0].as.object;
    size_t position = (size_t)operands[1].as.integer;
    if (position > labels->count)
        return vm_throw_with_unknown_message(machine, "IndexOutOfBoundsException");
    while (object && position < labels->count &&
           !matches(machine, labels, &labels->labels[position], object))
        position++;
    thread->top = operands;
    push(thread, int_slot(object ? (int32_t)position : NULL_CASE));
    return true;
}
