/* Allocation and collection. */
#include "stringtable/execution.h"
#include "stringtable/tests/fixture.h"

typedef struct node {
    cpool_object header;
    struct node *left;
    struct node *right;
    struct node *weak;
    uint64_t value;
} node;

static const uint32_t node_references[] = {offsetof(node, left), offsetof(node, right)};
static const cpool_layout node_layout = {
    .size = sizeof(node),
    .reference_count = 2,
    .reference_offsets = node_references,
    .weak_offset = offsetof(node, weak),
};
static const cpool_layout bytes_layout = {.element_size = 1};
static const cpool_layout nodes_layout = {.element_size = sizeof(node *),
                                          .elements_are_references = true};

static world here;

static void open_heap(size_t max_size, size_t initial_size, bool always_move)
{
    ck_assert(world_open(&here, (cpool_heap_config){max_size, initial_size, always_move}));
}

static void close_heap(void)
{
    world_close(&here);
}

static node *new_node(uint64_t value)
{
    node *made = (node *)cpool_heap_allocate(here.heap, &node_layout);

    ck_assert_ptr_nonnull(made);
    made->value = value;
    return made;
}

START_TEST(allocation_bumps_a_pointer)
{
    open_heap(0, 0, false);
    node *first = new_node(1);
    node *second = new_node(2);

    ck_assert_ptr_eq(second, first + 1);
    ck_assert_uint_eq(cpool_heap_used(here.heap), 2 * sizeof(node));
    ck_assert_ptr_eq(cpool_heap_next(here.heap, NULL), first);
    ck_assert_ptr_eq(cpool_heap_next(here.heap, &first->header), second);
    ck_assert_ptr_null(cpool_heap_next(here.heap, &second->header));
}
END_TEST

START_TEST(a_full_heap_refuses_without_collecting)
{
    open_heap(2 * sizeof(node), 0, false);
    new_node(1);
    new_node(2);
    ck_assert_ptr_null(cpool_heap_allocate(here.heap, &node_layout));
    ck_assert_uint_eq(cpool_heap_shortfall(here.heap), sizeof(node));
    ck_assert_ptr_null(cpool_heap_allocate_array(here.heap, &nodes_layout, SIZE_MAX / 8 + 2));
}
END_TEST

START_TEST(reused_memory_is_zeroed)
{
    open_heap(0, 0, false);
    memset(cpool_array_elements(cpool_heap_allocate_array(here.heap, &bytes_layout, 99)), 0xFF, 99);
    ck_assert(world_collect(&here));

    const node *fresh = (node *)cpool_heap_allocate(here.heap, &node_layout);
    ck_assert_uint_eq(cpool_heap_offset(here.heap, &fresh->header), 0);
    ck_assert(!fresh->left && !fresh->right && !fresh->weak && !fresh->value && !fresh->header.id);
}
END_TEST

START_TEST(collection_slides_survivors_down_and_keeps_their_ids)
{
    open_heap(0, 0, false);
    new_node(1);
    node *kept = here.roots[0] = new_node(2);
    kept->header.id = 7;
    kept->header.tag = 8;
    kept->left = kept;
    ck_assert(world_collect(&here));

    kept = here.roots[0];
    ck_assert_uint_eq(cpool_heap_offset(here.heap, &kept->header), 0);
    ck_assert_uint_eq(cpool_heap_used(here.heap), sizeof(node));
    ck_assert(kept->value == 2 && kept->header.id == 7 && kept->header.tag == 8);
    ck_assert_ptr_eq(kept->left, kept);
}
END_TEST

START_TEST(a_weak_reference_follows_the_living_and_forgets_the_dead)
{
    open_heap(0, 0, true);
    node *first = here.roots[0] = new_node(1);
    node *second = here.roots[1] = new_node(2);
    first->weak = second;
    second->weak = new_node(3);
    ck_assert(world_collect(&here));

    ck_assert_ptr_ne(here.roots[0], first);
    ck_assert_ptr_eq(((node *)here.roots[0])->weak, here.roots[1]);
    ck_assert_ptr_null(((node *)here.roots[1])->weak);
}
END_TEST

START_TEST(the_heap_grows_for_what_did_not_fit_up_to_its_maximum)
{
    open_heap(1 << 20, 1 << 10, false);
    ck_assert_ptr_null(cpool_heap_allocate_array(here.heap, &bytes_layout, 700000));
    ck_assert(world_collect(&here));
    here.roots[0] = cpool_heap_allocate_array(here.heap, &bytes_layout, 700000);
    ck_assert_ptr_nonnull(here.roots[0]);

    ck_assert_ptr_null(cpool_heap_allocate_array(here.heap, &bytes_layout, 700000));
    ck_assert(world_collect(&here));
    ck_assert_ptr_null(cpool_heap_allocate_array(here.heap, &bytes_layout, 700000));
    ck_assert_uint_eq(cpool_heap_size(here.heap), 1 << 20);
}
END_TEST

START_TEST(a_long_chain_needs_no_deep_stack)
{
    enum {
        LENGTH = 500000
    };

    open_heap(0, 0, false);
    for (uint64_t i = 0; i < LENGTH; i++) {
        node *next = new_node(i);
        next->left = here.roots[0];
        here.roots[0] = next;
    }
    ck_assert(world_collect(&here));

    size_t length = 0;
    for (const node *link = here.roots[0]; link != NULL; link = link->left)
        length++;
    ck_assert_uint_eq(length, LENGTH);
}
END_TEST

static uint64_t fingerprint(const node *start, int depth)
{
    if (start == NULL || depth == 0)
        return 1;
    return start->value + 31 * fingerprint(start->left, depth - 1) +
           961 * fingerprint(start->right, depth - 1);
}

static uint64_t fingerprint_all(void)
{
    node **nodes = cpool_array_elements(here.roots[0]);
    uint64_t sum = 0;

    for (size_t i = 0; i < ROOT_COUNT; i++)
        sum = sum * 3 + fingerprint(nodes[i], 6);
    return sum;
}

START_TEST(collection_keeps_the_shape_of_any_graph)
{
    uint64_t seed = 1;

    open_heap(0, 0, _i == 1);
    cpool_heap_allocate_array(here.heap, &bytes_layout, 5);
    here.roots[0] = cpool_heap_allocate_array(here.heap, &nodes_layout, ROOT_COUNT);
    for (int round = 0; round < 50; round++) {
        node **nodes = cpool_array_elements(here.roots[0]);
        for (int i = 0; i < 200; i++) {
            node *made = new_node(random_below(&seed, 1000));
            made->left = nodes[random_below(&seed, ROOT_COUNT)];
            nodes[random_below(&seed, ROOT_COUNT)] = made;
            if (made->left != NULL && random_below(&seed, 2))
                made->left->right = made;
            here.roots[1 + random_below(&seed, 8)] =
                cpool_heap_allocate_array(here.heap, &bytes_layout, random_below(&seed, 1500));
        }
        uint64_t before = fingerprint_all();
        ck_assert(world_collect(&here));
        ck_assert_uint_eq(fingerprint_all(), before);
    }
}
END_TEST

static bool collect_a_table(void *context)
{
    world place;
    bool sound = world_open(&place, (cpool_heap_config){.always_move = true});

    for (uint8_t i = 0; sound && i < 100; i++) {
        place.roots[i] = cpool_stringtable_intern_text(place.table, cpool_text_latin1(&i, 1));
        sound = place.roots[i] != NULL;
    }
    if (sound) {
        sound = world_collect(&place);
        /* Whether or not it could collect, nothing is lost. */
        if (cpool_stringtable_find(place.table, ascii("A")) != place.roots['A'])
            *(bool *)context = false;
    }
    world_close(&place);
    return sound;
}

START_TEST(running_out_of_memory_loses_nothing)
{
    bool intact = true;

    fail_allocations_in_turn(collect_a_table, &intact);
    ck_assert(intact);
}
END_TEST

Suite *heap_suite(void)
{
    TCase *tests;
    Suite *suite = make_suite("heap", &tests);

    tcase_add_checked_fixture(tests, NULL, close_heap);
    tcase_add_test(tests, allocation_bumps_a_pointer);
    tcase_add_test(tests, a_full_heap_refuses_without_collecting);
    tcase_add_test(tests, reused_memory_is_zeroed);
    tcase_add_test(tests, collection_slides_survivors_down_and_keeps_their_ids);
    tcase_add_test(tests, a_weak_reference_follows_the_living_and_forgets_the_dead);
    tcase_add_test(tests, the_heap_grows_for_what_did_not_fit_up_to_its_maximum);
    tcase_add_test(tests, a_long_chain_needs_no_deep_stack);
    tcase_add_loop_test(tests, collection_keeps_the_shape_of_any_graph, 0, 2);
    tcase_add_test(tests, running_out_of_memory_loses_nothing);
    return suite;
}
