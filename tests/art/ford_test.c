#include "studio.h"

#include "base/numbers.h"
#include "content/map.h"
#include "path/path.h"

static Map load_ford(Studio *studio)
{
    Map map = {0};
    Folder *campaign = folder_open_engine("data/campaign", &studio->fault);
    assert_non_null(campaign);
    if (!map_load_tiled(&map, campaign, "maps/ford.tmx", &studio->fault)) {
        fail_msg("%s", studio->fault.text);
    }
    folder_close(campaign);
    return map;
}

/** How many open, dry floors a walker from the front corner cannot get to. */
static int count_out_of_reach(const Grid *grid, int wade)
{
    static const TerrainCost COSTS[] = {{"grass", COST_STEP}, {"road", COST_STEP}, {"sand", COST_STEP},
                                        {"stone", COST_STEP}, {"wood", COST_STEP}, {"water", COST_STEP}};
    Mobility walk = {
        .wade = wade, .jump = 1, .drop = 1, .height = 3, .costs = COSTS, .cost_count = COUNT_OF(COSTS)};
    mobility_seal(&walk);
    PathFinder *finder = path_finder_new(grid);
    Reach reach;
    assert_int_equal(path_reach(finder, &(Mover){.mobility = &walk, .size = 1}, grid_lowest(grid, 11, 12),
                                COST_UNLIMITED, &reach),
                     SEARCH_FOUND);
    int count = 0;
    for (FloorId floor = 0; floor < grid_floor_count(grid); floor++) {
        count += grid->floors[floor].present && !grid->floors[floor].solid && !grid->floors[floor].depth;
    }
    for (int i = 0; i < reach.count; i++) {
        count -= !grid->floors[reach.stops[i].floor].depth;
    }
    path_finder_free(finder);
    return count;
}

static void the_engine_paints_it_and_has_all_its_props(void **state)
{
    Studio *studio = *state;
    Map map = load_ford(studio);
    assert_null(map.picture);
    assert_true(map.props.count > 0);
    for (size_t i = 0; i < map.props.count; i++) {
        const Prop *prop = &map.props.items[i];
        assert_true(art_check_model(studio->art, prop->model, &studio->fault));
        FloorId far_end =
            grid_floor_at(&map.grid, prop->x + prop->width - 1, prop->y + prop->depth - 1, prop->z);
        assert_true(far_end != NO_FLOOR && map.grid.floors[far_end].solid);
    }
    map_free(&map);
}

static void the_bridge_and_the_ford_each_lead_everywhere(void **state)
{
    Map map = load_ford(*state);
    assert_int_equal(count_out_of_reach(&map.grid, 0), 0);
    for (FloorId deck = map.grid.area; deck < grid_floor_count(&map.grid); deck++) {
        map.grid.floors[deck].present = false;
    }
    assert_true(count_out_of_reach(&map.grid, 0) > 50);
    assert_int_equal(count_out_of_reach(&map.grid, 1), 0);
    map_free(&map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STUDIO_TEST(the_engine_paints_it_and_has_all_its_props),
        STUDIO_TEST(the_bridge_and_the_ford_each_lead_everywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
