/** A map drawn in text, with a mover on it. */
#pragma once

#include "path/path.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

enum { NO_WAY = -1, ALLIES = 0, ENEMIES = 1 };

typedef struct Board {
    Grid grid;
    PathFinder *finder;
    TerrainCost
        costs[3]; /**< Grass at 1, mud at 3 and water at 2. Water counts only if `cost_count` is raised. */
    Mobility mobility; /**< The defaults; a test may change it at any time. */
    Mover mover;
    Occupant *occupancy;
    uint16_t last_unit;
    Path path;
} Board;

/** Flat grass. */
Board *board_new(int width, int height);

/** Rows part at `/`. `.` is grass, `,` mud, `#` solid, `~` and `=` water 1 and 2 deep, a digit high grass. */
Board *board_draw(const char *picture);

void board_free(Board *board);

/** The lowest floor of a cell. */
FloorId at(const Board *board, int x, int y);

/** Adds a floor of grass over the cell's others. */
FloorId board_add_floor(Board *board, int x, int y, int z);

/** Builds a wall, as a new revision of the grid. */
void board_set_wall(Board *board, FloorId floor, Side side, WallKind kind);

void board_add_unit(Board *board, FloorId floor, int team, bool aloft);

/** The mover, with its mobility sealed. */
const Mover *board_mover(Board *board);

/** The cost of the path, which is left in the board; or NO_WAY. */
Cost way(Board *board, FloorId from, FloorId to);

/** Checks that path, written as `x,y` for each node with `^` if it is airborne. */
void assert_path(const Board *board, const char *expected);

/** Checks stops, written as `x,y:cost` for each. */
void assert_stops(const Board *board, Reach reach, const char *expected);
