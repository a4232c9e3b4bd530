#include "content/tiled/model.h"

#include "base/numbers.h"

TiledStamp tiled_stamp(const TiledNumbering *numbering, uint32_t gid)
{
    uint32_t number = gid & GID_NUMBER;
    int low = 0;
    int high = numbering->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (numbering->items[middle].first_gid <= number) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    if (low == 0) {
        return (TiledStamp){0};
    }
    const TiledNumbered *owner = &numbering->items[low - 1];
    return (TiledStamp){owner->tileset, (int)(number - owner->first_gid), gid & ~GID_NUMBER};
}

static int compare_id(const void *id, const void *tile)
{
    return *(const int *)id - ((const TiledTile *)tile)->id;
}

TiledTile *tiled_tile(const TiledTileset *tileset, int id)
{
    if (id < tileset->tile_count && tileset->tiles[id].id == id) {
        return &tileset->tiles[id];
    }
    return bsearch(&id, tileset->tiles, (size_t)tileset->tile_count, sizeof(TiledTile), compare_id);
}

const TiledTile *tiled_stamped_tile(TiledStamp stamp)
{
    const TiledTile *tile = tiled_tile(stamp.tileset, stamp.id);
    return tile ? tile : &stamp.tileset->unlisted;
}

static int tiles_along(const TiledTileset *tileset, int image_side, int tile_side)
{
    return int_max(0, (image_side - tileset->margin + tileset->spacing) / (tile_side + tileset->spacing));
}

bool tiled_has_tile(const TiledTileset *tileset, int id)
{
    const TiledImage *sheet = &tileset->sheet;
    if (!sheet->path) {
        const TiledTile *tile = tiled_tile(tileset, id);
        return tile && tile->image.path;
    }
    bool size_unknown = sheet->width == 0 || sheet->height == 0;
    return size_unknown || id < tiles_along(tileset, sheet->width, tileset->tile_width) *
                                    tiles_along(tileset, sheet->height, tileset->tile_height);
}

TiledSprite tiled_sprite(const TiledTileset *tileset, int id)
{
    if (!tileset->sheet.path) {
        const TiledTile *tile = tiled_tile(tileset, id);
        TiledArea whole = {0, 0, tile->image.width, tile->image.height};
        return (TiledSprite){tile->image.image,
                             tile->part.width > 0 && tile->part.height > 0 ? tile->part : whole};
    }
    TiledArea part = {.width = tileset->tile_width, .height = tileset->tile_height};
    if (tileset->sheet.image) {
        int columns = int_max(1, tiles_along(tileset, tileset->sheet.width, tileset->tile_width));
        part.x = tileset->margin + id % columns * (tileset->tile_width + tileset->spacing);
        part.y = tileset->margin + id / columns * (tileset->tile_height + tileset->spacing);
    }
    return (TiledSprite){tileset->sheet.image, part};
}

int tiled_frame(const TiledTileset *tileset, int id, uint32_t milliseconds)
{
    const TiledTile *tile = tiled_tile(tileset, id);
    if (!tile || tile->frame_count == 0) {
        return id;
    }
    uint64_t length = tile->frames[tile->frame_count - 1].ends;
    if (tile->plays_once && milliseconds >= length) {
        return tile->frames[tile->frame_count - 1].id;
    }
    const TiledFrame *frame = tile->frames;
    while (frame->ends <= milliseconds % length) {
        frame++;
    }
    return frame->id;
}

TiledArea tiled_area_union(TiledArea a, TiledArea b)
{
    if (b.width == 0 || b.height == 0) {
        return a;
    }
    if (a.width == 0 || a.height == 0) {
        return b;
    }
    int x = int_min(a.x, b.x);
    int y = int_min(a.y, b.y);
    return (TiledArea){x, y, int_max(a.x + a.width, b.x + b.width) - x,
                       int_max(a.y + a.height, b.y + b.height) - y};
}

void tiled_free(TiledMap *map)
{
    if (!map) {
        return;
    }
    for (size_t i = 0; i < map->images.count; i++) {
        image_free(map->images.items[i]);
    }
    VEC_FREE(&map->images);
    VEC_FREE(&map->layers);
    VEC_FREE(&map->tilesets);
    VEC_FREE(&map->warnings);
    VEC_FREE(&map->passed_terrains);
    arena_free(&map->arena);
    free(map);
}
