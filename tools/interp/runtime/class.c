/* The interpreter's records of classes: object layouts, static fields and method stubs. */
#include "constpool/resolve/lambda.h"
#include "interp/runtime/memory.h"
#include "stringtable/execution.h"

#include <assert.h>
#include <cpool/descriptor.h>
#include <limits.h>

static uint32_t element_size_of(char element)
{
    switch (element) {
    case 'Z':
    case 'B':
        return sizeof(int8_t);
    case 'C':
    case 'S':
        return sizeof(int16_t);
    case 'I':
    case 'F':
        return sizeof(int32_t);
    case 'L':
        return sizeof(cpool_object *);
    default:
        return sizeof(int64_t);
    }
}

static void lay_out_array(vm_class *type)
{
    char primitive = type->component->loaded->primitive;
    type->element = (char)(primitive ? primitive : 'L');
    type->layout->element_size = element_size_of(type->element);
    type->layout->elements_are_references = !primitive;
}

static void add_field(vm_class *type, size_t position, uint32_t *reference_offsets)
{
    cpool_field *declaration = &type->loaded->fields[position];
    cpool_layout *layout = type->layout;
    vm_field *field = &type->fields[position];

    field->owner = type;
    field->name = cpool_declaration_name(declaration);
    field->descriptor = cpool_declaration_descriptor(declaration);
    field->access_flags = declaration->flags;
    field->value.tag = tag_of_type(field->descriptor.data[0]);
    bool is_reference = field->value.tag == TAG_REFERENCE;

    if (field->access_flags & CPOOL_ACC_STATIC) {
        if (is_reference)
            vm_add_root(type->machine, &field->value.as.object);
        return;
    }
    field->offset = layout->size;
    layout->size += (uint32_t)sizeof(slot_value);
    if (cpool_bytes_is(type->name, REFERENCE_CLASS) && cpool_bytes_is(field->name, "referent"))
        layout->weak_offset = field->offset;
    else if (is_reference)
        reference_offsets[layout->reference_count++] = field->offset;
}

static void lay_out_instance(vm_class *type)
{
    vm *machine = type->machine;
    cpool_layout *layout = type->layout;

    if (cpool_bytes_is(type->name, STRING_CLASS))
        layout = type->layout = cpool_heap_string_layout(machine->heap);
    else if (type->super)
        *layout = *type->super->layout;
    else
        layout->size = sizeof(cpool_object);

    type->field_count = type->loaded->field_count;
    if (type->field_count == 0)
        return;
    type->fields = vm_allocate(machine, type->field_count, sizeof *type->fields);
    uint32_t *offsets =
        vm_allocate(machine, layout->reference_count + type->field_count, sizeof *offsets);
    for (size_t i = 0; i < layout->reference_count; i++)
        offsets[i] = layout->reference_offsets[i];
    layout->reference_offsets = offsets;
    for (size_t i = 0; i < type->field_count; i++)
        add_field(type, i, offsets);
}

/* As on HotSpot, a finalize() that only returns does not count. */
static bool has_finalizer(const vm_class *type)
{
    const cpool_method *finalizer = cpool_class_declared_method(
        type->loaded, cpool_bytes_of("finalize"), cpool_bytes_of("()V"));
    cpool_code code;

    if (!finalizer || !cpool_member_code(type->file, finalizer->member, &code))
        return type->super->has_finalizer;
    return code.bytecode.size > 1;
}

static const vm_field *boxed_field(const vm_class *type)
{
    for (size_t i = 0; i < type->field_count; i++) {
        const vm_field *field = &type->fields[i];

        if (!(field->access_flags & CPOOL_ACC_STATIC) && field->descriptor.size == 1 &&
            cpool_bytes_is(type->name, cpool_box_for(field->descriptor)->name))
            return field;
    }
    return NULL;
}

vm_class *vm_class_for(vm *machine, cpool_class *loaded)
{
    if (loaded->user_data)
        return loaded->user_data;

    vm_class *type = vm_allocate(machine, 1, sizeof *type);
    loaded->user_data = type;
    type->loaded = loaded;
    type->machine = machine;
    type->name = loaded->name;
    type->super = loaded->super ? vm_class_for(machine, loaded->super) : NULL;
    type->layout = vm_allocate(machine, 1, sizeof *type->layout);
    type->reported = vm_allocate(machine, loaded->file.constant_count / CHAR_BIT + 1U, 1);

    if (loaded->component) {
        type->component = vm_class_for(machine, loaded->component);
        lay_out_array(type);
    } else {
        lay_out_instance(type);
    }
    type->layout->owner = type;

    if (loaded->component || loaded->primitive) {
        type->state = CLASS_INITIALIZED;
    } else if (!loaded->host) {
        type->file = &loaded->file;
        type->is_program =
            !loaded->is_platform && loaded->origin.container != machine->options.test_library;
        type->has_finalizer = type->is_program && has_finalizer(type);
        machine->has_finalizers |= type->has_finalizer;
        type->boxed = type->is_program ? NULL : boxed_field(type);
    }
    return type;
}

void vm_class_on_load(void *context, cpool_class *loaded)
{
    vm *machine = context;
    vm_class *type = vm_class_for(machine, loaded);

    if (!type->file)
        return;
    *machine->class_list_end = type;
    machine->class_list_end = &type->next;
    if (cpool_bytes_is(type->name, THROWABLE_CLASS))
        machine->throwable_class = type;
    if (cpool_bytes_is(type->name, "java/lang/ref/SoftReference"))
        machine->soft_reference_class = type;
    if (type->is_program) {
        machine->statistics.program_classes++;
        if (!machine->unprepared)
            machine->unprepared = type;
    } else {
        machine->statistics.library_classes++;
    }
    NOTIFY(machine, class_loaded, type);
}

vm_field *vm_field_for(vm *machine, const cpool_field *declaration)
{
    return &vm_class_for(machine, declaration->owner)
                ->fields[declaration - declaration->owner->fields];
}

vm_method *vm_method_for(vm *machine, cpool_method *declaration)
{
    if (declaration->user_data)
        return declaration->user_data;

    vm_method *method = vm_allocate(machine, 1, sizeof *method);
    declaration->user_data = method;
    method->declaration = declaration;
    method->owner = vm_class_for(machine, declaration->owner);
    method->name = cpool_declaration_name(declaration);
    method->descriptor = cpool_declaration_descriptor(declaration);
    method->is_generated = !method->owner->file;

    /* Old class files need not flag their initializer as static. */
    method->access_flags =
        cpool_bytes_is(method->name, "<clinit>") ? CPOOL_ACC_STATIC : declaration->flags;
    bool has_receiver = !(method->access_flags & CPOOL_ACC_STATIC);
    method->argument_slots =
        (uint16_t)(cpool_descriptor_parameter_slots(method->descriptor) + has_receiver);
    return method;
}

vm_field *vm_field_named(const vm_class *owner, const char *name)
{
    size_t position = 0;
    while (!cpool_bytes_is(owner->fields[position].name, name)) {
        position++;
        assert(position < owner->field_count);
    }
    return &owner->fields[position];
}

slot_value *vm_field_in(const cpool_object *object, const vm_class *owner, const char *name)
{
    return field_at(object, vm_field_named(owner, name)->offset);
}

/* One library serves all releases, so it declares an interface that an older JDK's class lacks. */
static bool is_ahead_of_release(const vm_class *type, const vm_class *target)
{
    return cpool_bytes_is(target->name, "java/lang/Comparable") &&
           !vm_follows(type->machine, RULE_BUILDERS_ARE_COMPARABLE) &&
           vm_class_extends(type, cpool_bytes_of("java/lang/AbstractStringBuilder"));
}

/* See cpool.NotSerializable. */
static bool is_disowned(const vm_class *type, const vm_class *target)
{
    if (!cpool_bytes_is(target->name, "java/io/Serializable"))
        return false;
    const cpool_interface_list *link = type->loaded->all_interfaces;
    while (link && !cpool_bytes_is(link->type->name, "cpool/NotSerializable"))
        link = link->next;
    return link != NULL;
}

bool vm_class_is_subtype_slowly(vm_class *type, const vm_class *target)
{
    if (!cpool_class_is_subtype(type->loaded, target->loaded) ||
        is_ahead_of_release(type, target) || is_disowned(type, target))
        return false;
    type->known_supertype = target;
    return true;
}

bool vm_class_extends(const vm_class *type, cpool_bytes name)
{
    while (type && !cpool_bytes_equal(type->name, name))
        type = type->super;
    return type != NULL;
}
