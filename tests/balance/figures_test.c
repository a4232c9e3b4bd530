/** The intervals and the sketches of maps. */
#include "balance/odds.h"
#include "balance/shell.h"
#include "balance/sketch.h"
#include "base/dice.h"

/** An interval's promise: of many runs, about 95 in 100 hold the truth. */
static void intervals_cover_the_truth(void **state)
{
    (void)state;
    enum { RUNS = 4000, BATTLES = 150 };
    Dice dice = dice_seeded(1, 0);
    int shares = 0;
    int changes = 0;
    for (int run = 0; run < RUNS; run++) {
        int64_t gain = dice_between(&dice, 3, 60);
        int64_t loss = dice_between(&dice, 3, 30);
        int gained = 0;
        int lost = 0;
        for (int battle = 0; battle < BATTLES; battle++) {
            int64_t roll = dice_between(&dice, 1, 100);
            gained += roll <= gain;
            lost += roll > 100 - loss;
        }
        Estimate share = odds_of_share(gained, BATTLES);
        Estimate change = odds_of_change(gained, lost, BATTLES);
        shares += 100 * share.least <= (double)gain && (double)gain <= 100 * share.most;
        changes += 100 * change.least <= (double)(gain - loss) && (double)(gain - loss) <= 100 * change.most;
    }
    assert_in_range(shares, RUNS * 94 / 100, RUNS * 96 / 100);
    assert_in_range(changes, RUNS * 94 / 100, RUNS * 96 / 100);
}

static void make_random_grid(Grid *grid, Dice *dice, int width, int height)
{
    Fault fault;
    assert_true(grid_init(grid, width, height, &fault));
    for (int i = 0; i < GRID_MAX_TERRAINS; i++) {
        char name[16];
        snprintf(name, sizeof name, "t%d", i);
        assert_true(grid_terrain(grid, name, &fault) >= 0);
    }
    for (int cell = 0; cell < grid->area; cell++) {
        Floor floor = {.z = (int16_t)dice_between(dice, -GRID_MAX_Z, GRID_MAX_Z),
                       .terrain = (uint8_t)dice_between(dice, 0, GRID_MAX_TERRAINS - 1),
                       .walls = {[SIDE_EAST] = (uint8_t)dice_between(dice, WALL_NONE, WALL_TALL)},
                       .solid = dice_between(dice, 0, 1)};
        if (dice_between(dice, 0, 9)) {
            assert_int_not_equal(grid_add_floor(grid, cell % width, cell / width, floor, &fault), NO_FLOOR);
        }
    }
}

static void assert_shows_cell(const Sketch *sketch, const Grid *grid, int cell)
{
    const Floor *floor = &grid->floors[cell];
    if (!floor->present || floor->solid) {
        assert_int_equal(sketch->ground[cell], floor->present ? SKETCH_SOLID : SKETCH_HOLE);
    } else {
        assert_string_equal(sketch_terrain(sketch, cell), grid->terrain_names[floor->terrain]);
    }
    assert_int_equal(sketch->walls[cell] - 'a', floor->walls[SIDE_EAST] ? 1 << SIDE_EAST : 0);
}

static void any_map_has_a_small_sketch_that_reads_back(void **state)
{
    (void)state;
    static const int SIDES[][2] = {{1, 1}, {7, 6}, {64, 64}, {65, 3}, {1, GRID_MAX_SIDE}, {300, 257}};
    Dice dice = dice_seeded(2, 0);
    for (size_t i = 0; i < sizeof SIDES / sizeof *SIDES; i++) {
        Grid grid;
        make_random_grid(&grid, &dice, SIDES[i][0], SIDES[i][1]);
        json_t *json = sketch_write(&grid);
        Sketch sketch;
        assert_true(sketch_read(&sketch, json));
        assert_in_range(json_dumpb(json, NULL, 0, JSON_COMPACT), 1, 13000);
        assert_int_equal(squares_at(&sketch.squares, grid.width - 1, grid.height - 1),
                         squares_count(&sketch.squares) - 1);
        for (int cell = 0; grid.area <= SKETCH_MAX_TERRAINS && cell < grid.area; cell++) {
            assert_shows_cell(&sketch, &grid, cell);
        }
        json_decref(json);
        grid_free(&grid);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(intervals_cover_the_truth),
        cmocka_unit_test(any_map_has_a_small_sketch_that_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
