/* The worklist, the backward searches, the uses of constants, and recipes. */
#include "classfile/code/graph.h"
#include "classfile/code/recipe.h"
#include "classfile/code/uses.h"
#include "dev/testkit/assembler.h"
#include "dev/testkit/testkit.h"

static cpool_arena arena;
static cpool_classfile file;
static cpool_code code;
static asm_class *type;
static asm_member *method;

static void begin(void)
{
    type = asm_new("A", "java/lang/Object");
    method = asm_method(type, CPOOL_ACC_STATIC, "m", "(Ljava/lang/Object;)V");
}

static void end(void)
{
    cpool_arena_free(&arena);
}

static code_graph *finish(void)
{
    ck_assert(cpool_classfile_parse(&file, asm_finish(type), &arena, NULL));
    cpool_member_code(&file, &file.methods[0], &code);
    return cpool_graph_new(&file, &code, &arena);
}

START_TEST(the_worklist_sweeps_upwards_and_starts_again)
{
    static bool is_waiting[UINT16_MAX];
    uint64_t seed = (uint64_t)_i + 1;
    unsigned limit = _i == 0 ? UINT16_MAX : 1 + random_below(&seed, 300U << _i);
    unsigned cursor = 0, count = 0, taken;
    worklist list;

    memset(is_waiting, 0, sizeof is_waiting);
    cpool_worklist_start(&list, limit, -1);
    cpool_worklist_add(&list, (int32_t)limit);
    for (unsigned round = 0; round < 500 || count > 0; round++) {
        for (unsigned more = round < 500 ? random_below(&seed, 3) : 0; more > 0; more--) {
            unsigned number = round == 7 ? limit - 1 : random_below(&seed, limit);

            count += !is_waiting[number];
            is_waiting[number] = true;
            cpool_worklist_add(&list, (int32_t)number);
            ck_assert(!cpool_worklist_see(&list, (int32_t)number));
        }
        ck_assert(cpool_worklist_take(&list, &taken) == (count > 0));
        if (count == 0)
            continue;
        while (!is_waiting[cursor %= limit])
            cursor++;
        ck_assert_uint_eq(taken, cursor);
        is_waiting[cursor++] = false;
        count--;
    }
}
END_TEST

START_TEST(an_operand_has_a_source_unless_paths_meet)
{
    cpool_instruction source;

    asm_put(&method->code, "1 1 1 12", CPOOL_OP_ALOAD_0, CPOOL_OP_DUP, CPOOL_OP_DUP,
            CPOOL_OP_IFNULL, 5);
    asm_put(&method->code, "1 1 1", CPOOL_OP_POP, CPOOL_OP_ACONST_NULL, CPOOL_OP_ATHROW);
    code_graph *graph = finish();
    ck_assert(cpool_operand_source(graph, 8, 1, &source));
    ck_assert_uint_eq(source.pc, 0);
    ck_assert(!cpool_operand_source(graph, 8, 0, &source));
}
END_TEST

START_TEST(a_handler_sees_every_store_of_its_range)
{
    asm_put(&method->code, "1 1 1 1", CPOOL_OP_ALOAD_0, CPOOL_OP_ASTORE_1, CPOOL_OP_ALOAD_0,
            CPOOL_OP_ASTORE_2);
    asm_put(&method->code, "1 1 1 1", CPOOL_OP_LCONST_0, CPOOL_OP_LSTORE_2, CPOOL_OP_RETURN,
            CPOOL_OP_ATHROW);
    asm_put(&method->handlers, "2222", 4, 7, 7, 0);
    code_graph *graph = finish();
    ck_assert_uint_eq(cpool_local_sources(graph, 7, 0, ALL_PATHS).kinds, FROM_CALLER);
    ck_assert_int_eq(cpool_local_sources(graph, 7, 1, ALL_PATHS).only_store, 1);
    ck_assert_int_eq(cpool_local_sources(graph, 7, 2, ALL_PATHS).only_store, -1);
    ck_assert_uint_eq(cpool_local_sources(graph, 7, 3, ALL_PATHS).kinds,
                      FROM_CALLER | FROM_OTHER_STORE);
    ck_assert_uint_eq(cpool_local_sources(graph, 7, 1, FORWARD_PATHS).kinds, 0);
}
END_TEST

static uint16_t bootstrap_handle(const char *owner, const char *name)
{
    return asm_method_handle(type, CPOOL_REF_INVOKE_STATIC,
                             asm_method_ref(type, owner, name, "()V"));
}

START_TEST(constants_in_a_circle_are_listed_once)
{
    uint16_t handle = bootstrap_handle("B", "make"), text = asm_string(type, "x");
    uint16_t outer = asm_dynamic(type, CPOOL_TAG_DYNAMIC, 0, "a", "I");
    uint16_t inner = asm_dynamic(type, CPOOL_TAG_DYNAMIC, 1, "b", "I");
    const unsigned expected[] = {handle, inner, text, 0};
    bootstrap_walk walk;
    size_t count = 0;

    asm_bootstrap(type, handle, 2, inner, inner);
    asm_bootstrap(type, handle, 2, outer, text);
    finish();
    cpool_bootstrap_start(&walk, &file, outer);
    for (unsigned index; cpool_bootstrap_next(&walk, &index); cpool_bootstrap_enter(&walk, index))
        ck_assert_uint_eq(index, expected[count++]);
    ck_assert_uint_eq(count, 3);
}
END_TEST

START_TEST(a_recipe_takes_operands_and_constants_in_turn)
{
    uint16_t handle =
        bootstrap_handle("java/lang/invoke/StringConcatFactory", "makeConcatWithConstants");
    uint16_t number =
        asm_bootstrap(type, handle, 2, asm_string(type, "a=\1\2b\1\1"), asm_string(type, "k"));
    uint16_t call = asm_dynamic(type, CPOOL_TAG_INVOKE_DYNAMIC, number, "any", "(J[I)LS;");
    const char *pieces = "";
    recipe rest;

    finish();
    ck_assert(!cpool_recipe_open(&rest, &file, handle));
    ck_assert(cpool_recipe_open(&rest, &file, call));
    for (recipe_piece piece; cpool_recipe_next(&rest, &piece);)
        pieces = test_format("%s%c:%.*s ", pieces, "toc"[piece.kind], CPOOL_BYTES_ARGS(piece.text));
    ck_assert_str_eq(pieces, "t:a= o:J c:k t:b o:[I o: ");
}
END_TEST

Suite *flow_suite(void)
{
    TCase *tests, *classes = tcase_create("classes");
    Suite *suite = make_suite("flow", &tests);

    tcase_add_loop_test(tests, the_worklist_sweeps_upwards_and_starts_again, 0, 7);
    tcase_add_checked_fixture(classes, begin, end);
    tcase_add_test(classes, an_operand_has_a_source_unless_paths_meet);
    tcase_add_test(classes, a_handler_sees_every_store_of_its_range);
    tcase_add_test(classes, constants_in_a_circle_are_listed_once);
    tcase_add_test(classes, a_recipe_takes_operands_and_constants_in_turn);
    suite_add_tcase(suite, classes);
    return suite;
}
