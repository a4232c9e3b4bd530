/** A quick test for those who pass over many floors. */
#pragma once

#include "grid/grid.h"

#include <string.h>

/** Whether a floor owns a wall or a closed door on any side. */
static inline bool floor_has_walls(const Floor *floor)
{
    uint32_t walls;
    memcpy(&walls, floor->walls, sizeof walls);
    return walls | floor->doors;
}
