/** The steps of loading a map, each in the file of its name. */
#pragma once

#include "content/tiled/loader.h"

/** The `class` of a node or, if `may_be_type`, the `type` that means it; "" for none. */
const char *read_class(Loader *loader, const Node *node, bool may_be_type);

/** The node's own properties, over the defaults that the project file gives its class. */
TiledProperties read_properties(Loader *loader, const Node *node, const char *class_name);

/** Adds the tileset that a node holds to the map. NULL on a fault. */
TiledTileset *read_tileset(Loader *loader, const Node *node);

/** The tilesets that a map or a template lists. */
TiledNumbering read_tilesets(Loader *loader, const Node *owner);

/** Puts walls on the tiles of a tileset, which already has an entry for each tile of its Wang sets. */
void read_walls(Loader *loader, const Node *node, TiledTileset *tileset);

/** Notes the image that a node holds, without decoding it. */
TiledImage read_image(Loader *loader, const Node *owner);

/** Decodes the images of the visible image layers and of the tilesets in use. */
void decode_images(Loader *loader);

/** The layers in a map or a group. `group` is NULL for a map. */
void read_layers(Loader *loader, const Node *owner, const TiledLayer *group);

void read_cells(Loader *loader, const Node *node, TiledLayer *layer);

/** Refuses an area past the limit for a map. */
bool check_extent(Loader *loader, const Node *node, TiledArea area);

TiledObjects read_objects(Loader *loader, const Node *owner, const TiledNumbering *numbering);

/** Sets `used` on the tilesets that the map shows. */
void note_used_tilesets(TiledMap *map);

/** Refuses a tile that its tileset does not have, wherever one is named. */
bool check_tiles(const TiledMap *map, Fault *fault);

typedef enum ImagePolicy { DECODE_ALWAYS, DECODE_UNUSED_TOO, DECODE_UNLESS_STAND_INS } ImagePolicy;

TiledMap *read_map(const Folder *folder, const char *path, ImagePolicy policy, const WallKinds *walls,
                   Fault *fault);

/** From the map's properties. A map with its own tiles can choose only the step. */
bool read_viewpoint(const TiledMap *map, Viewpoint *viewpoint, Fault *fault);
