/** Writes a level whose map is written in Lua as a Tiled map. */
#pragma once

#include "edit/workshop.h"

/**
 * Writes the map, and a tileset beside it, and overwrites nothing. `path` is NULL for `maps/LEVEL.tmx` in the
 * mod. `advice` then says what to change in the Lua, which is left as it is.
 */
bool export_level(Workshop *workshop, const char *path, Fault *advice, Fault *fault);
