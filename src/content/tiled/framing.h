/** The pixels that Tiled exports as a map's picture. */
#pragma once

#include "content/tiled/geometry.h"

/** The map's cells, with room for every layer's offset. Tiles that overhang it are cut. */
TiledBox tiled_frame_box(const TiledMap *map);
