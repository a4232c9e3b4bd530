/** Writes a Tiled map: of a level whose map is written in Lua, or a new one. */
#pragma once

#include "edit/workshop.h"

/**
 * Writes the map, and a tileset beside it, and overwrites nothing. `path` is NULL for `maps/LEVEL.tmx` in the
 * mod. `advice` then says what to change in the Lua, which is left as it is.
 */
bool export_level(Workshop *workshop, const char *path, Fault *advice, Fault *fault);

/** The same for a field of grass with one entry. The level need not exist, and the mod may have faults. */
bool export_new_map(const char *mod, const char *level, const char *path, Fault *advice, Fault *fault);
