/* `cpool refs`. */
#include "dev/testkit/assembler.h"
#include "dev/testkit/testkit.h"
#include "dev/testkit/zipwriter.h"
#include "support/memory.h"

#define WAR "testdata/search/shop.war"
#define OBJECT "java/lang/Object"
#define CONTEXT "javax/naming/Context"
#define LOOKUP "(Ljava/lang/String;)Ljava/lang/Object;"

static run_result refs_here(const char *arguments)
{
    return run_shell("cd %s && cpool refs --jdk none %s", scratch_path("."), arguments);
}

/* app/Main, whose method f uses that member on line 7. */
static asm_class *user_of(const char *owner, const char *name, const char *descriptor)
{
    asm_class *c = asm_new("app/Main", OBJECT);
    asm_member *method = asm_method(c, 0, "f", "()V");
    bool is_method = descriptor[0] == '(';

    asm_put(&method->code, "12", is_method ? CPOOL_OP_INVOKEVIRTUAL : CPOOL_OP_GETFIELD,
            (is_method ? asm_method_ref : asm_field_ref)(c, owner, name, descriptor));
    asm_put(asm_attribute(&method->code_attributes, "LineNumberTable"), "2 22", 1, 0, 7);
    return c;
}

static cpool_bytes archive_of(const char *name, cpool_bytes content)
{
    zip_writer zip = {0};

    zip_add(&zip, name, content);
    return zip_finish(&zip);
}

START_TEST(every_packaging_is_searched)
{
    asm_class *c = user_of(CONTEXT, "lookup", LOOKUP);
    asm_put(&c->methods.first->code, "12", CPOOL_OP_LDC_W, asm_string(c, "java:comp/env"));
    cpool_bytes class = asm_finish(c);
    cpool_bytes jar = archive_of("app/Main.class", class);
    zip_writer plain = {0};
    zip_writer boot = {0};
    zip_writer ear = {0};

    zip_add(&plain, "app/Main.class", class);
    zip_save(&plain, "all/plain.jar");
    plain.prefix = cpool_bytes_of("#!/bin/sh\nexec java -jar \"$0\"\n");
    zip_save(&plain, "all/script");
    zip_add(&boot, "BOOT-INF/lib/a.jar", jar)->stored = true;
    zip_save(&boot, "all/boot.jar");
    zip_add(&ear, "web.war", archive_of("WEB-INF/lib/a.jar", jar));
    zip_save(&ear, "all/app.ear");

    const char *lines = "all/app.ear!/web.war!/WEB-INF/lib/a.jar!/app/Main.class  f:7\n"
                        "all/boot.jar!/BOOT-INF/lib/a.jar!/app/Main.class  f:7\n"
                        "all/plain.jar!/app/Main.class  f:7\n"
                        "all/script!/app/Main.class  f:7\n";
    ck_assert_str_eq(refs_here("-e javax.naming.Context.lookup all | cut -d' ' -f1-3").out, lines);
    ck_assert_str_eq(
        run_shell("cd %s && cpool strings -F -e comp/env all | cut -d' ' -f1-3", scratch_path("."))
            .out,
        lines);
}
END_TEST

/* lib/Sub extends lib/Base, which implements lib/Api. */
static void save_library(void)
{
    asm_class *api = asm_new("lib/Api", OBJECT);
    asm_class *base = asm_new("lib/Base", OBJECT);
    asm_class *sub = asm_new("lib/Sub", "lib/Base");

    asm_method(api, CPOOL_ACC_ABSTRACT, "send", "(I)V");
    asm_method(api, CPOOL_ACC_ABSTRACT, "get", "()Ljava/lang/Object;");
    asm_method(api, CPOOL_ACC_ABSTRACT, "put", "(Ljava/lang/Object;)V");
    asm_implements(base, "lib/Api");
    asm_field(base, 0, "inherited", "I");
    asm_field(base, 0, "hidden", "I");
    asm_method(base, CPOOL_ACC_STATIC, "make", "()V");
    asm_method(base, 0, "<init>", "()V");
    asm_field(sub, 0, "hidden", "I");
    asm_method(sub, CPOOL_ACC_STATIC, "make", "()V");
    asm_method(sub, 0, "send", "(I)V");
    asm_method(sub, 0, "send", "(J)V");
    asm_method(sub, 0, "get", "()Ljava/lang/String;");
    asm_method(sub, 0, "put", "(Ljava/lang/String;)V");
    asm_method(sub, 0, "put", "(Llib/Sub;)V");
    asm_put(&asm_method(sub, CPOOL_ACC_BRIDGE, "put", "(Ljava/lang/Object;)V")->code, "12",
            CPOOL_OP_INVOKEVIRTUAL, asm_method_ref(sub, "lib/Sub", "put", "(Ljava/lang/String;)V"));
    asm_save(api, "library");
    asm_save(base, "library");
    asm_save(sub, "library");
}

static const struct {
    const char *target;
    const char *owner;
    const char *name;
    const char *descriptor;
    bool is_found;
} inheritance_cases[] = {
    {"lib.Api.send", "lib/Base", "send", "(I)V", true},
    {"lib.Api.send", "lib/Sub", "send", "(I)V", true},
    {"lib.Api.send", "lib/Sub", "send", "(J)V", false},
    {"lib.Api.send(long)", "lib/Sub", "send", "(I)V", false},
    {"lib.Base.send", "lib/Sub", "send", "(I)V", true},
    {"lib.Sub.send", "lib/Api", "send", "(I)V", false},
    {"lib.Api.get", "lib/Sub", "get", "()Ljava/lang/String;", true},
    {"lib.Api.put(Object)", "lib/Sub", "put", "(Ljava/lang/String;)V", true},
    {"lib.Api.put", "lib/Sub", "put", "(Llib/Sub;)V", false},
    {"lib.Base.inherited", "lib/Sub", "inherited", "I", true},
    {"lib.Base.hidden", "lib/Sub", "hidden", "I", false},
    {"lib.Base.make", "lib/Sub", "make", "()V", false},
    {"lib.Base#*", "lib/Sub", "<init>", "()V", false},
    {"void lib.Api.removed()", "lib/Sub", "removed", "()V", true},
    {"Object.wait", "lib/Sub", "wait", "()V", true},
    {"Object.clone", "[I", "clone", "()Ljava/lang/Object;", true},
};

START_TEST(a_member_is_found_through_subtypes)
{
    const char *target = inheritance_cases[_i].target;
    const char *line = inheritance_cases[_i].is_found ? "classes/app/Main.class\n" : "";

    save_library();
    asm_save(user_of(inheritance_cases[_i].owner, inheritance_cases[_i].name,
                     inheritance_cases[_i].descriptor),
             "classes");
    ck_assert_str_eq(refs_here(test_format("-l -e '%s' classes library | grep app", target)).out,
                     line);
    run_result run = refs_here(test_format("-l -e '%s' -cp library classes", target));
    ck_assert_str_eq(run.out, line);
    ck_assert_str_eq(run.err, "");
}
END_TEST

/* Sub extends Base implements Early, Face. On HotSpot, Sub.X and Sub.m are Face's. */
START_TEST(members_are_sought_in_the_order_of_the_jvm)
{
    asm_class *early = asm_new("Early", OBJECT);
    asm_class *face = asm_new("Face", OBJECT);
    asm_class *base = asm_new("Base", OBJECT);
    asm_class *sub = asm_new("Sub", "Base");

    early->flags = face->flags = CPOOL_ACC_INTERFACE | CPOOL_ACC_ABSTRACT;
    asm_method(early, CPOOL_ACC_PUBLIC | CPOOL_ACC_STATIC, "m", "()V");
    asm_method(face, CPOOL_ACC_PUBLIC, "m", "()V");
    asm_field(face, CPOOL_ACC_PUBLIC | CPOOL_ACC_STATIC, "X", "I");
    asm_field(base, CPOOL_ACC_PRIVATE | CPOOL_ACC_STATIC, "X", "I");
    if (_i)
        asm_implements(base, "Face");
    asm_implements(sub, "Early");
    asm_implements(sub, "Face");
    asm_save(early, "library");
    asm_save(face, "face");
    asm_save(base, "library");
    asm_save(sub, "library");
    asm_save(user_of("Sub", "X", "I"), "classes");
    asm_save(user_of("Sub", "m", "()V"), "calls");

    ck_assert_int_eq(refs_here("--forbid -e Face.X -cp library:face classes").status, 1);
    ck_assert_int_eq(refs_here("--forbid -e Face.X -cp library classes").status, 1);
    ck_assert_int_eq(refs_here("--forbid -e Base.X -cp library:face classes").status, 0);
    ck_assert_int_eq(refs_here("--forbid -e Face.m -cp library:face calls").status, 1);
}
END_TEST

START_TEST(each_application_has_its_own_hierarchy)
{
    for (int i = 0; i < 4; i++) {
        zip_writer boot = {0};
        asm_class *dao = asm_new("app/Dao", OBJECT);

        if (i % 2)
            asm_implements(dao, CONTEXT);
        zip_add(&boot, "BOOT-INF/classes/app/Main.class",
                asm_finish(user_of("app/Dao", "lookup", LOOKUP)));
        zip_add(&boot, "BOOT-INF/lib/dao.jar", archive_of("app/Dao.class", asm_finish(dao)));
        zip_save(&boot, test_format("apps/%d.jar", i));
    }
    ck_assert_str_eq(refs_here("-l -e Context.lookup apps").out,
                     "apps/1.jar!/BOOT-INF/classes/app/Main.class\n"
                     "apps/3.jar!/BOOT-INF/classes/app/Main.class\n");
    ck_assert_str_eq(refs_here("-l -e Context.lookup - < apps/1.jar").out,
                     "-!/BOOT-INF/classes/app/Main.class\n");
}
END_TEST

START_TEST(deep_and_circular_hierarchies_end)
{
    zip_writer zip = {0};

    for (int i = 0; i < 1000; i++)
        zip_add(&zip, test_format("C%d.class", i),
                asm_finish(asm_new(test_format("C%d", i), test_format("C%d", (i + 1) % 1000))));
    zip_add(&zip, "app/Main.class", asm_finish(user_of("C0", "f", "()V")));
    zip_save(&zip, "deep.jar");
    ck_assert_int_eq(refs_here("-e C999.f deep.jar").status, 0);
    ck_assert_int_eq(refs_here("-e Other.f deep.jar").status, 1);
}
END_TEST

START_TEST(an_absent_supertype_is_mentioned)
{
    run_result run = run_cpool("refs", "--jdk", "none", "-e", "Context.lookup", WAR, NULL);

    ck_assert_int_eq(run.status, 0);
    assert_contains(run.out, "Main.class  finder:17  REF_invokeInterface  ");
    assert_contains(run.err, "javax/naming/InitialContext");
    assert_contains(
        run_cpool("refs", "--jdk", "none", "-e", "InitialContext.lookup", WAR, NULL).out,
        "  mailer:13  invokevirtual  Object shop.Directory.lookup(String)\n");
}
END_TEST

START_TEST(an_undecided_reference_is_no_all_clear)
{
    run_result run =
        run_cpool("refs", "--forbid", "--jdk", "none", "-e", "DirContext.lookup", WAR, NULL);

    ck_assert_str_eq(run.out, "");
    ck_assert_int_eq(run.status, 2);
}
END_TEST

static const struct {
    const char *target;
    bool through_interface;
    bool is_undecided;
} absences[] = {
    {"lib.Open.start", false, true}, {"lib.Open.start", true, false},
    {"lib.Face.start", true, true},  {"lib.Final.start", false, false},
    {"Final.start", false, false},   {"lib.Unknown.start", false, true},
    {"lib.Fin*.start", false, true}, {"lib.Other.start", false, false},
    {"Twin.start", false, true},     {"lib.Unknown.start(int)", false, false},
};

static void save_owner(const char *name, unsigned flags, const char *descriptor)
{
    asm_class *c = asm_new(name, OBJECT);

    c->flags = (uint16_t)(c->flags | flags);
    asm_method(c, CPOOL_ACC_PUBLIC, "start", descriptor);
    asm_save(c, "lib");
}

START_TEST(only_what_may_be_the_target_is_undecided)
{
    asm_class *c = asm_new("app/Main", OBJECT);
    bool is_interface = absences[_i].through_interface;

    asm_put(
        &asm_method(c, 0, "f", "()V")->code, "12", CPOOL_OP_INVOKESTATIC,
        (is_interface ? asm_interface_method_ref : asm_method_ref)(c, "x/Gone", "start", "()V"));
    asm_save(c, "app");
    save_owner("lib/Open", 0, "()V");
    save_owner("lib/Face", CPOOL_ACC_INTERFACE, "()V");
    save_owner("lib/Final", CPOOL_ACC_FINAL, "()V");
    save_owner("lib/Other", 0, "(I)V");
    save_owner("a/Twin", CPOOL_ACC_FINAL, "()V");
    save_owner("b/Twin", 0, "()V");
    static const char *const ways[] = {"app lib", "app -cp lib", "-q --exclude 'lib/*' app lib"};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        run_result run =
            refs_here(test_format("--forbid -e '%s' %s", absences[_i].target, ways[i]));

        ck_assert_int_eq(run.status, absences[_i].is_undecided ? 2 : 0);
        if (absences[_i].is_undecided)
            assert_contains(run.err, "Main.class: undecided: f  invokestatic  void x.Gone.start()  "
                                     "(x/Gone is absent)\n");
    }
}
END_TEST

#define GROOVY "org/codehaus/groovy/"

/* The three ways in which Groovy 2.4 and 5.0 were seen to compile a call of `start`. */
static void call_by_invokedynamic(asm_class *c, asm_buffer *code)
{
    uint16_t handle = asm_method_handle(
        c, CPOOL_REF_INVOKE_STATIC,
        asm_method_ref(c, GROOVY "vmplugin/v8/IndyInterface", "bootstrap", "()V"));
    uint16_t bootstrap = asm_bootstrap(c, handle, 2, asm_string(c, "start"), asm_integer(c, 0));

    asm_put(code, "122", CPOOL_OP_INVOKEDYNAMIC,
            asm_dynamic(c, CPOOL_TAG_INVOKE_DYNAMIC, bootstrap, "invoke", "()V"), 0);
}

static void call_by_table(asm_class *c, asm_buffer *code)
{
    asm_class_ref(c, GROOVY "runtime/callsite/CallSiteArray");
    asm_put(code, "12 1 1 12 1", CPOOL_OP_INVOKESTATIC,
            asm_method_ref(c, "G", "$getCallSiteArray", "()[I"), CPOOL_OP_ASTORE_2,
            CPOOL_OP_ALOAD_2, CPOOL_OP_LDC_W, asm_integer(c, 1), CPOOL_OP_AALOAD);
    asm_put(&asm_method(c, 0, "$createCallSiteArray_1", "()V")->code, "12 12", CPOOL_OP_LDC_W,
            asm_string(c, "other"), CPOOL_OP_LDC_W, asm_string(c, "start"));
}

static void call_by_adapter(asm_class *c, asm_buffer *code)
{
    asm_put(code, "12 12 12", CPOOL_OP_LDC_W, asm_string(c, "start"), CPOOL_OP_LDC_W,
            asm_string(c, "exec"), CPOOL_OP_INVOKESTATIC,
            asm_method_ref(c, GROOVY "runtime/ScriptBytecodeAdapter", "invokeMethodN",
                           "(Ljava/lang/String;Ljava/lang/Object;)V"));
}

START_TEST(a_dynamic_call_of_that_name_is_undecided)
{
    static void (*const writers[])(asm_class *, asm_buffer *) = {call_by_invokedynamic,
                                                                 call_by_table, call_by_adapter};
    asm_class *c = asm_new("G", OBJECT);

    writers[_i](c, &asm_method(c, 0, "f", "()V")->code);
    asm_save(c, ".");
    run_result run = refs_here("--forbid -e ProcessBuilder.start G.class");
    ck_assert_int_eq(run.status, 2);
    assert_contains(run.err, "G.class: undecided: f  dynamic  start  (");
    ck_assert_str_eq(refs_here("--json -e ProcessBuilder.start G.class").out,
                     "{\"type\":\"undecided\",\"class\":\"G\",\"method\":\"f:()V\",\"line\":null,"
                     "\"kind\":\"dynamic\",\"target\":\"start\",\"source\":\"G.class\"}\n");
    ck_assert_str_eq(refs_here("-e '#start' G.class").out, "G.class  f  dynamic  start\n");
    ck_assert_int_eq(refs_here("--forbid -e Runtime.exec -e 'sun.misc.*' G.class").status, 0);
    ck_assert_int_eq(refs_here("--forbid -v -e '*' G.class").status, 2);
}
END_TEST

START_TEST(an_allowed_type_does_not_excuse_another)
{
    asm_save(user_of("evil/Tool", "run", "(Ljava/lang/String;)V"), "a");
    asm_save(user_of("java/util/List", "add", "(Levil/Tool;)V"), "b");
    ck_assert_str_eq(refs_here("-v -e 'java.*' a b | cut -d' ' -f1-5").out,
                     "a/app/Main.class  f:7  invokevirtual\nb/app/Main.class  f:7  descriptor\n");
    ck_assert_int_eq(refs_here("--forbid -v -e 'java.*' -e Tool.run a").status, 0);
    ck_assert_int_eq(refs_here("--forbid -v -e 'java.*' -e evil.Tool a b").status, 0);
}
END_TEST

START_TEST(a_target_finds_the_same_in_a_long_list)
{
    static const char *const targets[] = {"Context.lookup",
                                          "javax.naming.*",
                                          "'#lookup'",
                                          "'InitialContext#*'",
                                          "Deprecated",
                                          "'*ory#loo?up'",
                                          "'java.lang.Object.<init>'",
                                          "javax/naming/Context"};
    run_result alone = run_shell("cpool refs --jdk none -e %s " WAR, targets[_i]);
    run_result listed = run_shell("for n in 1 2 3 4 5; do echo no.C$n.m$n; echo no.C$n; done | "
                                  "cpool refs --jdk none -f - -e %s " WAR,
                                  targets[_i]);

    ck_assert_str_eq(listed.out, alone.out);
    ck_assert_str_eq(listed.err, alone.err);
    ck_assert_int_eq(listed.status, 0);
}
END_TEST

START_TEST(a_damaged_supertype_is_no_all_clear)
{
    zip_writer zip = {0};

    zip_add(&zip, "lib/Sub.class", asm_finish(asm_new("lib/Sub", "lib/Api")))->crc_error = 1;
    zip_save(&zip, "lib.jar");
    asm_save(user_of("lib/Sub", "send", "()V"), "classes");
    run_result run = refs_here("--forbid -e lib.Api.send -cp lib.jar classes");
    ck_assert_int_eq(run.status, 2);
    assert_contains(run.err, "CRC");
}
END_TEST

START_TEST(a_class_is_found_wherever_it_is_named)
{
    asm_class *c = asm_new("C", "p/T");
    asm_member *method = asm_method(c, 0, "f", "(I[Lp/T;)V");
    uint16_t type = asm_class_ref(c, "p/T");

    asm_implements(c, "p/T");
    asm_field(c, 0, "field", "Lp/T;");
    asm_put(asm_attribute(&method->attributes, "Exceptions"), "22", 1, type);
    asm_put(asm_attribute(&c->attributes, "RuntimeVisibleAnnotations"), "222", 1,
            asm_utf8(c, "Lp/T;"), 0);
    asm_put(&method->code, "12 12 12 12 12", CPOOL_OP_NEW, type, CPOOL_OP_CHECKCAST,
            asm_class_ref(c, "[[Lp/T;"), CPOOL_OP_GETSTATIC, asm_field_ref(c, "p/T", "n", "I"),
            CPOOL_OP_INVOKESTATIC, asm_method_ref(c, "p/U", "make", "()Lp/T;"), CPOOL_OP_NEW,
            asm_class_ref(c, "p/U"));
    asm_put(&method->handlers, "2222", 0, 3, 3, type);
    asm_save(c, ".");
    ck_assert_str_eq(refs_here("-e p.T C.class | cut -d' ' -f3-").out,
                     "-  extends  p.T\n-  implements  p.T\nfield  declaration  p.T\n"
                     "f  declaration  void (int, p.T[])\nf  throws  p.T\n-  annotation  p.T\n"
                     "f  new  p.T\nf  checkcast  p.T[][]\nf  getstatic  int p.T.n\n"
                     "f  descriptor  p.T p.U.make()\nf  catch  p.T\n");
}
END_TEST

START_TEST(json_spells_the_target_as_the_pool_does)
{
    save_library();
    asm_save(user_of("lib/Sub", "send", "(I)V"), "classes");
    ck_assert_str_eq(refs_here("--json -e Api.send classes library").out,
                     "{\"type\":\"ref\",\"class\":\"app/Main\",\"method\":\"f:()V\",\"line\":7,"
                     "\"kind\":\"invokevirtual\",\"target\":\"lib/Sub.send:(I)V\","
                     "\"source\":\"classes/app/Main.class\"}\n");
    ck_assert_str_eq(
        refs_here("--json --defines -e Api.send -e lib.Sub classes library").out,
        "{\"type\":\"definition\",\"class\":\"lib/Api\",\"target\":\"lib/Api.send:(I)V\","
        "\"source\":\"library/lib/Api.class\"}\n"
        "{\"type\":\"definition\",\"class\":\"lib/Sub\",\"target\":\"lib/Sub\","
        "\"source\":\"library/lib/Sub.class\"}\n");
}
END_TEST

START_TEST(a_target_is_required_and_must_be_readable)
{
    ck_assert_int_eq(run_cpool("refs", WAR, NULL).status, 2);
    assert_contains(run_cpool("refs", "-e", "f(", WAR, NULL).err, "'f(' is no class or member");
}
END_TEST

START_TEST(allocations_may_fail)
{
    fail_cpool_allocations_in_turn("refs", "-j", "1", "--jdk", "none", "-e",
                                   "InitialContext.lookup", WAR, NULL);
}
END_TEST

START_TEST(a_lone_class_in_cp_supplies_a_supertype_though_java_would_not_take_it)
{
    asm_save(user_of("lib/Sub", "f", "()V"), "app");
    asm_save(asm_new("lib/Sub", "lib/Base"), "loose");

    run_result result = refs_here("-cp loose/lib/Sub.class -e lib.Base.f app");
    assert_contains(result.out, "lib.Sub.f()");
    ck_assert_int_eq(result.status, 0);
}
END_TEST

Suite *refs_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("refs", &tests);

    tcase_add_test(tests, every_packaging_is_searched);
    tcase_add_loop_test(tests, a_member_is_found_through_subtypes, 0, COUNT_OF(inheritance_cases));
    tcase_add_loop_test(tests, members_are_sought_in_the_order_of_the_jvm, 0, 2);
    tcase_add_test(tests, each_application_has_its_own_hierarchy);
    tcase_add_test(tests, deep_and_circular_hierarchies_end);
    tcase_add_test(tests, an_absent_supertype_is_mentioned);
    tcase_add_test(tests, an_undecided_reference_is_no_all_clear);
    tcase_add_loop_test(tests, only_what_may_be_the_target_is_undecided, 0, COUNT_OF(absences));
    tcase_add_loop_test(tests, a_dynamic_call_of_that_name_is_undecided, 0, 3);
    tcase_add_test(tests, an_allowed_type_does_not_excuse_another);
    tcase_add_loop_test(tests, a_target_finds_the_same_in_a_long_list, 0, 8);
    tcase_add_test(tests, a_damaged_supertype_is_no_all_clear);
    tcase_add_test(tests, a_class_is_found_wherever_it_is_named);
    tcase_add_test(tests, json_spells_the_target_as_the_pool_does);
    tcase_add_test(tests, a_target_is_required_and_must_be_readable);
    tcase_add_test(tests, allocations_may_fail);
    tcase_add_test(tests, a_lone_class_in_cp_supplies_a_supertype_though_java_would_not_take_it);
    return suite;
}
