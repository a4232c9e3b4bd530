/** The pixels that Tiled exports as a map's picture. */
#pragma once

#include "content/tiled/geometry.h"

/** The map's cells, with room for every layer's offset. Tiles that overhang it are cut. */
TiledBox tiled_frame_box(const TiledMap *map);

/** What Tiled's rounding adds to the pixels of a layer's tiles, where an isometric cell has an odd side. */
typedef struct TiledSkew {
    double x[2]; /**< For stored cells whose x + y is even, and odd. */
    double y;
} TiledSkew;

TiledSkew tiled_layer_skew(const TiledMap *map, const TiledLayer *layer);
