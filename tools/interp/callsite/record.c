/* The toString, hashCode and equals of a record, each a static method of a hidden class. */
#include "classfile/base/text.h"
#include "interp/callsite/writer.h"
#include "interp/execution/execute.h"

#include <cpool/descriptor.h>

#define BUILDER_CLASS "java/lang/StringBuilder"
#define OBJECTS_CLASS "java/util/Objects"

/* The static arguments of the bootstrap method. */
enum {
    CLASS_ARGUMENT,
    NAMES_ARGUMENT,
    FIRST_GETTER_ARGUMENT
};

enum {
    HASH_MULTIPLIER = 31,
    MAX_STACK = 4,
    SKIP_RETURN = 5, /* from a branch, past iconst_0 and ireturn */
    SIGNATURE_SIZE = 64
};

static size_t component_count(const call_site *site)
{
    return site->arguments.count - (size_t)FIRST_GETTER_ARGUMENT;
}

/* Its tag is 0 if the argument is no getter. */
static cpool_member_ref component_at(const call_site *site, size_t position)
{
    cpool_method_handle getter;
    unsigned index = cpool_index_at(site->arguments, FIRST_GETTER_ARGUMENT + position);
    bool is_getter = cpool_constant_method_handle(site->file, index, &getter) &&
                     getter.kind == CPOOL_REF_GET_FIELD;
    return is_getter ? getter.member : (cpool_member_ref){.descriptor = cpool_bytes_of("V")};
}

static void emit_read(class_writer *writer, cpool_opcode load, cpool_member_ref component)
{
    vm_emit_plain(writer, load);
    vm_emit_with(writer, CPOOL_OP_GETFIELD, vm_add_member_constant(writer, component));
}

static void emit_append(class_writer *writer, unsigned letter)
{
    char primitive[] = {(char)(letter == 'B' || letter == 'S' ? 'I' : letter), '\0'};
    char descriptor[SIGNATURE_SIZE];

    snprintf(descriptor, sizeof descriptor, "(%s)L" BUILDER_CLASS ";",
             tag_of_type(letter) == TAG_REFERENCE ? "L" OBJECT_CLASS ";" : primitive);
    vm_emit_library_call(writer, CPOOL_OP_INVOKEVIRTUAL, BUILDER_CLASS, "append", descriptor);
}

static void emit_append_text(class_writer *writer, cpool_bytes text)
{
    vm_emit_with(writer, CPOOL_OP_LDC_W, vm_add_string_constant(writer, text));
    emit_append(writer, 'L');
}

static cpool_bytes take_name(cpool_bytes *names)
{
    cpool_bytes name = cpool_text_before(*names, ';');

    *names = cpool_bytes_slice(*names, name.size + (name.size < names->size), names->size);
    return name;
}

static cpool_bytes simple_name_of(const cpool_classfile *file)
{
    cpool_bytes name = cpool_classfile_name(file);
    size_t package = cpool_class_name_package(name).size;
    cpool_inner_class inner;

    if (cpool_classfile_inner_class(file, &inner))
        return inner.simple_name;
    return cpool_bytes_slice(name, package ? package + 1 : 0, name.size);
}

static void emit_shared_text(class_writer *writer)
{
    buffer text = {0};

    buffer_add_bytes(&text, simple_name_of(writer->site->file));
    buffer_add_string(&text, "[]");
    vm_emit_with(writer, CPOOL_OP_LDC_W, vm_add_string_constant(writer, buffer_bytes(&text)));
    vm_emit_plain(writer, CPOOL_OP_ARETURN);
    buffer_free(&text);
}

static void emit_to_string(class_writer *writer)
{
    const call_site *site = writer->site;
    cpool_bytes names =
        cpool_constant_string(site->file, cpool_index_at(site->arguments, NAMES_ARGUMENT));

    if (component_count(site) == 0 && vm_follows(site->machine, RULE_EMPTY_RECORD_TEXT_IS_SHARED)) {
        emit_shared_text(writer);
        return;
    }
    vm_emit_with(writer, CPOOL_OP_NEW,
                 vm_add_class_constant(writer, cpool_bytes_of(BUILDER_CLASS)));
    vm_emit_plain(writer, CPOOL_OP_DUP);
    vm_emit_library_call(writer, CPOOL_OP_INVOKESPECIAL, BUILDER_CLASS, "<init>", "()V");
    emit_append_text(writer, simple_name_of(site->file));
    emit_append_text(writer, cpool_bytes_of("["));
    for (size_t i = 0; i < component_count(site); i++) {
        cpool_member_ref component = component_at(site, i);
        if (i > 0)
            emit_append_text(writer, cpool_bytes_of(", "));
        emit_append_text(writer, take_name(&names));
        emit_append_text(writer, cpool_bytes_of("="));
        emit_read(writer, CPOOL_OP_ALOAD_0, component);
        emit_append(writer, component.descriptor.data[0]);
    }
    emit_append_text(writer, cpool_bytes_of("]"));
    vm_emit_library_call(writer, CPOOL_OP_INVOKEVIRTUAL, BUILDER_CLASS, "toString",
                         "()L" STRING_CLASS ";");
    vm_emit_plain(writer, CPOOL_OP_ARETURN);
}

/* Where a component's hash and equality come from. An int is its own hash. */
static const struct comparer {
    char letter;
    const char *class_name;
    const char *hash_descriptor;
    const char *compare_descriptor;
} comparers[] = {
    {'Z', "java/lang/Boolean", "(Z)I", "(ZZ)I"},
    {'J', "java/lang/Long", "(J)I", "(JJ)I"},
    {'F', "java/lang/Float", "(F)I", "(FF)I"},
    {'D', "java/lang/Double", "(D)I", "(DD)I"},
    {'L', OBJECTS_CLASS, "(L" OBJECT_CLASS ";)I", "(L" OBJECT_CLASS ";L" OBJECT_CLASS ";)Z"},
    {0},
};

static const struct comparer *comparer_for(cpool_bytes type)
{
    const struct comparer *comparer = comparers;
    int letter = type.data[0] == '[' ? 'L' : type.data[0];

    while (comparer->letter && comparer->letter != letter)
        comparer++;
    return comparer;
}

static void emit_hash_code(class_writer *writer)
{
    vm_emit_plain(writer, CPOOL_OP_ICONST_0);
    for (size_t i = 0; i < component_count(writer->site); i++) {
        cpool_member_ref component = component_at(writer->site, i);
        const struct comparer *comparer = comparer_for(component.descriptor);
        vm_emit_with(writer, CPOOL_OP_SIPUSH, HASH_MULTIPLIER);
        vm_emit_plain(writer, CPOOL_OP_IMUL);
        emit_read(writer, CPOOL_OP_ALOAD_0, component);
        if (comparer->letter)
            vm_emit_library_call(writer, CPOOL_OP_INVOKESTATIC, comparer->class_name, "hashCode",
                                 comparer->hash_descriptor);
        vm_emit_plain(writer, CPOOL_OP_IADD);
    }
    vm_emit_plain(writer, CPOOL_OP_IRETURN);
}

static void emit_return_unless(class_writer *writer, cpool_opcode branch, cpool_opcode result)
{
    vm_emit_with(writer, branch, SKIP_RETURN);
    vm_emit_plain(writer, result);
    vm_emit_plain(writer, CPOOL_OP_IRETURN);
}

static void emit_comparison(class_writer *writer, cpool_member_ref component)
{
    const struct comparer *comparer = comparer_for(component.descriptor);
    bool is_reference = comparer->letter == 'L';
    cpool_opcode if_equal = CPOOL_OP_IF_ICMPEQ;

    emit_read(writer, CPOOL_OP_ALOAD_0, component);
    emit_read(writer, CPOOL_OP_ALOAD_1, component);
    if (comparer->letter) {
        vm_emit_library_call(writer, CPOOL_OP_INVOKESTATIC, comparer->class_name,
                             is_reference ? "equals" : "compare", comparer->compare_descriptor);
        if_equal = is_reference ? CPOOL_OP_IFNE : CPOOL_OP_IFEQ;
    }
    emit_return_unless(writer, if_equal, CPOOL_OP_ICONST_0);
}

static void emit_equals(class_writer *writer)
{
    unsigned record_class = vm_add_class_constant(writer, writer->site->owner->name);

    vm_emit_plain(writer, CPOOL_OP_ALOAD_0);
    vm_emit_plain(writer, CPOOL_OP_ALOAD_1);
    emit_return_unless(writer, CPOOL_OP_IF_ACMPNE, CPOOL_OP_ICONST_1);
    vm_emit_plain(writer, CPOOL_OP_ALOAD_1);
    vm_emit_with(writer, CPOOL_OP_INSTANCEOF, record_class);
    emit_return_unless(writer, CPOOL_OP_IFNE, CPOOL_OP_ICONST_0);

    /* The JDK compares the last component first. */
    for (size_t i = component_count(writer->site); i > 0; i--)
        emit_comparison(writer, component_at(writer->site, i - 1));
    vm_emit_plain(writer, CPOOL_OP_ICONST_1);
    vm_emit_plain(writer, CPOOL_OP_IRETURN);
}

static bool is_well_formed(const call_site *site)
{
    if (vm_site_argument(site, CLASS_ARGUMENT, CPOOL_TAG_CLASS) != site->file->this_class ||
        !vm_site_argument(site, NAMES_ARGUMENT, CPOOL_TAG_STRING) ||
        cpool_bytes_starts_with(site->name, "<"))
        return false;
    for (size_t i = 0; i < component_count(site); i++) {
        if (component_at(site, i).tag != CPOOL_TAG_FIELDREF)
            return false;
    }
    return true;
}

unsigned vm_link_record_method(const call_site *site)
{
    class_writer writer;

    if (!is_well_formed(site))
        return vm_refuse_site(site);
    vm_writer_begin(&writer, site, "Record");
    if (cpool_bytes_is(site->name, "toString"))
        emit_to_string(&writer);
    else if (cpool_bytes_is(site->name, "hashCode"))
        emit_hash_code(&writer);
    else
        emit_equals(&writer);
    vm_add_method(&writer, CPOOL_ACC_STATIC, site->name, site->descriptor, MAX_STACK);

    const vm_class *type = vm_writer_define(&writer);
    if (!type)
        return OP_RESUME;
    site->at->method = vm_method_for(site->machine, &type->loaded->methods[0]);
    return vm_rewrite(site->at, OP_CALL);
}
