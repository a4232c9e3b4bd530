#include "studio.h"

#include "base/dice.h"
#include "base/numbers.h"

#include <string.h>

static const char *const TERRAINS[] = {"grass", "dirt",   "sand", "stone", "snow",
                                       "wood",  "carpet", "rock", "water", "moon dust"};

static Grid flat_grid(Studio *studio, int side, const char *terrain)
{
    Grid grid;
    assert_true(grid_init(&grid, side, side, &studio->fault));
    Floor floor = {.terrain = grid_terrain(&grid, terrain, &studio->fault)};
    for (int cell = 0; cell < grid.area; cell++) {
        assert_int_equal(grid_add_floor(&grid, cell % side, cell / side, floor, &studio->fault), cell);
    }
    return grid;
}

static const Sprite *floor_sprite(Studio *studio, const Grid *grid, FloorId floor, int frame)
{
    return baked(studio, art_floor(studio->art, grid, floor, true, frame, &studio->fault));
}

static const Sprite *lone_floor(Studio *studio, const char *terrain, int frame)
{
    Grid grid = flat_grid(studio, 1, terrain);
    const Sprite *sprite = floor_sprite(studio, &grid, 0, frame);
    grid_free(&grid);
    return sprite;
}

/** How many floors paint a pixel, measured from the centre of cell (0, 0) at height 0. */
static int layers_at(const Grid *grid, const Sprite **sprites, int x, int y)
{
    int layers = 0;
    for (FloorId floor = 0; floor < grid->area; floor++) {
        int east = grid_x(grid, floor);
        int south = grid_y(grid, floor);
        int top = (east + south) * ART_TILE_HEIGHT / 2 - grid->floors[floor].z * ART_STEP_HEIGHT;
        layers += pixel_at(sprites[floor], x - (east - south) * ART_TILE_WIDTH / 2, y - top).a == 255;
    }
    return layers;
}

/** Each column of the picture must be one unbroken run, and on flat ground painted only once. */
static void check_fit(Studio *studio, const Grid *grid, bool flat)
{
    const Sprite **sprites = ARENA_NEW(&studio->arena, const Sprite *, grid->area);
    for (FloorId floor = 0; floor < grid->area; floor++) {
        sprites[floor] = floor_sprite(studio, grid, floor, 0);
    }
    for (int x = -grid->width * ART_TILE_WIDTH / 2; x < grid->width * ART_TILE_WIDTH / 2; x++) {
        int runs = 0;
        int above = 0;
        for (int y = -100; y < grid->width * ART_TILE_HEIGHT + 40; y++) {
            int layers = layers_at(grid, sprites, x, y);
            assert_true(!flat || layers <= 1);
            runs += layers && !above;
            above = layers;
        }
        assert_int_equal(runs, 1);
    }
}

static void floors_fit_without_gaps(void **state)
{
    Studio *studio = *state;
    for (int seed = 0; seed < 12; seed++) {
        Dice dice = dice_seeded(seed, 0);
        Grid grid = flat_grid(studio, 4, "grass");
        for (FloorId floor = 0; floor < grid.area; floor++) {
            const char *terrain = TERRAINS[dice_between(&dice, 0, COUNT_OF(TERRAINS) - 1)];
            grid.floors[floor].terrain = grid_terrain(&grid, terrain, &studio->fault);
            grid.floors[floor].z = (int16_t)dice_between(&dice, -seed / 4, seed / 2);
            grid.floors[floor].solid = seed > 4 && dice_between(&dice, 0, 5) == 0;
        }
        check_fit(studio, &grid, seed == 0);
        grid_free(&grid);
    }
}

static void a_cliff_reaches_down_to_its_base(void **state)
{
    Grid grid = flat_grid(*state, 3, "grass");
    grid.floors[4].z = 5;
    grid.floors[5].z = 2;
    grid.floors[7].z = 1;
    assert_int_equal(art_floor_base(&grid, 4, 0), 1);
    const Sprite *cliff = floor_sprite(*state, &grid, 4, 0);
    int foot = ART_TILE_HEIGHT / 2 + 4 * ART_STEP_HEIGHT;
    assert_true(pixel_at(cliff, -1, foot - 1).a);
    assert_false(pixel_at(cliff, -1, foot).a);
    grid.floors[4].z = GRID_MAX_Z;
    assert_true(floor_sprite(*state, &grid, 4, 0)->image.height <= MAX_IMAGE_SIDE);
    grid_free(&grid);
}

static void a_bridge_is_open_below(void **state)
{
    Studio *studio = *state;
    Grid grid = flat_grid(studio, 3, "water");
    Floor planks = {.z = 4, .terrain = grid_terrain(&grid, "wood", &studio->fault)};
    FloorId deck = grid_add_floor(&grid, 1, 1, planks, &studio->fault);
    assert_int_equal(art_floor_base(&grid, deck, 0), 3);
    assert_true(pixel_at(floor_sprite(studio, &grid, deck, 0), 13, 7).a);
    assert_false(pixel_at(floor_sprite(studio, &grid, deck, 0), 13, 25).a);
    grid_free(&grid);
}

static void each_terrain_has_its_own_look_and_only_water_moves(void **state)
{
    for (size_t i = 0; i < COUNT_OF(TERRAINS); i++) {
        const Sprite *sprite = lone_floor(*state, TERRAINS[i], 0);
        assert_int_equal(count_different(sprite, lone_floor(*state, TERRAINS[i], 1)) > 0,
                         strcmp(TERRAINS[i], "water") == 0);
        assert_true(count_different(sprite, lone_floor(*state, "ash", 0)) > 500);
        for (size_t j = 0; j < i; j++) {
            assert_true(count_different(sprite, lone_floor(*state, TERRAINS[j], 0)) > 500);
        }
    }
    assert_ptr_equal(lone_floor(*state, "Grass", 0), lone_floor(*state, "grass", 0));
    assert_ptr_equal(lone_floor(*state, "ASH", 0), lone_floor(*state, "ash", 0));
}

static void a_large_map_shares_few_sprites(void **state)
{
    Grid grid = flat_grid(*state, 256, "grass");
    for (FloorId floor = 0; floor < grid.area; floor++) {
        grid.floors[floor].z = (int16_t)((grid_x(&grid, floor) / 5 + grid_y(&grid, floor) / 7) % 4);
    }
    const Sprite *seen[300];
    size_t count = 0;
    for (FloorId floor = 0; floor < grid.area; floor++) {
        seen[count] = floor_sprite(*state, &grid, floor, floor);
        size_t first = 0;
        while (seen[first] != seen[count]) {
            first++;
        }
        count += first == count;
        assert_true(count < COUNT_OF(seen));
    }
    grid_free(&grid);
}

static void walls_stand_on_their_side_and_suit_their_floor(void **state)
{
    Studio *studio = *state;
    static const char *const GROUNDS[] = {"grass", "wood", "stone"};
    const Sprite *last = &(Sprite){0};
    for (size_t i = 0; i < 2 * COUNT_OF(GROUNDS); i++) {
        Grid grid = flat_grid(studio, 1, GROUNDS[i / 2]);
        WallKind kind = i % 2 ? WALL_TALL : WALL_LOW;
        grid.floors[0].walls[SIDE_EAST] = kind;
        const Sprite *wall = baked(studio, art_wall(studio->art, &grid, 0, SIDE_EAST, &studio->fault));
        int top = 6 - art_wall_steps(&grid, kind) * ART_STEP_HEIGHT;
        assert_true(pixel_at(wall, 13, top + 4).a);
        assert_false(pixel_at(wall, 13, top - 8).a);
        assert_false(pixel_at(wall, -13, 0).a);
        if (kind == WALL_LOW) {
            assert_true(count_different(wall, last) > 100);
            last = wall;
        }
        grid_free(&grid);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STUDIO_TEST(floors_fit_without_gaps),
        STUDIO_TEST(a_cliff_reaches_down_to_its_base),
        STUDIO_TEST(a_bridge_is_open_below),
        STUDIO_TEST(each_terrain_has_its_own_look_and_only_water_moves),
        STUDIO_TEST(a_large_map_shares_few_sprites),
        STUDIO_TEST(walls_stand_on_their_side_and_suit_their_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
