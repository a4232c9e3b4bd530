/** A map seen from above, small enough to go in every row. docs/balance.md has the format. */
#pragma once

#include "grid/grid.h"

#include <jansson.h>

enum { SKETCH_MAX_SIDE = 64, SKETCH_MAX_AREA = SKETCH_MAX_SIDE * SKETCH_MAX_SIDE, SKETCH_MAX_TERRAINS = 52 };
enum { SKETCH_SOLID = '#', SKETCH_HOLE = '.', SKETCH_HEIGHTS = 26 };

/** How a map is cut into the squares that are drawn and counted, which are numbered row by row. */
typedef struct Squares {
    int width, height; /**< Of the map, in cells. */
    int block;         /**< The side of a square, in cells. */
    int columns, rows;
} Squares;

Squares squares_of(int width, int height);

static inline int squares_count(const Squares *squares)
{
    return squares->columns * squares->rows;
}

static inline int squares_at(const Squares *squares, int x, int y)
{
    return y / squares->block * squares->columns + x / squares->block;
}

/** Each layer has a letter for each square, which shows the top floor of the cell in its middle. */
typedef struct Sketch {
    Squares squares;
    json_t *terrains;              /**< Their names. Borrowed. */
    char ground[SKETCH_MAX_AREA];  /**< See sketch_terrain. */
    char heights[SKETCH_MAX_AREA]; /**< From `a` for the lowest. */
    char walls[SKETCH_MAX_AREA];   /**< `a` plus a bit for each Side. */
} Sketch;

/** NULL when memory has run out. */
json_t *sketch_write(const Grid *grid);

/** False if it is not what sketch_write gives. */
bool sketch_read(Sketch *sketch, json_t *json);

/** NULL for a solid square and for a hole. */
const char *sketch_terrain(const Sketch *sketch, int square);
