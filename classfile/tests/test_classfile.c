/* Parsing, constants and attributes. */
#include "classfile/tests/sample.h"
#include "dev/testkit/assembler.h"

static uint16_t constant_of(const cpool_classfile *file, const char *field)
{
    return cpool_member_constant_value(file, member_named(file, field));
}

START_TEST(names_and_constants_are_those_of_the_source)
{
    const cpool_classfile *file = sample_class("shop/Order");

    ck_assert_uint_eq(file->major_version, CPOOL_MAJOR_OF_RELEASE(21));
    assert_bytes(cpool_classfile_name(file), "shop/Order");
    assert_bytes(cpool_classfile_super_name(file), "java/lang/Object");
    assert_bytes(cpool_constant_class_name(file, cpool_index_at(file->interfaces, 0)),
                 "java/lang/Runnable");
    assert_bytes(cpool_classfile_source_file(file), "Order.java");
    ck_assert_int_eq(cpool_constant_integer(file, constant_of(file, "LIMIT")), -100000);
    ck_assert_int_eq(cpool_constant_long(file, constant_of(file, "BIG")), INT64_C(1) << 40);
    ck_assert(cpool_constant_float(file, constant_of(file, "RATE")) == 0.1F);
    ck_assert(cpool_constant_double(file, constant_of(file, "HUGE")) == 2e23);
}
END_TEST

START_TEST(a_wrong_index_or_tag_gives_nothing)
{
    const cpool_classfile *file = sample_class("shop/Order");
    cpool_member_ref ref;

    ck_assert_int_eq(cpool_constant_tag(file, 0), CPOOL_TAG_NONE);
    ck_assert_int_eq(cpool_constant_tag(file, constant_of(file, "BIG") + 1U), CPOOL_TAG_NONE);
    ck_assert_ptr_null(cpool_constant_utf8(file, file->constant_count).data);
    ck_assert_ptr_null(cpool_constant_string(file, file->this_class).data);
    ck_assert(!cpool_constant_member_ref(file, file->this_class, &ref));
    ck_assert_int_eq(cpool_constant_integer(file, constant_of(file, "RATE")), 0);
}
END_TEST

START_TEST(a_call_site_leads_to_its_method_reference)
{
    const cpool_classfile *file = sample_class("shop/Order");
    cpool_dynamic site;
    cpool_bootstrap bootstrap;
    cpool_method_handle handle;

    ck_assert(cpool_constant_dynamic(file, 50, &site));
    assert_bytes(site.name, "accept");
    ck_assert(cpool_classfile_bootstrap(file, site.bootstrap, &bootstrap));
    ck_assert(cpool_constant_method_handle(file, cpool_index_at(bootstrap.arguments, 1), &handle));
    ck_assert_int_eq(handle.kind, CPOOL_REF_INVOKE_VIRTUAL);
    assert_bytes(handle.member.class_name, "java/io/PrintStream");
    assert_bytes(handle.member.name, "println");
    ck_assert(!cpool_classfile_bootstrap(file, file->bootstrap_count, &bootstrap));
}
END_TEST

START_TEST(code_has_handlers_lines_and_locals)
{
    const cpool_classfile *file = sample_class("shop/Order");
    cpool_code code;
    cpool_local local;

    ck_assert(cpool_member_code(file, member_named(file, "run"), &code));
    ck_assert_uint_eq(code.handler_count, 1);
    cpool_handler handler = cpool_code_handler(&code, 0);
    ck_assert(handler.start_pc == 6 && handler.end_pc == 25 && handler.handler_pc == 28);
    assert_bytes(cpool_constant_class_name(file, handler.catch_type),
                 "java/lang/IllegalStateException");
    ck_assert_int_eq(cpool_code_line(file, &code, 20), 48);
    ck_assert_int_eq(cpool_code_line(file, &code, 28), 49);
    ck_assert(!cpool_code_local(file, &code, 1, 5, &local));
    ck_assert(cpool_code_local(file, &code, 1, 6, &local));
    assert_bytes(local.name, "names");
}
END_TEST

START_TEST(line_tables_may_be_several_and_unsorted)
{
    asm_class *c = asm_new("A", "java/lang/Object");
    asm_member *method = asm_method(c, CPOOL_ACC_STATIC, "f", "()V");
    const int32_t expected[] = {CPOOL_NO_LINE, 10, 11, 30};
    int32_t lines[4];
    cpool_code code;

    asm_put(&method->code, "4", CPOOL_OP_RETURN);
    asm_put(asm_attribute(&method->code_attributes, "LineNumberTable"), "2 22 22", 2, 3, 30, 1, 10);
    asm_put(asm_attribute(&method->code_attributes, "LineNumberTable"), "2 22", 1, 1, 11);
    const cpool_classfile *file = parsed_class(asm_finish(c));
    ck_assert(cpool_member_code(file, &file->methods[0], &code));
    cpool_code_lines(file, &code, lines);
    for (size_t pc = 0; pc < 4; pc++) {
        ck_assert_int_eq(lines[pc], expected[pc]);
        ck_assert_int_eq(cpool_code_line(file, &code, pc), expected[pc]);
    }
}
END_TEST

START_TEST(nested_classes_know_their_place)
{
    const cpool_classfile *book = sample_class("shop/Order$Book");
    const cpool_classfile *anonymous = sample_class("shop/Order$1");
    const cpool_classfile *order = sample_class("shop/Order");
    cpool_inner_class inner;
    cpool_enclosing_method enclosing;
    cpool_name_and_type method;

    assert_bytes(cpool_constant_class_name(book, cpool_classfile_nest_host(book)), "shop/Order");
    ck_assert_uint_eq(cpool_classfile_nest_members(order).count, 6);
    ck_assert_uint_eq(cpool_classfile_permitted_subclasses(sample_class("shop/Order$Item")).count,
                      2);
    ck_assert_ptr_null(cpool_classfile_permitted_subclasses(order).data);
    ck_assert(!cpool_classfile_inner_class(order, &inner));
    ck_assert(cpool_classfile_inner_class(book, &inner));
    assert_bytes(inner.simple_name, "Book");
    ck_assert(cpool_classfile_enclosing_method(anonymous, &enclosing));
    ck_assert(cpool_constant_name_and_type(anonymous, enclosing.name_and_type_index, &method));
    assert_bytes(method.name, "run");
}
END_TEST

START_TEST(an_attribute_newer_than_its_class_is_ignored)
{
    asm_class *c = asm_new("A", "java/lang/Object");

    c->major = CPOOL_MAJOR_OF_RELEASE(10);
    asm_put(asm_attribute(&c->attributes, "NestHost"), "2", c->super_class);
    ck_assert_uint_eq(cpool_classfile_nest_host(parsed_class(asm_finish(c))), 0);
}
END_TEST

START_TEST(a_record_lists_its_components)
{
    const cpool_classfile *file = sample_class("shop/Order$Book");
    cpool_bytes rest = cpool_classfile_record(file);
    cpool_record_component component;

    ck_assert(cpool_record_component_next(&rest, &component));
    ck_assert(cpool_record_component_next(&rest, &component));
    assert_bytes(cpool_constant_utf8(file, component.name_index), "pages");
    ck_assert(!cpool_record_component_next(&rest, &component));
    ck_assert_ptr_null(cpool_classfile_record(sample_class("shop/Order")).data);
}
END_TEST

START_TEST(a_module_lists_its_directives)
{
    const cpool_classfile *file = sample_class("module-info");
    cpool_module_descriptor module;
    cpool_module_requires required;
    cpool_module_exports exported;
    cpool_module_provides provided;

    ck_assert(cpool_classfile_module(file, &module));
    assert_bytes(module.name, "sample.shop");
    ck_assert(cpool_module_requires_next(file, &module.requirements, &required));
    ck_assert(cpool_module_requires_next(file, &module.requirements, &required));
    assert_bytes(required.name, "java.logging");
    ck_assert_uint_eq(required.flags, CPOOL_ACC_TRANSITIVE);
    ck_assert(cpool_module_exports_next(file, &module.exports, &exported));
    assert_bytes(exported.package, "shop");
    ck_assert_uint_eq(exported.targets.count, 2);
    ck_assert(!cpool_module_exports_next(file, &module.exports, &exported));
    ck_assert(cpool_module_provides_next(file, &module.provides, &provided));
    assert_bytes(provided.service, "java/lang/Runnable");
}
END_TEST

typedef struct notes {
    const cpool_classfile *file;
    const char *text;
} notes;

static void take_note(void *context, const cpool_annotation_string *string)
{
    notes *taken = context;
    cpool_bytes value = cpool_constant_utf8(taken->file, string->index);

    taken->text = test_format("%s%.*s=%.*s|", taken->text, CPOOL_BYTES_ARGS(string->element),
                              CPOOL_BYTES_ARGS(value));
}

static const char *strings_in(const cpool_classfile *file)
{
    notes taken = {file, ""};

    ck_assert(cpool_classfile_annotation_strings(file, take_note, &taken, NULL));
    return taken.text;
}

START_TEST(annotation_strings_are_found_everywhere)
{
    ck_assert_str_eq(strings_in(sample_class("shop/Order")),
                     "value=on a field|value=on a parameter|value=on a local|value=on the class|"
                     "more=nested one|more=nested two|");
    ck_assert_str_eq(strings_in(sample_class("shop/Order$Note")), "=by default|");
    /* javac copies it to the field, the constructor and the accessor. */
    ck_assert_str_eq(strings_in(sample_class("shop/Order$Book")),
                     "value=on a component|value=on a component|value=on a component|"
                     "value=on a component|");
}
END_TEST

START_TEST(annotation_types_include_nested_ones_and_values)
{
    notes taken = {sample_class("shop/Order"), ""};

    ck_assert(cpool_classfile_annotation_types(taken.file, take_note, &taken, NULL));
    assert_contains(taken.text, "|=Lshop/Order$Note;|more=Lshop/Order$Tag;|kind=Ljava/lang/Long;|");
}
END_TEST

static const cpool_classfile *deeply_annotated(void)
{
    asm_class *c = asm_new("A", "java/lang/Object");
    asm_buffer *annotations = asm_attribute(&c->attributes, "RuntimeVisibleAnnotations");

    asm_put(annotations, "2 22 2", 1, asm_utf8(c, "LDeep;"), 1, asm_utf8(c, "value"));
    for (int depth = 0; depth < 200000; depth++)
        asm_put(annotations, "12", '[', 1);
    asm_put(annotations, "12", 's', asm_utf8(c, "bottom"));
    return parsed_class(asm_finish(c));
}

static void ignore_string(void *context, const cpool_annotation_string *string)
{
    (void)context;
    (void)string;
}

static bool walk_annotations(void *file)
{
    cpool_error error;
    return cpool_classfile_annotation_strings(file, ignore_string, NULL, &error) ||
           error.kind != CPOOL_ERROR_OUT_OF_MEMORY;
}

START_TEST(annotations_may_nest_to_any_depth)
{
    cpool_classfile file = *deeply_annotated();

    ck_assert_str_eq(strings_in(&file), "value=bottom|");
    fail_allocations_in_turn(walk_annotations, &file);
}
END_TEST

START_TEST(a_broken_pool_keeps_the_constants_before_the_fault)
{
    asm_class *c = asm_new("A", "java/lang/Object");
    cpool_arena arena = {0};
    cpool_classfile file;
    cpool_error error;

    asm_raw_constant(c, 2, "2", 0);
    ck_assert(!cpool_classfile_read_pool(&file, asm_finish(c), &arena, &error));
    ck_assert_str_eq(error.message, "constant #5 of 5 has the unknown tag 2");
    ck_assert_uint_eq(file.bytes.data[error.offset], 2);
    ck_assert_uint_eq(file.constant_count, 5);
    assert_bytes(cpool_constant_class_name(&file, 4), "java/lang/Object");
    cpool_arena_free(&arena);
}
END_TEST

Suite *classfile_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("classfile", &tests);

    tcase_add_test(tests, names_and_constants_are_those_of_the_source);
    tcase_add_test(tests, a_wrong_index_or_tag_gives_nothing);
    tcase_add_test(tests, a_call_site_leads_to_its_method_reference);
    tcase_add_test(tests, code_has_handlers_lines_and_locals);
    tcase_add_test(tests, line_tables_may_be_several_and_unsorted);
    tcase_add_test(tests, nested_classes_know_their_place);
    tcase_add_test(tests, an_attribute_newer_than_its_class_is_ignored);
    tcase_add_test(tests, a_record_lists_its_components);
    tcase_add_test(tests, a_module_lists_its_directives);
    tcase_add_test(tests, annotation_strings_are_found_everywhere);
    tcase_add_test(tests, annotation_types_include_nested_ones_and_values);
    tcase_add_test(tests, annotations_may_nest_to_any_depth);
    tcase_add_test(tests, a_broken_pool_keeps_the_constants_before_the_fault);
    return suite;
}
