/** Where Tiled draws one tile, one tile object or one layer's image. */
#pragma once

#include "scene/resample.h"

/** What is being drawn, and from which of Tiled's pixels the items are measured. */
typedef struct TiledView {
    const TiledMap *map;
    TiledPoint origin;
    uint32_t milliseconds;
    Resampler *resampler; /**< NULL in the game, which draws with the nearest pixels. */
} TiledView;

int tiled_whole_pixels(double value);
TiledPoint tiled_box_centre(TiledBox box);

DrawItem tiled_tile_item(const TiledView *view, const TiledLayer *layer, TiledStamp stamp, TiledBox cell);

bool tiled_object_shows(const TiledObject *object);
DrawItem tiled_object_item(const TiledView *view, const TiledLayer *layer, const TiledObject *object);

/** Appends a layer's image, if it has one. One that repeats fills `cover`. False when memory has run out. */
bool tiled_add_image(const TiledView *view, const TiledLayer *layer, TiledBox cover, DrawList *items);
