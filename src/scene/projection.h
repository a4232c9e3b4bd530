/** From the map to pixels and back. */
#pragma once

#include "art/lens.h"
#include "scene/draw_list.h"

/** A point over the map. Whole x and y are the centres of cells, and z is in height steps. */
typedef struct Spot {
    float x, y, z;
} Spot;

static inline bool projections_match(const Projection *a, const Projection *b)
{
    return a->east_x == b->east_x && a->east_y == b->east_y && a->south_x == b->south_x &&
           a->south_y == b->south_y && a->rise == b->rise;
}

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

/** The height steps that something upright of so many pixels takes, even where steps are not shown. */
float projection_steps(const Projection *projection, int pixels);

Spot spot_between(Spot from, Spot to, float share);
