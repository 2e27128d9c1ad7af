/* JDKs, with and without modules. tools/dev/conformance/link/programs holds these rules to real
 * ones.
 */
#include "constpool/tests/image.h"
#include "constpool/tests/world.h"

#include <cpool/attributes.h>

/* A module with one package, which has its name, and one class in it, which is named C. */
typedef struct module_plan {
    const char *name;
    bool exports;
    bool is_incubating;
    const char *requires;
    const char *uses;
    const char *provides;
} module_plan;

static const module_plan plans[] = {
    {"api", .exports = true, .requires = "helper", .uses = "api/C"},
    {.name = "helper"},
    {"provider", .provides = "api/C"},
    {.name = "idle"},
    {"incubator", .exports = true, .is_incubating = true},
};

static cpool_bytes describe(const module_plan *plan)
{
    asm_class *c = asm_new("module-info", NULL);
    asm_buffer *module = asm_attribute(&c->attributes, "Module");

    c->flags = CPOOL_ACC_MODULE;
    asm_put(module, "222 2", asm_named(c, CPOOL_TAG_MODULE, plan->name), 0, 0, !!plan->requires);
    if (plan->requires)
        asm_put(module, "222", asm_named(c, CPOOL_TAG_MODULE, plan->requires), 0, 0);
    asm_put(module, "2", plan->exports);
    if (plan->exports)
        asm_put(module, "222", asm_named(c, CPOOL_TAG_PACKAGE, plan->name), 0, 0);
    asm_put(module, "2 2", 0, !!plan->uses);
    if (plan->uses)
        asm_put(module, "2", asm_class_ref(c, plan->uses));
    asm_put(module, "2", !!plan->provides);
    if (plan->provides)
        asm_put(module, "222", asm_class_ref(c, plan->provides), 1, asm_class_ref(c, "provider/C"));
    if (plan->is_incubating)
        asm_put(asm_attribute(&c->attributes, "ModuleResolution"), "2",
                CPOOL_MODULE_DO_NOT_RESOLVE_BY_DEFAULT);
    return asm_finish(c);
}

/* Returns its home. Its list of the packages of Java 8 has `helper`. */
static const char *save_jdk(unsigned release)
{
    static image_writer image;
    asm_class *object = asm_new(OBJECT, NULL);

    memset(&image, 0, sizeof image);
    object->major = (uint16_t)CPOOL_MAJOR_OF_RELEASE(release);
    image_add_module(&image, "java.base", describe(&(module_plan){"java/lang", .exports = true}));
    image_add_package(&image, "java.base", "java.lang");
    image_add_file(&image, "java.base", OBJECT ".class", asm_finish(object));
    image_add_file(&image, "java.base", "jdk/internal/module/jdk8_packages.dat",
                   cpool_bytes_of("# old\nhelper\n"));
    for (size_t i = 0; i < sizeof plans / sizeof plans[0]; i++) {
        const char *name = plans[i].name;

        image_add_module(&image, name, describe(&plans[i]));
        image_add_package(&image, name, name);
        image_add_file(&image, name, test_format("%s/C.class", name),
                       asm_finish(new_class(test_format("%s/C", name))));
    }
    image_save(&image, "jdk/lib/modules");
    return scratch_path("jdk");
}

/* For each module, what becomes of a subclass of its class: fine, not exported, or absent. */
static const char *outcomes(void)
{
    const size_t count = sizeof plans / sizeof plans[0];
    const char *text = "";

    for (size_t i = 0; i < count; i++) {
        asm_class *c = asm_new(test_format("Sub%zu", i), test_format("%s/C", plans[i].name));

        c->major = CPOOL_MAJOR_OF_RELEASE(8);
        add_class(c);
    }
    world_loader();
    ck_assert(cpool_platform_apply_manifests(world.platform, world.classpath));
    for (size_t i = 0; i < count; i++) {
        const char *outcome = try_load(test_format("Sub%zu", i))                ? "fine"
                              : world.failure.cause == CPOOL_CAUSE_NOT_EXPORTED ? "closed"
                              : world.failure.cause == CPOOL_CAUSE_ABSENT_CLASS ? "absent"
                                                                                : last_error();

        text = test_format("%s%s%s", text, i ? " " : "", outcome);
    }
    return text;
}

static void open_jdk(const char *home)
{
    world.platform = cpool_platform_open(home, &world.failure.error);
    ck_assert_msg(world.platform != NULL, "%s", world.failure.error.message);
}

START_TEST(the_modules_in_use_are_the_apis_and_what_they_need)
{
    open_jdk(save_jdk(17));
    ck_assert_uint_eq(cpool_platform_release(world.platform), 17);
    ck_assert_str_eq(outcomes(), "fine closed closed absent absent");
}
END_TEST

START_TEST(the_packages_of_java_8_stay_open_until_15)
{
    open_jdk(save_jdk((unsigned)_i));
    assert_contains(outcomes(), _i <= 15 ? "fine fine closed" : "fine closed closed");
}
END_TEST

START_TEST(options_and_manifests_add_modules_and_exports)
{
    cpool_error error;

    open_jdk(save_jdk(17));
    ck_assert(!cpool_platform_add_module(world.platform, cpool_bytes_of("unknown"), &error));
    ck_assert(!cpool_platform_add_exports(world.platform, cpool_bytes_of("api/helper"), &error));
    ck_assert(cpool_platform_add_module(world.platform, cpool_bytes_of("incubator"), &error));
    ck_assert(cpool_platform_add_exports(world.platform, cpool_bytes_of("helper/helper"), &error));
    zip_add_text(&world.jar, "META-INF/MANIFEST.MF", "Add-Opens: idle/idle provider/provider\n");
    ck_assert_str_eq(outcomes(), "fine fine fine absent fine");
}
END_TEST

START_TEST(only_a_module_in_use_keeps_its_package_from_the_class_path)
{
    open_jdk(save_jdk(17));
    add_class(new_class("api/C"));
    add_class(new_class("api/Extra"));
    add_class(new_class("idle/C"));

    ck_assert(load("api/C")->is_platform);
    ck_assert_ptr_null(try_load("api/Extra"));
    ck_assert(!load("idle/C")->is_platform);
}
END_TEST

START_TEST(java_8_has_rt_jar_and_its_extensions)
{
    zip_writer runtime = {0}, extension = {0}, tools = {0};

    pack_jdk_classes(&runtime, CPOOL_MAJOR_OF_RELEASE(8));
    zip_save(&runtime, "jdk/jre/lib/rt.jar");
    pack_class(&extension, "", new_class("sun/Extra"));
    zip_save(&extension, "jdk/jre/lib/ext/extra.jar");
    pack_class(&tools, "", new_class("sun/Tool"));
    zip_save(&tools, "jdk/lib/tools.jar");
    add_class(new_class("sun/Extra"));

    open_jdk(scratch_path(_i ? "jdk/jre" : "jdk"));
    ck_assert_uint_eq(cpool_platform_release(world.platform), 8);
    ck_assert(load("sun/Extra")->is_platform);
    ck_assert_ptr_null(try_load("sun/Tool"));
}
END_TEST

START_TEST(what_is_no_jdk_is_refused)
{
    cpool_error error;

    ck_assert_ptr_null(cpool_platform_open(scratch_path("home"), &error));
    assert_contains(error.message, "not a JDK");
    scratch_file("home/lib/modules/kernel", "", 0);
    ck_assert_ptr_null(cpool_platform_open(scratch_path("home"), &error));
    assert_contains(error.message, "not a JDK");
}
END_TEST

static bool open_and_close(void *home)
{
    cpool_error error;
    cpool_platform *platform = cpool_platform_open(home, &error);
    bool ok = platform || error.kind != CPOOL_ERROR_OUT_OF_MEMORY;

    cpool_platform_free(platform);
    return ok;
}

START_TEST(running_out_of_memory_while_opening_leaks_nothing)
{
    fail_allocations_in_turn(open_and_close, (void *)save_jdk(11));
}
END_TEST

Suite *platform_suite(void)
{
    TCase *tests;
    Suite *suite = make_world_suite("platform", &tests);

    tcase_add_test(tests, the_modules_in_use_are_the_apis_and_what_they_need);
    tcase_add_loop_test(tests, the_packages_of_java_8_stay_open_until_15, 15, 17);
    tcase_add_test(tests, options_and_manifests_add_modules_and_exports);
    tcase_add_test(tests, only_a_module_in_use_keeps_its_package_from_the_class_path);
    tcase_add_loop_test(tests, java_8_has_rt_jar_and_its_extensions, 0, 2);
    tcase_add_test(tests, what_is_no_jdk_is_refused);
    tcase_add_test(tests, running_out_of_memory_while_opening_leaks_nothing);
    return suite;
}
