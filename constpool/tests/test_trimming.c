/* A loader that trims files: what it keeps, and that its verdicts are those on the whole file. */
#include "constpool/tests/world.h"

#include <cpool/attributes.h>

enum {
    BULK_SIZE = 1 << 20,
    LONG_TEXT_SIZE = 60000,
    SMALL_FILE_SIZE = 1000,
    LINE = 7
};

static const uint8_t zeros[BULK_SIZE];

static void add_bulk(asm_attributes *attributes)
{
    asm_put(asm_attribute(attributes, "Bulk"), "b", cpool_bytes_at(zeros, sizeof zeros));
}

/* Has a large unknown attribute in every place that takes one, and a long text that is not used. */
static asm_class *new_bulky_class(void)
{
    asm_class *c = new_class("Bulky");
    asm_member *method = add_void_method(c, CPOOL_ACC_STATIC, "run");
    asm_buffer *record = asm_attribute(&c->attributes, "Record");

    asm_utf8(c, test_format("%*s", LONG_TEXT_SIZE, ""));
    add_bulk(&c->attributes);
    add_bulk(&asm_field(c, 0, "size", "I")->attributes);
    add_bulk(&method->attributes);
    add_bulk(&method->code_attributes);
    asm_put(record, "2 22 2 24b", 1, asm_utf8(c, "size"), asm_utf8(c, "I"), 1, asm_utf8(c, "Bulk"),
            BULK_SIZE, cpool_bytes_at(zeros, sizeof zeros));
    return c;
}

static const cpool_classfile *file_of(const char *name)
{
    return cpool_loader_find_file(world_loader(), cpool_bytes_of(name), &world.failure);
}

START_TEST(a_file_is_kept_whole_by_default)
{
    asm_class *c = new_bulky_class();
    size_t size = asm_bytes(c).size;

    add_class(c);
    ck_assert_uint_eq(load("Bulky")->file.bytes.size, size);
}
END_TEST

START_TEST(unknown_attributes_take_no_memory_even_in_a_refused_class)
{
    bool is_refused = _i != 0;
    asm_class *c = new_bulky_class();

    c->major = is_refused ? CPOOL_NEWEST_MAJOR + 1 : CPOOL_NEWEST_MAJOR;
    add_class(c);
    world.options.trims_files = true;
    ck_assert_int_eq(try_load("Bulky") == NULL, is_refused);
    ck_assert_uint_lt(file_of("Bulky")->bytes.size, SMALL_FILE_SIZE);
    ck_assert_ptr_nonnull(cpool_classfile_record(file_of("Bulky")).data);
}
END_TEST

START_TEST(what_is_dropped_is_checked_first)
{
    asm_class *c = new_class("Bad");

    asm_put(asm_attribute(&c->attributes, "Signature"), "2", c->this_class);
    add_class(c);
    world.options.trims_files = true;
    ck_assert_ptr_null(try_load("Bad"));
    assert_contains(last_error(), "ClassFormatError: Signature attribute");
}
END_TEST

static void note_text(void *context, const cpool_annotation_string *value)
{
    const char **log = context;
    cpool_bytes text = cpool_constant_utf8(file_of("Kept"), value->index);

    *log =
        test_format("%s %s=%s", text_of(value->annotation), text_of(value->element), text_of(text));
}

START_TEST(constants_lines_and_annotations_stay)
{
    asm_class *c = new_class("Kept");
    unsigned unused = asm_utf8(c, "unused"), number = asm_long(c, INT64_MAX);
    unsigned literal = asm_string(c, "literal");
    asm_member *method = add_void_method(c, CPOOL_ACC_STATIC, "run");
    const char *log = "";
    cpool_code code;

    asm_put(asm_attribute(&method->code_attributes, "LineNumberTable"), "2 22", 1, 0, LINE);
    asm_put(asm_attribute(&c->attributes, "SourceFile"), "2", asm_utf8(c, "Kept.java"));
    asm_put(asm_attribute(&method->attributes, "RuntimeVisibleAnnotations"), "2 22 212", 1,
            asm_utf8(c, "LMark;"), 1, asm_utf8(c, "value"), 's', asm_utf8(c, "text"));
    add_class(c);
    world.options.trims_files = true;

    const cpool_classfile *file = file_of("Kept");
    ck_assert_int_eq(cpool_constant_tag(file, unused), CPOOL_TAG_UTF8);
    ck_assert_int_eq(cpool_constant_long(file, number), INT64_MAX);
    ck_assert_str_eq(text_of(cpool_constant_string(file, literal)), "literal");
    ck_assert_str_eq(text_of(cpool_classfile_source_file(file)), "Kept.java");
    ck_assert(cpool_member_code(file, file->methods, &code));
    ck_assert_int_eq(cpool_code_line(file, &code, 0), LINE);
    ck_assert(cpool_classfile_annotation_strings(file, note_text, (void *)&log, NULL));
    ck_assert_str_eq(log, "LMark; value=text");
}
END_TEST

START_TEST(a_variable_that_ends_inside_an_instruction_still_fails_verification)
{
    static const struct {
        int length;
        bool verifies;
    } cases[] = {{1, false}, {2, true}, {4, true}};
    asm_class *c = new_class("Local");
    asm_member *method = asm_method(c, CPOOL_ACC_STATIC, "run", "(I)V");

    asm_put(&method->code, "11 1 1", CPOOL_OP_BIPUSH, 0, CPOOL_OP_POP, CPOOL_OP_RETURN);
    asm_put(asm_attribute(&method->code_attributes, "LocalVariableTable"), "2 22222", 1, 0,
            cases[_i].length, asm_utf8(c, "count"), asm_utf8(c, "I"), 0);
    add_class(c);
    world.options.trims_files = true;
    ck_assert_int_eq(cpool_verify_class(load("Local"), &world.failure), cases[_i].verifies);
}
END_TEST

START_TEST(resolve_reads_a_jar_of_bulk_in_little_memory)
{
    enum {
        CLASSES = 96
    };
    const char *limit = "ulimit -d 49152"; /* In KiB: half of what the classes inflate to. */
    zip_writer jar = {0};

    for (int i = 0; i < CLASSES; i++) {
        asm_class *c = new_class(test_format("C%d", i));

        add_bulk(&c->attributes);
        pack_class(&jar, "", c);
    }
    /* A sanitizer cannot even start under such a limit. */
    if (run_shell("(%s; cpool --version) 2>/dev/null", limit).status != 0)
        limit = "true";
    run_result result =
        run_shell("%s; cpool resolve -j 1 --jdk none %s", limit, zip_save(&jar, "bulk.jar"));
    ck_assert_msg(result.status == 0, "%s", result.err);
    assert_contains(result.out, "96 classes");
}
END_TEST

Suite *trimming_suite(void)
{
    TCase *tests;
    Suite *suite = make_world_suite("trimming", &tests);

    tcase_add_test(tests, a_file_is_kept_whole_by_default);
    tcase_add_loop_test(tests, unknown_attributes_take_no_memory_even_in_a_refused_class, 0, 2);
    tcase_add_test(tests, what_is_dropped_is_checked_first);
    tcase_add_test(tests, constants_lines_and_annotations_stay);
    tcase_add_loop_test(tests, a_variable_that_ends_inside_an_instruction_still_fails_verification,
                        0, 3);
    tcase_add_test(tests, resolve_reads_a_jar_of_bulk_in_little_memory);
    return suite;
}
