/** What tiles and layers make of the grid. */
#include "content/scratch.h"
#include "content/tmx.h"

#include <stdio.h>

#define WALLS(type, name)                                                                                    \
    "<wangsets><wangset name='w' type='" type "'><wangcolor name='road'/><wangcolor name='" name             \
    "'/><wangtile tileid='5' wangid='2,0,1,0,0,0,0,0'/></wangset></wangsets>"

#define TILES                                                                                                \
    TILE(1, PROPERTY(terrain, stone))                                                                        \
    TILE(2, PROPERTY(terrain, water))                                                                        \
    TILE(3, PROPERTY(Terrain, sand) PROPERTY(height, 1))                                                     \
    TILE(4, PROPERTY(solid, true))                                                                           \
    TILE(6, PROPERTY(model, cart) PROPERTY(solid, true) PROPERTY(cells_x, 2))

/** Every floor in order of its id, such as `water@2~1#N`: height, depth, solid, then tall and low walls. */
static void assert_floors(Scratch *scratch, const char *expected)
{
    const Grid *grid = &load(scratch, "a.tmx")->grid;
    Fault found = {0};
    for (FloorId id = 0; id < grid_floor_count(grid); id++) {
        const Floor *floor = &grid->floors[id];
        fault_append(&found, "%s%s", id > 0 ? " " : "",
                     floor->present ? grid->terrain_names[floor->terrain] : "-");
        if (floor->z != 0) {
            fault_append(&found, "@%d", floor->z);
        }
        if (floor->depth != 0) {
            fault_append(&found, "~%d", floor->depth);
        }
        fault_append(&found, "%s", floor->solid ? "#" : "");
        for (int side = 0; side < SIDE_COUNT; side++) {
            fault_append(&found, "%.*s", floor->walls[side] != WALL_NONE,
                         (floor->walls[side] == WALL_TALL ? "NESW" : "nesw") + side);
        }
    }
    assert_string_equal(found.text, expected);
}

static void tiles_give_terrain_and_none_is_a_hole(void **state)
{
    write_map(*state, ISOMETRIC(6, 1), STAND_INS(TILES) LAYER("", "1,2,3,4,5,0"));
    assert_floors(*state, "grass stone water~1 sand@1 grass# -");
}

static void layers_and_groups_fill_in_and_heights_add(void **state)
{
    write_map(*state, ISOMETRIC(3, 1),
              STAND_INS(TILES) "<group visible='0'>" PROPERTIES(PROPERTY(terrain, mud) PROPERTY(height, 4))
                  LAYER(PROPERTY(height, 2) PROPERTY(depth, 3), "1,3,4") "</group>");
    assert_floors(*state, "mud@6~3 water@6~3 sand@7~3");
}

static void the_highest_wins_and_then_the_later(void **state)
{
    write_map(*state, ISOMETRIC(4, 1),
              STAND_INS(TILES) LAYER(PROPERTY(height, 1), "2,2,5,0") LAYER("", "3,4,0,5")
                  LAYER(PROPERTY(height, 2), "0,0,2,2"));
    assert_floors(*state, "stone@1 sand@1 stone@2 stone@2");
}

static void decoration_keeps_what_is_under_it(void **state)
{
    write_map(*state, ISOMETRIC(4, 1),
              STAND_INS(TILES WALLS("edge", "fence")) LAYER(PROPERTY(height, -1), "3,2,2,2")
                  LAYER("", "1,5,0,0") LAYER(PROPERTY(height, -1), "0,0,1,0")
                      LAYER(PROPERTY(height, 3), "0,0,0,6"));
    assert_floors(*state, "water@-1~1 stone@-1# stone@-1 stone@-1n");
}

static void another_floor_makes_a_bridge(void **state)
{
    write_map(*state, ISOMETRIC(2, 1),
              STAND_INS(TILES WALLS("edge", "Low Wall"))
                  LAYER("", "3,0") "<group>" PROPERTIES(PROPERTY(floor, 1)) LAYER(PROPERTY(height, 3), "2,2")
                      LAYER("", "6,0") "</group>");
    assert_floors(*state, "water~1 stone@3 stone@3n -");
    write_map(*state, ISOMETRIC(1, 1), STAND_INS("") LAYER("", "1") LAYER(PROPERTY(floor, 1), "1"));
    assert_refused(*state, "a.tmx", "a.tmx:4: layer \"L\": cell (0, 0) has two floors at height 0");
}

static void a_model_is_a_prop_on_the_floor(void **state)
{
    Scratch *scratch = *state;
    write_map(scratch, ISOMETRIC(3, 2),
              STAND_INS(TILES) LAYER("", "7,0,2147483655,0,0,0") LAYER(PROPERTY(height, 2), "2,2,1,1,1,1"));
    assert_floors(scratch, "stone@2# stone@2# grass@2# grass@2 grass@2 grass@2#");
    assert_int_equal(scratch->map.props.count, 2);
    const Prop *props = scratch->map.props.items;
    assert_string_equal(props[0].model, "cart");
    assert_true(props[0].z == 2 && props[0].width == 2 && props[0].depth == 1 &&
                props[0].facing == SIDE_SOUTH);
    assert_true(props[1].x == 2 && props[1].width == 1 && props[1].depth == 2 &&
                props[1].facing == SIDE_EAST);

    write_map(scratch, ISOMETRIC(2, 1), STAND_INS(TILES) LAYER("", "7,1"));
    assert_refused(scratch, "a.tmx", "the \"cart\" on cell (0, 0) has no ground");
    write_map(scratch, ISOMETRIC(1, 1), STAND_INS(TILES) LAYER("", "1") LAYER("", "7"));
    assert_refused(scratch, "a.tmx", "reaches past the edge");
}

static void walls_follow_the_flipped_picture(void **state)
{
    /* Plain, horizontal, vertical, both, and a quarter turn clockwise. */
    static const char CONTENT[] =
        STAND_INS(WALLS("mixed", "Walls")) LAYER("", "6,2147483654,1073741830,3221225478,2684354566");
    write_map(*state, ISOMETRIC(5, 1), CONTENT);
    assert_floors(*state, "grassN grassW grassE grassS grassE");
    write_map(*state, ORTHOGONAL(5, 1), CONTENT);
    assert_floors(*state, "grassN grassN grassS grassS grassE");
}

static void old_wang_sets_give_walls(void **state)
{
    write_map(
        *state, ISOMETRIC(1, 1),
        STAND_INS(
            "<wangsets><wangset><wangcornercolor name='sand'/><wangedgecolor name='fence'/><wangedgecolor "
            "name='WALL'/><wangtile tileid='0' wangid='0x1000210'/></wangset></wangsets>") LAYER("", "1"));
    assert_floors(*state, "grassEw");
}

static void a_wall_that_makes_none_gets_a_warning(void **state)
{
    static const char *const CASES[][2] = {
        {STAND_INS(WALLS("corner", "wall")) LAYER("", "6"),
         "a.tmx:2: warning: the terrain \"wall\" makes no walls: corners mark no side"},
        {STAND_INS("<terraintypes><terrain name='Wall'/></terraintypes>") LAYER("", "6"),
         "corners mark no side"},
        {STAND_INS(WALLS("edge", "stone wall")) LAYER("", "6"), "and the kinds of sortie.wall do"},
        {STAND_INS(WALLS("edge", "Windw")) LAYER("", "6"), "did you mean \"window\"?"},
        {STAND_INS("") LAYER(PROPERTY(hieght, 2) PROPERTY(music, x), "6"),
         "\"hieght\" has no effect; did you mean \"height\"?"},
    };
    Scratch *scratch = *state;
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        write_map(scratch, ISOMETRIC(1, 1), CASES[i][0]);
        assert_floors(scratch, "grass");
        assert_int_equal(scratch->map.warnings.count, 1);
        assert_holds(scratch->map.warnings.items[0], CASES[i][1]);
    }
}

static void only_stand_ins_leave_no_picture(void **state)
{
#define BOTH                                                                                                 \
    STAND_INS("") "<tileset firstgid='17' tilewidth='1' tileheight='1'><image source='s.png'/></tileset>"
    write_map(*state, ISOMETRIC(2, 1), BOTH LAYER("", "1,16"));
    assert_null(load(*state, "a.tmx")->picture);
    write_image(*state, "s.png", 4, 4);
    write_map(*state, ISOMETRIC(2, 1), BOTH LAYER("", "1,17"));
    assert_non_null(load(*state, "a.tmx")->picture);
}

static void an_infinite_map_starts_at_zero(void **state)
{
    write_map(*state, ISOMETRIC(40, 40) " infinite='1'",
              STAND_INS(TILES) "<layer><data encoding='csv'><chunk x='-2' y='-1' width='2' "
                               "height='1'>2,3</chunk><chunk x='0' y='0' width='1' "
                               "height='1'>4</chunk></data></layer><layer><data encoding='csv'/></layer>");
    assert_floors(*state, "stone water~1 - - - sand@1");
}

static void a_staggered_map_becomes_a_diamond(void **state)
{
    static const char *const CASES[][2] = {
        {"staggeraxis='y' staggerindex='odd'", "- stone sand@1 grass water~1 -"},
        {"staggeraxis='y' staggerindex='even'", "- stone grass sand@1 water~1 -"},
        {"staggeraxis='x' staggerindex='odd'", "grass stone - - water~1 sand@1"},
        {"staggeraxis='x' staggerindex='even'", "stone - grass sand@1 - water~1"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        char attributes[128];
        snprintf(attributes, sizeof attributes, "orientation='staggered' width='2' height='2' %s",
                 CASES[i][0]);
        write_map(*state, attributes, STAND_INS(TILES) LAYER("", "1,2,3,4"));
        assert_floors(*state, CASES[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(tiles_give_terrain_and_none_is_a_hole),
        SCRATCH_TEST(layers_and_groups_fill_in_and_heights_add),
        SCRATCH_TEST(the_highest_wins_and_then_the_later),
        SCRATCH_TEST(decoration_keeps_what_is_under_it),
        SCRATCH_TEST(another_floor_makes_a_bridge),
        SCRATCH_TEST(a_model_is_a_prop_on_the_floor),
        SCRATCH_TEST(walls_follow_the_flipped_picture),
        SCRATCH_TEST(old_wang_sets_give_walls),
        SCRATCH_TEST(a_wall_that_makes_none_gets_a_warning),
        SCRATCH_TEST(only_stand_ins_leave_no_picture),
        SCRATCH_TEST(an_infinite_map_starts_at_zero),
        SCRATCH_TEST(a_staggered_map_becomes_a_diamond),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
