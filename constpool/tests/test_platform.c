/* JDKs, with and without modules. tools/dev/conformance/link/programs holds these rules to real
 * ones.
 */
#include "constpool/classpath/module_path.h"
#include "constpool/tests/image.h"
#include "constpool/tests/world.h"

#include <cpool/attributes.h>

/* A module with one package, which has its name, and one class in it, which is named C. */
typedef struct module_plan {
    const char *name;
    const char *requires;
    const char *uses;
    const char *provides;
    const char *main_class;
    bool exports;
    bool is_incubating;
    bool is_open;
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
    c->major = CPOOL_MAJOR_OF_RELEASE(9);
    asm_put(module, "222 2", asm_named(c, CPOOL_TAG_MODULE, plan->name),
            plan->is_open ? CPOOL_MODULE_OPEN : 0, 0, 1 + !!plan->requires);
    asm_put(module, "222", asm_named(c, CPOOL_TAG_MODULE, "java.base"), 0, 0);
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
    if (plan->main_class)
        asm_put(asm_attribute(&c->attributes, "ModuleMainClass"), "2",
                asm_class_ref(c, plan->main_class));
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
    image_add_file(&image, "api", "META-INF/preview/api/C.class",
                   asm_finish(new_interface("api/C", NULL)));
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

START_TEST(java_8_takes_endorsed_archives_first_and_any_extension)
{
    static const char *const files[] = {"endorsed/a.ZIP", "endorsed/b.bak", "ext/c.bak"};
    static const char *const names[] = {"sun/Both", "sun/Unused", "sun/Extra"};
    zip_writer runtime = {0};

    pack_jdk_classes(&runtime, CPOOL_MAJOR_OF_RELEASE(8));
    pack_class(&runtime, "", new_class("sun/Both"));
    zip_save(&runtime, "jre/lib/rt.jar");
    for (size_t i = 0; i < 3; i++) {
        zip_writer jar = {0};

        pack_class(&jar, "", new_interface(names[i], NULL));
        zip_save(&jar, test_format("jre/lib/%s", files[i]));
    }
    scratch_file("jre/lib/ext/broken.jar", "text", 4);

    open_jdk(scratch_path("jre"));
    ck_assert(cpool_class_is_interface(load("sun/Both")));
    ck_assert_ptr_null(try_load("sun/Unused"));
    ck_assert(load("sun/Extra")->is_platform);
}
END_TEST

START_TEST(a_jdk_of_any_release_sets_its_own_limit)
{
    for (unsigned release = 40; release <= 41; release++) {
        asm_class *c = new_class(test_format("For%u", release));

        c->major = (uint16_t)CPOOL_MAJOR_OF_RELEASE(release);
        add_class(c);
    }
    open_jdk(save_jdk(40));
    ck_assert_ptr_nonnull(try_load("For40"));
    ck_assert_ptr_null(try_load("For41"));
    assert_contains(last_error(), "UnsupportedClassVersionError");
}
END_TEST

START_TEST(a_preview_class_stands_in_only_when_enabled)
{
    open_jdk(save_jdk(27));
    if (_i)
        cpool_platform_enable_preview(world.platform);
    ck_assert_int_eq(cpool_class_is_interface(load("api/C")), _i);
    ck_assert(load("helper/C")->is_platform);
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

/* Saves the module in mods/, with a class C that extends `super`. */
static void save_module(module_plan plan, const char *super)
{
    zip_writer jar = {0};

    zip_add(&jar, "module-info.class", describe(&plan));
    pack_class(&jar, "", asm_new(test_format("%s/C", plan.name), super));
    zip_save(&jar, test_format("mods/%s.jar", plan.name));
}

/* Gives the main class, or the error. */
static const char *boot_app(void)
{
    cpool_module_options options = {.module_path = scratch_path("mods"), .main_module = "app"};
    const char *main_class;

    open_jdk(save_jdk(17));
    return cpool_platform_boot(world.platform, world.classpath, &options, &main_class,
                               &world.failure.error)
               ? main_class
               : last_error();
}

START_TEST(a_module_may_use_what_it_reads_and_is_given)
{
    static const struct {
        const char *requires, *super, *refusal;
    } cases[] = {
        {"api", "api/C", NULL},
        {"api", "helper/C", "module app does not read module helper"},
        {"helper", "helper/C", "does not export helper to module app"},
        {"wide", "wide/C", NULL},
        {NULL, "api/C", "NoClassDefFoundError"},
    };

    save_module((module_plan){"wide", .is_open = true}, OBJECT);
    save_module((module_plan){"app", .requires = cases[_i].requires, .main_class = "app/C"},
                cases[_i].super);
    ck_assert_pstr_eq(boot_app(), "app.C");
    ck_assert_int_eq(!try_load("app/C"), !!cases[_i].refusal);
    if (cases[_i].refusal)
        assert_contains(last_error(), cases[_i].refusal);
}
END_TEST

START_TEST(a_graph_that_java_refuses_is_named)
{
    static const struct {
        module_plan library;
        const char *error, *cause;
    } cases[] = {
        {{"lib", .requires = "gone"}, "FindException", "lib.jar) requires gone"},
        {{"lib", .main_class = "other/C"}, "FindException", "main class other.C"},
        {{"lib", .requires = "app"}, "ResolutionException", "requires lib, which requires app"},
        {{"lib", .uses = "api/C"}, "ResolutionException", "uses api.C"},
    };

    save_module(cases[_i].library, OBJECT);
    save_module((module_plan){"app", .requires = "lib"}, OBJECT);
    assert_contains(boot_app(), cases[_i].error);
    assert_contains(last_error(), cases[_i].cause);
}
END_TEST

START_TEST(a_jar_names_its_automatic_module)
{
    static const char *const names[][2] = {{"a-1/commons-lang3-3.12.0.jar", "commons.lang3"},
                                           {"_a--b_c-1.jar", "a.b.c"},
                                           {"x-1a-2.0-beta.jar", "x.1a"}};
    cpool_arena arena = {0};

    ck_assert_str_eq(text_of(cpool_automatic_module_name(cpool_bytes_of(names[_i][0]), &arena)),
                     names[_i][1]);
    cpool_arena_free(&arena);
}
END_TEST

static const char *note_on(const char *name)
{
    const char *note;

    ck_assert(cpool_explain_absent_module(world.platform, cpool_bytes_of(name),
                                          &world.platform->arena, &note));
    return note ? note : "";
}

START_TEST(an_absent_module_is_named_as_the_cause)
{
    save_module((module_plan){.name = "app"}, OBJECT);
    save_module((module_plan){.name = "spare"}, OBJECT);
    ck_assert_pstr_eq(boot_app(), NULL);
    assert_contains(note_on("idle/C"), "java would need --add-modules idle");
    assert_contains(note_on("spare/C"), "java would need --add-modules spare");
    assert_contains(note_on("java/sql/Date"), "jlink would need --add-modules java.sql");
    ck_assert_str_eq(note_on("idle/Other"), "");
    ck_assert_str_eq(note_on("javax/xml/bind/JAXB"), "");
}
END_TEST

typedef struct boot_plan {
    const char *home;
    cpool_module_options options;
} boot_plan;

static bool boot_and_close(void *context)
{
    const boot_plan *plan = context;
    cpool_error error;
    cpool_platform *platform = cpool_platform_open(plan->home, &error);
    cpool_classpath *classpath = cpool_classpath_new(17);
    const char *main_class;
    bool ok = platform && classpath &&
              cpool_platform_boot(platform, classpath, &plan->options, &main_class, &error);

    cpool_classpath_free(classpath);
    cpool_platform_free(platform);
    return ok;
}

START_TEST(running_out_of_memory_while_booting_leaks_nothing)
{
    boot_plan plan = {save_jdk(17), {.module_path = scratch_path("mods"), .main_module = "app"}};
    zip_writer plain = {0};

    pack_class(&plain, "", new_class("plain/C"));
    zip_add_text(&plain, "META-INF/services/api.C", "plain.C # The only one.\n");
    zip_save(&plain, "mods/plain-1.0.jar");
    save_module((module_plan){"app", .requires = "api"}, OBJECT);
    fail_allocations_in_turn(boot_and_close, &plan);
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
    tcase_add_test(tests, java_8_takes_endorsed_archives_first_and_any_extension);
    tcase_add_test(tests, a_jdk_of_any_release_sets_its_own_limit);
    tcase_add_loop_test(tests, a_preview_class_stands_in_only_when_enabled, 0, 2);
    tcase_add_test(tests, what_is_no_jdk_is_refused);
    tcase_add_test(tests, running_out_of_memory_while_opening_leaks_nothing);
    tcase_add_loop_test(tests, a_module_may_use_what_it_reads_and_is_given, 0, 5);
    tcase_add_loop_test(tests, a_graph_that_java_refuses_is_named, 0, 4);
    tcase_add_loop_test(tests, a_jar_names_its_automatic_module, 0, 3);
    tcase_add_test(tests, an_absent_module_is_named_as_the_cause);
    tcase_add_test(tests, running_out_of_memory_while_booting_leaks_nothing);
    return suite;
}
