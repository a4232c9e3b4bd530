/** A quick test for those who pass over many floors. */
#pragma once

#include "grid/grid.h"

/** Whether a floor owns a wall or a closed door on any side. */
static inline bool floor_has_walls(const Floor *floor)
{
    return floor->walls[SIDE_NORTH] | floor->walls[SIDE_EAST] | floor->walls[SIDE_SOUTH] |
           floor->walls[SIDE_WEST] | floor->doors;
}
