/** Finding a floor's bit among a team's pages. */
#pragma once

#include "battle/fog.h"

enum { PAGE_KEYS = PAGE_ROWS * PAGES_A_SIDE };

static inline int page_key(int x, int y, int storey)
{
    return (storey * PAGES_A_SIDE + y / PAGE_SIDE) * PAGES_A_SIDE + x / PAGE_SIDE;
}

/** NO_FLOOR where the map has no such floor. */
FloorId page_floor(const Grid *grid, const Page *page, int column, int row);

/** NULL where it has none. */
static inline Page *page_find(const Knowledge *knowledge, int key)
{
    Page **row = knowledge->rows[key / PAGES_A_SIDE];
    return row ? row[key % PAGES_A_SIDE] : NULL;
}

/** Adds it if it is new. NULL when memory has run out. */
Page *page_open(World *world, Knowledge *knowledge, int key);
