/** Tilesets that are wanted for their own sake, apart from any map. */
#pragma once

#include "content/tiled/model.h"

/**
 * Finds a tileset by its name in the Tiled files below a subfolder, embedded ones too, and decodes its
 * images. `*holder` then owns it, for the caller to tiled_free. NULL on a fault, which gives the nearest
 * name.
 */
const TiledTileset *tileset_search(const Folder *folder, const char *subfolder, const char *name,
                                   TiledMap **holder, Fault *fault);

/** The id of the animated tile with that `name` property or class. -1, with a fault, where there is none. */
int tileset_animation(const TiledTileset *tileset, const char *name, Fault *fault);
