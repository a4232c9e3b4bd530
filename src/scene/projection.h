/** From the map to pixels and back. */
#pragma once

#include "scene/draw_list.h"

/** A point over the map. Whole x and y are the centres of cells, and z is in height steps. */
typedef struct Spot {
    float x, y, z;
} Spot;

/** A spot lands on `x * east + y * south - (0, z * rise)`. */
typedef struct Projection {
    float east_x, east_y;
    float south_x, south_y;
    float rise;
} Projection;

/** Cells as diamonds of a size in pixels, with +x to the lower right. */
Projection projection_isometric(int tile_width, int tile_height, int step_height);

Pixel project(const Projection *projection, Spot spot);

/** The spot at height `z` that lands on a point. The middle of a pixel is its position plus a half. */
Spot unproject(const Projection *projection, float x, float y, float z);

/** Around the top of a cell, from its centre. */
Rect projection_tile(const Projection *projection);

/** From the least to the greatest cell on each axis, both included. */
typedef struct CellRange {
    int west, north, east, south;
} CellRange;

/** Holds every cell whose top at height 0 meets a rectangle. It may reach off the map. */
CellRange projection_cells(const Projection *projection, Rect rect);

Spot spot_between(Spot from, Spot to, float share);
