/* Replays the scenarios of testdata/link/cases, whose expectations are HotSpot's, without a JDK. */
#include "constpool/tests/world.h"

#include <stdio.h>

enum {
    MOST_SCENARIOS = 600,
    WORD_SIZE = 256
};

typedef struct scenario {
    const char *name;
    const char *expected; /* Lines of ERROR CLASS TARGET STATUS, each word with its alternatives. */
    const char *entry;
    cpool_bytes jars[2];
} scenario;

static cpool_bytes read_entry(const cpool_container *archive, const char *folder, const char *name)
{
    cpool_reader *reader = cpool_reader_new();
    cpool_bytes content = {0};
    cpool_entry entry;
    cpool_error error;

    if (cpool_container_find(archive, cpool_bytes_of(test_format("%s/%s", folder, name)), &entry)) {
        ck_assert(cpool_container_read(archive, &entry, reader, &content, &error));
        content.data =
            memcpy(test_format("%*s", (int)content.size, ""), content.data, content.size);
    }
    cpool_reader_free(reader);
    return content;
}

static size_t read_scenarios(scenario *scenarios)
{
    cpool_error error;
    cpool_container *archive = cpool_container_open("testdata/link/scenarios.zip", &error);
    cpool_cursor *cursor = cpool_cursor_open(archive, &error);
    size_t count = 0;

    for (cpool_entry entry; cpool_cursor_next(cursor, &entry, &error) == CPOOL_STEP_ENTRY;) {
        if (!cpool_bytes_ends_with(entry.name, "/app.jar"))
            continue;
        const char *name = text_of(cpool_bytes_slice(entry.name, 0, entry.name.size - 8));
        ck_assert_uint_lt(count, MOST_SCENARIOS);
        scenarios[count++] = (scenario){
            name,
            text_of(read_entry(archive, name, "expect")),
            (const char *)read_entry(archive, name, "entry").data,
            {read_entry(archive, name, "app.jar"), read_entry(archive, name, "lib.jar")}};
    }
    cpool_cursor_close(cursor);
    cpool_container_close(archive);
    ck_assert_uint_gt(count, 80);
    return count;
}

typedef struct replay {
    cpool_classpath *classpath;
    cpool_loader *loader;
    cpool_linkage *linkage;
} replay;

static bool is_entry(void *entry, cpool_bytes name)
{
    return cpool_bytes_is(name, entry);
}

/* False if memory runs out. */
static bool start_replay(replay *run, const scenario *played)
{
    cpool_error error;

    *run = (replay){.classpath = cpool_classpath_new(17)};
    bool ok = run->classpath != NULL;
    for (size_t i = 0; ok && i < 2; i++) {
        cpool_container *jar = cpool_container_open_memory(played->jars[i], "jar", &error);

        ok = jar && cpool_classpath_add_container(run->classpath, jar, i == 0);
        cpool_container_close(jar);
    }
    if (ok)
        run->loader = cpool_loader_new(
            &(cpool_loader_options){.classpath = run->classpath, .strings = world.strings});
    run->linkage = run->loader ? cpool_linkage_new(run->loader) : NULL;
    return run->linkage && cpool_linkage_check_batch(run->linkage, 0) &&
           cpool_linkage_reach(run->linkage, played->entry ? is_entry : NULL, (void *)played->entry,
                               &error);
}

static void end_replay(replay *run)
{
    cpool_linkage_free(run->linkage);
    cpool_loader_free(run->loader);
    cpool_classpath_free(run->classpath);
}

static bool is_among(const char *alternatives, const char *word)
{
    return strstr(test_format("|%s|", alternatives), test_format("|%s|", word)) != NULL;
}

static bool matches(const char *line, const cpool_problem *problem)
{
    static const char *const statuses[] = {"live", "guarded", "unreachable", "latent", "optional"};
    char error[WORD_SIZE], referrer[WORD_SIZE], target[WORD_SIZE], status[WORD_SIZE];
    const char *owner = text_of(problem->class_name);

    ck_assert_int_eq(sscanf(line, "%255s %255s %255s %255s", error, referrer, target, status), 4);
    return is_among(error, cpool_error_java_name(problem->kind)) &&
           is_among(referrer, text_of(problem->referrer->name)) &&
           is_among(status, statuses[problem->status]) &&
           (is_among(target, owner) ||
            is_among(target, test_format("%s.%s:%s", owner, text_of(problem->member_name),
                                         text_of(problem->descriptor))));
}

static bool is_reported(const char *line, const cpool_checked_class *classes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        for (const cpool_problem *problem = classes[i].problems; problem; problem = problem->next)
            if (matches(line, problem))
                return true;
    return false;
}

static bool is_expected(const char *lines, const cpool_problem *problem)
{
    for (const char *line = lines; *line; line = strchr(line, '\n') + 1)
        if (matches(line, problem))
            return true;
    return false;
}

/* A use of a class that does not load repeats that class's own error, which is judged by itself. */
static bool repeats_a_load_error(const cpool_problem *use, const cpool_checked_class *classes,
                                 size_t count)
{
    if (!use->uses || use->member_name.size > 0 || use->kind == CPOOL_ERROR_ABSTRACT_METHOD)
        return false;
    for (size_t i = 0; i < count; i++) {
        const cpool_problem *own = classes[i].problems;

        if (cpool_bytes_equal(classes[i].name, use->class_name))
            return own && !own->uses && own->kind == use->kind && own->status == use->status;
    }
    return false;
}

static void judge(const scenario *played, cpool_linkage *linkage)
{
    size_t count;
    const cpool_checked_class *classes = cpool_linkage_classes(linkage, &count);
    size_t library_count;
    const cpool_checked_class *libraries = cpool_linkage_library_classes(linkage, &library_count);

    for (const char *line = played->expected; *line; line = strchr(line, '\n') + 1)
        ck_assert_msg(is_reported(line, classes, count) ||
                          is_reported(line, libraries, library_count),
                      "%s: missed %s", played->name, line);
    for (size_t i = 0; i < count + library_count; i++)
        for (const cpool_problem *problem =
                 (i < count ? classes[i] : libraries[i - count]).problems;
             problem; problem = problem->next)
            ck_assert_msg(is_expected(played->expected, problem) ||
                              repeats_a_load_error(problem, classes, count),
                          "%s: false alarm in %s: %s: %s", played->name,
                          text_of(problem->referrer->name), cpool_error_java_name(problem->kind),
                          problem->message);
}

START_TEST(every_scenario_gets_hotspots_verdict)
{
    static scenario scenarios[MOST_SCENARIOS];
    size_t count = read_scenarios(scenarios);

    for (size_t i = 0; i < count; i++) {
        replay run;

        ck_assert(start_replay(&run, &scenarios[i]));
        judge(&scenarios[i], run.linkage);
        end_replay(&run);
    }
}
END_TEST

static bool replay_and_explain(void *played)
{
    replay run;
    bool ok = start_replay(&run, played);
    size_t count = 0;
    const cpool_checked_class *classes = ok ? cpool_linkage_classes(run.linkage, &count) : NULL;
    cpool_explanation explanation;

    for (size_t i = 0; i < count; i++)
        for (const cpool_problem *problem = classes[i].problems; problem; problem = problem->next)
            ok = ok && cpool_linkage_explain(run.linkage, problem, &explanation);
    end_replay(&run);
    return ok;
}

START_TEST(running_out_of_memory_is_reported_and_leaks_nothing)
{
    static scenario scenarios[MOST_SCENARIOS];
    size_t count = read_scenarios(scenarios);

    for (size_t i = 0; i < count; i++) {
        ck_assert(replay_and_explain(&scenarios[i])); /* The StringTable keeps what this adds. */
        fail_allocations_in_turn(replay_and_explain, &scenarios[i]);
    }
}
END_TEST

static const cpool_checked_class *check_world(cpool_linkage **linkage)
{
    size_t count;

    *linkage = link_all(world_loader());
    return cpool_linkage_classes(*linkage, &count);
}

START_TEST(a_method_that_clojure_left_out_is_latent)
{
    asm_class *task = new_interface("Task", NULL);
    asm_class *c = new_class("Mine");
    cpool_linkage *linkage;

    asm_implements(c, "Task");
    asm_put(asm_attribute(&c->attributes, "SourceFile"), "2", asm_utf8(c, _i ? "a.clj" : "A.java"));
    add_class(c);
    add_void_method(task, CPOOL_ACC_PUBLIC | CPOOL_ACC_ABSTRACT, "run");
    add_class(task);

    const cpool_problem *problem = check_world(&linkage)->problems;
    ck_assert_int_eq(problem->kind, CPOOL_ERROR_ABSTRACT_METHOD);
    ck_assert_int_eq(problem->status, _i ? CPOOL_STATUS_LATENT : CPOOL_STATUS_LIVE);
    cpool_linkage_free(linkage);
}
END_TEST

START_TEST(code_that_cannot_be_decoded_is_never_clean)
{
    asm_class *c = new_class("A");
    cpool_linkage *linkage;

    asm_put(&add_void_method(c, 0, "f")->code, _i ? "12" : "1", _i ? CPOOL_OP_NEW : 0xEE, 999);
    add_class(c);
    ck_assert_int_eq(check_world(&linkage)->problems->kind, CPOOL_ERROR_VERIFY);
    cpool_linkage_free(linkage);
}
END_TEST

START_TEST(containers_make_their_components_reachable)
{
    static const char *const lists[][2] = {
        {"META-INF/services/p.Service", "\xEF\xBB\xBFp.Used # p.Unused\r\n"},
        {"META-INF/sisu/javax.inject.Named", "p.Used"},
        {"META-INF/plexus/components.xml",
         "<!-- p.Unused --><implementation>p.Used</implementation>"},
        {"META-INF/spring.factories", "#p.Unused\np.Key=\\\n  p.Absent,\\\n  p.Used\n"},
        {"META-INF/spring/p.Configuration.imports", "p.Used\n"},
    };
    cpool_linkage *linkage;
    cpool_error error;

    add_class(asm_new("p/Used", "Gone"));
    add_class(asm_new("p/Unused", "Gone"));
    zip_add_text(&world.jar, lists[_i][0], lists[_i][1]);
    zip_add_text(&world.jar, "META-INF/NOTICE", "p.Unused");

    const cpool_checked_class *classes = check_world(&linkage);
    ck_assert(cpool_linkage_reach(linkage, is_entry, "Main", &error));
    ck_assert_int_eq(classes[0].problems->status, CPOOL_STATUS_LIVE);
    ck_assert_int_eq(classes[1].problems->status, CPOOL_STATUS_UNREACHABLE);
    cpool_linkage_free(linkage);
}
END_TEST

/* Its static f() calls that of each class in the list, which ends with NULL. */
static void pack_caller(zip_writer *jar, const char *name, const char *const *called)
{
    asm_class *c = new_class(name);
    asm_member *method = asm_method(c, CPOOL_ACC_PUBLIC | CPOOL_ACC_STATIC, "f", "()V");

    for (; *called; called++)
        asm_put(&method->code, "12", CPOOL_OP_INVOKESTATIC, asm_method_ref(c, *called, "f", "()V"));
    asm_put(&method->code, "1", CPOOL_OP_RETURN);
    pack_class(jar, "", c);
}

/* Main comes to Broken through Long and Near, and through Near alone. */
static replay reach_into_library(void)
{
    zip_writer program = {0}, library = {0};
    replay run;

    pack_caller(&program, "Main", (const char *[]){"Long", "Near", NULL});
    pack_caller(&library, "Unused", (const char *[]){"Gone", NULL});
    pack_caller(&library, "Broken", (const char *[]){"Gone", NULL});
    pack_caller(&library, "Near", (const char *[]){"Broken", NULL});
    pack_caller(&library, "Long", (const char *[]){"Near", NULL});
    ck_assert(
        start_replay(&run, &(scenario){.jars = {zip_finish(&program), zip_finish(&library)}}));
    return run;
}

static const char *callers_on(cpool_path path)
{
    const char *text = "";

    for (const cpool_use *call = path.calls; call; call = call->next)
        text = test_format("%s%s ", text, text_of(call->method->owner->name));
    return text;
}

START_TEST(library_classes_are_those_reached_in_that_order)
{
    static const char *const names[] = {"Long", "Near", "Broken"};
    replay run = reach_into_library();
    size_t count;
    const cpool_checked_class *classes = cpool_linkage_library_classes(run.linkage, &count);

    ck_assert_uint_eq(count, 3);
    for (size_t i = 0; i < count; i++) {
        ck_assert_str_eq(text_of(classes[i].name), names[i]);
        ck_assert_int_eq(classes[i].problems != NULL, i == 2);
    }
    end_replay(&run);
}
END_TEST

START_TEST(the_path_to_a_problem_is_the_shortest)
{
    replay run = reach_into_library();
    size_t count;
    const cpool_checked_class *classes = cpool_linkage_library_classes(run.linkage, &count);
    cpool_path path;

    ck_assert(cpool_linkage_path_to_problem(run.linkage, classes[count - 1].problems, &path));
    ck_assert(path.is_reached);
    ck_assert_ptr_null(path.list);
    ck_assert_str_eq(callers_on(path), "Main Near Broken ");
    end_replay(&run);
}
END_TEST

static bool has_name(void *name, const cpool_class *type)
{
    return cpool_bytes_is(type->name, name);
}

START_TEST(the_path_to_a_class_ends_at_its_user)
{
    replay run = reach_into_library();
    const cpool_class *type;
    cpool_path path;

    ck_assert(cpool_linkage_path_to_class(run.linkage, has_name, "Broken", &type, &path));
    ck_assert_str_eq(text_of(type->name), "Broken");
    ck_assert_str_eq(callers_on(path), "Main Near ");
    ck_assert(cpool_linkage_path_to_class(run.linkage, has_name, "Unused", &type, &path));
    ck_assert_ptr_null(type);
    ck_assert(!path.is_reached);
    end_replay(&run);
}
END_TEST

Suite *linkage_suite(void)
{
    TCase *tests;
    Suite *suite = make_world_suite("linkage", &tests);

    tcase_add_test(tests, every_scenario_gets_hotspots_verdict);
    tcase_add_test(tests, running_out_of_memory_is_reported_and_leaks_nothing);
    tcase_add_loop_test(tests, a_method_that_clojure_left_out_is_latent, 0, 2);
    tcase_add_loop_test(tests, code_that_cannot_be_decoded_is_never_clean, 0, 2);
    tcase_add_loop_test(tests, containers_make_their_components_reachable, 0, 5);
    tcase_add_test(tests, library_classes_are_those_reached_in_that_order);
    tcase_add_test(tests, the_path_to_a_problem_is_the_shortest);
    tcase_add_test(tests, the_path_to_a_class_ends_at_its_user);
    return suite;
}
