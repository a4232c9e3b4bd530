/** The rules of docs/movement.md, one by one. */
#include "path/board.h"

static void a_step_costs_the_terrain_that_it_enters(void **state)
{
    Board *board = *state = board_draw(".,.~");
    assert_int_equal(way(board, at(board, 0, 0), at(board, 1, 0)), 3000);
    assert_int_equal(way(board, at(board, 1, 0), at(board, 2, 0)), 1000);
    assert_int_equal(way(board, at(board, 2, 0), at(board, 3, 0)), NO_WAY);
    assert_int_equal(path_footing(&board->grid, &board->mover, at(board, 3, 0)), FOOTING_TERRAIN);
}

static void a_diagonal_is_rounded_to_a_thousandth_and_cuts_no_corner(void **state)
{
    Board *board = *state = board_draw("..#/...");
    board->mobility.diagonals = true;
    board->costs[0].cost = 1250;
    assert_int_equal(way(board, at(board, 0, 1), at(board, 1, 0)), 1768);
    assert_int_equal(way(board, at(board, 1, 0), at(board, 2, 1)), 2500);
    board_set_wall(board, at(board, 0, 0), SIDE_EAST, WALL_LOW);
    assert_int_equal(way(board, at(board, 0, 1), at(board, 1, 0)), 2500);
}

static void a_cliff_can_be_passable_one_way(void **state)
{
    Board *board = *state = board_draw("0120");
    assert_int_equal(way(board, at(board, 0, 0), at(board, 3, 0)), 3000);
    assert_int_equal(way(board, at(board, 3, 0), at(board, 0, 0)), NO_WAY);
    Reach field;
    path_field(board->finder, board_mover(board), (FloorId[]){at(board, 1, 0)}, 1, 1000, &field);
    assert_int_equal(field.count, 3);
    path_field(board->finder, board_mover(board), (FloorId[]){at(board, 3, 0)}, 1, 2000, &field);
    assert_stops(board, field, "3,0:0 2,0:1 1,0:2");
}

static void water_is_waded_to_a_depth_or_swum(void **state)
{
    Board *board = *state = board_draw(".~=.");
    board->mobility.cost_count = 3;
    assert_int_equal(way(board, at(board, 0, 0), at(board, 1, 0)), 2000);
    assert_int_equal(way(board, at(board, 0, 0), at(board, 3, 0)), NO_WAY);
    assert_int_equal(path_footing(&board->grid, &board->mover, at(board, 2, 0)), FOOTING_TOO_DEEP);
    board->mobility.swim = true;
    assert_int_equal(way(board, at(board, 0, 0), at(board, 3, 0)), 5000);
}

static void a_bridge_is_crossed_and_passed_under(void **state)
{
    Board *board = *state = board_draw("#.#/3.3/#.#");
    FloorId deck = board_add_floor(board, 1, 1, 3);
    assert_int_equal(way(board, at(board, 0, 1), at(board, 2, 1)), 2000);
    assert_int_equal(board->path.nodes[1].floor, deck);
    board_add_unit(board, deck, ENEMIES, true);
    assert_int_equal(way(board, at(board, 1, 0), at(board, 1, 2)), 2000);
    assert_int_equal(board->path.nodes[1].floor, at(board, 1, 1));
    board->mobility.height = 4;
    assert_int_equal(way(board, at(board, 1, 0), at(board, 1, 2)), NO_WAY);
    assert_int_equal(path_footing(&board->grid, &board->mover, at(board, 1, 1)), FOOTING_NO_HEADROOM);
}

static void wings_are_used_only_where_needed(void **state)
{
    Board *board = *state = board_draw("..=...");
    board->mobility.kind = MOBILITY_FLY;
    assert_int_equal(way(board, at(board, 0, 0), at(board, 5, 0)), 6000);
    assert_path(board, "0,0 1,0 1,0^ 2,0^ 3,0^ 3,0 4,0 5,0");
    assert_int_equal(way(board, at(board, 0, 0), at(board, 2, 0)), NO_WAY);
    board->mobility.kind = MOBILITY_AIR;
    assert_int_equal(way(board, at(board, 0, 0), at(board, 2, 0)), 2000);
    assert_path(board, "0,0^ 1,0^ 2,0^");
}

static void wings_clear_a_low_wall_but_not_a_tall_one(void **state)
{
    Board *board = *state = board_draw("09");
    board->mobility.kind = MOBILITY_FLY;
    board_set_wall(board, at(board, 0, 0), SIDE_EAST, WALL_LOW);
    assert_int_equal(way(board, at(board, 0, 0), at(board, 1, 0)), 2000);
    board_set_wall(board, at(board, 0, 0), SIDE_EAST, WALL_TALL);
    assert_int_equal(way(board, at(board, 0, 0), at(board, 1, 0)), NO_WAY);
}

static void nothing_flies_through_a_roof(void **state)
{
    Board *board = *state = board_draw("...");
    board->mobility.kind = MOBILITY_FLY;
    FloorId roof = board_add_floor(board, 0, 0, 4);
    board_add_floor(board, 1, 0, 4);
    assert_int_equal(way(board, at(board, 0, 0), roof), 5000);
    assert_path(board, "0,0 1,0 2,0 2,0^ 1,0^ 1,0 0,0");
}

static void a_large_unit_pays_the_dearest_cell_and_needs_room(void **state)
{
    Board *board = *state = board_draw("....#./..,...");
    board->mover.size = 2;
    assert_int_equal(way(board, at(board, 0, 0), at(board, 2, 0)), 6000);
    assert_int_equal(path_footing(&board->grid, &board->mover, at(board, 3, 0)), FOOTING_SOLID);
    assert_int_equal(path_footing(&board->grid, &board->mover, at(board, 5, 0)), FOOTING_OFF_MAP);
    board_set_wall(board, at(board, 2, 0), SIDE_SOUTH, WALL_LOW);
    assert_int_equal(way(board, at(board, 0, 0), at(board, 1, 0)), NO_WAY);
    assert_int_equal(path_footing(&board->grid, &board->mover, at(board, 1, 0)), FOOTING_STRADDLES);
}

static void allies_are_passed_and_enemies_block(void **state)
{
    Board *board = *state = board_draw(".....");
    board_add_unit(board, at(board, 1, 0), ALLIES, false);
    board_add_unit(board, at(board, 3, 0), ENEMIES, false);
    Reach reach;
    path_reach(board->finder, board_mover(board), at(board, 0, 0), 9000, &reach);
    assert_stops(board, reach, "0,0:0 2,0:2");
    assert_int_equal(way(board, at(board, 0, 0), at(board, 1, 0)), NO_WAY);
    assert_int_equal(path_footing(&board->grid, &board->mover, at(board, 1, 0)), FOOTING_OCCUPIED);
    board->mobility.kind = MOBILITY_FLY;
    assert_int_equal(way(board, at(board, 0, 0), at(board, 4, 0)), 5000);
    board_add_unit(board, at(board, 3, 0), ENEMIES, true);
    assert_int_equal(way(board, at(board, 0, 0), at(board, 4, 0)), NO_WAY);
}

static void the_corner_of_an_enemy_is_not_cut(void **state)
{
    Board *board = *state = board_draw("../..");
    board->mobility.diagonals = true;
    board_add_unit(board, at(board, 1, 0), ALLIES, false);
    assert_int_equal(way(board, at(board, 0, 0), at(board, 1, 1)), 1414);
    board_add_unit(board, at(board, 1, 0), ENEMIES, false);
    assert_int_equal(way(board, at(board, 0, 0), at(board, 1, 1)), 2000);
}

static void a_field_leads_a_large_unit_to_an_enemy(void **state)
{
    Board *board = *state = board_draw("...../.....");
    board->mover.size = 2;
    board_add_unit(board, at(board, 3, 0), ENEMIES, false);
    Reach field;
    path_field(board->finder, board_mover(board), (FloorId[]){at(board, 3, 0)}, 1, COST_UNLIMITED, &field);
    assert_stops(board, field, "1,0:2 0,0:3");
}

static void the_nearest_goal_is_the_cheapest_free_one(void **state)
{
    Board *board = *state = board_draw(",....");
    board_add_unit(board, at(board, 2, 0), ALLIES, false);
    const FloorId goals[] = {at(board, 0, 0), at(board, 2, 0), at(board, 3, 0)};
    path_find_nearest(board->finder, board_mover(board), at(board, 1, 0), goals, 3, &board->path);
    assert_path(board, "1,0 2,0 3,0");
}

static void a_unit_can_leave_a_place_where_it_could_not_stop(void **state)
{
    Board *board = *state = board_draw("=.");
    Reach reach;
    path_reach(board->finder, board_mover(board), at(board, 0, 0), 1000, &reach);
    assert_stops(board, reach, "0,0:0 1,0:1");
    assert_int_equal(way(board, at(board, 0, 0), at(board, 0, 0)), 0);
    assert_int_equal(way(board, at(board, 1, 0), at(board, 0, 0)), NO_WAY);
}

static int free_board(void **state)
{
    board_free(*state);
    return 0;
}

#define ON_BOARD(test) cmocka_unit_test_teardown(test, free_board)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_BOARD(a_step_costs_the_terrain_that_it_enters),
        ON_BOARD(a_diagonal_is_rounded_to_a_thousandth_and_cuts_no_corner),
        ON_BOARD(a_cliff_can_be_passable_one_way),
        ON_BOARD(water_is_waded_to_a_depth_or_swum),
        ON_BOARD(a_bridge_is_crossed_and_passed_under),
        ON_BOARD(wings_are_used_only_where_needed),
        ON_BOARD(wings_clear_a_low_wall_but_not_a_tall_one),
        ON_BOARD(nothing_flies_through_a_roof),
        ON_BOARD(a_large_unit_pays_the_dearest_cell_and_needs_room),
        ON_BOARD(allies_are_passed_and_enemies_block),
        ON_BOARD(the_corner_of_an_enemy_is_not_cut),
        ON_BOARD(a_field_leads_a_large_unit_to_an_enemy),
        ON_BOARD(the_nearest_goal_is_the_cheapest_free_one),
        ON_BOARD(a_unit_can_leave_a_place_where_it_could_not_stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
