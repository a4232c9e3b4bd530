#include "path/trial.h"

#include "base/numbers.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#include <cmocka.h>

enum { UNITS = 12 };

static const char *const TERRAINS[] = {"grass", "mud", "water"};

int roll(Trial *trial, int least, int most)
{
    return (int)dice_between(&trial->dice, least, most);
}

bool chance(Trial *trial, int percent)
{
    return roll(trial, 0, 99) < percent;
}

/** Half of all maps go without each feature. */
static int none_or_up_to(Trial *trial, int most)
{
    return chance(trial, 50) ? 0 : roll(trial, 1, most);
}

typedef struct Recipe {
    int solids, holes, walls, mud, water, roofs; /**< In percent. */
    int relief;
} Recipe;

static Floor random_floor(Trial *trial, const Recipe *recipe, int z)
{
    Floor floor = {
        .z = (int16_t)z, .solid = chance(trial, recipe->solids), .terrain = chance(trial, recipe->mud)};
    if (chance(trial, recipe->water)) {
        floor.terrain = 2;
        floor.depth = roll(trial, 1, 3);
    }
    for (Side side = 0; side < SIDE_COUNT; side++) {
        floor.walls[side] = chance(trial, recipe->walls) ? roll(trial, WALL_LOW, WALL_TALL) : WALL_NONE;
    }
    return floor;
}

Trial *trial_new(int seed, int longest_side)
{
    Trial *trial = calloc(1, sizeof *trial);
    assert_non_null(trial);
    trial->dice = dice_seeded(seed, longest_side);
    Fault fault;
    int width = roll(trial, 1, longest_side);
    assert_true(grid_init(&trial->grid, width, roll(trial, 2, longest_side), &fault));
    for (size_t i = 0; i < COUNT_OF(TERRAINS); i++) {
        assert_int_equal(grid_terrain(&trial->grid, TERRAINS[i], &fault), i);
    }
    int amounts[] = {25, 4, 8, 50, 20, 70, 4};
    for (size_t i = 0; i < COUNT_OF(amounts); i++) {
        amounts[i] = none_or_up_to(trial, amounts[i]);
    }
    Recipe recipe = {amounts[0], amounts[1], amounts[2], amounts[3], amounts[4], amounts[5], amounts[6]};
    for (int cell = 0; cell < trial->grid.area; cell++) {
        int z = roll(trial, 0, recipe.relief);
        bool more = cell == 0 || !chance(trial, recipe.holes);
        for (int storey = 0; more && storey < GRID_MAX_STOREYS; storey++) {
            Floor floor = random_floor(trial, &recipe, z);
            assert_int_not_equal(grid_add_floor(&trial->grid, cell % width, cell / width, floor, &fault),
                                 NO_FLOOR);
            z += roll(trial, 1, 4);
            more = chance(trial, recipe.roofs);
        }
    }
    trial->finder = path_finder_new(&trial->grid);
    assert_non_null(trial->finder);
    return trial;
}

void trial_free(Trial *trial)
{
    path_finder_free(trial->finder);
    grid_free(&trial->grid);
    free(trial);
}

FloorId any_floor(Trial *trial)
{
    FloorId floor;
    do {
        floor = roll(trial, 0, grid_floor_count(&trial->grid) - 1);
    } while (!trial->grid.floors[floor].present);
    return floor;
}

static Cost random_cost(Trial *trial, int style)
{
    const int most[] = {1, 3, 3000, COST_MOST};
    return (Cost)roll(trial, 1, most[style]) * (style < 2 ? COST_STEP : 1);
}

void choose_mover(Trial *trial, bool among_units)
{
    int style = roll(trial, 0, 3);
    for (size_t i = 0; i < COUNT_OF(TERRAINS); i++) {
        trial->costs[i] = (TerrainCost){TERRAINS[i], random_cost(trial, style)};
    }
    Mobility *mobility = &trial->mobility;
    mobility->kind = roll(trial, 0, 4) / 2;
    mobility->diagonals = chance(trial, 60);
    mobility->swim = chance(trial, 20);
    mobility->wade = roll(trial, 0, 2);
    mobility->jump = roll(trial, 0, 3);
    mobility->drop = roll(trial, 0, 5);
    mobility->height = roll(trial, 1, 3);
    mobility->takeoff = chance(trial, 30) ? 0 : random_cost(trial, style);
    mobility->costs = trial->costs;
    mobility->cost_count = roll(trial, 2, 3);
    mobility_seal(mobility);
    Mover mover = {mobility, chance(trial, 25) ? 2 : 1, among_units ? trial->occupancy : NULL,
                   1,        1U << 1 | 1U << 31,        NULL};
    trial->world = (PlainWorld){.grid = &trial->grid, .mover = mover};
    for (int unit = 1; among_units && unit <= UNITS && unit < trial->grid.area / 6; unit++) {
        int team = chance(trial, 20) ? 31 : roll(trial, 0, 1);
        bool aloft = chance(trial, 30);
        trial->occupancy[any_floor(trial)] = (Occupant){unit, team, aloft};
    }
}
