/* Selects methods in a model of the class that the metafactory would make. */
#include "constpool/resolve/lambda_gaps.h"

#include "constpool/load/record.h"
#include "constpool/resolve/lookup.h"

typedef struct lambda_model {
    class_record record; /* It has the supertypes, but no methods. */
    const cpool_classfile *file;
    const lambda_site *lambda;
    gap_visitor *visit;
    void *context;
} lambda_model;

static bool try_method(lambda_model *model, cpool_method *method)
{
    cpool_failure failure;

    if (cpool_lambda_declares(model->file, model->lambda, method) ||
        cpool_select_method(&model->record.type, method, CPOOL_OP_INVOKEINTERFACE, &failure))
        return true;
    if (failure.cause == CPOOL_CAUSE_OTHER) {
        cpool_fail_member(
            &failure, failure.error.kind, method,
            "a lambda or method reference implements '%s', but not '%s'",
            cpool_spelled(cpool_bytes_of(""), model->lambda->name, model->lambda->erased_type).text,
            cpool_spelled_member(method).text);
        failure.cause = CPOOL_CAUSE_LAMBDA;
    }
    return model->visit(model->context, method, &failure);
}

/* Those that are new go first, so that each interface stays before those that it extends. */
static bool add_marker(lambda_model *model, const cpool_class *marker, cpool_arena *arena)
{
    cpool_class *type = &model->record.type;
    const cpool_interface_list *added = NULL;
    const cpool_interface_list **end = &added;

    for (const cpool_interface_list *node = &record_of(marker)->with_itself; node;
         node = node->next) {
        if (cpool_class_is_subtype(type, node->type))
            continue;
        cpool_interface_list *copy = cpool_arena_allocate(arena, sizeof *copy);
        if (!copy)
            return false;
        copy->type = node->type;
        *end = copy;
        end = &copy->next;
    }
    *end = type->all_interfaces;
    type->all_interfaces = added;
    model->record.extends_unseen |= record_of(marker)->extends_unseen;
    return true;
}

static bool try_markers(lambda_model *model, cpool_class *referrer, cpool_arena *arena)
{
    const cpool_interface_list *unmarked = model->record.type.all_interfaces;
    cpool_indexes markers = model->lambda->markers;
    bool ok = true;

    for (size_t i = 0; ok && i < markers.count; i++) {
        const cpool_class *marker = cpool_attempt_class(
            referrer->loader, cpool_constant_class_name(model->file, cpool_index_at(markers, i)));

        ok = marker && add_marker(model, marker, arena);
    }
    for (const cpool_interface_list *node = model->record.type.all_interfaces;
         ok && node != unmarked; node = node->next)
        for (size_t i = 0; ok && i < node->type->method_count; i++)
            ok = !is_inheritable(&node->type->methods[i]) ||
                 try_method(model, &node->type->methods[i]);
    return ok;
}

bool cpool_each_lambda_gap(cpool_class *referrer, const lambda_site *lambda,
                           const cpool_class *interface, const method_list *open,
                           gap_visitor *visit, void *context)
{
    lambda_model model = {.file = &referrer->file, lambda, visit, context};
    model.record.type = (cpool_class){.name = interface->name,
                                      .loader = referrer->loader,
                                      .super = interface->super,
                                      .depth = interface->depth,
                                      .all_interfaces = &record_of(interface)->with_itself};
    model.record.extends_unseen = record_of(interface)->extends_unseen;

    cpool_arena arena = {0};
    bool ok = try_markers(&model, referrer, &arena);
    for (; ok && open; open = open->next)
        ok = try_method(&model, open->method);
    cpool_arena_free(&arena);
    return ok;
}
