/** Where a body fits and which steps it can make. Every search and cache derives from these functions. */
#pragma once

#include "base/numbers.h"
#include "path/path.h"

#include <stdlib.h>

/** A mobility and a size on one grid. */
typedef struct Body {
    const Grid *grid;
    const Mobility *mobility;
    int size;
    int32_t rates[GRID_MAX_TERRAINS + 1]; /**< By terrain, as mobility_cost. */
} Body;

void body_learn_terrain(Body *body, int terrain);

/** Whether a body fits on a floor, or in the airspace over it, on an empty map. */
Footing body_footing(const Body *body, FloorId floor, bool airborne);

/** The terrain that a body pays for on a floor where it fits. */
uint8_t body_dearest_terrain(const Body *body, FloorId floor);

/** Whether a straight step is open. The target's footing is a separate question. */
bool body_strides(const Body *body, FloorId from, Side side, FloorId to, bool airborne);

/** Whether a diagonal step is legal in itself. The routes around it are a separate question. */
bool body_slants(const Body *body, FloorId from, FloorId to, bool airborne);

/** Whether another unit holds any floor that the mover would cover. */
bool mover_is_crowded_out(const Grid *grid, const Mover *mover, FloorId floor);

static inline bool occupant_blocks(Occupant occupant, const Mover *mover, bool airborne)
{
    return occupant.unit != 0 && occupant.unit != mover->self && (mover->enemies >> occupant.team & 1) &&
           (occupant.aloft || !airborne);
}
