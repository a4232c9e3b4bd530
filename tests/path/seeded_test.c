/** Every search against a plain Dijkstra, on seeded maps. */
#include "path/trial.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

enum { MOST_GOALS = 4 };

static PlainLabel resting_label(const Trial *trial, FloorId floor)
{
    return trial->labels.at[floor][trial->mobility.kind == MOBILITY_AIR];
}

static Cost random_budget(Trial *trial)
{
    Cost exact = resting_label(trial, any_floor(trial)).cost;
    return chance(trial, 30) ? COST_UNLIMITED : exact - (exact > 0 && chance(trial, 50));
}

/** Checks a search from the start of the last plain_flood. */
static void check_path(Trial *trial, FloorId from, const FloorId *goals, int count, Cost budget)
{
    PlainLabel best = {COST_UNLIMITED, 0};
    for (int i = 0; i < count; i++) {
        PlainLabel label = resting_label(trial, goals[i]);
        if ((goals[i] == from || plain_can_stop(&trial->world, goals[i])) && label.cost <= budget &&
            (label.cost < best.cost ||
             (label.cost == best.cost && label.airborne_nodes < best.airborne_nodes))) {
            best = label;
        }
    }
    Path path;
    const Mover *mover = &trial->world.mover;
    SearchResult result = count == 1 ? path_find(trial->finder, mover, from, goals[0], budget, &path)
                                     : path_find_nearest(trial->finder, mover, from, goals, count, &path);
    assert_int_equal(result, best.cost == COST_UNLIMITED ? SEARCH_NO_WAY : SEARCH_FOUND);
    if (result == SEARCH_NO_WAY) {
        return;
    }
    PlainLabel walked = {0};
    for (int i = 1; i < path.count; i++) {
        Cost price = plain_step(&trial->world, path.nodes[i - 1], path.nodes[i]);
        assert_int_not_equal(price, NO_STEP);
        walked = (PlainLabel){walked.cost + price, walked.airborne_nodes + path.nodes[i].airborne};
        assert_int_equal(path.nodes[i].cost, walked.cost);
    }
    assert_int_equal(path.cost, best.cost);
    assert_int_equal(walked.cost, best.cost);
    assert_true(trial->mobility.kind != MOBILITY_FLY || walked.airborne_nodes == best.airborne_nodes);
    PathNode last = path.nodes[path.count - 1];
    bool ends_on_goal = false;
    for (int i = 0; i < count; i++) {
        ends_on_goal |= last.floor == goals[i];
    }
    assert_true(ends_on_goal && (last.floor == from || plain_can_stop(&trial->world, last.floor)));
    assert_int_equal(path.nodes[0].floor, from);
    assert_int_equal(path.nodes[0].airborne, trial->mobility.kind == MOBILITY_AIR);
    assert_int_equal(last.airborne, path.nodes[0].airborne);
}

static void check_stops(const Trial *trial, Reach reach, FloorId start, Cost budget)
{
    bool listed[PLAIN_MOST_FLOORS] = {false};
    for (int i = 0; i < reach.count; i++) {
        assert_false(listed[reach.stops[i].floor]);
        listed[reach.stops[i].floor] = true;
        assert_int_equal(reach.stops[i].cost, resting_label(trial, reach.stops[i].floor).cost);
        assert_true(i == 0 || reach.stops[i - 1].cost <= reach.stops[i].cost);
    }
    for (FloorId floor = 0; floor < grid_floor_count(&trial->grid); floor++) {
        Cost cost = resting_label(trial, floor).cost;
        bool near = cost <= budget && cost != COST_UNLIMITED;
        assert_int_equal(listed[floor], floor == start || (near && plain_can_stop(&trial->world, floor)));
    }
}

static void check_from_one_start(Trial *trial, int paths)
{
    FloorId from = any_floor(trial);
    plain_flood(&trial->world, &from, 1, false, &trial->labels);
    Cost budget = random_budget(trial);
    Reach reach;
    assert_int_equal(path_reach(trial->finder, &trial->world.mover, from, budget, &reach), SEARCH_FOUND);
    assert_int_equal(reach.stops[0].floor, from);
    check_stops(trial, reach, from, budget);
    for (int i = 0; i < paths; i++) {
        FloorId goals[MOST_GOALS];
        for (int goal = 0; goal < MOST_GOALS; goal++) {
            goals[goal] = any_floor(trial);
        }
        check_path(trial, from, goals, 1, i % 2 ? random_budget(trial) : COST_UNLIMITED);
        if (i % 4 == 0) {
            check_path(trial, from, goals, roll(trial, 0, MOST_GOALS), COST_UNLIMITED);
        }
        assert_int_equal(path_footing(&trial->grid, &trial->world.mover, goals[0]) == FOOTING_FIRM,
                         plain_can_stop(&trial->world, goals[0]));
    }
}

static void check_field(Trial *trial)
{
    FloorId goals[MOST_GOALS];
    FloorId firm_goals[MOST_GOALS];
    int count = roll(trial, 1, MOST_GOALS);
    int firm_count = 0;
    PlainWorld world = trial->world;
    for (int i = 0; i < count; i++) {
        goals[i] = any_floor(trial);
        if (plain_fits(&world, goals[i], trial->mobility.kind == MOBILITY_AIR)) {
            firm_goals[firm_count++] = goals[i];
            Footprint under = grid_footprint(&trial->grid, goals[i], world.mover.size);
            for (int cell = 0; cell < under.count; cell++) {
                world.harmless[trial->occupancy[under.floors[cell]].unit] = true;
            }
        }
    }
    plain_flood(&world, firm_goals, firm_count, true, &trial->labels);
    Cost budget = random_budget(trial);
    Reach field;
    assert_int_equal(path_field(trial->finder, &world.mover, goals, count, budget, &field), SEARCH_FOUND);
    check_stops(trial, field, NO_FLOOR, budget);
}

static void edit_map(Trial *trial)
{
    for (int i = 0; i < 4; i++) {
        trial->grid.floors[any_floor(trial)].solid ^= true;
    }
    trial->grid.revision++;
}

static void small_maps_match_a_plain_search(void **state)
{
    (void)state;
    for (int seed = 0; seed < 600; seed++) {
        Trial *trial = trial_new(seed, 14);
        for (int round = 0; round < 4; round++) {
            choose_mover(trial, round % 2);
            check_from_one_start(trial, 8);
            check_field(trial);
            edit_map(trial);
            check_from_one_start(trial, 8);
        }
        trial_free(trial);
    }
}

/** Enough searches for the finder to learn the map's regions, which an edit must make it forget. */
static void long_use_of_one_map_stays_exact(void **state)
{
    (void)state;
    for (int seed = 0; seed < 80; seed++) {
        Trial *trial = trial_new(seed, 32);
        choose_mover(trial, false);
        for (int round = 0; round < 6; round++) {
            check_from_one_start(trial, 120);
            if (round == 3) {
                edit_map(trial);
            }
        }
        trial_free(trial);
    }
}

static void more_mobilities_than_the_cache_holds(void **state)
{
    (void)state;
    Trial *trial = trial_new(7, 12);
    for (int round = 0; round < 300; round++) {
        trial->dice = dice_seeded(round % 70, 0);
        choose_mover(trial, false);
        check_from_one_start(trial, 4);
    }
    trial_free(trial);
}

static void check_same_path_from_new_finder(Trial *trial)
{
    FloorId from = any_floor(trial);
    FloorId to = any_floor(trial);
    Path used;
    if (path_find(trial->finder, &trial->world.mover, from, to, COST_UNLIMITED, &used) != SEARCH_FOUND) {
        return;
    }
    PathFinder *finder = path_finder_new(&trial->grid);
    Path fresh;
    assert_int_equal(path_find(finder, &trial->world.mover, from, to, used.cost, &fresh), SEARCH_FOUND);
    assert_int_equal(fresh.count, used.count);
    for (int i = 0; i < used.count; i++) {
        assert_int_equal(fresh.nodes[i].floor, used.nodes[i].floor);
        assert_int_equal(fresh.nodes[i].airborne, used.nodes[i].airborne);
    }
    path_finder_free(finder);
}

static void a_path_among_units_depends_on_neither_history_nor_budget(void **state)
{
    (void)state;
    for (int seed = 0; seed < 60; seed++) {
        Trial *trial = trial_new(seed, 30);
        choose_mover(trial, true);
        Mover alone = trial->world.mover;
        alone.occupancy = NULL;
        for (int i = 0; i < 300; i++) {
            FloorId from = any_floor(trial);
            path_find(trial->finder, &alone, from, any_floor(trial), COST_UNLIMITED, &(Path){0});
            if (i % 10 == 0) {
                check_same_path_from_new_finder(trial);
            }
        }
        trial_free(trial);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_maps_match_a_plain_search),
        cmocka_unit_test(long_use_of_one_map_stays_exact),
        cmocka_unit_test(more_mobilities_than_the_cache_holds),
        cmocka_unit_test(a_path_among_units_depends_on_neither_history_nor_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
