/** Lines and views on seeded maps, against the slow reading of the definition. */
#include "base/dice.h"
#include "base/numbers.h"
#include "sight/plain_sight.h"
#include "sight/view.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

enum { MOST_SIDE = 80, MOST_SMOKE = MOST_SIDE * MOST_SIDE };

static const WallKinds WALLS = {
    .count = 7,
    .traits = {{false, 100, 100, NULL},
               {false, 100, 100, NULL},
               {true, 0, 0, NULL},
               {true, 100, 0, NULL},
               {true, 50, 70, NULL},
               {false, 0, 50, NULL},
               {false, 60, 0, NULL}},
};

/** How many in a hundred cells have each thing. */
typedef struct Mix {
    int solids, walls, shares, hills, holes, roofs, smoke;
} Mix;

typedef struct Land {
    Dice dice;
    Mix mix;
    Grid grid;
    Smoke smoke[MOST_SMOKE];
    Space space;
} Land;

static int roll(Land *land, int least, int most)
{
    return (int)dice_between(&land->dice, least, most);
}

static bool chance(Land *land, int percent)
{
    return roll(land, 1, 100) <= percent;
}

static Floor any_floor(Land *land, int z)
{
    Floor floor = {.z = (int16_t)z, .present = true, .solid = chance(land, land->mix.solids)};
    if (chance(land, land->mix.shares)) {
        floor.light = (uint8_t)roll(land, 0, 100);
        floor.shots = (uint8_t)roll(land, 0, 100);
    }
    for (Side side = 0; side < SIDE_COUNT; side++) {
        int last = chance(land, land->mix.shares) ? WALLS.count - 1 : WALL_WINDOW;
        floor.walls[side] = (uint8_t)(chance(land, land->mix.walls) ? roll(land, WALL_LOW, last) : WALL_NONE);
        floor.doors |= (uint8_t)((chance(land, land->mix.walls) && chance(land, 10)) << side);
    }
    return floor;
}

static void build(Land *land, int side)
{
    Fault fault;
    assert_true(grid_init(&land->grid, roll(land, 1, side), roll(land, side / 2, side), &fault));
    Grid *grid = &land->grid;
    grid->wall_kinds = &WALLS;
    land->space = (Space){grid, land->smoke, 0};
    for (int cell = 0; cell < grid->area; cell++) {
        int z = chance(land, land->mix.hills) ? roll(land, -2, 4) : 0;
        for (bool more = !cell || !chance(land, land->mix.holes); more && z < 7;
             more = chance(land, land->mix.roofs)) {
            assert_int_not_equal(
                grid_add_floor(grid, cell % grid->width, cell / grid->width, any_floor(land, z), &fault),
                NO_FLOOR);
            for (int puffs = 0; puffs < 2 && chance(land, land->mix.smoke); puffs++) {
                land->smoke[land->space.smoke_count++] =
                    (Smoke){cell, z, 50 * roll(land, 1, 2), 14 * roll(land, 0, 7), 100, 0};
            }
            z += roll(land, 3, 5);
        }
    }
}

static FloorId any_present(Land *land)
{
    for (;;) {
        FloorId floor = roll(land, 0, grid_floor_count(&land->grid) - 1);
        if (land->grid.floors[floor].present) {
            return floor;
        }
    }
}

static void assert_share(Share share, double plain)
{
    assert_int_equal(share == 0, plain == 0);
    // Each thing that is crossed rounds up by less than one.
    assert_in_range(share, (int)(plain * SHARE_WHOLE * 0.999999), (int)(plain * SHARE_WHOLE) + 2 * MOST_SIDE);
}

static void check_view(Land *land, Viewer *viewer, int radius)
{
    const Grid *grid = &land->grid;
    int lift = chance(land, 70) ? SIGHT_EYE : 500 * roll(land, 0, 6);
    Eye from =
        sight_eye(grid, any_present(land), lift + (chance(land, 25) ? SIGHT_STEP * roll(land, 1, 4) : 0));
    const Vista *view = viewer_cast(viewer, &land->space, from, radius, lift);
    Share *shares = test_calloc(grid_floor_count(grid), sizeof *shares);
    for (size_t i = 0; i < view->count; i++) {
        for (uint32_t left = view->items[i].bits; left; left &= left - 1) {
            FloorId floor = strip_floor(grid, &view->items[i], __builtin_ctz(left));
            assert_int_equal(shares[floor], 0);
            shares[floor] = view->items[i].share;
        }
    }
    for (FloorId floor = 0; floor < grid_floor_count(grid); floor++) {
        Eye to = sight_eye(grid, floor, lift);
        bool in_range =
            grid->floors[floor].present && eyes_apart_squared(from, to) <= (int64_t)radius * radius;
        assert_share(shares[floor], in_range ? plain_share(&land->space, from, to, MEDIUM_LIGHT) : 0);
        assert_int_equal(shares[floor], in_range ? sight_share(&land->space, from, to, MEDIUM_LIGHT) : 0);
    }
    test_free(shares);
}

static void check_line(Land *land)
{
    Eye from = sight_eye(&land->grid, any_present(land), SIGHT_EYE);
    Eye to = sight_eye(&land->grid, any_present(land), 500 * roll(land, 0, 8));
    Share share = sight_share(&land->space, from, to, MEDIUM_SHOTS);
    assert_share(share, plain_share(&land->space, from, to, MEDIUM_SHOTS));
    assert_int_equal(share, sight_share(&land->space, to, from, MEDIUM_SHOTS));
    CrossingList crossings = {0};
    assert_true(sight_trace(&land->space, from, to, MEDIUM_SHOTS, 0, &crossings));
    double product = 1;
    for (size_t i = 0; i < crossings.count; i++) {
        product *= crossings.items[i].passes / 100.0;
    }
    assert_share(share, product);
    VEC_FREE(&crossings);
}

static void try_maps(Mix mix, int maps, int side, int most_radius)
{
    Land *land = test_malloc(sizeof *land);
    for (int seed = 0; seed < maps; seed++) {
        land->dice = dice_seeded(seed, side);
        land->mix = mix;
        build(land, side);
        Viewer *viewer = viewer_new(&land->grid);
        for (int i = 0; i < 8; i++) {
            check_view(land, viewer, roll(land, 0, most_radius));
            for (int j = 0; j < 10; j++) {
                check_line(land);
            }
            Floor *edited = &land->grid.floors[any_present(land)];
            *edited = any_floor(land, edited->z);
            land->grid.revision++;
        }
        viewer_free(viewer);
        grid_free(&land->grid);
    }
    test_free(land);
}

static void solid_cells(void **state)
{
    (void)state;
    try_maps((Mix){.solids = 20}, 100, 24, 14);
}

static void thin_walls_and_doors(void **state)
{
    (void)state;
    try_maps((Mix){.solids = 4, .walls = 12, .holes = 5}, 150, 24, 14);
}

static void heights(void **state)
{
    (void)state;
    try_maps((Mix){.solids = 2, .walls = 2, .hills = 15}, 80, 20, 14);
    try_maps((Mix){.hills = 90, .holes = 5}, 80, 20, 14);
}

static void shares_smoke_and_storeys(void **state)
{
    (void)state;
    try_maps((Mix){5, 6, 70, 20, 3, 20, 8}, 200, 16, 12);
    try_maps((Mix){.walls = 10, .shares = 20, .roofs = 70}, 100, 10, 12);
}

/** With nothing that puts many lines in doubt, nearly all are tried by their rays. */
static void heights_and_smoke_under_the_sky(void **state)
{
    (void)state;
    try_maps((Mix){.solids = 6, .hills = 25, .holes = 4, .smoke = 15}, 60, 24, 14);
    try_maps((Mix){.solids = 3, .walls = 4, .hills = 20, .smoke = 10}, 60, 24, 14);
    try_maps((Mix){.solids = 2, .smoke = 25}, 20, 24, 14);
    try_maps((Mix){.solids = 1, .hills = 3, .smoke = 2}, 6, MOST_SIDE, 36);
}

static void radii_past_the_shadows(void **state)
{
    (void)state;
    try_maps((Mix){0}, 3, MOST_SIDE, 60);
    try_maps((Mix){.solids = 1, .walls = 1}, 12, MOST_SIDE, 70);
    try_maps((Mix){1, 1, 50, 1, 1, 1, 1}, 8, MOST_SIDE, 70);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solid_cells),
        cmocka_unit_test(thin_walls_and_doors),
        cmocka_unit_test(heights),
        cmocka_unit_test(shares_smoke_and_storeys),
        cmocka_unit_test(heights_and_smoke_under_the_sky),
        cmocka_unit_test(radii_past_the_shadows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
