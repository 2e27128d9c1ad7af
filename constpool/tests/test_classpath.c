/* Which copy of a class the class path picks, and what it leaves out. */
#include "constpool/tests/world.h"

#include "constpool/classpath/roots.h"
#include "constpool/load/attempt.h"

#include <stdlib.h>

#define MANIFEST "META-INF/MANIFEST.MF"

static zip_writer jar_of(const char *class_name)
{
    zip_writer jar = {0};

    pack_class(&jar, "", new_class(class_name));
    return jar;
}

static char *save_jar(const char *path, const char *class_name, const char *manifest)
{
    zip_writer jar = jar_of(class_name);

    if (manifest)
        zip_add_text(&jar, MANIFEST, test_format("%s\n", manifest));
    return zip_save(&jar, path);
}

static void nest_jar(zip_writer *outer, const char *path, const char *class_name)
{
    zip_writer jar = jar_of(class_name);

    zip_add(outer, path, zip_finish(&jar))->stored = true;
}

static void assert_comes_from(const char *class_name, const char *ending)
{
    const cpool_origin *origin = &load(class_name)->origin;
    char *location = cpool_entry_location(origin->container, origin->entry.name);

    ck_assert_msg(cpool_bytes_ends_with(cpool_bytes_of(location), ending), "from %s", location);
    free(location);
}

START_TEST(jars_and_directories_are_searched_in_order)
{
    save_jar("first.jar", "A", NULL);
    asm_save(new_class("A"), "classes");
    asm_save(new_class("B"), "classes");
    save_jar("lib/b.jar", "B", NULL);
    save_jar("lib/d.jar", "C", NULL);
    save_jar("lib/c.JAR", "C", NULL);
    save_jar("lib/e.zip", "E", NULL);
    ck_assert(cpool_classpath_add(world.classpath,
                                  test_format("%s:%s:%s/*", scratch_path("first.jar"),
                                              scratch_path("classes"), scratch_path("lib"))));
    assert_comes_from("A", "first.jar!/A.class");
    assert_comes_from("B", "classes/B.class");
    assert_comes_from("C", "c.JAR!/C.class");
    ck_assert_ptr_null(try_load("E"));
}
END_TEST

START_TEST(a_manifest_names_urls_beside_the_real_jar)
{
    save_jar("real/app.jar", "A", "Class-Path: my%20lib.jar with/ without http://x/y.jar app.jar");
    save_jar("real/my lib.jar", "B", test_format("Class-Path: file:%s", scratch_path("far.jar")));
    save_jar("far.jar", "C", NULL);
    asm_save(new_class("D"), "real/with");
    asm_save(new_class("E"), "real/without");
    ck_assert_int_eq(run_shell("ln -s real/app.jar %s", scratch_path("link.jar")).status, 0);

    ck_assert(cpool_classpath_add_file(world.classpath, scratch_path("link.jar")));
    assert_comes_from("B", "my lib.jar!/B.class");
    assert_comes_from("C", "far.jar!/C.class");
    assert_comes_from("D", "with/D.class");
    ck_assert_ptr_null(try_load("E"));
    ck_assert_ptr_null(cpool_classpath_omissions(world.classpath));
}
END_TEST

START_TEST(an_input_that_a_manifest_named_first_is_still_checked_once)
{
    size_t count;

    ck_assert(cpool_classpath_add_input(world.classpath, save_jar("b.jar", "B", NULL)));
    save_jar("c.jar", "C", NULL);
    save_jar("d.jar", "D", NULL);
    ck_assert(cpool_classpath_add_input(world.classpath,
                                        save_jar("a.jar", "A", "Class-Path: b.jar c.jar d.jar")));
    ck_assert(cpool_classpath_add_input(world.classpath, scratch_path("c.jar")));

    cpool_linkage *linkage = link_all(world_loader());
    cpool_linkage_classes(linkage, &count);
    ck_assert_uint_eq(count, 3);
    cpool_linkage_free(linkage);
}
END_TEST

START_TEST(an_input_directory_brings_its_jars_and_what_they_name)
{
    save_jar("dist/lib/a.jar", "A", "Class-Path: ../../far.jar");
    save_jar("far.jar", "B", NULL);
    asm_save(new_class("C"), "dist");
    ck_assert(cpool_classpath_add_input(world.classpath, scratch_path("dist")));
    assert_comes_from("A", "lib/a.jar!/A.class");
    assert_comes_from("B", "far.jar!/B.class");
    assert_comes_from("C", "dist/C.class");
}
END_TEST

START_TEST(the_release_picks_among_versions)
{
    static const struct {
        unsigned release;
        const char *folder;
    } cases[] = {{8, "!"}, {9, "/9"}, {10, "/9"}, {17, "/11"}, {21, "/21"}};
    static const char *const versions[] = {"21", "9", "11", "012", "x", "99999999999"};

    for (size_t i = 0; i < sizeof versions / sizeof versions[0]; i++)
        pack_class(&world.jar, test_format("META-INF/versions/%s/", versions[i]), new_class("A"));
    add_class(new_class("A"));
    zip_add_text(&world.jar, MANIFEST, "multi-release: TRUE\n");
    cpool_classpath_free(world.classpath);
    world.classpath = cpool_classpath_new(cases[_i].release);
    assert_comes_from("A", test_format("%s/A.class", cases[_i].folder));
}
END_TEST

START_TEST(a_name_above_the_basic_plane_finds_its_file)
{
    const char *name = "p/\xED\xA0\x81\xED\xB0\x80"; /* U+10400 */
    cpool_bytes bytes = asm_finish(new_class(name));

    if (_i) {
        zip_add(&world.jar, "p/\xF0\x90\x90\x80.class", bytes);
    } else {
        scratch_file("classes/p/\xF0\x90\x90\x80.class", bytes.data, bytes.size);
        ck_assert(cpool_classpath_add_file(world.classpath, scratch_path("classes")));
    }
    ck_assert_str_eq(text_of(load(name)->name), name);
}
END_TEST

START_TEST(a_boot_jar_has_its_classes_and_then_its_libraries_as_stored)
{
    nest_jar(&world.jar, "BOOT-INF/lib/z.jar", "B");
    nest_jar(&world.jar, "BOOT-INF/lib/a.jar", "B");
    nest_jar(&world.jar, "BOOT-INF/lib/old.jar", "A");
    pack_class(&world.jar, "BOOT-INF/classes/", new_class("A"));
    assert_comes_from("A", "BOOT-INF/classes/A.class");
    assert_comes_from("B", "z.jar!/B.class");
}
END_TEST

START_TEST(an_unpacked_boot_jar_obeys_its_index)
{
    const char *index = "- \"BOOT-INF/lib/z.jar\"\r\n- \"BOOT-INF/lib/a.jar\"\r\n";

    save_jar("app/BOOT-INF/lib/a.jar", "B", NULL);
    save_jar("app/BOOT-INF/lib/z.jar", "B", NULL);
    scratch_file("app/BOOT-INF/classpath.idx", index, strlen(index));
    if (_i)
        save_jar("app/BOOT-INF/lib/unlisted.jar", "B", NULL);
    ck_assert(cpool_classpath_add_input(world.classpath, scratch_path("app")));
    assert_comes_from("B", _i ? "unlisted.jar!/B.class" : "z.jar!/B.class");
}
END_TEST

START_TEST(the_wars_of_an_ear_share_its_libraries_but_not_their_own)
{
    const char *const wars[] = {"one", "two"};

    for (size_t i = 0; i < 2; i++) {
        zip_writer war = {0};

        nest_jar(&war, "WEB-INF/lib/z.jar", "Own");
        nest_jar(&war, "WEB-INF/lib/a.jar", "Own");
        pack_class(&war, "WEB-INF/classes/", new_class(wars[i]));
        zip_add(&world.jar, test_format("%s.war", wars[i]), zip_finish(&war));
    }
    nest_jar(&world.jar, "lib/shared.jar", "Shared");
    world.options.application = (unsigned)_i + 1;

    assert_comes_from("Own", test_format("%s.war!/WEB-INF/lib/a.jar!/Own.class", wars[_i]));
    assert_comes_from("Shared", "shared.jar!/Shared.class");
    ck_assert_ptr_null(try_load(wars[1 - _i]));
    ck_assert_uint_eq(cpool_classpath_application_count(world.classpath), 3);
}
END_TEST

static const char *note_on(const char *class_name)
{
    ck_assert_ptr_null(try_load(class_name));

    const unsearched_class *found =
        cpool_find_unsearched(world.classpath, cpool_bytes_of(class_name), 0);

    ck_assert_ptr_nonnull(found);
    return found->note;
}

static void use_release(unsigned release)
{
    cpool_classpath_free(world.classpath);
    world.classpath = cpool_classpath_new(release);
}

START_TEST(a_name_that_is_not_utf8_costs_the_whole_jar_after_java_8)
{
    zip_writer jar = jar_of("A");

    use_release(_i == 0 ? 8 : 11);
    if (_i == 2)
        cpool_classpath_take_everything(world.classpath);
    zip_add_text(&jar, "caf\x82.txt", "");
    ck_assert(cpool_classpath_add(world.classpath, zip_save(&jar, "odd.jar")));
    if (_i == 1)
        assert_contains(note_on("A"), "has a name that is not UTF-8");
    else
        assert_comes_from("A", "odd.jar!/A.class");
}
END_TEST

START_TEST(an_input_that_java_drops_is_trouble)
{
    ck_assert(
        cpool_classpath_add_input(world.classpath, save_jar("a.jar", "A", "Class-Path: C:/b.jar")));
    ck_assert_int_eq(cpool_classpath_omissions(world.classpath)->kind, CPOOL_OMITTED_UNREADABLE);
    assert_contains(note_on("A"), "its Class-Path has C:/b.jar");
}
END_TEST

START_TEST(an_index_replaces_the_class_path_of_its_jar)
{
    zip_writer jar = jar_of("A");
    zip_writer listed = jar_of("p/Listed");

    use_release(17);
    pack_class(&listed, "", new_class("q/Unlisted"));
    zip_save(&listed, "listed.jar");
    save_jar("named.jar", "Named", NULL);
    zip_add_text(&jar, MANIFEST, "Class-Path: named.jar\n");
    zip_add_text(&jar, "META-INF/INDEX.LIST", "JarIndex-Version: 1.0\n\nlisted.jar\np\n");
    ck_assert(cpool_classpath_add(world.classpath, zip_save(&jar, "a.jar")));
    assert_comes_from("p/Listed", "listed.jar!/p/Listed.class");
    assert_contains(note_on("q/Unlisted"), "does not list its package");
    assert_contains(note_on("Named"), "is ignored up to Java 17");
}
END_TEST

START_TEST(versions_without_the_attribute_are_named_as_the_cause)
{
    use_release(17);
    pack_class(&world.jar, "META-INF/versions/11/", new_class("A"));
    assert_contains(note_on("A"), "lacks Multi-Release: true");
}
END_TEST

START_TEST(a_war_is_searched_only_where_a_container_looks)
{
    pack_class(&world.jar, "WEB-INF/classes/", new_class("A"));
    nest_jar(&world.jar, "WEB-INF/lib/b.jar", "B");
    nest_jar(&world.jar, "WEB-INF/lib/c.zip", "C");
    nest_jar(&world.jar, "WEB-INF/lib-provided/d.jar", "D");
    ck_assert(cpool_class_root(load("A"))->is_input);
    ck_assert(!cpool_class_root(load("B"))->is_input);
    assert_contains(note_on("C"), "only the .jar files");
    assert_contains(note_on("D"), "lib-provided");
}
END_TEST

START_TEST(the_libraries_of_a_war_without_classes_are_its_program)
{
    nest_jar(&world.jar, "WEB-INF/lib/b.jar", "B");
    ck_assert(cpool_class_root(load("B"))->is_input);
}
END_TEST

START_TEST(only_a_launcher_at_the_top_leads_to_the_start_class)
{
    zip_writer jar = jar_of(_i ? "boot/Launcher" : "Other");
    const char *main_class;
    cpool_error error;

    pack_class(&jar, "BOOT-INF/classes/", new_class("App"));
    zip_add_text(&jar, MANIFEST, "Main-Class: boot.Launcher \nStart-Class: App\n");
    ck_assert(cpool_classpath_add_main_jar(world.classpath, zip_save(&jar, "boot.jar"), &main_class,
                                           &error));
    ck_assert_str_eq(main_class, _i ? "App" : "boot.Launcher");
    ck_assert_int_eq(try_load("App") != NULL, _i);
}
END_TEST

START_TEST(a_directory_that_becomes_the_program_keeps_its_place)
{
    size_t count;

    save_jar("first.jar", "A", NULL);
    asm_save(new_class("A"), "classes");
    asm_save(new_class("Main"), "classes");
    save_jar("last.jar", "Main", NULL);
    ck_assert(cpool_classpath_add(world.classpath,
                                  test_format("%s:%s:%s", scratch_path("first.jar"),
                                              scratch_path("classes"), scratch_path("last.jar"))));
    ck_assert(cpool_classpath_make_program(world.classpath, cpool_bytes_of("Main")));
    assert_comes_from("A", "first.jar!/A.class");
    assert_comes_from("Main", "classes/Main.class");

    cpool_linkage *linkage = link_all(world_loader());
    cpool_linkage_classes(linkage, &count);
    ck_assert_uint_eq(count, 2);
    cpool_linkage_free(linkage);
}
END_TEST

START_TEST(what_is_left_out_is_listed)
{
    add_class(new_class("A"));
    nest_jar(&world.jar, "samples/inner.jar", "Inner");
    ck_assert(
        cpool_classpath_add(world.classpath, test_format("%s:%s", scratch_path("absent.jar"),
                                                         scratch_file("bad.jar", "junk", 4))));
    ck_assert_ptr_null(try_load("Inner"));

    const cpool_omission *left = cpool_classpath_omissions(world.classpath);
    ck_assert_int_eq(left->kind, CPOOL_OMITTED_ABSENT);
    ck_assert_int_eq(left->next->kind, CPOOL_OMITTED_DROPPED);
    ck_assert_int_eq(left->next->next->kind, CPOOL_OMITTED_IGNORED);
    assert_contains(left->next->next->location, "world.jar!/samples/inner.jar");
    ck_assert_ptr_null(left->next->next->next);
}
END_TEST

static bool build_class_path(void *paths)
{
    const char *const *path = paths;
    cpool_classpath *classpath = cpool_classpath_new(17);
    bool ok = classpath && cpool_classpath_add_input(classpath, path[0]) &&
              cpool_classpath_add(classpath, path[1]);

    cpool_classpath_free(classpath);
    return ok;
}

START_TEST(running_out_of_memory_while_building_leaks_nothing)
{
    nest_jar(&world.jar, "BOOT-INF/lib/a.jar", "A");
    nest_jar(&world.jar, "spare.jar", "A");
    zip_save(&world.jar, "app/boot.jar");
    save_jar("lib/b.jar", "B", "Class-Path: ../c.jar");
    save_jar("c.jar", "C", NULL);

    const char *lone = asm_save(new_class("D"), "classes");
    const char *paths[] = {scratch_path("app"),
                           test_format("%s/*:%s:absent", scratch_path("lib"), lone)};
    fail_allocations_in_turn(build_class_path, (void *)paths);
}
END_TEST

Suite *classpath_suite(void)
{
    TCase *tests;
    Suite *suite = make_world_suite("classpath", &tests);

    tcase_add_test(tests, jars_and_directories_are_searched_in_order);
    tcase_add_test(tests, a_manifest_names_urls_beside_the_real_jar);
    tcase_add_test(tests, an_input_that_a_manifest_named_first_is_still_checked_once);
    tcase_add_test(tests, an_input_directory_brings_its_jars_and_what_they_name);
    tcase_add_loop_test(tests, the_release_picks_among_versions, 0, 5);
    tcase_add_loop_test(tests, a_name_above_the_basic_plane_finds_its_file, 0, 2);
    tcase_add_test(tests, a_boot_jar_has_its_classes_and_then_its_libraries_as_stored);
    tcase_add_loop_test(tests, an_unpacked_boot_jar_obeys_its_index, 0, 2);
    tcase_add_loop_test(tests, the_wars_of_an_ear_share_its_libraries_but_not_their_own, 0, 2);
    tcase_add_loop_test(tests, a_name_that_is_not_utf8_costs_the_whole_jar_after_java_8, 0, 3);
    tcase_add_test(tests, an_input_that_java_drops_is_trouble);
    tcase_add_test(tests, an_index_replaces_the_class_path_of_its_jar);
    tcase_add_test(tests, versions_without_the_attribute_are_named_as_the_cause);
    tcase_add_test(tests, a_war_is_searched_only_where_a_container_looks);
    tcase_add_test(tests, the_libraries_of_a_war_without_classes_are_its_program);
    tcase_add_loop_test(tests, only_a_launcher_at_the_top_leads_to_the_start_class, 0, 2);
    tcase_add_test(tests, a_directory_that_becomes_the_program_keeps_its_place);
    tcase_add_test(tests, what_is_left_out_is_listed);
    tcase_add_test(tests, running_out_of_memory_while_building_leaks_nothing);
    return suite;
}
