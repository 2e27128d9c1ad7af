/* The machine's options, its limits, and the ways in which a run ends. */
#include "interp/tests/assembled.h"

#include "support/memory.h"

#include <sys/resource.h>

#define OBJECT "Ljava/lang/Object;"
#define STRING "Ljava/lang/String;"
#define SEQUENCE "Ljava/lang/CharSequence;"

enum {
    SMALL_HEAP = 256 << 10,
    TYPE_BYTE = 8 /* for newarray */
};

static program_run finish_and_run(assembled_program assembled, vm_options options)
{
    asm_put(assembled.code, "1", OP(RETURN));
    return program_run_with(assembled, options);
}

/* Prints s.intern() == s for a new string made of "q" and a letter. */
static void put_intern_probe(asm_buffer *code, const char *letter)
{
    asm_put(code, "12 12", OP(LDC_W), asm_string(code->owner, "q"), OP(LDC_W),
            asm_string(code->owner, letter));
    put_call(code, OP(INVOKEVIRTUAL), "java/lang/String", "concat", "(" STRING ")" STRING);
    asm_put(code, "1", OP(DUP));
    put_call(code, OP(INVOKEVIRTUAL), "java/lang/String", "intern", "()" STRING);
    asm_put(code, "12 1 12 1", OP(IF_ACMPNE), 7, OP(ICONST_1), OP(GOTO), 4, OP(ICONST_0));
    put_println(code, "Z");
}

static const char *const interned_words[] = {"qy"};

static const struct {
    vm_options options;
    const char *out;
} timings[] = {
    {{.literals = LITERALS_AT_LDC}, "true\ntrue\n"},
    {{.literals = LITERALS_AT_METHOD}, "false\ntrue\n"},
    {{.literals = LITERALS_AT_CLASS}, "false\nfalse\n"},
    {{.intern_copies = true}, "false\nfalse\n"},
    {{.interned_words = interned_words, .interned_word_count = 1}, "true\nfalse\n"},
};

START_TEST(options_decide_what_intern_finds)
{
    assembled_program assembled = program_new();
    asm_class *owner = assembled.main_class;
    vm_options options = timings[_i].options;

    put_intern_probe(assembled.code, "z");
    put_intern_probe(assembled.code, "y");
    asm_put(assembled.code, "12", OP(LDC_W), asm_string(owner, "qz"));
    asm_put(&asm_method(owner, PUBLIC_STATIC, "other", "()" STRING)->code, "12 1", OP(LDC_W),
            asm_string(owner, "qy"), OP(ARETURN));
    options.stress = true;
    ck_assert_str_eq(finish_and_run(assembled, options).out, timings[_i].out);
}
END_TEST

/* A loop that makes a chain of arrays, each holding the last, in local 0. Returns where it ends. */
static unsigned put_endless_chain(asm_buffer *code)
{
    asm_put(code, "1 12 1111 1 12", OP(ICONST_1), OP(ANEWARRAY),
            asm_class_ref(code->owner, "java/lang/Object"), OP(DUP), OP(ICONST_0), OP(ALOAD_0),
            OP(AASTORE), OP(ASTORE_0), OP(GOTO), -9);
    return (unsigned)code->size;
}

START_TEST(a_full_heap_can_be_caught_again_and_again)
{
    assembled_program assembled = program_new();
    unsigned caught = asm_class_ref(assembled.main_class, "java/lang/OutOfMemoryError");

    for (int round = 0; round < 3; round++) {
        size_t start = assembled.code->size;
        unsigned end = put_endless_chain(assembled.code);
        asm_put(&assembled.main->handlers, "2222", (int)start, end, end, caught);
        /* The first round lets go of nothing, so the second has no room for an error of its own. */
        if (round == 0) {
            asm_put(assembled.code, "1", OP(POP));
            continue;
        }
        asm_put(assembled.code, "11", OP(ACONST_NULL), OP(ASTORE_0));
        put_println(assembled.code, OBJECT);
    }
    program_run run = finish_and_run(assembled, (vm_options){.heap_limit = SMALL_HEAP});
    ck_assert_str_eq(run.out, "java.lang.OutOfMemoryError: Java heap space\n"
                              "java.lang.OutOfMemoryError: Java heap space\n");
    ck_assert_int_eq(run.status, 0);
}
END_TEST

START_TEST(an_uncaught_memory_error_is_printed_though_the_heap_stays_full)
{
    assembled_program assembled = program_new();
    asm_class *owner = assembled.main_class;
    unsigned field = asm_field_ref(owner, "Main", "kept", OBJECT);

    asm_field(owner, PUBLIC_STATIC, "kept", OBJECT);
    unsigned end = put_endless_chain(assembled.code);
    asm_put(&assembled.main->handlers, "2222", 0, end, end, 0);
    asm_put(assembled.code, "1 12 1", OP(ALOAD_0), OP(PUTSTATIC), field, OP(ATHROW));
    program_run run = program_run_with(assembled, (vm_options){.heap_limit = SMALL_HEAP});
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.err, "java.lang.OutOfMemoryError: Java heap space\n\tat Main.main(");
}
END_TEST

static long peak_kib(void)
{
    struct rusage usage;

    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
}

/* Each case asks for 900 million characters, which a string can hold but this heap cannot. */
START_TEST(scratch_text_does_not_outgrow_the_heap)
{
    enum {
        REPEAT,
        REPLACE,
        JOIN
    };
    enum {
        LENGTH = 30000,
        HEAP = 8 << 20,
        ALLOWED_KIB = 300 << 10
    };
    const char *string = "java/lang/String";
    assembled_program assembled = program_new();
    asm_buffer *code = assembled.code;
    unsigned length = asm_integer(code->owner, LENGTH);
    unsigned empty = asm_string(code->owner, "");

    asm_put(code, "12 12", OP(LDC_W), asm_string(code->owner, "x"), OP(LDC_W), length);
    put_call(code, OP(INVOKEVIRTUAL), string, "repeat", "(I)" STRING);
    if (_i == REPEAT) {
        asm_put(code, "12", OP(LDC_W), length);
        put_call(code, OP(INVOKEVIRTUAL), string, "repeat", "(I)" STRING);
    } else if (_i == REPLACE) {
        asm_put(code, "1 12 1", OP(DUP), OP(LDC_W), asm_string(code->owner, "x"), OP(SWAP));
        put_call(code, OP(INVOKEVIRTUAL), string, "replace", "(" SEQUENCE SEQUENCE ")" STRING);
    } else {
        asm_put(code, "1 12", OP(DUP), OP(LDC_W), empty);
        put_call(code, OP(INVOKEVIRTUAL), string, "split", "(" STRING ")[" STRING);
        put_call(code, OP(INVOKESTATIC), string, "join", "(" SEQUENCE "[" SEQUENCE ")" STRING);
    }
    long before = peak_kib();
    assert_contains(finish_and_run(assembled, (vm_options){.heap_limit = HEAP}).err,
                    "java.lang.OutOfMemoryError");
    ck_assert_int_lt(peak_kib() - before, ALLOWED_KIB);
}
END_TEST

START_TEST(a_soft_reference_gives_way_to_a_full_heap)
{
    const char *soft = "java/lang/ref/SoftReference";
    assembled_program assembled = program_new();
    unsigned size = asm_integer(assembled.main_class, SMALL_HEAP * 2 / 3);

    asm_put(assembled.code, "12 1 12 11", OP(NEW), asm_class_ref(assembled.main_class, soft),
            OP(DUP), OP(LDC_W), size, OP(NEWARRAY), TYPE_BYTE);
    put_call(assembled.code, OP(INVOKESPECIAL), soft, "<init>", "(" OBJECT ")V");
    asm_put(assembled.code, "12 11 1", OP(LDC_W), size, OP(NEWARRAY), TYPE_BYTE, OP(POP));
    put_call(assembled.code, OP(INVOKEVIRTUAL), soft, "get", "()" OBJECT);
    put_println(assembled.code, OBJECT);
    ck_assert_str_eq(finish_and_run(assembled, (vm_options){.heap_limit = SMALL_HEAP}).out,
                     "null\n");
}
END_TEST

START_TEST(a_local_of_a_finished_round_does_not_fill_the_heap)
{
    assembled_program assembled = program_new();
    unsigned size = asm_integer(assembled.main_class, SMALL_HEAP * 2 / 3);

    asm_put(assembled.code, "11", OP(ICONST_3), OP(ISTORE_1));
    asm_put(assembled.code, "12 11 1 111 1 12", OP(LDC_W), size, OP(NEWARRAY), TYPE_BYTE,
            OP(ASTORE_2), OP(IINC), 1, -1, OP(ILOAD_1), OP(IFNE), -10);
    ck_assert_str_eq(finish_and_run(assembled, (vm_options){.heap_limit = SMALL_HEAP}).err, "");
}
END_TEST

START_TEST(only_stress_collects_a_heap_with_room)
{
    assembled_program assembled = program_new();

    put_new(assembled.code, "java/lang/Object");
    put_new(assembled.code, "java/lang/Object");
    program_run run = finish_and_run(assembled, (vm_options){.stress = _i});
    ck_assert_uint_eq(run.statistics.collections, _i ? 3 : 0);
}
END_TEST

START_TEST(recursion_overflows_whatever_the_size_of_its_frames)
{
    assembled_program assembled = program_new();

    assembled.main->max_locals = _i ? UINT16_MAX : 1;
    asm_put(assembled.code, "1", OP(ALOAD_0));
    put_call(assembled.code, OP(INVOKESTATIC), "Main", "main", "([" STRING ")V");
    program_run run = finish_and_run(assembled, (vm_options){0});
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.err, "java.lang.StackOverflowError\n\tat Main.main(");
}
END_TEST

START_TEST(a_budget_ends_a_loop_through_a_handler)
{
    assembled_program assembled = program_new();

    asm_put(assembled.code, "11", OP(ACONST_NULL), OP(ATHROW));
    asm_put(&assembled.main->handlers, "2222", 0, 2, 1, 0);
    ck_assert_int_eq(program_run_with(assembled, (vm_options){.budget = 1000}).ending,
                     VM_OUT_OF_BUDGET);
}
END_TEST

START_TEST(a_failed_allocation_of_the_machine_is_reported)
{
    assembled_program assembled = program_new();

    put_intern_probe(assembled.code, "z");
    asm_put(assembled.code, "11", OP(ACONST_NULL), OP(ATHROW));
    fail_cpool_allocations_in_turn("run", asm_save(assembled.main_class, "classes"), NULL);
}
END_TEST

START_TEST(a_deadlock_ends_the_run)
{
    assembled_program assembled = program_new();

    asm_put(assembled.code, "111", OP(ALOAD_0), OP(DUP), OP(MONITORENTER));
    put_call(assembled.code, OP(INVOKEVIRTUAL), "java/lang/Object", "wait", "()V");
    program_run run = finish_and_run(assembled, (vm_options){0});
    ck_assert_int_eq(run.status, 3);
    assert_contains(run.message, "deadlock");
}
END_TEST

static const struct {
    const char *owner;
    int status;
    const char *text; /* of the output, or of the message */
} absences[] = {
    {"java/lang/Absent", 3, "java.lang.Absent is not supported (in Main.main)"},
    {"java/lang/String", 3, "void java.lang.String.absent() is not supported (in Main.main)"},
    {"Heir", 3, "void java.lang.Thread.absent() is not supported (in Main.main)"},
    {"Absent", 0, "java.lang.NoClassDefFoundError: Absent\n"},
    {"Main", 0, "java.lang.NoSuchMethodError: 'void Main.absent()'\n"},
};

START_TEST(only_what_the_program_lacks_can_be_caught)
{
    assembled_program assembled = program_new();

    program_add(asm_new("Heir", "java/lang/Thread"));
    put_call(assembled.code, OP(INVOKESTATIC), absences[_i].owner, "absent", "()V");
    asm_put(assembled.code, "1", OP(RETURN));
    asm_put(&assembled.main->handlers, "2222", 0, 3, 4, 0);
    put_println(assembled.code, OBJECT);
    program_run run = finish_and_run(assembled, (vm_options){.release = 17});
    ck_assert_int_eq(run.status, absences[_i].status);
    ck_assert_str_eq(run.status ? run.message : run.out, absences[_i].text);
}
END_TEST

/* Our BitSet.flip calls get, and the JDK's does not. Neither calls cardinality. */
static const struct {
    const char *name;
    const char *descriptor;
    int status;
} overrides[] = {{"get", "(I)Z", 3}, {"get", "(J)Z", 0}, {"cardinality", "()I", 0}};

START_TEST(an_override_that_would_be_called_otherwise_is_unsupported)
{
    assembled_program assembled = program_new();
    asm_class *heir = asm_new("Heir", "java/util/BitSet");

    asm_buffer *code = &asm_method(heir, CPOOL_ACC_PUBLIC, "<init>", "()V")->code;
    asm_put(code, "1", OP(ALOAD_0));
    put_call(code, OP(INVOKESPECIAL), "java/util/BitSet", "<init>", "()V");
    asm_put(code, "1", OP(RETURN));
    code = &asm_method(heir, CPOOL_ACC_PUBLIC, overrides[_i].name, overrides[_i].descriptor)->code;
    asm_put(code, "11", OP(ICONST_0), OP(IRETURN));
    program_add(heir);
    put_new(assembled.code, "Heir");
    asm_put(assembled.code, "1", OP(ICONST_0));
    put_call(assembled.code, OP(INVOKEVIRTUAL), "Heir", "flip", "(I)V");
    program_run run = finish_and_run(assembled, (vm_options){.release = 17});
    ck_assert_int_eq(run.status, overrides[_i].status);
    if (run.status)
        assert_contains(run.message, "java.util.BitSet.flip on a subclass that overrides get");
}
END_TEST

START_TEST(a_message_that_only_the_jdk_knows_is_unsupported)
{
    assembled_program assembled = program_new();

    asm_put(assembled.code, "11", OP(ACONST_NULL), OP(ACONST_NULL));
    put_call(assembled.code, OP(INVOKESTATIC), "java/lang/Enum", "valueOf",
             "(Ljava/lang/Class;" STRING ")Ljava/lang/Enum;");
    asm_put(&assembled.main->handlers, "2222", 0, 5, 5, 0);
    put_println(assembled.code, OBJECT);
    program_run run = finish_and_run(assembled, (vm_options){.release = 17});
    ck_assert_int_eq(run.status, 3);
    assert_contains(run.message, "message for this java.lang.NullPointerException");
}
END_TEST

START_TEST(only_stderr_shows_a_trace_through_the_library)
{
    assembled_program assembled = program_new();

    asm_put(assembled.code, "1", OP(ALOAD_0));
    put_call(assembled.code, OP(INVOKEVIRTUAL), "java/lang/Object", "notify", "()V");
    asm_put(assembled.code, "1", OP(RETURN));
    asm_put(&assembled.main->handlers, "2222", 0, 4, 5, 0);
    asm_put(assembled.code, "12", OP(GETSTATIC),
            asm_field_ref(assembled.main_class, "java/lang/System", _i ? "out" : "err",
                          "Ljava/io/PrintStream;"));
    put_call(assembled.code, OP(INVOKEVIRTUAL), "java/lang/Throwable", "printStackTrace",
             "(Ljava/io/PrintStream;)V");
    program_run run = finish_and_run(assembled, (vm_options){0});
    ck_assert_int_eq(run.status, _i ? 3 : 0);
    assert_contains(_i ? run.message : run.err,
                    _i ? "frames of the JDK" : "at java.lang.Object.notify");
}
END_TEST

START_TEST(an_unknown_bootstrap_method_is_unsupported)
{
    assembled_program assembled = program_new();
    asm_class *owner = assembled.main_class;
    uint16_t handle = asm_method_handle(owner, CPOOL_REF_INVOKE_STATIC,
                                        asm_method_ref(owner, "a/B", "link", "()V"));

    owner->major = CPOOL_MAJOR_OF_RELEASE(8);
    asm_put(
        assembled.code, "122", OP(INVOKEDYNAMIC),
        asm_dynamic(owner, CPOOL_TAG_INVOKE_DYNAMIC, asm_bootstrap(owner, handle, 0), "f", "()V"),
        0);
    assert_contains(finish_and_run(assembled, (vm_options){0}).message,
                    "the bootstrap method a.B.link is not supported");
}
END_TEST

START_TEST(a_due_finalizer_is_unsupported)
{
    assembled_program assembled = program_new();

    asm_put(&asm_method(assembled.main_class, CPOOL_ACC_PUBLIC, "finalize", "()V")->code, "11",
            OP(NOP), OP(RETURN));
    asm_put(assembled.code, "12 1", OP(NEW), asm_class_ref(assembled.main_class, "Main"),
            _i ? OP(POP) : OP(NOP));
    put_call(assembled.code, OP(INVOKESTATIC), "java/lang/System", "gc", "()V");
    ck_assert_int_eq(finish_and_run(assembled, (vm_options){0}).status, _i ? 3 : 0);
}
END_TEST

static const struct {
    int compiled_for;
    int asked;
    int followed;
    vm_ending ending;
} launches[] = {
    {5, 0, 8, VM_FINISHED},   {9, 0, 11, VM_FINISHED},  {22, 0, 25, VM_FINISHED},
    {8, 21, 21, VM_FINISHED}, {17, 11, 11, VM_TOO_NEW}, {26, 25, 25, VM_TOO_NEW},
    {27, 0, 25, VM_FINISHED}, {28, 0, 25, VM_TOO_NEW},
};

START_TEST(the_release_must_load_the_main_class)
{
    assembled_program assembled = program_new();

    assembled.main_class->major = (uint16_t)CPOOL_MAJOR_OF_RELEASE(launches[_i].compiled_for);
    program_run run = finish_and_run(assembled, (vm_options){.release = launches[_i].asked});
    ck_assert_int_eq(run.statistics.release, launches[_i].followed);
    ck_assert_int_eq(run.ending, launches[_i].ending);
}
END_TEST

START_TEST(only_java_25_runs_a_main_that_is_not_public)
{
    assembled_program assembled = program_new();

    assembled.main->flags = CPOOL_ACC_STATIC;
    program_run run = finish_and_run(assembled, (vm_options){.release = _i ? 25 : 21});
    ck_assert_int_eq(run.ending, _i ? VM_FINISHED : VM_CANNOT_LAUNCH);
}
END_TEST

/* HotSpot 17 forgets at a handler that a parameter has been written. */
START_TEST(a_null_parameter_is_still_a_parameter_in_a_handler)
{
    assembled_program assembled = program_new();

    asm_put(assembled.code, "11 11 11", OP(ACONST_NULL), OP(ASTORE_0), OP(ACONST_NULL), OP(ATHROW),
            OP(ALOAD_0), OP(ARRAYLENGTH));
    asm_put(&assembled.main->handlers, "2222", 2, 4, 4, 0);
    assembled.main_class->major = CPOOL_MAJOR_OF_RELEASE(5);
    assert_contains(finish_and_run(assembled, (vm_options){.release = 17}).err,
                    "because \"<parameter1>\" is null");
}
END_TEST

Suite *machine_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("machine", &tests);

    tcase_add_loop_test(tests, options_decide_what_intern_finds, 0, COUNT_OF(timings));
    tcase_add_test(tests, a_null_parameter_is_still_a_parameter_in_a_handler);
    tcase_add_test(tests, a_full_heap_can_be_caught_again_and_again);
    tcase_add_test(tests, an_uncaught_memory_error_is_printed_though_the_heap_stays_full);
    tcase_add_loop_test(tests, scratch_text_does_not_outgrow_the_heap, 0, 3);
    tcase_add_test(tests, a_soft_reference_gives_way_to_a_full_heap);
    tcase_add_test(tests, a_local_of_a_finished_round_does_not_fill_the_heap);
    tcase_add_loop_test(tests, only_stress_collects_a_heap_with_room, 0, 2);
    tcase_add_loop_test(tests, recursion_overflows_whatever_the_size_of_its_frames, 0, 2);
    tcase_add_test(tests, a_budget_ends_a_loop_through_a_handler);
    tcase_add_test(tests, a_failed_allocation_of_the_machine_is_reported);
    tcase_add_test(tests, a_deadlock_ends_the_run);
    tcase_add_loop_test(tests, only_what_the_program_lacks_can_be_caught, 0, COUNT_OF(absences));
    tcase_add_loop_test(tests, an_override_that_would_be_called_otherwise_is_unsupported, 0,
                        COUNT_OF(overrides));
    tcase_add_test(tests, a_message_that_only_the_jdk_knows_is_unsupported);
    tcase_add_loop_test(tests, only_stderr_shows_a_trace_through_the_library, 0, 2);
    tcase_add_test(tests, an_unknown_bootstrap_method_is_unsupported);
    tcase_add_loop_test(tests, a_due_finalizer_is_unsupported, 0, 2);
    tcase_add_loop_test(tests, the_release_must_load_the_main_class, 0, COUNT_OF(launches));
    tcase_add_loop_test(tests, only_java_25_runs_a_main_that_is_not_public, 0, 2);
    return suite;
}
