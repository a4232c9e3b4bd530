/** Where a level's map came from. */
#pragma once

#include "content/map.h"
#include "script/script.h"

/** How a level's map was loaded. It lasts as long as the script host. */
typedef struct MapSource {
    const Folder *folder; /**< NULL for a map that is written in Lua. */
    const char *path;
    MapOptions options;
} MapSource;

MapSource script_map_source(const Level *level);
