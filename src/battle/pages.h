/** Finding a floor's bit among a team's pages. */
#pragma once

#include "battle/fog.h"

enum { PAGES_A_SIDE = GRID_MAX_SIDE / PAGE_SIDE, PAGE_KEYS = GRID_MAX_STOREYS * PAGES_A_SIDE * PAGES_A_SIDE };

static inline int page_key(int x, int y, int storey)
{
    return (storey * PAGES_A_SIDE + y / PAGE_SIDE) * PAGES_A_SIDE + x / PAGE_SIDE;
}

/** NO_FLOOR where the map has no such floor. */
FloorId page_floor(const Grid *grid, const Page *page, int column, int row);

/** NULL where it has none. */
Page *page_find(const Knowledge *knowledge, int key);

/** Adds it if it is new. NULL when memory has run out. */
Page *page_open(World *world, Knowledge *knowledge, int key);
