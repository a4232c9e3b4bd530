/** Floors and walls by themselves, for palettes and for the tilesets that stand in for them in Tiled. */
#pragma once

#include "art/art.h"

typedef struct FloorSample {
    const char *terrain;
    Floor floor; /**< Its height is ignored. */
    bool deck;
} FloorSample;

/** A floor in the middle of eight others that are `drop` steps lower. NULL on a fault. */
const Sprite *art_floor_sample(Art *art, FloorSample sample, int drop, Fault *fault);

/** A wall on one side of a floor of grass. NULL on a fault. */
const Sprite *art_wall_sample(Art *art, const WallKinds *kinds, WallKind kind, Side side, Fault *fault);

/** How a tileset's image is cut up. */
typedef struct TileLayout {
    int columns, rows;
    int width, height;
    int centre_y; /**< Where a cell's centre lies in its tile. */
} TileLayout;

/** For floors and walls. A row has a tile for each set of sides. */
static inline TileLayout terrain_tile_layout(int rows)
{
    return (TileLayout){1 << SIDE_COUNT, rows, 56, 92, 58};
}

/** Draws into one tile, at an offset from its cell's centre. False for a NULL sprite. */
bool tile_stamp(const Image *image, TileLayout layout, int tile, const Sprite *sprite, int dx, int dy);

/** A block one step thick, so that layers stack into cliffs, under a top without edges. */
bool tile_stamp_ground(Art *art, const Image *image, TileLayout layout, int tile, FloorSample sample,
                       Fault *fault);

/** The order in which the walls of a cell are drawn. */
extern const Side SIDES_FROM_BACK[SIDE_COUNT];

/** The terrains that have a look of their own, from 0. NULL past the last. */
const char *terrain_stock_name(int index);
