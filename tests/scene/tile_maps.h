/** Small Tiled maps with tiles of their own, written from rows of signs. */
#pragma once

#include "scene/theatre.h"

/** The sides of the maps, in cells. Tiles are 64 by 32 pixels, or 32 by 32 on an orthogonal map. */
enum { TILE_MAP_SIDE = 8 };

/** The colour of the ground. Every other tile is pure red. */
#define TILE_GROUND ((Color){0, 90, 0, 255})

/**
 * Loads a map of ground, but for its last column, with a layer over it, inside two groups, and then `more`
 * XML. In the rows, which end with NULL, `o` is a tile of the cell's size, `w` the same with a wall on its
 * south side, and `#` a solid one. `T` is three tiles high. On diamonds, `S` and `E` are high pictures of a
 * wall on that side, `L` has both, and `F` is `S` flipped. The gids run from 1 for the ground in that order.
 */
void tile_map_load(Theatre *theatre, const char *orientation, const char *const *rows, const char *more);
