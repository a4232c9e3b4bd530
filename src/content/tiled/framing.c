#include "content/tiled/framing.h"

#include "base/numbers.h"

#include <math.h>

/** Tiled holds an infinite map in blocks of this side, whatever the chunks in its file. */
enum { BLOCK_SIDE = 16 };

static TiledArea painted_blocks(const TiledLayer *layer)
{
    TiledArea blocks = {0};
    for (int y = layer->area.y; y < layer->area.y + layer->area.height; y++) {
        for (int x = layer->area.x; x < layer->area.x + layer->area.width; x++) {
            if (tiled_gid_at(layer, x, y) & GID_NUMBER) {
                blocks = tiled_area_union(blocks, (TiledArea){int_floor_div(x, BLOCK_SIDE) * BLOCK_SIDE,
                                                              int_floor_div(y, BLOCK_SIDE) * BLOCK_SIDE,
                                                              BLOCK_SIDE, BLOCK_SIDE});
            }
        }
    }
    return blocks;
}

static TiledArea framed_cells(const TiledMap *map)
{
    TiledArea area = {0};
    for (size_t i = 0; map->infinite && i < map->layers.count; i++) {
        area = tiled_area_union(area, painted_blocks(map->layers.items[i]));
    }
    if (area.width == 0) {
        return map->infinite ? (TiledArea){0, 0, 1, 1} : map->stored;
    }
    return area;
}

TiledBox tiled_frame_box(const TiledMap *map)
{
    TiledPoint least = {0, 0};
    TiledPoint most = {0, 0};
    for (size_t i = 0; i < map->layers.count; i++) {
        const TiledLayer *layer = map->layers.items[i];
        if (layer->kind != LAYER_GROUP) {
            least =
                (TiledPoint){fmin(least.x, floor(layer->offset.x)), fmin(least.y, floor(layer->offset.y))};
            most = (TiledPoint){fmax(most.x, ceil(layer->offset.x)), fmax(most.y, ceil(layer->offset.y))};
        }
    }
    TiledBox box = tiled_area_box(map, framed_cells(map));
    return (TiledBox){box.x + least.x, box.y + least.y, box.width + most.x - least.x,
                      box.height + most.y - least.y};
}
