#include "base/numbers.h"
#include "scene/box_scenes.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

static Misorder sort_and_check(DepthSort *sort, const Box *boxes, size_t count)
{
    assert_true(depth_sort(sort, boxes, count));
    assert_int_equal(sort->order.count, count);
    Misorder misorder = count_misorder(boxes, sort->order.items, count);
    assert_int_equal(misorder.missing, 0);
    assert_int_equal(misorder.outside_cycles, 0);
    return misorder;
}

static void known_pairs_come_out_back_first(void **state)
{
    (void)state;
    static const Box PAIRS[][2] = {
        {{{22, 2, 0}, {28, 8, 15}, 1}, {{0, 10, 0}, {30, 20, 8}, 1}},    // behind the near end of a 3x1
        {{{0, 10, 0}, {30, 20, 8}, 1}, {{2, 22, 0}, {8, 28, 15}, 1}},    // before its far end
        {{{2, 22, 0}, {8, 28, 15}, 1}, {{10, 0, 0}, {20, 30, 8}, 1}},    // behind the near end of a 1x3
        {{{22, 2, 0}, {28, 8, 15}, 1}, {{0, 10, 0}, {30, 10, 5}, 1}},    // behind a 3x0 fence
        {{{10, 0, 0}, {10, 30, 5}, 1}, {{12, 2, 0}, {18, 8, 15}, 1}},    // before a 0x3 fence
        {{{0, 10, 0}, {30, 10, 9}, 1}, {{-9, 12, 0}, {21, 12, 9}, 1}},   // parallel fences
        {{{0, 0, 0}, {10, 10, 20}, 0}, {{10, 0, 0}, {10, 10, 5}, 1}},    // a fence against a cliff
        {{{22, 2, 0}, {28, 8, 12}, 1}, {{0, 0, 12}, {30, 10, 15}, 0}},   // under a bridge
        {{{0, 0, 12}, {30, 10, 15}, 0}, {{2, 2, 15}, {8, 8, 30}, 1}},    // on it
        {{{10, 10, 0}, {20, 20, 9}, 0}, {{7, 7, 10}, {13, 13, 25}, 1}},  // flying over a rock
        {{{20, 10, 0}, {20, 20, 16}, 1}, {{22, 2, 0}, {38, 18, 30}, 1}}, // a 2x2 beside a wall
    };
    DepthSort sort = {0};
    for (size_t i = 0; i < COUNT_OF(PAIRS); i++) {
        for (uint32_t back = 0; back < 2; back++) {
            Box boxes[] = {PAIRS[i][back], PAIRS[i][1 - back]};
            assert_true(box_is_behind(&boxes[back], &boxes[1 - back]));
            assert_true(depth_sort(&sort, boxes, 2));
            assert_int_equal(sort.order.items[0], back);
        }
    }
    depth_sort_free(&sort);
}

static void a_ring_loses_one_pair(void **state)
{
    (void)state;
    static const Box RING[] = {
        {{1, 0, 2}, {3, 2, 4}, 0}, {{0, 2, 1}, {2, 4, 3}, 0}, {{2, 1, 0}, {4, 3, 2}, 0}};
    DepthSort sort = {0};
    assert_int_equal(sort_and_check(&sort, RING, 3).pairs, 1);
    depth_sort_free(&sort);
}

static void seeded_scenes_have_no_wrong_pair(void **state)
{
    (void)state;
    Box boxes[400];
    DepthSort sort = {0};
    for (int seed = 0; seed < 300; seed++) {
        Dice dice = dice_seeded(seed, 0);
        size_t count = seed < 130 ? (size_t)seed : (size_t)dice_between(&dice, 1, COUNT_OF(boxes));
        scatter_boxes(boxes, count, seed % 2, &dice);
        sort_and_check(&sort, boxes, count);
    }
    depth_sort_free(&sort);
}

static void tangles_of_any_size_lose_only_pairs_in_rings(void **state)
{
    (void)state;
    Box boxes[90];
    DepthSort sort = {0};
    size_t lost = 0;
    for (int seed = 0; seed < 200; seed++) {
        Dice dice = dice_seeded(seed, 1);
        int scale = 1 << seed % 22;
        for (size_t i = 0; i < COUNT_OF(boxes); i++) {
            boxes[i].overhang = (int32_t)dice_between(&dice, 0, 1);
            for (int axis = 0; axis < AXIS_COUNT; axis++) {
                boxes[i].least[axis] = scale * (int32_t)dice_between(&dice, -20, 20);
                boxes[i].most[axis] = boxes[i].least[axis] + scale * (int32_t)dice_between(&dice, 0, 12);
            }
        }
        lost += sort_and_check(&sort, boxes, COUNT_OF(boxes)).pairs;
    }
    assert_true(lost > 0);
    depth_sort_free(&sort);
}

static void what_overhangs_follows_the_ground_around_it(void **state)
{
    (void)state;
    Box boxes[10] = {{{12, 12, 0}, {18, 18, 15}, 10}};
    for (int cell = 0; cell < 9; cell++) {
        boxes[cell + 1] =
            (Box){{cell % 3 * 10, cell / 3 * 10, 0}, {cell % 3 * 10 + 10, cell / 3 * 10 + 10, 0}, 0};
    }
    DepthSort sort = {0};
    sort_and_check(&sort, boxes, 10);
    assert_int_equal(sort.order.items[9], 0);
    depth_sort_free(&sort);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_pairs_come_out_back_first),
        cmocka_unit_test(a_ring_loses_one_pair),
        cmocka_unit_test(seeded_scenes_have_no_wrong_pair),
        cmocka_unit_test(tangles_of_any_size_lose_only_pairs_in_rings),
        cmocka_unit_test(what_overhangs_follows_the_ground_around_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
