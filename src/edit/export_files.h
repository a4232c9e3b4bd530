/** Writes a map that is in memory as a Tiled map, with a tileset of stand-ins beside it. */
#pragma once

#include "edit/workshop.h"

/** `objects` are as script_level_objects gives them. It overwrites nothing, and after a fault leaves no file.
 */
bool export_files(const Script *script, const Map *map, const char *path, const json_t *objects,
                  Fault *fault);
