/* Runtime pools: laziness, remembered errors, strings, and what javac never writes. */
#include "constpool/execution.h"
#include "constpool/tests/world.h"

enum {
    NESTED_CONSTANTS = 20000
};

static cpool_method *method_of(const char *owner, const char *name)
{
    return cpool_class_declared_method(load(owner), cpool_bytes_of(name), cpool_bytes_of("()V"));
}

START_TEST(two_classes_share_one_literal)
{
    const char *text = _i ? "caf\xC3\xA9 \xE2\x82\xAC \xC0\x80" : "hello";
    asm_class *first = new_class("A");
    asm_class *second = new_class("B");
    unsigned other = asm_string(second, "other");
    unsigned in_first = asm_string(first, text);
    unsigned in_second = asm_string(second, text);

    add_class(first);
    add_class(second);
    ck_assert_ptr_null(cpool_pool_string(load("A"), in_first));
    cpool_string *literal = cpool_resolve_string(load("A"), in_first, &world.failure);
    ck_assert_uint_eq(cpool_string_text(literal).length, _i ? 8 : 5);
    ck_assert_ptr_eq(cpool_pool_string(load("A"), in_first), literal);
    ck_assert_ptr_eq(cpool_resolve_string(load("B"), in_second, &world.failure), literal);
    ck_assert_int_eq(cpool_pool_state(load("B"), other), CPOOL_SLOT_SYMBOLIC);
    ck_assert_uint_eq(cpool_stringtable_count(world.strings), 1);
}
END_TEST

static void move_string(void *moved, cpool_string **slot)
{
    *slot = moved;
}

START_TEST(a_caller_may_fill_and_move_string_slots)
{
    asm_class *c = new_class("A");
    unsigned index = asm_string(c, "x");
    unsigned untouched = asm_string(c, "y");
    cpool_string *own = cpool_string_new(world.heap, cpool_text_latin1("x", 1));
    cpool_string *moved = cpool_string_new(world.heap, cpool_text_latin1("x", 1));

    add_class(c);
    ck_assert_ptr_eq(cpool_pool_set_string(load("A"), index, own), own);
    ck_assert_ptr_eq(cpool_pool_set_string(load("A"), index, moved), own);
    cpool_loader_visit_strings(world.loader, move_string, moved);
    ck_assert_ptr_eq(cpool_resolve_string(load("A"), index, &world.failure), moved);
    ck_assert_ptr_null(cpool_pool_string(load("A"), untouched));
    ck_assert_uint_eq(cpool_stringtable_count(world.strings), 0);
}
END_TEST

START_TEST(an_entry_remembers_its_error)
{
    asm_class *c = new_class("p/A");
    unsigned index = asm_method_ref(c, "p/A", "f", "([[ILjava/lang/String;)J");

    add_class(c);
    for (int attempt = 0; attempt < 2; attempt++) {
        ck_assert_int_eq(cpool_pool_state(load("p/A"), index),
                         attempt ? CPOOL_SLOT_FAILED : CPOOL_SLOT_SYMBOLIC);
        world.failure = (cpool_failure){0};
        ck_assert_ptr_null(cpool_resolve_method(load("p/A"), index, &world.failure));
        ck_assert_str_eq(last_error(),
                         "NoSuchMethodError: 'long p.A.f(int[][], java.lang.String)'");
        ck_assert_ptr_eq(world.failure.searched, load("p/A"));
        ck_assert_str_eq(text_of(world.failure.member_name), "f");
    }
}
END_TEST

START_TEST(a_wrong_index_or_tag_is_a_verify_error)
{
    asm_class *c = new_class("A");
    unsigned indexes[] = {0, asm_string(c, "x"), 60000};

    add_class(c);
    for (size_t i = 0; i < 3; i++) {
        ck_assert_ptr_null(cpool_resolve_field(load("A"), indexes[i], &world.failure));
        ck_assert_int_eq(world.failure.error.kind, CPOOL_ERROR_VERIFY);
        ck_assert_int_eq(cpool_pool_state(load("A"), indexes[i]), CPOOL_SLOT_SYMBOLIC);
    }
}
END_TEST

START_TEST(from_java_9_only_an_initializer_writes_a_final_field)
{
    asm_class *c = new_class("A");
    unsigned index = asm_field_ref(c, "A", "size", "I");

    c->major = (uint16_t)CPOOL_MAJOR_OF_RELEASE(_i);
    asm_field(c, CPOOL_ACC_FINAL, "size", "I");
    add_void_method(c, 0, "<init>");
    add_void_method(c, 0, "set");
    add_class(c);
    ck_assert(cpool_link_field(method_of("A", "<init>"), CPOOL_OP_PUTFIELD, index, &world.failure));
    ck_assert(cpool_link_field(method_of("A", "set"), CPOOL_OP_GETFIELD, index, &world.failure));
    bool links = cpool_link_field(method_of("A", "set"), CPOOL_OP_PUTFIELD, index, &world.failure);
    ck_assert_int_eq(links, _i < 9);
}
END_TEST

/* As on HotSpot. Only separate compilation gives two superinterfaces the same field. */
START_TEST(the_first_superinterface_with_a_field_supplies_it)
{
    asm_class *all = new_class("All");
    asm_class *user = new_class("User");

    all->flags = CPOOL_ACC_INTERFACE | CPOOL_ACC_ABSTRACT;
    for (const char *letter = "ABC"; *letter; letter++) {
        const char *name = test_format("%c", *letter);
        asm_class *face = new_class(name);

        face->flags = all->flags;
        if (*letter != 'C')
            asm_field(face, CPOOL_ACC_PUBLIC | CPOOL_ACC_STATIC | CPOOL_ACC_FINAL, "x", "I");
        add_class(face);
        asm_implements(all, name);
    }
    asm_implements(user, "All");
    add_class(all);
    add_class(user);
    ck_assert_ptr_eq(
        cpool_class_find_field(load("User"), cpool_bytes_of("x"), cpool_bytes_of("I"))->owner,
        load("A"));
}
END_TEST

START_TEST(a_super_call_starts_at_the_direct_superclass)
{
    asm_class *top = new_class("Top");
    asm_class *middle = asm_new("Middle", "Top");
    asm_class *low = asm_new("Low", "Middle");
    unsigned index = asm_method_ref(low, "Top", "f", "()V");

    add_void_method(top, CPOOL_ACC_PUBLIC, "f");
    add_void_method(middle, CPOOL_ACC_PUBLIC, "f");
    add_void_method(low, CPOOL_ACC_PUBLIC, "f");
    add_class(top);
    add_class(middle);
    add_class(low);

    cpool_method *caller = method_of("Low", "f");
    cpool_method *resolved =
        cpool_link_method(caller, CPOOL_OP_INVOKEVIRTUAL, index, &world.failure);
    ck_assert_ptr_eq(resolved, method_of("Top", "f"));
    ck_assert_ptr_eq(
        cpool_select_method(load("Low"), resolved, CPOOL_OP_INVOKEVIRTUAL, &world.failure), caller);
    ck_assert_ptr_eq(cpool_link_method(caller, CPOOL_OP_INVOKESPECIAL, index, &world.failure),
                     method_of("Middle", "f"));
}
END_TEST

static void use_release(unsigned release)
{
    zip_writer runtime = {0};

    pack_jdk_classes(&runtime, (uint16_t)CPOOL_MAJOR_OF_RELEASE(release));
    zip_save(&runtime, "jre/lib/rt.jar");
    world.platform = cpool_platform_open(scratch_path("jre"), &world.failure.error);
    ck_assert_ptr_nonnull(world.platform);
}

static void add_class_for_8(asm_class *c)
{
    c->major = CPOOL_MAJOR_OF_RELEASE(8);
    add_class(c);
}

static cpool_error_kind outcome(const void *result)
{
    return result ? CPOOL_ERROR_NONE : world.failure.error.kind;
}

START_TEST(only_java_8_calls_an_interface_by_a_methodref_and_wraps_a_sites_error)
{
    const cpool_error_kind changed = CPOOL_ERROR_INCOMPATIBLE_CLASS_CHANGE;
    asm_class *api = new_interface("Api", NULL);
    asm_class *user = new_class("User");
    unsigned present = asm_method_ref(user, "Api", "f", "()V");
    uint16_t absent = asm_method_ref(user, "Api", "g", "()V");
    uint16_t bootstrap =
        asm_bootstrap(user, asm_method_handle(user, CPOOL_REF_INVOKE_STATIC, absent), 0);
    unsigned site = asm_dynamic(user, CPOOL_TAG_INVOKE_DYNAMIC, bootstrap, "run", "()V");

    add_void_method(api, CPOOL_ACC_PUBLIC | CPOOL_ACC_STATIC, "f");
    add_void_method(user, CPOOL_ACC_PUBLIC, "main");
    add_class_for_8(api);
    add_class_for_8(user);
    use_release(_i ? 11 : 8);

    cpool_method *caller = method_of("User", "main");
    cpool_failure *failure = &world.failure;
    ck_assert_int_eq(outcome(cpool_link_method(caller, CPOOL_OP_INVOKESTATIC, present, failure)),
                     _i ? changed : CPOOL_ERROR_NONE);
    ck_assert_int_eq(outcome(cpool_link_method(caller, CPOOL_OP_INVOKEVIRTUAL, absent, failure)),
                     changed);
    ck_assert_int_eq(outcome(cpool_resolve_dynamic(load("User"), site, failure)),
                     _i ? changed : CPOOL_ERROR_BOOTSTRAP_METHOD);
}
END_TEST

START_TEST(a_private_method_hides_a_default_as_in_hotspot)
{
    const char *const receivers[] = {"Sub", "Low"};
    const cpool_error_kind after_8[] = {CPOOL_ERROR_NONE, CPOOL_ERROR_ABSTRACT_METHOD};
    asm_class *polite = new_interface("Polite", NULL);
    asm_class *base = new_class("Base");
    asm_class *sub = asm_new("Sub", "Base");

    add_void_method(polite, CPOOL_ACC_PUBLIC, "greet");
    add_void_method(base, CPOOL_ACC_PRIVATE, "greet");
    asm_implements(sub, "Polite");
    add_class_for_8(polite);
    add_class_for_8(base);
    add_class_for_8(sub);
    add_class_for_8(asm_new("Low", "Sub"));
    use_release(_i ? 11 : 8);

    for (size_t i = 0; i < 2; i++)
        ck_assert_int_eq(
            outcome(cpool_select_method(load(receivers[i]), method_of("Polite", "greet"),
                                        CPOOL_OP_INVOKEINTERFACE, &world.failure)),
            _i ? after_8[i] : CPOOL_ERROR_ILLEGAL_ACCESS);
}
END_TEST

START_TEST(a_package_private_method_is_overridden_only_from_its_package)
{
    const char *const names[] = {"p/A", "q/B", "p/C", "q/D"};
    const char *const selected[] = {"p/A", "p/A", "p/C", _i ? "q/D" : "p/C"};

    for (size_t i = 0; i < 4; i++) {
        asm_class *c = asm_new(names[i], i ? names[i - 1] : OBJECT);

        add_void_method(c, _i && i > 0 ? CPOOL_ACC_PUBLIC : 0, "f");
        add_class(c);
    }
    for (size_t i = 0; i < 4; i++)
        ck_assert_ptr_eq(cpool_select_method(load(names[i]), method_of("p/A", "f"),
                                             CPOOL_OP_INVOKEVIRTUAL, &world.failure),
                         method_of(selected[i], "f"));
}
END_TEST

START_TEST(dynamic_constants_nest_to_any_depth)
{
    asm_class *c = new_class("A");
    uint16_t handle =
        asm_method_handle(c, CPOOL_REF_INVOKE_STATIC, asm_method_ref(c, "A", "make", "()V"));
    uint16_t constant = asm_class_ref(c, _i ? "Gone" : "A");

    add_void_method(c, CPOOL_ACC_STATIC, "make");
    for (int depth = 0; depth < NESTED_CONSTANTS; depth++)
        constant = asm_dynamic(c, CPOOL_TAG_DYNAMIC,
                               asm_bootstrap(c, handle, 2, constant, constant), "x", "I");
    add_class(c);

    cpool_method *bootstrap = cpool_resolve_dynamic(load("A"), constant, &world.failure);
    ck_assert_ptr_eq(bootstrap, _i ? NULL : method_of("A", "make"));
    if (_i)
        ck_assert_str_eq(last_error(), "NoClassDefFoundError: Gone");
}
END_TEST

START_TEST(without_a_platform_only_what_the_jdk_could_supply_is_unknown)
{
    asm_class *plain = new_class("Plain");
    unsigned absent = asm_method_ref(plain, "Plain", "size", "()I");
    unsigned of_object = asm_method_ref(plain, "Plain", "hashCode", "()I");
    unsigned inherited = asm_method_ref(plain, "List", "size", "()I");

    add_class(plain);
    add_class(asm_new("List", "java/util/ArrayList"));
    ck_assert(load("List")->super->is_unseen);
    cpool_resolve_method(load("Plain"), absent, &world.failure);
    ck_assert_int_eq(world.failure.cause, CPOOL_CAUSE_ABSENT_MEMBER);
    cpool_resolve_method(load("Plain"), of_object, &world.failure);
    ck_assert_int_eq(world.failure.cause, CPOOL_CAUSE_UNSEEN);
    cpool_resolve_method(load("Plain"), inherited, &world.failure);
    ck_assert_int_eq(world.failure.cause, CPOOL_CAUSE_UNSEEN);
}
END_TEST

START_TEST(an_impossible_name_is_absent_even_in_a_package_of_the_jdk)
{
    add_class(new_class("Plain"));
    ck_assert(load("java/lang/Any")->is_unseen);
    ck_assert_ptr_null(try_load("java/lang//Any"));
    ck_assert_ptr_null(try_load("java/lang/An.y"));
    ck_assert_int_eq(world.failure.cause, CPOOL_CAUSE_ABSENT_CLASS);
}
END_TEST

START_TEST(a_class_path_with_its_own_object_has_nothing_unknown)
{
    pack_jdk_classes(&world.jar, CPOOL_MAJOR_OF_RELEASE(17));
    ck_assert(!load(OBJECT)->is_unseen);
    ck_assert_ptr_null(try_load("java/util/ArrayList"));
}
END_TEST

Suite *resolver_suite(void)
{
    TCase *tests;
    Suite *suite = make_world_suite("resolver", &tests);

    tcase_add_loop_test(tests, two_classes_share_one_literal, 0, 2);
    tcase_add_test(tests, a_caller_may_fill_and_move_string_slots);
    tcase_add_test(tests, an_entry_remembers_its_error);
    tcase_add_test(tests, a_wrong_index_or_tag_is_a_verify_error);
    tcase_add_loop_test(tests, from_java_9_only_an_initializer_writes_a_final_field, 8, 10);
    tcase_add_test(tests, the_first_superinterface_with_a_field_supplies_it);
    tcase_add_test(tests, a_super_call_starts_at_the_direct_superclass);
    tcase_add_loop_test(
        tests, only_java_8_calls_an_interface_by_a_methodref_and_wraps_a_sites_error, 0, 2);
    tcase_add_loop_test(tests, a_private_method_hides_a_default_as_in_hotspot, 0, 2);
    tcase_add_loop_test(tests, a_package_private_method_is_overridden_only_from_its_package, 0, 2);
    tcase_add_loop_test(tests, dynamic_constants_nest_to_any_depth, 0, 2);
    tcase_add_test(tests, without_a_platform_only_what_the_jdk_could_supply_is_unknown);
    tcase_add_test(tests, an_impossible_name_is_absent_even_in_a_package_of_the_jdk);
    tcase_add_test(tests, a_class_path_with_its_own_object_has_nothing_unknown);
    return suite;
}
