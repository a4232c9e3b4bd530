#include "content/tiled/readers.h"

#include "base/numbers.h"

static size_t cell_count(const TiledLayer *layer)
{
    return (size_t)layer->area.width * (size_t)layer->area.height;
}

/** The latest gid of each remainder. A layer repeats a few tiles, which need looking at only once. */
typedef struct SeenGids {
    uint32_t numbers[1024];
} SeenGids;

static bool is_new(SeenGids *seen, uint32_t gid)
{
    uint32_t number = gid & GID_NUMBER;
    uint32_t *slot = &seen->numbers[number % COUNT_OF(seen->numbers)];
    if (*slot == number || number == 0) {
        return false;
    }
    *slot = number;
    return true;
}

static void note_used(TiledStamp stamp)
{
    if (stamp.tileset) {
        stamp.tileset->used = true;
    }
}

void note_used_tilesets(TiledMap *map)
{
    SeenGids seen = {0};
    for (size_t i = 0; i < map->layers.count; i++) {
        const TiledLayer *layer = map->layers.items[i];
        for (size_t cell = 0; cell < cell_count(layer); cell++) {
            if (is_new(&seen, layer->gids[cell])) {
                note_used(tiled_stamp(&map->numbering, layer->gids[cell]));
            }
        }
        for (int object = 0; object < layer->objects.count; object++) {
            note_used(layer->objects.items[object].stamp);
        }
    }
}

static bool explain_missing(TiledStamp stamp, Fault *fault)
{
    if (!stamp.tileset) {
        return fault_append(fault, "no tileset holds it");
    }
    return fault_append(fault, "the tileset \"%s\" has no tile %d", stamp.tileset->name, stamp.id);
}

static bool check_layer(const TiledMap *map, const TiledLayer *layer, Fault *fault)
{
    SeenGids seen = {0};
    for (size_t cell = 0; cell < cell_count(layer); cell++) {
        if (!is_new(&seen, layer->gids[cell])) {
            continue;
        }
        TiledStamp stamp = tiled_stamp(&map->numbering, layer->gids[cell]);
        if (!stamp.tileset || !tiled_has_tile(stamp.tileset, stamp.id)) {
            fault_at(fault, layer->place.file, layer->place.line,
                     "layer \"%s\": cell (%d, %d) has gid %u, but ", layer->name,
                     layer->area.x + (int)cell % layer->area.width,
                     layer->area.y + (int)cell / layer->area.width, layer->gids[cell] & GID_NUMBER);
            return explain_missing(stamp, fault);
        }
    }
    for (int i = 0; i < layer->objects.count; i++) {
        const TiledObject *object = &layer->objects.items[i];
        if (object->stamp.tileset && !tiled_has_tile(object->stamp.tileset, object->stamp.id)) {
            fault_at(fault, object->place.file, object->place.line, "layer \"%s\": object %d: ", layer->name,
                     object->id);
            return explain_missing(object->stamp, fault);
        }
    }
    return true;
}

static bool check_tile(TiledTileset *tileset, const TiledTile *tile, Fault *fault)
{
    const TiledImage *image = &tile->image;
    if (image->image && (tile->part.x + tile->part.width > image->width ||
                         tile->part.y + tile->part.height > image->height)) {
        return fault_at(fault, image->place.file, image->place.line,
                        "tile %d reaches outside its image of %d x %d pixels", tile->id, image->width,
                        image->height);
    }
    for (int i = 0; i < tile->frame_count && tiled_has_tile(tileset, tile->id); i++) {
        if (!tiled_has_tile(tileset, tile->frames[i].id)) {
            fault_at(fault, tileset->place.file, tileset->place.line, "the animation of tile %d: ", tile->id);
            return explain_missing((TiledStamp){tileset, tile->frames[i].id, 0}, fault);
        }
    }
    return true;
}

bool check_tiles(const TiledMap *map, Fault *fault)
{
    for (size_t i = 0; i < map->layers.count; i++) {
        if (!check_layer(map, map->layers.items[i], fault)) {
            return false;
        }
    }
    for (size_t i = 0; i < map->tilesets.count; i++) {
        TiledTileset *tileset = map->tilesets.items[i];
        for (int tile = 0; tileset->used && tile < tileset->tile_count; tile++) {
            if (!check_tile(tileset, &tileset->tiles[tile], fault)) {
                return false;
            }
        }
    }
    return true;
}
