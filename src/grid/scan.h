/** Helpers for those who pass over many floors. */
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

enum { CACHE_LINE = 64 };

/** Asks for floors ahead of their use. On a large map each row would otherwise be waited for in turn. */
static inline void grid_prefetch_row(const Grid *grid, int y, int west, int east)
{
    const Floor *row = &grid->floors[y * grid->width];
    for (int x = west; x < east; x += CACHE_LINE / sizeof(Floor)) {
        __builtin_prefetch(&row[x]);
    }
    __builtin_prefetch(&row[east - 1].deck);
}
