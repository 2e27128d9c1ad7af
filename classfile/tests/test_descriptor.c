/* Names and descriptors. */
#include "classfile/base/unicode.h"
#include "classfile/tests/sample.h"

#include <cpool/descriptor.h>

START_TEST(a_method_descriptor_comes_apart)
{
    cpool_bytes descriptor = cpool_bytes_of("(J[[DLa)b;Z)[I");
    cpool_bytes rest = cpool_descriptor_parameters(descriptor);
    const char *expected[] = {"J", "[[D", "La)b;", "Z"};
    cpool_bytes type;

    for (size_t i = 0; i < 4; i++) {
        ck_assert(cpool_type_next(&rest, &type));
        assert_bytes(type, expected[i]);
    }
    ck_assert(!cpool_type_next(&rest, &type));
    assert_bytes(cpool_descriptor_result(descriptor), "[I");
    ck_assert_uint_eq(cpool_descriptor_parameter_slots(descriptor), 5);
}
END_TEST

START_TEST(a_malformed_descriptor_has_no_parts)
{
    const char *malformed[] = {"", "I", "(", "()", "(I", "(La)V", "([)V", "(Q)V"};

    for (size_t i = 0; i < sizeof malformed / sizeof *malformed; i++) {
        ck_assert_ptr_null(cpool_descriptor_parameters(cpool_bytes_of(malformed[i])).data);
        ck_assert_ptr_null(cpool_descriptor_result(cpool_bytes_of(malformed[i])).data);
    }
}
END_TEST

START_TEST(class_names_give_their_element_and_package)
{
    assert_bytes(cpool_class_name_element(cpool_bytes_of("[[La/B;")), "a/B");
    assert_bytes(cpool_class_name_element(cpool_bytes_of("List")), "List");
    ck_assert_ptr_null(cpool_class_name_element(cpool_bytes_of("[I")).data);
    assert_bytes(cpool_class_name_package(cpool_bytes_of("a/b/C")), "a/b");
    assert_bytes(cpool_class_name_package(cpool_bytes_of("C")), "");
}
END_TEST

START_TEST(identifiers_are_those_of_java_25)
{
    ck_assert(cpool_is_identifier_character('$', true));
    ck_assert(cpool_is_identifier_character(0x2EBF0, true)); /* Not yet a letter in Java 17. */
    ck_assert(!cpool_is_identifier_character('7', true));
    ck_assert(cpool_is_identifier_character('7', false));
    ck_assert(!cpool_is_identifier_character('-', false));
    ck_assert(!cpool_is_identifier_character(0x10FFFF, false));
}
END_TEST

Suite *descriptor_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("descriptor", &tests);

    tcase_add_test(tests, a_method_descriptor_comes_apart);
    tcase_add_test(tests, a_malformed_descriptor_has_no_parts);
    tcase_add_test(tests, class_names_give_their_element_and_package);
    tcase_add_test(tests, identifiers_are_those_of_java_25);
    return suite;
}
