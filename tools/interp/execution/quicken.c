/* An instruction's first run: it resolves its pool entry, and takes a form that need not again. */
#include "interp/callsite/callsite.h"
#include "interp/execution/execute.h"
#include "interp/jdk/overrides.h"
#include "interp/runtime/class_names.h"
#include "interp/runtime/exception.h"
#include "interp/runtime/initialize.h"
#include "interp/runtime/intern.h"
#include "interp/runtime/linking.h"
#include "interp/runtime/loading.h"
#include "interp/runtime/memory.h"

#include <limits.h>

enum {
    EMPTY_CONSTRUCTOR_SIZE = 5 /* aload_0, invokespecial, return */
};

/* The instruction in progress, and where it stands. */
typedef struct {
    vm *machine;
    instruction *at;
    const vm_method *method;
    vm_class *owner;
    cpool_failure failure;
} request;

static bool is_reported(const vm_class *owner, unsigned index)
{
    return owner->reported[index / CHAR_BIT] >> index % CHAR_BIT & 1;
}

void vm_report_resolved(vm *machine, vm_class *owner, unsigned index, cpool_string *string)
{
    if (is_reported(owner, index))
        return;
    owner->reported[index / CHAR_BIT] |= (uint8_t)(1U << index % CHAR_BIT);
    machine->statistics.entries_resolved++;
    if (owner->file)
        NOTIFY(machine, entry_resolved, owner, index, string);
}

/* Of all resolutions, only a method handle's links the class that it names. */
static bool link_handle_class(vm *machine, const vm_class *owner, unsigned index, bool is_repeated)
{
    cpool_method_handle handle;
    cpool_failure failure;

    if (!cpool_constant_method_handle(&owner->loaded->file, index, &handle))
        return true;
    cpool_class *named = cpool_load_class(machine->loader, handle.member.class_name, &failure);
    return named ? vm_link_for_handle(machine, vm_class_for(machine, named), is_repeated)
                 : vm_throw_failure(machine, &failure);
}

bool vm_finish_resolution(vm *machine, vm_class *owner, unsigned index, bool is_resolved,
                          const cpool_failure *failure)
{
    if (!is_resolved)
        return vm_throw_failure(machine, failure);
    bool is_repeated = is_reported(owner, index);
    vm_report_resolved(machine, owner, index, NULL);
    return vm_prepare_loaded(machine) && link_handle_class(machine, owner, index, is_repeated);
}

vm_class *vm_resolve_class(vm *machine, vm_class *owner, unsigned index)
{
    cpool_failure failure;
    cpool_class *loaded = cpool_resolve_class(owner->loaded, index, &failure);
    return vm_finish_resolution(machine, owner, index, loaded, &failure)
               ? vm_class_for(machine, loaded)
               : NULL;
}

static bool finish(request *work, bool is_resolved)
{
    return vm_finish_resolution(work->machine, work->owner, work->at->index, is_resolved,
                                &work->failure);
}

unsigned vm_rewrite(instruction *at, unsigned operation)
{
    at->operation = (uint16_t)operation;
    return operation;
}

unsigned vm_rewrite_as_constant(vm *machine, instruction *at, void *object)
{
    if (!object)
        return OP_RESUME;
    at->constant.object = object;
    at->tag = TAG_REFERENCE;
    vm_add_root(machine, &at->constant.object);
    return vm_rewrite(at, OP_PUSH);
}

/* While the class is being initialized, each run must ask again: another thread has to wait. */
static unsigned become_once_initialized(const request *work, vm_class *type, unsigned operation)
{
    if (!vm_initialize_class(work->machine, type))
        return OP_RESUME;
    return type->state == CLASS_INITIALIZED ? vm_rewrite(work->at, operation) : operation;
}

static unsigned quicken_constant(const request *work)
{
    vm *machine = work->machine;
    unsigned index = work->at->index;
    cpool_tag tag = cpool_constant_tag(&work->owner->loaded->file, index);

    if (tag == CPOOL_TAG_STRING)
        return vm_rewrite_as_constant(
            machine, work->at, vm_resolve_literal(machine, work->owner, index, INTERN_BY_LITERAL));
    if (tag == CPOOL_TAG_CLASS) {
        vm_class *type = vm_resolve_class(machine, work->owner, index);
        return vm_rewrite_as_constant(machine, work->at,
                                      type ? vm_class_mirror(machine, type) : NULL);
    }
    vm_unsupported(machine, "loading a %s constant", cpool_tag_name(tag));
    return OP_RESUME;
}

/* The JDK's own classes intern strings as the program uses them, also by a method reference. */
static void note_use(const request *work, const cpool_declaration *used)
{
    const cpool_class *user = work->owner->loaded;

    if (used->owner->is_platform && !(user->host ? user->host : user)->is_platform)
        vm_startup_use(&work->machine->startup, used->owner->name, cpool_declaration_name(used),
                       cpool_declaration_descriptor(used));
}

static unsigned quicken_field(request *work, unsigned operation)
{
    instruction *at = work->at;
    const cpool_field *declaration =
        cpool_link_field(work->method->declaration, at->operation, at->index, &work->failure);
    if (!finish(work, declaration))
        return OP_RESUME;

    note_use(work, declaration);
    at->field = vm_field_for(work->machine, declaration);
    at->offset = at->field->offset;
    at->tag = (uint16_t)at->field->value.tag;
    if (at->field->access_flags & CPOOL_ACC_STATIC)
        return become_once_initialized(work, at->field->owner, operation);
    at->seen = NULL;
    return vm_rewrite(at, operation == OP_GET_FIELD && tag_is_wide(at->tag) ? OP_GET_WIDE_FIELD
                                                                            : operation);
}

/* Object's, or one of a library class right below it that only calls that. */
static bool is_empty_constructor(const vm *machine, const vm_method *method)
{
    const vm_class *owner = method->owner;
    cpool_code code;

    if (!cpool_bytes_is(method->name, "<init>") || method->argument_slots != 1)
        return false;
    return owner == machine->object_class ||
           (owner->loaded->is_platform && owner->super == machine->object_class &&
            cpool_member_code(&owner->loaded->file, method->declaration->member, &code) &&
            code.bytecode.size == EMPTY_CONSTRUCTOR_SIZE);
}

static bool is_square_root(const vm_method *method)
{
    return cpool_bytes_is(method->name, "sqrt") &&
           cpool_bytes_is(method->owner->name, "java/lang/Math");
}

static unsigned quicken_call(request *work)
{
    instruction *at = work->at;
    cpool_method *declaration =
        cpool_link_method(work->method->declaration, at->operation, at->index, &work->failure);
    if (!finish(work, declaration))
        return OP_RESUME;

    note_use(work, declaration);
    at->method = vm_method_for(work->machine, declaration);
    at->seen = NULL;
    if (at->operation == CPOOL_OP_INVOKESTATIC)
        return become_once_initialized(work, at->method->owner,
                                       is_square_root(at->method) ? OP_SQUARE_ROOT : OP_CALL);
    if (is_empty_constructor(work->machine, at->method))
        return vm_rewrite(at, OP_CONSTRUCT_OBJECT);
    return vm_rewrite(at, OP_CALL_ON_RECEIVER);
}

static unsigned quicken_new(request *work)
{
    cpool_class *loaded = cpool_link_new(work->owner->loaded, work->at->index, &work->failure);
    if (!finish(work, loaded))
        return OP_RESUME;
    work->at->type = vm_class_for(work->machine, loaded);
    return become_once_initialized(work, work->at->type, OP_NEW);
}

static unsigned quicken_new_array(const request *work)
{
    vm *machine = work->machine;
    instruction *at = work->at;
    bool is_nested = at->operation == CPOOL_OP_MULTIANEWARRAY;
    vm_class *type =
        at->operation == CPOOL_OP_NEWARRAY
            ? vm_primitive_class(machine, cpool_array_type_letter((int32_t)at->constant.integer))
            : vm_resolve_class(machine, work->owner, at->index);

    at->type = type && !is_nested ? vm_array_class_of(machine, type) : type;
    at->count = is_nested ? (uint16_t)at->constant.integer : 1;
    return at->type ? vm_rewrite(at, OP_NEW_ARRAY) : OP_RESUME;
}

/* Null passes a cast and fails a test without the class being resolved. */
static unsigned quicken_type_test(const request *work, unsigned operation)
{
    const slot *operand = slot_at(work->machine->thread->frame->locals, work->at->left);

    if (operand->tag != TAG_REFERENCE || !operand->as.object)
        return operation;
    work->at->seen = NULL;
    work->at->type = vm_resolve_class(work->machine, work->owner, work->at->index);
    return work->at->type ? vm_rewrite(work->at, operation) : OP_RESUME;
}

unsigned vm_quicken(vm *machine, instruction *at)
{
    request work;

    work.machine = machine;
    work.at = at;
    work.method = machine->thread->frame->method;
    work.owner = work.method->owner;
    switch (at->operation) {
    case CPOOL_OP_LDC:
    case CPOOL_OP_LDC2_W:
        return quicken_constant(&work);
    case CPOOL_OP_GETSTATIC:
        return quicken_field(&work, OP_GET_STATIC);
    case CPOOL_OP_PUTSTATIC:
        return quicken_field(&work, OP_PUT_STATIC);
    case CPOOL_OP_GETFIELD:
        return quicken_field(&work, OP_GET_FIELD);
    case CPOOL_OP_PUTFIELD:
        return quicken_field(&work, OP_PUT_FIELD);
    case CPOOL_OP_INVOKEDYNAMIC:
        return vm_link_call_site(machine, work.owner, at);
    case CPOOL_OP_NEW:
        return quicken_new(&work);
    case CPOOL_OP_NEWARRAY:
    case CPOOL_OP_ANEWARRAY:
    case CPOOL_OP_MULTIANEWARRAY:
        return quicken_new_array(&work);
    case CPOOL_OP_CHECKCAST:
        return quicken_type_test(&work, OP_CAST);
    case CPOOL_OP_INSTANCEOF:
        return quicken_type_test(&work, OP_TEST_TYPE);
    default:
        return quicken_call(&work);
    }
}

static bool throw_wrong_receiver(vm *machine, cpool_opcode opcode, const vm_class *receiver,
                                 cpool_class *named)
{
    if (opcode != CPOOL_OP_INVOKEINTERFACE)
        return vm_throw_bad_operand(machine);
    if (!receiver->is_program && named->is_platform)
        return vm_unsupported(machine, "using a %s as a %s", (const char *)receiver->name.data,
                              (const char *)named->name.data);
    return vm_throw_new(machine, "IncompatibleClassChangeError",
                        "Class %s does not implement the requested interface %s",
                        vm_binary_name(receiver), vm_binary_name(vm_class_for(machine, named)));
}

/* The entry and its class have been resolved before, so neither can fail here. */
static vm_method *select_anew(vm *machine, const instruction *call, const vm_class *receiver)
{
    const vm_method *caller = machine->thread->frame->method;
    cpool_class *referrer = caller->owner->loaded;
    cpool_opcode opcode = cpool_instruction_at(caller->code.bytecode, call->pc).opcode;
    cpool_failure failure;
    cpool_method *method = cpool_link_method(caller->declaration, opcode, call->index, &failure);
    cpool_class *named = cpool_resolve_class(
        referrer, cpool_constant_operands(&referrer->file, call->index).first, &failure);

    if (!cpool_class_is_subtype(receiver->loaded, named)) {
        throw_wrong_receiver(machine, opcode, receiver, named);
        return NULL;
    }
    if (opcode != CPOOL_OP_INVOKESPECIAL)
        method = cpool_select_method(receiver->loaded, method, opcode, &failure);
    if (method)
        return vm_method_for(machine, method);
    vm_throw_failure(machine, &failure);
    return NULL;
}

bool vm_select_method(vm *machine, instruction *call, const cpool_object *receiver)
{
    const cpool_layout *layout = receiver->layout;
    vm_class *type = class_of(receiver);
    vm_method *method = select_anew(machine, call, type);

    if (!method || !vm_check_overrides(machine, type, method))
        return false;
    *selection_for(machine, call, layout) = (selection){call, layout, method};
    return recall_selection(machine, call, layout);
}
