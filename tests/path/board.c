#include "path/board.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { GRASS, MUD, WATER };

Board *board_new(int width, int height)
{
    Board *board = malloc(sizeof *board);
    assert_non_null(board);
    *board = (Board){
        .costs = {{"grass", 1000}, {"mud", 3000}, {"water", 2000}},
        .mobility = {.wade = 1,
                     .jump = 1,
                     .drop = 2,
                     .height = 2,
                     .takeoff = 1000,
                     .costs = board->costs,
                     .cost_count = 2},
        .mover = {.mobility = &board->mobility, .size = 1, .self = 1, .enemies = 1U << ENEMIES},
        .last_unit = 1,
    };
    Fault fault;
    assert_true(grid_init(&board->grid, width, height, &fault));
    for (int terrain = GRASS; terrain <= WATER; terrain++) {
        assert_int_equal(grid_terrain(&board->grid, board->costs[terrain].terrain, &fault), terrain);
    }
    for (FloorId floor = 0; floor < board->grid.area; floor++) {
        board->grid.floors[floor].present = true;
    }
    board->finder = path_finder_new(&board->grid);
    assert_non_null(board->finder);
    return board;
}

Board *board_draw(const char *picture)
{
    int width = (int)strcspn(picture, "/");
    Board *board = board_new(width, (int)(strlen(picture) + 1) / (width + 1));
    for (FloorId id = 0; id < board->grid.area; id++) {
        char mark = picture[id + id / width];
        Floor *floor = &board->grid.floors[id];
        floor->solid = mark == '#';
        floor->depth = (mark == '~') + 2 * (mark == '=');
        floor->terrain = floor->depth ? WATER : mark == ',';
        floor->z = isdigit(mark) ? mark - '0' : 0;
    }
    return board;
}

void board_free(Board *board)
{
    path_finder_free(board->finder);
    grid_free(&board->grid);
    free(board->occupancy);
    free(board);
}

FloorId at(const Board *board, int x, int y)
{
    return grid_lowest(&board->grid, x, y);
}

FloorId board_add_floor(Board *board, int x, int y, int z)
{
    Fault fault;
    board->grid.revision++;
    return grid_add_floor(&board->grid, x, y, (Floor){.z = z}, &fault);
}

void board_set_wall(Board *board, FloorId floor, Side side, WallKind kind)
{
    board->grid.floors[floor].walls[side] = kind;
    board->grid.revision++;
}

void board_add_unit(Board *board, FloorId floor, int team, bool aloft)
{
    if (!board->occupancy) {
        board->mover.occupancy = board->occupancy =
            calloc((size_t)board->grid.area * GRID_MAX_STOREYS, sizeof(Occupant));
    }
    board->occupancy[floor] = (Occupant){++board->last_unit, team, aloft};
}

const Mover *board_mover(Board *board)
{
    mobility_seal(&board->mobility);
    return &board->mover;
}

Cost way(Board *board, FloorId from, FloorId to)
{
    SearchResult result =
        path_find(board->finder, board_mover(board), from, to, COST_UNLIMITED, &board->path);
    assert_int_not_equal(result, SEARCH_OUT_OF_MEMORY);
    return result == SEARCH_FOUND ? board->path.cost : NO_WAY;
}

static void append_cell(Fault *words, const Grid *grid, FloorId floor)
{
    fault_append(words, "%s%d,%d", words->text[0] ? " " : "", grid_x(grid, floor), grid_y(grid, floor));
}

void assert_path(const Board *board, const char *expected)
{
    Fault words = {""};
    for (int i = 0; i < board->path.count; i++) {
        append_cell(&words, &board->grid, board->path.nodes[i].floor);
        fault_append(&words, "%s", board->path.nodes[i].airborne ? "^" : "");
    }
    assert_string_equal(words.text, expected);
}

void assert_stops(const Board *board, Reach reach, const char *expected)
{
    Fault words = {""};
    for (int i = 0; i < reach.count; i++) {
        append_cell(&words, &board->grid, reach.stops[i].floor);
        fault_append(&words, ":%g", (double)reach.stops[i].cost / COST_STEP);
    }
    assert_string_equal(words.text, expected);
}
