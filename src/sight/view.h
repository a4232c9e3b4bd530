/** Shadowcasting: every floor that an eye has a line to. It gives exactly what sight_share would for each. */
#pragma once

#include "sight/line.h"

/** The caches and the memory for casting views on one grid. They follow the grid's revision. */
typedef struct Viewer Viewer;

/** Floors of one row and storey that have the same share: one for each bit, from `x` on. */
typedef struct Strip {
    int x, y, storey;
    uint32_t bits;
    Share share;
} Strip;

/** No floor is in two strips. */
typedef VEC(Strip) Vista;

/** NULL when memory has run out. */
Viewer *viewer_new(const Grid *grid);
void viewer_free(Viewer *viewer);

/**
 * The floors within the radius to which some light passes, each taken at `lift` over it. `from` is on the
 * map. Valid until the next cast; NULL when memory has run out.
 */
const Vista *viewer_cast(Viewer *viewer, const Space *space, Eye from, int radius, int lift);

static inline FloorId strip_floor(const Grid *grid, const Strip *strip, int bit)
{
    return strip->storey * grid->area + strip->y * grid->width + strip->x + bit;
}
