/** What a mod says of tiles and layers, in place of properties in the files. */
#pragma once

#include "content/tiled/model.h"

enum { WALL_AS_PAINTED = -1 };

/** It is about a layer, or else about the tiles that match all of `tileset`, `class_name` and `ids`. */
struct TileRule {
    const char *layer, *tileset, *class_name; /**< NULL for any. */
    const int *ids;
    int id_count;
    TiledProperties properties; /**< They replace those of the same names. */
    int walls[SIDE_COUNT];      /**< Each a WallKind or WALL_AS_PAINTED. */
};

/** Changes marks that have been read. A rule that matches nothing is a fault. */
bool tile_rule_apply(TiledMap *map, const TileRule *rule, Fault *fault);
