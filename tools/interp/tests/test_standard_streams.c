/* How a program's output meets the world: its order, prompts, closed pipes and full disks. */
#include "interp/tests/assembled.h"

#include <unistd.h>

#define PRINT_STREAM "java/io/PrintStream"

static void put_print(asm_buffer *code, const char *stream, const char *text)
{
    asm_put(code, "12 12", OP(GETSTATIC),
            asm_field_ref(code->owner, "java/lang/System", stream, "L" PRINT_STREAM ";"), OP(LDC_W),
            asm_string(code->owner, text));
    put_call(code, OP(INVOKEVIRTUAL), PRINT_STREAM, "print", "(Ljava/lang/String;)V");
}

static const char *finish(assembled_program assembled)
{
    asm_put(assembled.code, "1", OP(RETURN));
    return asm_save(assembled.main_class, "streams");
}

static const char *endless_printer(void)
{
    assembled_program assembled = program_new();
    put_print(assembled.code, "out", "again\n");
    asm_put(assembled.code, "12", OP(GOTO), -(int)assembled.code->size);
    return finish(assembled);
}

START_TEST(output_and_errors_keep_their_order_in_one_pipe)
{
    assembled_program assembled = program_new();
    put_print(assembled.code, "out", "one ");
    put_print(assembled.code, "err", "two ");
    put_print(assembled.code, "out", "three");

    ck_assert_str_eq(run_shell("cpool run %s 2>&1 | cat", finish(assembled)).out, "one two three");
}
END_TEST

START_TEST(a_prompt_arrives_before_the_program_waits_for_its_answer)
{
    assembled_program assembled = program_new();
    asm_buffer *code = assembled.code;
    put_print(code, "out", "prompt\n");
    asm_put(code, "12", OP(GETSTATIC),
            asm_field_ref(code->owner, "java/lang/System", "in", "Ljava/io/InputStream;"));
    put_call(code, OP(INVOKEVIRTUAL), "java/io/InputStream", "read", "()I");
    put_println(code, "C");

    run_result result = run_shell("fifo=%s; mkfifo $fifo; cpool run %s <$fifo |"
                                  "{ exec 3>$fifo; read -r line; echo $line >&3; cat; }",
                                  scratch_path("answers"), finish(assembled));
    ck_assert_str_eq(result.out, "p\n");
}
END_TEST

START_TEST(a_closed_pipe_ends_the_run_quietly)
{
    run_result result = run_shell("cpool run %s | head -n 1", endless_printer());

    ck_assert_str_eq(result.out, "again\n");
    ck_assert_str_eq(result.err, "");
}
END_TEST

START_TEST(a_full_disk_ends_the_run_with_an_error)
{
    run_result result = run_shell("cpool run %s >/dev/full", endless_printer());

    ck_assert_int_eq(result.status, 2);
    assert_contains(result.err, "standard output: No space left on device");
}
END_TEST

Suite *standard_streams_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("standard_streams", &tests);

    tcase_add_test(tests, output_and_errors_keep_their_order_in_one_pipe);
    tcase_add_test(tests, a_prompt_arrives_before_the_program_waits_for_its_answer);
    tcase_add_test(tests, a_closed_pipe_ends_the_run_quietly);
    if (access("/dev/full", W_OK) == 0)
        tcase_add_test(tests, a_full_disk_ends_the_run_with_an_error);
    return suite;
}
