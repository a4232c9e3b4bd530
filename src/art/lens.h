/** How the map's axes lie on screen, for the ground and for the models that stand on it. */
#pragma once

#include "grid/grid.h"
#include "grid/viewpoint.h"

/** The usual size of things, in unscaled pixels. +x runs to the lower right and +y to the lower left. */
enum { ART_TILE_WIDTH = 52, ART_TILE_HEIGHT = 26, ART_STEP_HEIGHT = 7 };

/** Once turned, a point lands on `x * east + y * south - (0, z * rise)`. Only south_x is ever negative. */
typedef struct Projection {
    float east_x, east_y;
    float south_x, south_y;
    float rise;
    int turn; /**< Quarters, from 0 to 3, that the map is turned clockwise. At 1 its north lies to the east.
               */
} Projection;

/** Where a side of the map lies after so many quarter turns. A negative number leads back. */
static inline Side side_turned(Side side, int quarters)
{
    return (Side)((unsigned)((int)side + quarters) % SIDE_COUNT);
}

/** In whole pixels, so that cells meet without seams. */
Projection projection_of(Viewpoint viewpoint);

/** The size of a cell over its usual size. */
float projection_zoom(const Projection *projection);

/** How much shorter the ground looks away from the viewer than across. */
float projection_tilt(const Projection *ground);

/** As Viewpoint.angle, with the quarter turns. */
float projection_angle(const Projection *projection);

/* In the lenses that models are baked through, `rise` is the pixels of an upright length of one tile. */

/** Fits a model's footprint to the ground. Even from straight above it keeps some height. */
Projection lens_for_scenery(const Projection *ground);

/** Never looks down so steeply, or from so far, that a face cannot be seen. */
Projection lens_for_figures(const Projection *ground);
