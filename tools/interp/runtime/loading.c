/* Asking the loader for classes, preparing what it loads, and turning its failures into errors. */
#include "interp/runtime/loading.h"

#include "constpool/classpath/jdk_packages.h"
#include "interp/jdk/known_names.h"
#include "interp/runtime/class_names.h"
#include "interp/runtime/exception.h"
#include "interp/runtime/intern.h"
#include "interp/runtime/memory.h"
#include "support/memory.h"
#include "support/spelling.h"

#include <cpool/descriptor.h>

bool vm_is_jdk_name(const vm *machine, cpool_bytes name)
{
    cpool_bytes element = cpool_class_name_element(name);

    return cpool_bytes_starts_with(element, "cpool/") ||
           cpool_is_in_jdk_package(element, (unsigned)machine->statistics.release);
}

static bool report_missing(vm *machine, cpool_bytes owner, cpool_bytes member,
                           cpool_bytes descriptor)
{
    buffer text = {0};

    if (member.data)
        add_member(&text, owner, member, descriptor, SPELL_SHORT);
    else
        add_class_name(&text, owner);
    vm_unsupported(machine, "%s", buffer_string(&text));
    buffer_free(&text);
    return false;
}

/* A supertype from which a JDK might supply members that ours lacks, or NULL. */
static const cpool_class *library_supertype(const cpool_class *type)
{
    if (type->is_platform)
        return type;
    const cpool_class *super = type;
    while (!super->is_platform)
        super = super->super;
    if (super->super)
        return super;
    for (const cpool_interface_list *link = type->all_interfaces; link; link = link->next) {
        if (link->type->is_platform)
            return link->type;
    }
    return NULL;
}

/* The class of the JDK that the failure may be due to our version of; absent if there is none. */
static cpool_bytes library_class_at_fault(const vm *machine, const cpool_failure *failure)
{
    if (failure->cause == CPOOL_CAUSE_ABSENT_MEMBER) {
        bool is_inherited = !cpool_bytes_is(failure->member_name, "<init>");
        const cpool_class *source = library_supertype(failure->searched);
        if (source && (is_inherited || source == failure->searched))
            return source->name;
    }
    /* The JVM refuses a program's own java.* class with a SecurityException. */
    if (failure->cause != CPOOL_CAUSE_ABSENT_CLASS &&
        cpool_bytes_starts_with(failure->class_name, "java/"))
        return failure->class_name;
    return vm_is_jdk_name(machine, failure->class_name) ? failure->class_name
                                                        : cpool_bytes_at(NULL, 0);
}

bool vm_throw_failure(vm *machine, const cpool_failure *failure)
{
    const char *error = cpool_error_java_name(failure->error.kind);

    if (failure->error.kind == CPOOL_ERROR_OUT_OF_MEMORY)
        out_of_memory();
    if (!error)
        return vm_stop(machine, VM_FAILED, "%.*s.class: %s", CPOOL_BYTES_ARGS(failure->class_name),
                       failure->error.message);
    cpool_bytes at_fault = library_class_at_fault(machine, failure);
    if (at_fault.data)
        return report_missing(machine, at_fault, failure->member_name, failure->descriptor);
    if (failure->error.kind == CPOOL_ERROR_VERIFY ||
        failure->error.kind == CPOOL_ERROR_CLASS_FORMAT)
        return vm_throw_in_own_words(machine, error, failure->error.message);
    if (failure->cause != CPOOL_CAUSE_ABSENT_CLASS)
        return vm_throw_new(machine, error, "%s", failure->error.message);

    buffer name = {0};
    vm_add_binary_name(&name, failure->class_name);
    vm_throw_with_text(machine, "ClassNotFoundException", &name);
    return vm_wrap_exception(machine, error, failure->error.message);
}

vm_class *vm_library_class(vm *machine, const char *name)
{
    cpool_failure failure;
    cpool_class *loaded = cpool_load_class(machine->loader, cpool_bytes_of(name), &failure);

    if (loaded)
        return vm_class_for(machine, loaded);
    if (failure.error.kind == CPOOL_ERROR_OUT_OF_MEMORY)
        out_of_memory();
    report_missing(machine, failure.class_name, cpool_bytes_at(NULL, 0), cpool_bytes_at(NULL, 0));
    return NULL;
}

vm_method *vm_library_method(vm *machine, const char *class_name, const char *name,
                             const char *descriptor)
{
    const vm_class *owner = vm_library_class(machine, class_name);
    if (!owner)
        return NULL;
    cpool_method *declaration = cpool_class_declared_method(owner->loaded, cpool_bytes_of(name),
                                                            cpool_bytes_of(descriptor));
    if (declaration)
        return vm_method_for(machine, declaration);
    report_missing(machine, owner->name, cpool_bytes_of(name), cpool_bytes_of(descriptor));
    return NULL;
}

vm_class *vm_primitive_class(vm *machine, char letter)
{
    cpool_failure failure;
    return vm_class_for(machine, must_exist(cpool_load_type(machine->loader,
                                                            cpool_bytes_at(&letter, 1), &failure)));
}

vm_class *vm_array_class_of(vm *machine, vm_class *component)
{
    if (component->array)
        return component->array;
    if (component->loaded->host) {
        vm_unsupported(machine, "an array of a lambda's own class");
        return NULL;
    }
    cpool_failure failure;
    cpool_class *loaded = cpool_load_array_of(component->loaded, &failure);
    if (loaded)
        component->array = vm_class_for(machine, loaded);
    else
        vm_throw_failure(machine, &failure);
    return component->array;
}

cpool_object *vm_class_mirror(vm *machine, vm_class *type)
{
    if (type->mirror)
        return type->mirror;
    if (!machine->class_class)
        machine->class_class = vm_library_class(machine, CLASS_CLASS);
    type->mirror = machine->class_class ? vm_new_object(machine, machine->class_class) : NULL;
    if (type->mirror) {
        vm_add_root(machine, &type->mirror);
        vm_field_in(type->mirror, machine->class_class, "handle")->handle = type;
    }
    return type->mirror;
}

static bool assign_constant_value(vm *machine, vm_field *field, unsigned index)
{
    const cpool_classfile *file = field->owner->file;

    if (cpool_constant_tag(file, index) != CPOOL_TAG_STRING) {
        field->value = vm_number_constant(file, index);
        return true;
    }
    cpool_string *string =
        vm_resolve_literal(machine, field->owner, index, INTERN_BY_CONSTANT_FIELD);
    field->value = reference_slot(string);
    return string != NULL;
}

bool vm_assign_constant_values(vm *machine, vm_class *type)
{
    for (size_t i = 0; type->file && i < type->field_count; i++) {
        if (!(type->fields[i].access_flags & CPOOL_ACC_STATIC))
            continue;
        unsigned index = cpool_member_constant_value(type->file, type->loaded->fields[i].member);
        if (index && !assign_constant_value(machine, &type->fields[i], index))
            return false;
    }
    return true;
}

static bool resolve_all_literals(vm *machine, vm_class *type)
{
    for (unsigned index = 1; index < type->file->constant_count; index++) {
        if (cpool_constant_tag(type->file, index) == CPOOL_TAG_STRING &&
            !vm_resolve_literal(machine, type, index, INTERN_BY_LITERAL))
            return false;
    }
    return true;
}

/* The library's constants wait for their class's initialization, since nobody can tell. */
bool vm_prepare_loaded(vm *machine)
{
    for (; machine->unprepared; machine->unprepared = machine->unprepared->next) {
        vm_class *type = machine->unprepared;
        if (!type->is_program)
            continue;
        if (vm_follows(machine, RULE_LOADED_CLASS_NAMES_ARE_INTERNED))
            vm_add_known_name(machine, cpool_bytes_of(vm_binary_name(type)));
        if (!vm_assign_constant_values(machine, type))
            return false;
        if (machine->options.literals == LITERALS_AT_CLASS && !resolve_all_literals(machine, type))
            return false;
    }
    return true;
}
