/* The report of `cpool resolve`: its order, its paths and its size. */
#include "dev/testkit/assembler.h"
#include "dev/testkit/testkit.h"
#include "dev/testkit/zipwriter.h"

/* Adds a class whose f() calls `method`() of each of the owners, which end with NULL. */
static void add_class(zip_writer *jar, const char *name, const char *method,
                      const char *const *owners)
{
    asm_class *c = asm_new(name, "java/lang/Object");
    asm_member *f = asm_method(c, CPOOL_ACC_STATIC | CPOOL_ACC_PUBLIC, "f", "()V");

    for (; *owners; owners++)
        asm_put(&f->code, "12", CPOOL_OP_INVOKESTATIC, asm_method_ref(c, *owners, method, "()V"));
    asm_put(&f->code, "1", CPOOL_OP_RETURN);
    zip_add(jar, test_format("%s.class", name), asm_finish(c));
}

#define ADD_CLASS(jar, name, method, ...) \
    add_class(jar, name, method, (const char *const[]){__VA_ARGS__, NULL})

static void add_leaf(zip_writer *jar, const char *name)
{
    add_class(jar, name, "f", (const char *const[]){NULL});
}

static run_result resolve(zip_writer *app, zip_writer *library, const char *options)
{
    return run_shell("cpool resolve --jdk none %s -cp %s %s", options, zip_save(library, "lib.jar"),
                     zip_save(app, "app.jar"));
}

static size_t count_of(const char *text, const char *part)
{
    size_t count = 0;

    for (size_t size = strlen(part); *text; text++)
        count += strncmp(text, part, size) == 0;
    return count;
}

/* app.Main calls lib.C0, which calls lib.C1, and so on. Each link may also call an absent class. */
static run_result resolve_chain(int length, bool every_link_fails, const char *options)
{
    zip_writer app = {0}, library = {0};

    ADD_CLASS(&app, "app/Main", "f", "lib/C0");
    for (int i = 0; i < length; i++)
        ADD_CLASS(&library, test_format("lib/C%d", i), "f",
                  i + 1 < length ? test_format("lib/C%d", i + 1) : "gone/Last",
                  every_link_fails && i + 1 < length ? "gone/Other" : NULL);
    add_leaf(&library, "lib/Unused");
    return resolve(&app, &library, options);
}

START_TEST(conflicts_come_before_absent_libraries)
{
    zip_writer app = {0}, library = {0};

    ADD_CLASS(&app, "app/A", "f", "gone/Library");
    ADD_CLASS(&app, "app/B", "f", "lib/Removed");
    ADD_CLASS(&app, "app/C", "renamed", "lib/Api");
    add_leaf(&library, "lib/Api");
    const char *out = resolve(&app, &library, "").out;
    assert_contains(out, "void lib.Api.renamed()");
    assert_contains(strstr(out, "void lib.Api.renamed()"), "Error: lib.Removed");
    assert_contains(strstr(out, "Error: lib.Removed"), "Error: gone.Library");
    assert_contains(out, test_format("comes from %s\n    needed by %s\n", scratch_path("lib.jar"),
                                     scratch_path("app.jar")));
}
END_TEST

START_TEST(the_conflicts_of_one_jar_leave_room_for_another)
{
    zip_writer app = {0}, library = {0}, other = {0};

    for (int i = 0; i < 30; i++)
        ADD_CLASS(&app, test_format("app/A%d", i), test_format("m%d", i), "lib/Api");
    ADD_CLASS(&app, "app/Z", "last", "other/Api");
    add_leaf(&library, "lib/Api");
    add_leaf(&other, "other/Api");
    const char *out =
        run_shell("cpool resolve --jdk none -cp %s:%s %s", zip_save(&library, "lib.jar"),
                  zip_save(&other, "other.jar"), zip_save(&app, "app.jar"))
            .out;
    assert_contains(out, "void other.Api.last()");
    assert_contains(out, "  0  app.jar                                   lib.jar\n");
}
END_TEST

START_TEST(a_jar_that_is_not_searched_is_one_finding)
{
    zip_writer app = {0}, inner = {0};

    ADD_CLASS(&app, "app/Main", "f", "one/A", "two/B");
    add_leaf(&inner, "one/A");
    add_leaf(&inner, "two/B");
    zip_add(&app, "inner.jar", zip_finish(&inner));
    const char *out = run_cpool("resolve", "--jdk", "none", zip_save(&app, "app.jar"), NULL).out;
    assert_contains(out, "NoClassDefFoundError: 2 classes  ");
    assert_contains(out, "inner.jar has it, but");
}
END_TEST

START_TEST(text_leaves_out_the_middle_of_a_long_path)
{
    const char *out = resolve_chain(9, false, "").out;

    assert_contains(out, "lib.jar\n    from app.Main.f\n      -> (7 more calls)\n"
                         "      -> lib.C7.f\n      -> lib.C8.f\n\n");
    assert_contains(out, "9 library classes checked, as far as the program reaches; 1 not checked");
    ck_assert_uint_eq(count_of(resolve_chain(9, false, "--all").out, "-> lib.C"), 9);
}
END_TEST

START_TEST(json_has_the_whole_path)
{
    const char *out = resolve_chain(500, false, "--json").out;

    assert_contains(out, "\"path\":[{\"class\":\"app/Main\",\"method\":\"f:()V\",\"line\":null},"
                         "{\"class\":\"lib/C0\",");
    ck_assert_uint_eq(count_of(out, "{\"class\":\"lib/C"), 500);
    assert_contains(out, "\"library_classes\":500,\"unchecked_library_classes\":1}");
}
END_TEST

START_TEST(paths_along_one_chain_stay_linear)
{
    const char *out = resolve_chain(2000, true, "--json").out;

    ck_assert_uint_eq(count_of(out, "\"type\":\"problem\""), 2000);
    ck_assert_uint_lt(count_of(out, "{\"class\":"), 100000 + 64 * 2000 + 2000);
}
END_TEST

START_TEST(a_library_is_absent_though_a_few_of_its_classes_are_there)
{
    zip_writer app = {0}, library = {0};

    ADD_CLASS(&app, "app/Main", "f", "com/acme/db/base/A", "com/acme/db/base/B",
              "com/acme/db/sql/C", "com/acme/db/net/D");
    add_leaf(&library, "com/acme/db/base/Copied");
    const char *out = resolve(&app, &library, "").out;
    assert_contains(out, "4 classes of package com.acme.db ");
    assert_contains(out, "lib.jar has only some other classes");
    ck_assert_uint_eq(count_of(out, "NoClassDefFoundError"), 1);
}
END_TEST

START_TEST(two_libraries_of_one_project_are_two_findings)
{
    zip_writer app = {0}, library = {0};

    ADD_CLASS(&app, "app/Main", "f", "org/big/commons/io/A", "org/big/commons/text/B");
    for (int i = 0; i < 5; i++)
        add_leaf(&library, test_format("org/big/commons/cli/C%d", i));
    ck_assert_uint_eq(count_of(resolve(&app, &library, "").out, "NoClassDefFoundError"), 2);
}
END_TEST

/* Each of `count` jars has a finding of its own, and a name that would break a line. */
static run_result resolve_many_jars(int count, const char *options)
{
    for (int i = 0; i < count; i++) {
        zip_writer jar = {0};

        ADD_CLASS(&jar, test_format("p%d/A\n", i), "f", test_format("gone%d\n\033/B", i));
        zip_save(&jar, test_format("j%d\n\033.jar", i));
    }
    return run_shell("cpool resolve --jdk none %s %s/j*.jar", options, scratch_path("."));
}

START_TEST(no_report_is_longer_than_a_screen)
{
    int count = _i * _i;
    const char *out = resolve_many_jars(count, "").out;
    size_t shown = count_of(out, "NoClassDefFoundError");

    ck_assert_uint_le(count_of(out, "\n"), 60);
    ck_assert_ptr_null(strchr(out, '\033'));
    if (shown < (size_t)count)
        assert_contains(out, test_format("\n%zu more findings (--all)", (size_t)count - shown));
    ck_assert_uint_eq(count_of(resolve_many_jars(count, "--all").out, "NoClassDefFoundError"),
                      (size_t)count);
}
END_TEST

START_TEST(the_summary_names_the_optional_packages)
{
    static const char manifest[] = "Manifest-Version: 1.0\n"
                                   "Import-Package: extra.log;resolution:=optional\n";
    zip_writer app = {0}, library = {0};
    asm_class *api = asm_new("lib/Api", "java/lang/Object");
    asm_member *f = asm_method(api, CPOOL_ACC_STATIC | CPOOL_ACC_PUBLIC, "f", "()V");

    /* if (flag) extra.log.Logger.f(); */
    asm_put(&f->code, "1 12 12 1", CPOOL_OP_ICONST_0, CPOOL_OP_IFEQ, 6, CPOOL_OP_INVOKESTATIC,
            asm_method_ref(api, "extra/log/Logger", "f", "()V"), CPOOL_OP_RETURN);
    api->major = 49;
    zip_add(&library, "META-INF/MANIFEST.MF", cpool_bytes_of(manifest));
    zip_add(&library, "lib/Api.class", asm_finish(api));
    ADD_CLASS(&app, "app/Main", "f", "lib/Api");
    assert_contains(resolve(&app, &library, "").out,
                    "1 optional package is absent:\n    extra.log\n0 live problems");
    assert_contains(run_shell("cpool resolve --jdk none --json -cp %s %s", scratch_path("lib.jar"),
                              scratch_path("app.jar"))
                        .out,
                    "\"optional_packages\":[\"extra/log\"]}");
}
END_TEST

/* A class with `count` methods: each name thrice, with one parameter fewer each time. */
static void add_overloads(zip_writer *jar, const char *name, const char *parent, int count)
{
    static const char *const descriptors[] = {"(III)V", "(II)V", "(I)V"};
    asm_class *c = asm_new(name, parent);

    for (int i = 0; i < count; i++)
        asm_method(c, CPOOL_ACC_STATIC | CPOOL_ACC_PUBLIC | CPOOL_ACC_NATIVE,
                   test_format("m%d", i / 3), descriptors[i % 3]);
    zip_add(jar, test_format("%s.class", name), asm_finish(c));
}

START_TEST(the_nearest_member_is_found_in_a_class_of_any_size)
{
    zip_writer app = {0}, library = {0};

    ADD_CLASS(&app, "app/Main", "m1", "lib/Api");
    add_overloads(&library, "lib/Api", "java/lang/Object", _i ? 300 : 9);
    assert_contains(resolve(&app, &library, "--json").out, "\"nearest\":\"lib/Api.m1:(I)V\"");
}
END_TEST

/* The cure has the method in the class, or in a new superclass, or has a caller that needs none. */
START_TEST(the_copy_that_works_is_found_among_many_that_do_not)
{
    zip_writer app = {0}, cure = {0};

    ADD_CLASS(&app, "app/Main", "f", "lib/Api");
    for (int i = 0; i < 5; i++) {
        zip_writer other = {0};

        add_overloads(&other, "lib/Api", "java/lang/Object", i);
        zip_save(&other, test_format("other-%d.jar", i));
    }
    add_leaf(&cure, _i == 0 ? "lib/Api" : _i == 1 ? "lib/Base" : "app/Main");
    if (_i > 0)
        add_overloads(&cure, "lib/Api", _i == 1 ? "lib/Base" : "java/lang/Object", 9);
    const char *path = zip_save(&cure, "cure.jar");
    run_result result = run_shell("cpool resolve --jdk none --json %s %s/other-?.jar %s",
                                  zip_save(&app, "app.jar"), scratch_path("."), path);
    assert_contains(result.out, test_format("\"shadowed\":\"%s\"", path));
}
END_TEST

START_TEST(each_of_many_ignores_counts)
{
    static const char *const globs[] = {"app.Main", "lib.A?i", "lib.Api.gone", "*.gone:()V",
                                        "l*.jar",   "*",       "lib.Api.go"};
    zip_writer app = {0}, library = {0};

    ADD_CLASS(&app, "app/Main", "gone", "lib/Api");
    add_leaf(&library, "lib/Api");
    run_result result = resolve(
        &app, &library,
        test_format("$(seq -f --ignore=lib.Api%%g 9) $(seq -f --ignore=lib%%g.jar 9) --ignore '%s'",
                    globs[_i]));
    ck_assert_int_eq(result.status, _i == 6);
}
END_TEST

static void add_war(zip_writer *ear, const char *name)
{
    zip_writer war = {0}, own = {0}, library = {0};

    ADD_CLASS(&own, test_format("web/%s", name), "f", "lib/Api");
    ADD_CLASS(&library, "lib/Api", "f", "gone/Library");
    add_overloads(&library, "lib/Plugin", "lost/Base", 0);
    add_leaf(&library, "lib/Unused");
    zip_add(&war, test_format("WEB-INF/classes/web/%s.class", name), own.first->content);
    zip_add(&war, "WEB-INF/lib/lib.jar", zip_finish(&library));
    zip_add(ear, test_format("%s.war", name), zip_finish(&war));
}

/* --table keeps every loader, and adds nothing where there are no strings. */
START_TEST(findings_outlast_their_applications)
{
    zip_writer all = {0};

    add_war(&all, "One");
    add_war(&all, "Two");
    ADD_CLASS(&all, "Tool", "f", "web/Two");
    zip_add_text(&all, "plugins.properties", "first=lib.Plugin\n");
    add_leaf(&all, "org/springframework/boot/loader/Launcher"); /* So that the wars count. */
    const char *path = zip_save(&all, "all.jar");
    run_result result = run_shell("cpool resolve --jdk none --json %s", path);
    ck_assert_str_eq(result.out, run_shell("cpool resolve --jdk none --json --table %s", path).out);
    assert_contains(result.out, "Two.war has it, but the classes beside an application");
    assert_contains(result.out, "\"path\":[{\"class\":\"web/One\"");
    ck_assert_uint_eq(count_of(result.out, "!/plugins.properties\""), 2);
    assert_contains(result.out, "\"library_classes\":4,\"unchecked_library_classes\":2");
}
END_TEST

Suite *report_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("report", &tests);

    tcase_add_test(tests, conflicts_come_before_absent_libraries);
    tcase_add_test(tests, the_conflicts_of_one_jar_leave_room_for_another);
    tcase_add_test(tests, a_jar_that_is_not_searched_is_one_finding);
    tcase_add_test(tests, text_leaves_out_the_middle_of_a_long_path);
    tcase_add_test(tests, json_has_the_whole_path);
    tcase_add_test(tests, paths_along_one_chain_stay_linear);
    tcase_add_test(tests, a_library_is_absent_though_a_few_of_its_classes_are_there);
    tcase_add_test(tests, two_libraries_of_one_project_are_two_findings);
    tcase_add_loop_test(tests, no_report_is_longer_than_a_screen, 1, 9);
    tcase_add_test(tests, the_summary_names_the_optional_packages);
    tcase_add_loop_test(tests, the_nearest_member_is_found_in_a_class_of_any_size, 0, 2);
    tcase_add_loop_test(tests, the_copy_that_works_is_found_among_many_that_do_not, 0, 3);
    tcase_add_loop_test(tests, each_of_many_ignores_counts, 0, 7);
    tcase_add_test(tests, findings_outlast_their_applications);
    return suite;
}
