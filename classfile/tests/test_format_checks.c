/* The format checks: a JVM's recorded verdicts, what the messages say, and properties. */
#include "classfile/tests/exercise.h"
#include "classfile/tests/sample.h"
#include "dev/testkit/assembler.h"

static const char *const samples[] = {"shop/Order", "shop/Order$Book", "shop/Order$Note",
                                      "shop/Order$1", "module-info"};
enum {
    SAMPLE_COUNT = sizeof samples / sizeof *samples
};

static cpool_error verdict(cpool_bytes bytes, unsigned release)
{
    cpool_arena arena = {0};
    cpool_classfile file;
    cpool_error error = {0};

    cpool_classfile_parse_checked(&file, bytes, CPOOL_MAJOR_OF_RELEASE(release), &arena, &error);
    cpool_arena_free(&arena);
    return error;
}

/* Decodes in place. */
static cpool_bytes from_hex(char *text)
{
    size_t size = strlen(text) / 2;

    for (size_t i = 0; i < size; i++)
        text[i] = (char)strtol((char[]){text[2 * i], text[2 * i + 1], '\0'}, NULL, 16);
    return cpool_bytes_at(text, size);
}

START_TEST(verdicts_are_those_recorded_from_hotspot)
{
    char *rest = read_file("testdata/inputs/verdicts.txt", NULL);
    unsigned line = 0;

    for (char *expected; (expected = strtok_r(rest, " ", &rest));) {
        cpool_error error = verdict(from_hex(strtok_r(rest, "\n", &rest)), 25);
        const char *found = error.kind ? cpool_error_java_name(error.kind) : "accepted";

        line++;
        ck_assert_msg(strcmp(found, expected) == 0, "line %u: %s, not %s %s", line, expected, found,
                      error.message);
    }
    ck_assert_uint_gt(line, 500);
}
END_TEST

static asm_class *empty_class(void)
{
    return asm_new("p/A", "java/lang/Object");
}

/* The error must say `message`, and point at a u2 that is `value`. */
static void assert_refused(asm_class *c, unsigned value, const char *message)
{
    cpool_bytes bytes = asm_finish(c);
    cpool_error error = verdict(bytes, 25);

    ck_assert_int_eq(error.kind, CPOOL_ERROR_CLASS_FORMAT);
    ck_assert_str_eq(error.message, message);
    ck_assert_uint_eq(cpool_u2(bytes.data + error.offset), value);
}

static bool loads_with_version(unsigned major, unsigned minor, unsigned release, bool has_preview)
{
    cpool_bytes bytes = asm_finish(empty_class());
    cpool_arena arena = {0};
    cpool_classfile file;
    cpool_error error;
    uint8_t *copy = cpool_arena_allocate(&arena, bytes.size);
    const uint8_t version[] = {(uint8_t)(minor >> 8), (uint8_t)minor, 0, (uint8_t)major};

    memcpy(copy, bytes.data, bytes.size);
    memcpy(copy + 4, version, sizeof version);
    bool loads = cpool_classfile_parse_checked_preview(&file, cpool_bytes_at(copy, bytes.size),
                                                       CPOOL_MAJOR_OF_RELEASE(release), has_preview,
                                                       &arena, &error);
    ck_assert(loads || error.kind == CPOOL_ERROR_UNSUPPORTED_CLASS_VERSION);
    cpool_arena_free(&arena);
    return loads;
}

START_TEST(previews_load_only_on_their_own_release_and_when_enabled)
{
    ck_assert(loads_with_version(55, 65535, 11, true));
    ck_assert(loads_with_version(61, 65535, 17, true));
    ck_assert(!loads_with_version(61, 65535, 17, false));
    ck_assert(!loads_with_version(61, 65535, 21, true));
    ck_assert(!loads_with_version(65, 65535, 17, true));
    ck_assert(!loads_with_version(61, 1, 17, true));
}
END_TEST

START_TEST(a_bad_constant_is_named)
{
    asm_class *c = empty_class();
    asm_raw_constant(c, CPOOL_TAG_STRING, "2", asm_long(c, 1) + 1);
    assert_refused(c, 6,
                   "constant #7 (String): its text must be a constant of type Utf8, but #6 is the "
                   "second slot of a Long or Double");

    c = empty_class();
    asm_class_ref(c, "java.util.List");
    assert_refused(
        c, 5,
        "constant #6 (Class): \"java.util.List\" (#5) is not a legal class name: a class "
        "is named like java/lang/String, without '.', ';' or '['");

    c = empty_class();
    asm_utf8(c, "caf\xE9s");
    assert_refused(c, 0xE973,
                   "constant #5 (Utf8): the text is not modified UTF-8 from its byte 3 (0xE9) on");
}
END_TEST

START_TEST(a_bad_member_is_named_with_its_attribute)
{
    asm_class *c = empty_class();
    asm_member *method = asm_method(c, CPOOL_ACC_STATIC, "f", "(J)V");

    asm_put(&method->code, "1", CPOOL_OP_RETURN);
    asm_put(asm_attribute(&method->code_attributes, "LineNumberTable"), "2 22", 1, 9, 42);
    assert_refused(c, 9,
                   "method f:(J)V: LineNumberTable attribute: line 42 starts at 9, past 1 bytes of "
                   "code");

    c = empty_class();
    asm_field(c, CPOOL_ACC_PUBLIC, "x", "I");
    asm_field(c, CPOOL_ACC_PRIVATE, "x", "I");
    assert_refused(c, CPOOL_ACC_PRIVATE, "field x:I is declared twice");
}
END_TEST

START_TEST(a_flaw_is_found_anywhere_in_a_class_name)
{
    const char *flaws[] = {".", ";", "[", "//"};

    for (size_t size = 3; size < 28; size++) {
        for (size_t at = 1; at + 1 < size; at++) {
            for (size_t i = 0; i < sizeof flaws / sizeof *flaws; i++) {
                asm_class *c = empty_class();
                char *name = test_format("%0*d", (int)size, 0);

                memcpy(name + at, flaws[i], strlen(flaws[i]));
                asm_class_ref(c, name);
                ck_assert_msg(verdict(asm_finish(c), 25).kind == CPOOL_ERROR_CLASS_FORMAT, "%s",
                              name);
            }
        }
    }
}
END_TEST

START_TEST(a_repeat_is_found_among_few_members_and_many)
{
    for (int count = 1; count < 3000; count *= 3) {
        asm_class *c = empty_class();

        for (int i = 0; i < count; i++)
            asm_field(c, 0, test_format("f%d", i), "I");
        ck_assert_int_eq(verdict(asm_bytes(c), 25).kind, CPOOL_ERROR_NONE);
        asm_field(c, CPOOL_ACC_PRIVATE, "f0", "I");
        assert_refused(c, CPOOL_ACC_PRIVATE, "field f0:I is declared twice");
    }
}
END_TEST

START_TEST(long_names_leave_room_for_the_cause)
{
    asm_class *c = empty_class();

    asm_method(c, 0, test_format("%5000s", "f"), test_format("(L%5000s;)V", "A"));
    assert_contains(verdict(asm_finish(c), 25).message, "but has no Code");
}
END_TEST

START_TEST(the_newest_version_is_the_callers_choice)
{
    cpool_bytes order = sample_bytes("shop/Order");

    ck_assert_int_eq(verdict(order, 21).kind, CPOOL_ERROR_NONE);
    cpool_error error = verdict(order, 17);
    ck_assert_str_eq(error.message,
                     "compiled for Java 21 (version 65.0), but Java 17 reads only up to 61.0");
    ck_assert_int_eq(verdict(cpool_bytes_slice(order, 0, 8), 17).kind,
                     CPOOL_ERROR_UNSUPPORTED_CLASS_VERSION);
}
END_TEST

START_TEST(java_8_is_laxer)
{
    asm_class *c = empty_class();

    c->major = CPOOL_MAJOR_OF_RELEASE(8);
    asm_name_and_type(c, "a.b", "I");
    asm_field(c, 0, "f", "L;");
    asm_put(&asm_method(c, 0, "<clinit>", "()V")->code, "1", CPOOL_OP_RETURN);
    asm_attribute(&c->attributes, "RuntimeVisibleAnnotations");
    asm_attribute(&c->attributes, "RuntimeVisibleAnnotations");
    ck_assert_int_eq(verdict(asm_bytes(c), 8).kind, CPOOL_ERROR_NONE);
    ck_assert_int_eq(verdict(asm_bytes(c), 11).kind, CPOOL_ERROR_CLASS_FORMAT);
    asm_field_ref(c, "B", "a.b", "I");
    ck_assert_int_eq(verdict(asm_finish(c), 8).kind, CPOOL_ERROR_CLASS_FORMAT);
}
END_TEST

/* HotSpot drops an attribute with a cycle before it would see the repeat. */
START_TEST(a_repeated_inner_class_is_refused_unless_a_cycle_comes_first)
{
    for (int cyclic = 0; cyclic < 2; cyclic++) {
        asm_class *c = empty_class();
        uint16_t inner = asm_class_ref(c, "B");
        uint16_t outer = asm_class_ref(c, "C");

        asm_put(asm_attribute(&c->attributes, "InnerClasses"), "2 224 224 224", 3, outer,
                cyclic ? inner : 0, 0, inner, outer, 0, inner, outer, 0);
        cpool_error error = verdict(asm_finish(c), 25);
        ck_assert_str_eq(error.message, cyclic ? "" : "InnerClasses attribute: B is listed twice");
    }
}
END_TEST

START_TEST(a_module_descriptor_must_be_well_formed)
{
    asm_class *c = asm_new("module-info", NULL);

    c->flags = CPOOL_ACC_MODULE;
    assert_contains(verdict(asm_bytes(c), 25).message, "must have a Module attribute");
    asm_buffer *module = asm_attribute(&c->attributes, "Module");
    asm_put(module, "222 2222", asm_named(c, CPOOL_TAG_MODULE, "m"), 0, 0, 0, 0, 0, 0);
    assert_contains(verdict(asm_bytes(c), 25).message, "need more than its stated length");
    asm_put(module, "2", 0);
    ck_assert_int_eq(verdict(asm_bytes(c), 25).kind, CPOOL_ERROR_NONE);
    asm_put(asm_attribute(&c->attributes, "ModulePackages"), "22", 1, c->this_class);
    assert_refused(
        c, 2,
        "ModulePackages attribute: each entry must be a constant of type Package, but #2 "
        "is Class");
}
END_TEST

/* On a copy of the exact size, so that a sanitizer sees any read past the end. */
static bool passes(cpool_bytes bytes, size_t changed_at, unsigned change)
{
    uint8_t *copy = malloc(bytes.size ? bytes.size : 1);

    REQUIRE(copy);
    memcpy(copy, bytes.data, bytes.size);
    if (change)
        copy[changed_at] ^= (uint8_t)change;
    bool passed = exercise(cpool_bytes_at(copy, bytes.size), 25);
    free(copy);
    return passed;
}

START_TEST(every_truncation_is_refused)
{
    for (size_t i = 0; i < SAMPLE_COUNT; i++) {
        cpool_bytes whole = sample_bytes(samples[i]);

        ck_assert(passes(whole, 0, 0));
        for (size_t size = 0; size < whole.size; size++) {
            if (passes(cpool_bytes_slice(whole, 0, size), 0, 0))
                ck_abort_msg("%s cut to %zu bytes", samples[i], size);
        }
    }
}
END_TEST

START_TEST(any_changed_byte_gives_a_verdict)
{
    uint64_t seed = 3;

    for (size_t i = 0; i < SAMPLE_COUNT; i++) {
        cpool_bytes whole = sample_bytes(samples[i]);
        size_t passed = 0;

        for (size_t at = 0; at < whole.size; at++)
            passed += passes(whole, at, 1U << random_below(&seed, 8));
        ck_assert(passed > 0 && passed < whole.size);
    }
}
END_TEST

static bool check_under_pressure(void *bytes)
{
    return verdict(*(cpool_bytes *)bytes, 25).kind != CPOOL_ERROR_OUT_OF_MEMORY;
}

/* Large enough that each table needs a new block. */
START_TEST(running_out_of_memory_is_an_error)
{
    asm_class *c = empty_class();
    uint16_t handle =
        asm_method_handle(c, CPOOL_REF_INVOKE_STATIC, asm_method_ref(c, "B", "b", "()V"));

    for (int i = 0; i < 6000; i++) {
        asm_bootstrap(c, handle, 0);
        asm_method(c, CPOOL_ACC_NATIVE, test_format("m%d", i), "()V");
        if (i % 3 == 0)
            asm_field(c, 0, test_format("m%d", i), "I");
        if (i % 10 == 0)
            asm_implements(c, test_format("m%d", i));
    }
    cpool_bytes bytes = asm_finish(c);
    ck_assert_int_eq(verdict(bytes, 25).kind, CPOOL_ERROR_NONE);
    fail_allocations_in_turn(check_under_pressure, &bytes);
}
END_TEST

Suite *format_checks_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("format_checks", &tests);

    tcase_add_test(tests, verdicts_are_those_recorded_from_hotspot);
    tcase_add_test(tests, a_bad_constant_is_named);
    tcase_add_test(tests, a_bad_member_is_named_with_its_attribute);
    tcase_add_test(tests, a_flaw_is_found_anywhere_in_a_class_name);
    tcase_add_test(tests, a_repeat_is_found_among_few_members_and_many);
    tcase_add_test(tests, long_names_leave_room_for_the_cause);
    tcase_add_test(tests, the_newest_version_is_the_callers_choice);
    tcase_add_test(tests, previews_load_only_on_their_own_release_and_when_enabled);
    tcase_add_test(tests, java_8_is_laxer);
    tcase_add_test(tests, a_repeated_inner_class_is_refused_unless_a_cycle_comes_first);
    tcase_add_test(tests, a_module_descriptor_must_be_well_formed);
    tcase_add_test(tests, every_truncation_is_refused);
    tcase_add_test(tests, any_changed_byte_gives_a_verdict);
    tcase_add_test(tests, running_out_of_memory_is_an_error);
    return suite;
}
