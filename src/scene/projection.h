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
           a->south_y == b->south_y && a->rise == b->rise && a->turn == b->turn;
}

/** Turned clockwise about the centre of cell (0, 0). A negative number of quarters leads back. */
static inline Spot spot_turned(Spot spot, int quarters)
{
    Spot turned = quarters & 1 ? (Spot){-spot.y, spot.x, spot.z} : spot;
    return quarters & 2 ? (Spot){-turned.x, -turned.y, spot.z} : turned;
}

/** The diagonal of the map, with 1 or -1 on each axis, that leads towards the viewer. */
static inline Spot projection_front(const Projection *projection)
{
    return spot_turned((Spot){1, 1, 0}, -projection->turn);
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
