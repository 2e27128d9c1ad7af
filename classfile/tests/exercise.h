/*
 * Calls every accessor on any bytes, and aborts if a promise of the headers is broken. For the
 * property tests and the fuzzer.
 */
#ifndef CLASSFILE_TESTS_EXERCISE_H
#define CLASSFILE_TESTS_EXERCISE_H

#include "classfile/base/unicode.h"
#include "classfile/code/instruction.h"
#include <cpool/attributes.h>
#include <cpool/bytecode.h>
#include <cpool/descriptor.h>
#include <cpool/mutf8.h>

#include <stdio.h>
#include <stdlib.h>

#define REQUIRE(condition) require(condition, #condition)

static void require(bool holds, const char *promise)
{
    if (!holds) {
        fprintf(stderr, "broken promise: %s\n", promise);
        abort();
    }
}

static void require_inside(const cpool_classfile *file, cpool_bytes part)
{
    const uint8_t *start = file->bytes.data;
    REQUIRE(part.data ? part.data >= start && part.data + part.size <= start + file->bytes.size
                      : part.size == 0);
}

static void require_list_inside(const cpool_classfile *file, cpool_indexes list)
{
    require_inside(file, cpool_bytes_at(list.data, 2 * (size_t)list.count));
}

static void exercise_text(const cpool_classfile *file, cpool_bytes text)
{
    static uint16_t units[UINT16_MAX];
    static uint8_t encoded[CPOOL_MUTF8_UNIT_MAX * UINT16_MAX];
    size_t size = cpool_mutf8_from_utf16(units, cpool_mutf8_to_utf16(text, units), encoded);
    bool well_formed = cpool_mutf8_valid_prefix(text, false) == text.size;

    REQUIRE(well_formed == cpool_bytes_equal(text, cpool_bytes_at(encoded, size)));
    require_inside(file, cpool_descriptor_parameters(text));
    require_inside(file, cpool_descriptor_result(text));
    require_inside(file, cpool_class_name_element(text));
    require_inside(file, cpool_class_name_package(text));
    REQUIRE(cpool_descriptor_parameter_slots(text) <= 2 * text.size);
}

/* In a class that passed the checks, every reference leads somewhere. */
static void exercise_constant(const cpool_classfile *file, unsigned index, bool checked)
{
    cpool_tag tag = cpool_constant_tag(file, index);
    cpool_name_and_type pair;
    cpool_member_ref ref;
    cpool_method_handle handle;
    cpool_dynamic dynamic;
    cpool_bootstrap bootstrap = {0};
    bool decoded = tag <= CPOOL_TAG_DOUBLE || cpool_constant_name_and_type(file, index, &pair) ||
                   cpool_constant_member_ref(file, index, &ref) ||
                   cpool_constant_method_handle(file, index, &handle) ||
                   (cpool_constant_dynamic(file, index, &dynamic) &&
                    cpool_classfile_bootstrap(file, dynamic.bootstrap, &bootstrap)) ||
                   cpool_constant_text(file, index, tag).data;

    REQUIRE(decoded || !checked);
    require_list_inside(file, bootstrap.arguments);
    exercise_text(file, cpool_constant_utf8(file, index));
}

/* The quick search must stop where the plain walk does, and see the same constants on its way. */
static void exercise_bytecode(cpool_bytes code)
{
    cpool_instruction walked;
    cpool_instruction found;
    size_t pc = 0;
    size_t search = 0;

    for (; cpool_instruction_decode(code, pc, &walked); pc += walked.size) {
        REQUIRE(walked.size > 0 && walked.size <= code.size - pc);
        REQUIRE(walked.target < (int32_t)code.size);
        for (size_t i = 0; i < walked.case_count; i++)
            REQUIRE(cpool_instruction_case(code, &walked, i).target < (int32_t)code.size);
        if (cpool_format_has_constant(walked.format))
            REQUIRE(cpool_instruction_next_with_constant(code, &search, &found) && found.pc == pc);
    }
    REQUIRE(!cpool_instruction_next_with_constant(code, &search, &found) && search == pc);
}

static void exercise_method(const cpool_classfile *file, const cpool_member *method)
{
    static int32_t lines[UINT16_MAX];
    cpool_code code;
    cpool_local local;

    if (!cpool_member_code(file, method, &code))
        return;
    require_inside(file, code.bytecode);
    exercise_bytecode(code.bytecode);
    for (size_t i = 0; i < code.handler_count; i++)
        require_inside(file,
                       cpool_constant_class_name(file, cpool_code_handler(&code, i).catch_type));
    cpool_code_lines(file, &code, lines);
    for (size_t pc = 0; pc < code.bytecode.size; pc += 1 + pc / 8) {
        REQUIRE(lines[pc] == cpool_code_line(file, &code, pc));
        cpool_code_local(file, &code, pc % 4, pc, &local);
        require_inside(file, local.name);
    }
}

static void exercise_module(const cpool_classfile *file)
{
    cpool_module_descriptor module;
    cpool_module_requires requirement;
    cpool_module_exports exports;
    cpool_module_provides provides;

    if (!cpool_classfile_module(file, &module))
        return;
    require_list_inside(file, module.packages);
    require_list_inside(file, module.uses);
    while (cpool_module_requires_next(file, &module.requirements, &requirement))
        require_inside(file, requirement.name);
    while (cpool_module_exports_next(file, &module.exports, &exports))
        require_list_inside(file, exports.targets);
    while (cpool_module_provides_next(file, &module.provides, &provides))
        require_list_inside(file, provides.providers);
}

static void exercise_annotation(void *file, const cpool_annotation_string *string)
{
    REQUIRE(cpool_constant_tag(file, string->index) == CPOOL_TAG_UTF8);
}

static void exercise_file(cpool_classfile *file, bool checked)
{
    cpool_bytes components = cpool_classfile_record(file);
    cpool_record_component component;
    cpool_inner_class inner;
    cpool_enclosing_method enclosing;

    for (unsigned index = 0; index <= file->constant_count; index++)
        exercise_constant(file, index, checked);
    for (size_t i = 0; i < file->field_count; i++)
        cpool_member_constant_value(file, &file->fields[i]);
    for (size_t i = 0; i < file->method_count; i++)
        exercise_method(file, &file->methods[i]);
    while (cpool_record_component_next(&components, &component))
        require_inside(file, component.attributes);
    require_list_inside(file, file->interfaces);
    require_list_inside(file, cpool_classfile_nest_members(file));
    require_list_inside(file, cpool_classfile_permitted_subclasses(file));
    require_inside(file, cpool_classfile_source_file(file));
    cpool_classfile_nest_host(file);
    cpool_classfile_inner_class(file, &inner);
    cpool_classfile_enclosing_method(file, &enclosing);
    exercise_module(file);
    REQUIRE(cpool_classfile_annotation_strings(file, exercise_annotation, file, NULL));
    REQUIRE(cpool_classfile_annotation_types(file, exercise_annotation, file, NULL));
}

/* Returns whether the class passes the checks of that Java release. */
static bool exercise(cpool_bytes bytes, unsigned release)
{
    cpool_arena arena = {0};
    cpool_classfile file;
    cpool_error error;
    bool checked = cpool_classfile_parse_checked(&file, bytes, CPOOL_MAJOR_OF_RELEASE(release),
                                                 &arena, &error);

    REQUIRE(checked ||
            (cpool_error_java_name(error.kind) && error.offset <= bytes.size && error.message[0]));
    REQUIRE(cpool_classfile_parse(&file, bytes, &arena, NULL) || !checked);
    exercise_file(&file, checked);
    cpool_arena_free(&arena);
    return checked;
}

#endif
