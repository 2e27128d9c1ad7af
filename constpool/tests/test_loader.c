/* Loading: identity, arrays, hidden classes, depth, cycles and threads. */
#include "constpool/execution.h"
#include "constpool/tests/world.h"

#include <pthread.h>

enum {
    DEEP = 20000,
    THREADS = 4,
    SHARED_CLASSES = 400
};

static void use_a_platform(unsigned release)
{
    zip_writer boot = {0};
    cpool_error error;

    pack_jdk_classes(&boot, CPOOL_NEWEST_MAJOR);
    cpool_container *jar = cpool_container_open_memory(zip_finish(&boot), "boot", &error);
    world.platform = cpool_platform_of_container(jar, release);
    cpool_container_close(jar);
}

static void note_load(void *context, cpool_class *loaded)
{
    const char **log = context;

    *log = test_format("%s%s ", *log, loaded->name.data);
}

START_TEST(a_class_loads_once_and_after_its_supertypes)
{
    const char *log = "";
    asm_class *sub = asm_new("p/Sub", "p/Base");

    use_a_platform(17);
    asm_implements(sub, "p/Mark");
    add_class(sub);
    add_class(new_class("p/Base"));
    add_class(new_interface("p/Mark", NULL));
    world.options = (cpool_loader_options){.on_load = note_load, .context = (void *)&log};

    cpool_class *type = load("p/Sub");
    ck_assert_ptr_eq(load("p/Sub"), type);
    ck_assert_ptr_eq(type->super, load("p/Base"));
    ck_assert_ptr_eq(type->interfaces[0], load("p/Mark"));
    ck_assert(!type->is_platform && type->super->super->is_platform);
    ck_assert_str_eq(log, "java/lang/Object p/Mark p/Base p/Sub ");
}
END_TEST

START_TEST(a_failure_names_the_class_at_its_root)
{
    add_class(asm_new("p/Sub", "p/Base"));
    add_class(asm_new("p/Base", "p/Gone"));

    for (int attempt = 0; attempt < 2; attempt++) {
        ck_assert_ptr_null(try_load("[Lp/Sub;"));
        ck_assert_str_eq(last_error(), "NoClassDefFoundError: p/Gone");
        ck_assert_int_eq(world.failure.cause, CPOOL_CAUSE_ABSENT_CLASS);
        ck_assert_str_eq(text_of(world.failure.class_name), "p/Gone");
    }
    ck_assert_ptr_nonnull(
        cpool_loader_find_file(world.loader, cpool_bytes_of("p/Sub"), &world.failure));
    ck_assert_ptr_null(
        cpool_loader_find_file(world.loader, cpool_bytes_of("p/Gone"), &world.failure));
}
END_TEST

START_TEST(the_release_limits_the_class_path_but_not_the_platform)
{
    use_a_platform(11);
    add_class(new_class("p/New"));

    ck_assert_uint_eq(load(OBJECT)->file.major_version, CPOOL_NEWEST_MAJOR);
    ck_assert_ptr_null(try_load("p/New"));
    ck_assert_int_eq(world.failure.error.kind, CPOOL_ERROR_UNSUPPORTED_CLASS_VERSION);
}
END_TEST

START_TEST(the_class_path_cannot_add_to_java_packages)
{
    use_a_platform(17);
    add_class(new_class("java/mine/Extra"));

    ck_assert_ptr_null(try_load("java/mine/Extra"));
    assert_contains(last_error(), "Prohibited package name: java.mine");
}
END_TEST

START_TEST(malformed_names_find_nothing)
{
    static const char *const names[] = {"",      "../classes/p/C", "/p/C", "p//C",
                                        "p.C",   "p/C;",           "[",    "[V",
                                        "[Lp/C", "[L[Lp/C;;",      "[II",  "I"};

    asm_save(new_class("p/C"), "classes");
    ck_assert(cpool_classpath_add_file(world.classpath, scratch_path("classes")));
    load("p/C");
    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++) {
        ck_assert_msg(!try_load(names[i]), "\"%s\" loads", names[i]);
        ck_assert_int_eq(world.failure.cause, CPOOL_CAUSE_ABSENT_CLASS);
    }
}
END_TEST

START_TEST(arrays_are_covariant_and_have_at_most_255_dimensions)
{
    use_a_platform(17);
    add_class(new_class("p/C"));

    cpool_class *grid = load("[[Lp/C;");
    ck_assert_ptr_eq(grid->component->component, load("p/C"));
    ck_assert_ptr_eq(cpool_load_array_of(grid->component, &world.failure), grid);
    ck_assert(cpool_class_is_subtype(grid, load("[[Ljava/lang/Object;")));
    ck_assert(cpool_class_is_subtype(grid, load("[Ljava/lang/Cloneable;")));
    ck_assert(cpool_class_is_subtype(grid, load("java/io/Serializable")));
    ck_assert(!cpool_class_is_subtype(grid, load("[Lp/C;")));
    ck_assert(!cpool_class_is_subtype(load("[I"), load("[Ljava/lang/Object;")));
    ck_assert(!cpool_class_is_subtype(load("[I"), load("[J")));

    cpool_class *type = cpool_load_type(world.loader, cpool_bytes_of("I"), &world.failure);
    ck_assert_str_eq(text_of(type->name), "int");
    for (int dimensions = 1; dimensions <= 255; dimensions++)
        ck_assert_ptr_nonnull(type = cpool_load_array_of(type, &world.failure));
    ck_assert_ptr_null(cpool_load_array_of(type, &world.failure));
}
END_TEST

START_TEST(a_hidden_class_has_its_hosts_rights_and_no_name)
{
    asm_class *host = new_class("p/Host");
    asm_class *hidden = new_class("q/Lambda");
    unsigned secret = asm_method_ref(hidden, "p/Host", "secret", "()V");
    unsigned itself = hidden->this_class;

    add_void_method(host, CPOOL_ACC_PRIVATE | CPOOL_ACC_STATIC, "secret");
    add_class(host);
    cpool_class *type =
        cpool_define_hidden_class(load("p/Host"), asm_finish(hidden), &world.failure);
    ck_assert_ptr_eq(cpool_resolve_method(type, secret, &world.failure), load("p/Host")->methods);
    ck_assert_ptr_eq(cpool_resolve_class(type, itself, &world.failure), type);
    ck_assert_ptr_null(try_load("q/Lambda"));
    ck_assert_ptr_null(cpool_define_hidden_class(type, cpool_bytes_of("junk"), &world.failure));
    ck_assert_int_eq(world.failure.error.kind, CPOOL_ERROR_CLASS_FORMAT);
}
END_TEST

START_TEST(a_deep_hierarchy_needs_no_stack)
{
    add_class(new_class("C0"));
    add_class(new_interface("I0", NULL));
    for (int i = 1; i < DEEP; i++) {
        add_class(asm_new(test_format("C%d", i), test_format("C%d", i - 1)));
        add_class(new_interface(test_format("I%d", i), test_format("I%d", i - 1)));
    }
    ck_assert_uint_eq(load(test_format("C%d", DEEP - 1))->depth, DEEP);
    ck_assert(cpool_class_is_subtype(load(test_format("I%d", DEEP - 1)), load("I0")));
}
END_TEST

START_TEST(lookups_in_a_deep_hierarchy_find_the_lowest_declaration)
{
    uint64_t seed = 11;

    /* Each class declares one of 300 names, so that several share a place in a memo. */
    for (int i = 0; i < 1000; i++) {
        asm_class *c = asm_new(test_format("C%d", i), i ? test_format("C%d", i - 1) : OBJECT);

        add_void_method(c, CPOOL_ACC_PUBLIC, test_format("m%d", i % 300));
        asm_field(c, CPOOL_ACC_PUBLIC, test_format("m%d", i % 300), "I");
        add_class(c);
    }
    for (int round = 0; round < 5000; round++) {
        uint32_t depth = 300 + random_below(&seed, 700);
        uint32_t declarer = depth - random_below(&seed, 300);
        const cpool_class *type = load(test_format("C%u", depth));
        const cpool_class *owner = load(test_format("C%u", declarer));
        cpool_bytes name = cpool_declaration_name(owner->methods);

        ck_assert_ptr_eq(cpool_class_find_method(type, name, cpool_bytes_of("()V")),
                         owner->methods);
        ck_assert_ptr_eq(cpool_class_find_field(type, name, cpool_bytes_of("I")), owner->fields);
    }
}
END_TEST

START_TEST(a_cycle_has_one_error_wherever_it_is_entered)
{
    int length = 1 + _i * 37;

    for (int i = 0; i < length; i++)
        add_class(asm_new(test_format("C%d", i), test_format("C%d", (i + 1) % length)));
    add_class(asm_new("A", test_format("C%d", length / 2)));

    ck_assert_ptr_null(try_load(_i % 2 ? "A" : test_format("C%d", length - 1)));
    for (int i = 0; i <= length; i++) {
        ck_assert_ptr_null(try_load(i < length ? test_format("C%d", i) : "A"));
        ck_assert_str_eq(last_error(), "ClassCircularityError: C0");
    }
}
END_TEST

START_TEST(interfaces_are_listed_once_and_before_those_they_extend)
{
    uint64_t seed = 7;

    for (uint32_t i = 0; i < 60; i++) {
        asm_class *c = new_interface(test_format("I%u", i), NULL);

        for (uint32_t above = random_below(&seed, 30); above < i;
             above += 1 + random_below(&seed, 30))
            asm_implements(c, test_format("I%u", above));
        add_class(c);
    }
    for (int i = 0; i < 60; i++) {
        const cpool_class *type = load(test_format("I%d", i));

        for (size_t k = 0; k < type->interface_count; k++)
            ck_assert(cpool_class_is_subtype(type, type->interfaces[k]));
        for (const cpool_interface_list *node = type->all_interfaces; node; node = node->next) {
            size_t listed = 0;

            for (const cpool_interface_list *later = node->next; later; later = later->next) {
                ck_assert_ptr_ne(later->type, node->type);
                for (size_t k = 0; k < node->type->interface_count; k++)
                    listed += later->type == node->type->interfaces[k];
            }
            ck_assert_uint_eq(listed, node->type->interface_count);
        }
    }
}
END_TEST

typedef struct racer {
    pthread_t thread;
    size_t start;
    const char **names;
    unsigned literal, call;
    void *seen[SHARED_CLASSES][3];
} racer;

static void *race(void *argument)
{
    racer *self = argument;
    cpool_failure failure;

    for (size_t step = 0; step < SHARED_CLASSES; step++) {
        size_t i = (self->start + step * 7) % SHARED_CLASSES;
        cpool_class *type =
            cpool_load_class(world.loader, cpool_bytes_of(self->names[i]), &failure);

        self->seen[i][0] = type;
        self->seen[i][1] = cpool_resolve_string(type, self->literal, &failure);
        self->seen[i][2] = cpool_resolve_method(type, self->call, &failure);
    }
    return NULL;
}

START_TEST(threads_agree_on_every_class_and_slot)
{
    static racer racers[THREADS];
    const char *names[SHARED_CLASSES];
    unsigned literal = 0, call = 0;

    for (size_t i = 0; i < SHARED_CLASSES; i++) {
        asm_class *c = asm_new(names[i] = test_format("C%zu", i), i ? names[i / 2] : OBJECT);

        literal = asm_string(c, "shared");
        call = asm_method_ref(c, "Other", i % 2 ? "present" : "absent", "()V");
        add_class(c);
    }
    asm_class *other = new_class("Other");
    add_void_method(other, CPOOL_ACC_PUBLIC, "present");
    add_class(other);
    world_loader();

    for (size_t t = 0; t < THREADS; t++) {
        racers[t] = (racer){.start = t / 2 * 100, .names = names, .literal = literal, .call = call};
        ck_assert_int_eq(pthread_create(&racers[t].thread, NULL, race, &racers[t]), 0);
    }
    for (size_t t = 0; t < THREADS; t++)
        pthread_join(racers[t].thread, NULL);
    for (size_t t = 0; t < THREADS; t++)
        ck_assert_mem_eq(racers[t].seen, racers[0].seen, sizeof racers[0].seen);
    for (size_t i = 0; i < SHARED_CLASSES; i++) {
        ck_assert_ptr_eq(racers[0].seen[i][1], racers[0].seen[0][1]);
        ck_assert_ptr_eq(racers[0].seen[i][2], i % 2 ? load("Other")->methods : NULL);
    }
}
END_TEST

Suite *loader_suite(void)
{
    TCase *tests;
    Suite *suite = make_world_suite("loader", &tests);

    tcase_add_test(tests, a_class_loads_once_and_after_its_supertypes);
    tcase_add_test(tests, a_failure_names_the_class_at_its_root);
    tcase_add_test(tests, the_release_limits_the_class_path_but_not_the_platform);
    tcase_add_test(tests, the_class_path_cannot_add_to_java_packages);
    tcase_add_test(tests, malformed_names_find_nothing);
    tcase_add_test(tests, arrays_are_covariant_and_have_at_most_255_dimensions);
    tcase_add_test(tests, a_hidden_class_has_its_hosts_rights_and_no_name);
    tcase_add_test(tests, a_deep_hierarchy_needs_no_stack);
    tcase_add_test(tests, lookups_in_a_deep_hierarchy_find_the_lowest_declaration);
    tcase_add_loop_test(tests, a_cycle_has_one_error_wherever_it_is_entered, 0, 4);
    tcase_add_test(tests, interfaces_are_listed_once_and_before_those_they_extend);
    tcase_add_test(tests, threads_agree_on_every_class_and_slot);
    return suite;
}
