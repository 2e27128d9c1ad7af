/* Access flags, reflection, injection and deserialization. */
#include "identity/access.h"

#include "classfile/base/text.h"
#include "support/memory.h"

#include <cpool/attributes.h>

enum {
    MOST_RELATIVES = 256,
    EXPORTED = CPOOL_ACC_PUBLIC | CPOOL_ACC_PROTECTED
};

typedef bool supertype_test(cpool_bytes name, bool is_interface);

/* Whether some supertype is absent and not known to be `harmless`. */
static bool has_absent_supertype(program *classes, const program_class *subject,
                                 supertype_test *harmless, unsigned *visits)
{
    for (size_t i = 0; i <= subject->file->interfaces.count; i++) {
        cpool_bytes name = supertype_name(subject, i);

        if (harmless(name, i > 0))
            continue;
        const program_class *super = program_find(classes, subject, name);
        if (!super || ++*visits > MOST_RELATIVES || cpool_bytes_is(name, "java/io/Serializable") ||
            has_absent_supertype(classes, super, harmless, visits))
            return true;
    }
    return false;
}

static bool has_no_callbacks(cpool_bytes name, bool is_interface)
{
    if (!is_interface)
        return cpool_bytes_is(name, "java/lang/Object");
    return cpool_bytes_is(name, "java/lang/Cloneable") ||
           cpool_bytes_is(name, "java/io/Serializable");
}

/* Whether absent code may know the class, or a subclass, by a supertype that has methods. */
static bool may_be_called_back(program *classes, program_class *subject, unsigned *visits)
{
    if (++*visits > MOST_RELATIVES ||
        has_absent_supertype(classes, class_open(classes, subject), has_no_callbacks, visits))
        return true;
    for (const class_list *sub = program_subclasses(classes, subject->name); sub; sub = sub->next) {
        if (may_be_called_back(classes, sub->item, visits))
            return true;
    }
    return false;
}

static bool is_not_serializable(cpool_bytes name, bool is_interface)
{
    static const char classes[] =
        "java/lang/Object java/lang/Record java/lang/Enum java/lang/Thread";
    static const char *const packages[] = {"java/lang/",   "java/util/",   "java/io/Closeable",
                                           "org/w3c/dom/", "org/xml/sax/", "javax/xml/"};

    for (size_t i = 0; is_interface && i < COUNT_OF(packages); i++) {
        if (cpool_bytes_starts_with(name, packages[i]))
            return true;
    }
    return cpool_has_word(cpool_bytes_of(classes), " ", name);
}

static bool is_in_nest(const cpool_classfile *file)
{
    return cpool_classfile_nest_host(file) != 0 || cpool_classfile_nest_members(file).count != 0;
}

class_scope *scope_of(program *classes, const program_member *member, bool is_written)
{
    program_class *owner = member->owner;
    class_scope *package = classes->is_fragment ? NULL : &owner->package->scope;
    unsigned visits = 0;

    if (is_written && has_flag(member, CPOOL_ACC_FINAL))
        return &owner->alone;
    if (has_flag(member, CPOOL_ACC_PRIVATE))
        return is_in_nest(owner->file) ? package : &owner->alone;
    if (!has_flag(member, EXPORTED))
        return package;

    unsigned owner_flags = owner->file->access_flags;
    if (is_virtual(member)) {
        if (!classes->is_whole || (owner_flags & CPOOL_ACC_INTERFACE) ||
            cpool_bytes_is(name_of(member), "equals") ||
            may_be_called_back(classes, owner, &visits))
            return NULL;
    } else if (!(owner_flags & (CPOOL_ACC_PUBLIC | CPOOL_ACC_INTERFACE)) &&
               !program_subclasses(classes, owner->name)) {
        return package; /* There is no public subclass to reach it through. */
    }
    return classes->is_whole ? &classes->all : NULL;
}

static bool looks_up_members(const cpool_classfile *file)
{
    /* The last one marks a Groovy class, all of whose calls go by name. */
    static const char *const lookups[] = {
        "getDeclaredField", "getDeclaredMethod", "getField",      "getMethod",
        "newUpdater",       "objectFieldOffset", "findVarHandle", "findStaticVarHandle",
        "findSetter",       "findStaticSetter",  "findGetter",    "findStaticGetter",
        "findStatic",       "findVirtual",       "findSpecial",   "$getStaticMetaClass"};
    cpool_name_and_type called;

    for (unsigned index = 1; index < file->constant_count; index++) {
        if (file->tags[index] != CPOOL_TAG_NAME_AND_TYPE ||
            !cpool_constant_name_and_type(file, index, &called))
            continue;
        for (size_t i = 0; called.name.size > 0 && i < COUNT_OF(lookups); i++) {
            if (called.name.data[0] == (uint8_t)lookups[i][0] &&
                cpool_bytes_is(called.name, lookups[i]))
                return true;
        }
    }
    return false;
}

static void note_reflected_names(program *classes, program_package *package)
{
    for (const class_list *each = package->scope.classes; each; each = each->next) {
        const cpool_classfile *file = class_open(classes, each->item)->file;

        if (!looks_up_members(file))
            continue;
        for (unsigned index = 1; index < file->constant_count; index++) {
            cpool_bytes text = cpool_constant_string(file, index);

            if (text.data)
                (void)record_for(&package->reflected_names, text, 0, &classes->arena);
        }
    }
    package->has_reflected_names = true;
}

/* Whether a class of the package that uses reflection has a literal of that text. */
static bool is_reflected(program *classes, program_package *package, cpool_bytes name)
{
    if (!package->has_reflected_names)
        note_reflected_names(classes, package);
    return record_if_any(&package->reflected_names, name) != NULL;
}

const char *hidden_use_of(program *classes, const program_member *member)
{
    const program_class *owner = member->owner;
    cpool_bytes attributes = member->info->attributes;
    unsigned visits = 0;

    /* Not even reflection can set these. */
    if (!member->is_method && has_flag(member, CPOOL_ACC_STATIC) &&
        has_flag(member, CPOOL_ACC_FINAL))
        return NULL;
    if (is_reflected(classes, owner->package, name_of(member)))
        return "reflection may reach";
    if (cpool_attribute_find(owner->file, attributes, "RuntimeVisibleAnnotations").data)
        return "is annotated, so that a framework may reach it";
    if (!member->is_method && !has_flag(member, CPOOL_ACC_STATIC | CPOOL_ACC_TRANSIENT) &&
        !cpool_bytes_is(owner->super_name, "java/lang/Enum") &&
        has_absent_supertype(classes, owner, is_not_serializable, &visits))
        return "deserialization may set";
    return NULL;
}

bool may_be_overridden(const program *classes, const program_class *subject,
                       const program_member *method)
{
    unsigned flags = subject->file->access_flags;

    if (classes->is_whole || (flags & CPOOL_ACC_FINAL) || has_flag(method, CPOOL_ACC_FINAL))
        return false;
    return classes->is_fragment || ((flags & CPOOL_ACC_PUBLIC) && has_flag(method, EXPORTED));
}
