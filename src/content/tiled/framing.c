#include "content/tiled/framing.h"

#include "base/numbers.h"

#include <math.h>

/** Tiled holds an infinite map in blocks of this side, whatever the chunks in its file. */
enum { BLOCK_SIDE = 16 };

/** What an infinite map's tiles take up. */
typedef struct Painted {
    TiledArea blocks;
    double left, right; /**< In pixels. */
} Painted;

static void add_painted(const TiledMap *map, const TiledLayer *layer, Painted *painted)
{
    for (int y = layer->area.y; y < layer->area.y + layer->area.height; y++) {
        for (int x = layer->area.x; x < layer->area.x + layer->area.width; x++) {
            if ((tiled_gid_at(layer, x, y) & GID_NUMBER) == 0) {
                continue;
            }
            TiledArea block = {int_floor_div(x, BLOCK_SIDE) * BLOCK_SIDE,
                               int_floor_div(y, BLOCK_SIDE) * BLOCK_SIDE, BLOCK_SIDE, BLOCK_SIDE};
            TiledBox cell = tiled_area_box(map, (TiledArea){x, y, 1, 1});
            painted->blocks = tiled_area_union(painted->blocks, block);
            painted->left = fmin(painted->left, cell.x + layer->offset.x);
            painted->right = fmax(painted->right, cell.x + cell.width + layer->offset.x);
        }
    }
}

static TiledBox with_room_for_offsets(const TiledMap *map, TiledBox box)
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
    return (TiledBox){box.x + least.x, box.y + least.y, box.width + most.x - least.x,
                      box.height + most.y - least.y};
}

TiledBox tiled_frame_box(const TiledMap *map)
{
    Painted painted = {.left = INFINITY, .right = -INFINITY};
    for (size_t i = 0; map->infinite && i < map->layers.count; i++) {
        add_painted(map, map->layers.items[i], &painted);
    }
    TiledArea unpainted = map->infinite ? (TiledArea){0, 0, 1, 1} : map->stored;
    TiledArea area = painted.blocks.width > 0 ? painted.blocks : unpainted;
    TiledBox cells = tiled_area_box(map, area);
    if (map->infinite && map->orientation == TILED_ISOMETRIC) {
        /* tmxrasterizer 1.8 frames these off centre. It is followed unless that would cut cells away. */
        TiledBox shifted = cells;
        shifted.x = trunc((double)(area.x + area.y) * map->tile_width / 2);
        shifted = with_room_for_offsets(map, shifted);
        if (shifted.x <= painted.left && painted.right <= shifted.x + shifted.width) {
            return shifted;
        }
    }
    return with_room_for_offsets(map, cells);
}

/** The upper left pixel that Tiled considers for a layer: its painted blocks, with room for large tiles. */
static TiledPoint first_pixel(const TiledMap *map, const TiledLayer *layer)
{
    Painted painted = {0};
    add_painted(map, layer, &painted);
    TiledPoint offset = {0, 0};
    int largest = 0;
    for (size_t i = 0; i < (size_t)layer->area.width * (size_t)layer->area.height; i++) {
        const TiledTileset *tileset = tiled_stamp(&map->numbering, layer->gids[i]).tileset;
        if (tileset) {
            largest = int_max(largest, int_max(tileset->tile_width, tileset->tile_height));
            offset = (TiledPoint){fmax(offset.x, tileset->offset.x), fmax(offset.y, tileset->offset.y)};
        }
    }
    TiledBox box = tiled_area_box(map, painted.blocks);
    return (TiledPoint){box.x - (offset.x + largest - map->tile_width), box.y - offset.y};
}

/** Tiled steps from the cell under that pixel, by whole tiles along a row and by halves rounded down between
 * rows. */
TiledSkew tiled_layer_skew(const TiledMap *map, const TiledLayer *layer)
{
    TiledSkew skew = {0};
    if (map->orientation != TILED_ISOMETRIC || (map->tile_width % 2 == 0 && map->tile_height % 2 == 0)) {
        return skew;
    }
    TiledPoint first = first_pixel(map, layer);
    TiledPoint place = tiled_grid_point(map, first);
    TiledCell start = {(int)floor(place.x), (int)floor(place.y)};
    TiledBox box = tiled_cell_box(map, start.x, start.y);
    double half = floor(box.width / 2);
    double left = box.x + box.width / 2 - half;
    double step = first.x - left < half ? -1 : 1;
    int parity = (start.x + map->grid.x + start.y + map->grid.y) & 1;
    skew.x[parity] = trunc(left) - box.x;
    skew.x[!parity] = trunc(left + step * half) - (box.x + step * box.width / 2);
    skew.y = box.y + box.height - first.y > floor(box.height / 2) ? fmod(box.height / 2, 1) : 0;
    return skew;
}
