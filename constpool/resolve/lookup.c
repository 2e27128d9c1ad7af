/* Field and method lookup (JVMS 5.4.3.2 to 5.4.3.4), and subtype tests. */
#include "constpool/resolve/lookup.h"

#include "classfile/base/lookup_order.h"
#include "constpool/load/record.h"

bool cpool_follows_java_8(const cpool_class *type)
{
    return type->loader->release == 8;
}

static uint16_t check_of(uint32_t hash)
{
    return (uint16_t)(hash >> 16);
}

bool cpool_index_members(member_index *index, const cpool_declaration *declared, size_t count,
                         cpool_arena *arena)
{
    size_t capacity = 1;

    while (capacity <= count + count / 3)
        capacity *= 2;
    *index = (member_index){cpool_arena_array(arena, capacity, sizeof(member_slot)),
                            (uint32_t)capacity - 1};
    for (size_t i = 0; index->slots && i < count; i++) {
        uint32_t at = declared[i].hash;

        while (index->slots[at & index->mask].position != 0)
            at++;
        index->slots[at & index->mask] =
            (member_slot){check_of(declared[i].hash), (uint16_t)(i + 1)};
    }
    return index->slots != NULL;
}

static bool has_signature(const cpool_declaration *member, const signature *wanted)
{
    return cpool_bytes_equal(cpool_declaration_name(member), wanted->name) &&
           cpool_bytes_equal(cpool_declaration_descriptor(member), wanted->descriptor);
}

static cpool_declaration *find_declared(cpool_declaration *declared, const member_index *index,
                                        const signature *wanted)
{
    for (uint32_t at = wanted->hash;; at++) {
        member_slot slot = index->slots[at & index->mask];

        if (slot.position == 0)
            return NULL;
        cpool_declaration *member = &declared[slot.position - 1];
        if (slot.check == check_of(wanted->hash) && has_signature(member, wanted))
            return member;
    }
}

static cpool_field *declared_field(const cpool_class *type, const signature *wanted)
{
    if (type->field_count == 0)
        return NULL;
    return find_declared(type->fields, &record_of(type)->field_index, wanted);
}

cpool_method *cpool_declared_method(const cpool_class *type, const signature *wanted)
{
    if (type->method_count == 0)
        return NULL;
    return find_declared(type->methods, &record_of(type)->method_index, wanted);
}

cpool_field *cpool_class_declared_field(const cpool_class *type, cpool_bytes name,
                                        cpool_bytes descriptor)
{
    signature wanted = signature_of(name, descriptor);

    return declared_field(type, &wanted);
}

cpool_method *cpool_class_declared_method(const cpool_class *type, cpool_bytes name,
                                          cpool_bytes descriptor)
{
    signature wanted = signature_of(name, descriptor);

    return cpool_declared_method(type, &wanted);
}

typedef cpool_declaration *member_finder(const cpool_class *type, const signature *wanted);

/* The lowest declaration in `type` or above. The memos keep deep hierarchies from quadratic cost.
 */
static cpool_declaration *find_upwards(const cpool_class *type, const signature *wanted,
                                       member_finder *find)
{
    _Atomic(cpool_declaration *) *first_memo = NULL;
    cpool_declaration *member = NULL;

    for (; type && !(member = find(type, wanted)); type = type->super) {
        if (type->depth < MEMO_SPACING || !record_of(type)->memo)
            continue;

        _Atomic(cpool_declaration *) *memo = &record_of(type)->memo[wanted->hash % MEMO_SIZE];
        member = atomic_load_explicit(memo, memory_order_acquire);
        if (member && has_signature(member, wanted))
            break;
        member = NULL;
        first_memo = first_memo ? first_memo : memo;
    }
    if (member && first_memo)
        atomic_store_explicit(first_memo, member, memory_order_release);
    return member;
}

cpool_method *cpool_nearest_method(const cpool_class *type, const signature *wanted)
{
    return find_upwards(type, wanted, cpool_declared_method);
}

static cpool_field *field_in_interfaces(const cpool_interface_list *node, const signature *wanted)
{
    cpool_field *field = NULL;

    for (; node && !field; node = node->next)
        field = declared_field(node->type, wanted);
    return field;
}

/* Where lookup goes on, given that `type` inherits the field. */
static const cpool_class *supertype_with_field(const cpool_class *type, const signature *wanted)
{
    size_t count = type->interface_count;

    for (size_t step = 0;; step++) {
        size_t at = supertype_at_step(CPOOL_TAG_FIELDREF, step, 1 + count);

        if (at == 0)
            return type->super;
        if ((at == count && cpool_class_is_interface(type)) ||
            field_in_interfaces(&record_of(type->interfaces[at - 1])->with_itself, wanted))
            return type->interfaces[at - 1];
    }
}

cpool_field *cpool_class_find_field(const cpool_class *type, cpool_bytes name,
                                    cpool_bytes descriptor)
{
    signature wanted = signature_of(name, descriptor);
    cpool_field *field = declared_field(type, &wanted);

    if (field)
        return field;
    if (!field_in_interfaces(type->all_interfaces, &wanted))
        return find_upwards(type->super, &wanted, declared_field);
    while (!field && (type = supertype_with_field(type, &wanted)))
        field = declared_field(type, &wanted);
    return field;
}

static cpool_method *inheritable_method(const cpool_class *type, const signature *wanted)
{
    cpool_method *method = cpool_declared_method(type, wanted);

    return method && lookup_accepts(CPOOL_TAG_METHODREF, true, method->flags) ? method : NULL;
}

/* Only the interfaces before `node` can extend it. */
static bool is_redeclared(const cpool_interface_list *list, const cpool_interface_list *node,
                          const signature *wanted)
{
    for (; list != node; list = list->next)
        if (inheritable_method(list->type, wanted) &&
            cpool_class_is_subtype(list->type, node->type))
            return true;
    return false;
}

interface_methods cpool_maximally_specific(const cpool_class *type, const signature *wanted)
{
    interface_methods found = {0};

    for (const cpool_interface_list *node = type->all_interfaces; node && !found.conflicting;
         node = node->next) {
        cpool_method *method = inheritable_method(node->type, wanted);

        if (!method)
            continue;
        if (!(method->flags & CPOOL_ACC_ABSTRACT) &&
            !(found.any && is_redeclared(type->all_interfaces, node, wanted)))
            *(found.concrete ? &found.conflicting : &found.concrete) = method;
        if (!found.any)
            found.any = method;
        if (node->next == node->type->all_interfaces)
            break; /* It extends all the rest. */
    }
    return found;
}

cpool_method *cpool_polymorphic_method(const cpool_class *type, cpool_bytes name)
{
    const unsigned marks = CPOOL_ACC_NATIVE | CPOOL_ACC_VARARGS;

    if (!cpool_bytes_is(type->name, "java/lang/invoke/MethodHandle") &&
        !cpool_bytes_is(type->name, "java/lang/invoke/VarHandle"))
        return NULL;
    for (size_t i = 0; i < type->method_count; i++) {
        cpool_method *method = &type->methods[i];

        if ((method->flags & marks) == marks &&
            cpool_bytes_equal(cpool_declaration_name(method), name) &&
            cpool_bytes_starts_with(cpool_declaration_descriptor(method), "([Ljava/lang/Object;)"))
            return method;
    }
    return NULL;
}

static cpool_method *method_in_superclasses(const cpool_class *type, const signature *wanted,
                                            cpool_tag kind)
{
    cpool_method *method = cpool_nearest_method(type->super, wanted);

    return method && lookup_accepts(kind, false, method->flags) ? method : NULL;
}

static cpool_method *method_in_superinterfaces(const cpool_class *type, const signature *wanted)
{
    interface_methods found = cpool_maximally_specific(type, wanted);

    return found.concrete && !found.conflicting ? found.concrete : found.any;
}

/* The superinterfaces take one step together, as the most specific method among them wins. */
cpool_method *cpool_class_find_method(const cpool_class *type, cpool_bytes name,
                                      cpool_bytes descriptor)
{
    signature wanted = signature_of(name, descriptor);
    cpool_method *method = cpool_declared_method(type, &wanted);
    cpool_tag kind =
        cpool_class_is_interface(type) ? CPOOL_TAG_INTERFACE_METHODREF : CPOOL_TAG_METHODREF;

    for (size_t step = 0; !method && step < 2; step++)
        method = supertype_at_step(kind, step, 2) == 0 ? method_in_superclasses(type, &wanted, kind)
                                                       : method_in_superinterfaces(type, &wanted);
    return method ? method : cpool_polymorphic_method(type, name);
}

bool cpool_is_subclass(const cpool_class *type, const cpool_class *ancestor)
{
    while (type->depth > ancestor->depth)
        type = type->super;
    return type == ancestor;
}

bool cpool_class_is_subtype(const cpool_class *type, const cpool_class *target)
{
    while (type->component && target->component) {
        type = type->component;
        target = target->component;
    }
    if (cpool_is_subclass(type, target))
        return true;
    if (!cpool_class_is_interface(target) && !target->is_unseen)
        return false;
    for (const cpool_interface_list *node = type->all_interfaces; node; node = node->next)
        if (node->type == target)
            return true;
    return false;
}

bool cpool_may_be_unseen(const cpool_class *type, cpool_bytes member_name)
{
    static const char *const in_object[] = {"clone",     "equals",   "finalize",
                                            "getClass",  "hashCode", "notify",
                                            "notifyAll", "toString", "wait"};

    if (!type->loader->lacks_jdk)
        return false;
    for (size_t i = 0; i < sizeof in_object / sizeof in_object[0]; i++)
        if (cpool_bytes_is(member_name, in_object[i]))
            return true;
    return type->is_unseen ||
           (record_of(type)->extends_unseen && !cpool_bytes_is(member_name, "<init>"));
}
