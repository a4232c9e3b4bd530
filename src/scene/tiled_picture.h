/**
 * A Tiled map drawn with its own tiles. The items point at images that the map owns. Animated tiles show the
 * frame that is due after `milliseconds`.
 */
#pragma once

#include "content/map.h"
#include "scene/projection.h"

/** The whole map as Tiled frames and orders it. A zeroed one is empty. */
typedef struct TiledPicture {
    int width;
    int height;
    DrawList items; /**< To be painted over a transparent image. */
    Arena images;   /**< Those that had to be smoothed. */
} TiledPicture;

void tiled_picture_free(TiledPicture *picture);

/** One tile or tile object on a cell. */
typedef struct CellPicture {
    DrawItem item; /**< Measured from the centre of the cell at height 0, so it is already raised to `z`. */
    int z;         /**< The height of the floor that it is, or stands on. */
    bool ground;   /**< It lies under the units on that floor; else it stands among them. */
    bool bare; /**< It is ground only because nothing shows under it, and is not of the first tile layer. */
    bool tall; /**< It reaches above its cell. */
    bool solid;
    bool object;
    uint8_t walls; /**< A bit for each Side on which it carries one. */
    int layer;     /**< Indexes TiledMap.layers. */
} CellPicture;

typedef VEC(CellPicture) CellPictures;

/** Refuses a picture past the limit for images. The map comes from tiled_load, with its images. */
bool tiled_picture_whole(const TiledMap *map, TiledPicture *picture, Fault *fault);

/** What the whole picture covers, measured from the centre of cell (0, 0) at height 0. Its size is checked
 * too. */
bool tiled_picture_frame(const TiledMap *map, Rect *frame, Fault *fault);

Projection tiled_picture_projection(const TiledMap *map);

/** Appends what shows on a cell of the grid, in layer order. False when memory has run out. */
bool tiled_picture_cell(const TiledMap *map, int x, int y, uint32_t milliseconds, CellPictures *pictures);

/**
 * Appends as much of a layer's image as a view needs, if it has one. Both are measured from the centre of
 * cell (0, 0) at height 0. False when memory has run out.
 */
bool tiled_picture_image(const TiledMap *map, size_t index, Rect shown, DrawList *items);
