#include "content/tiled/readers.h"

static void read_frames(Loader *loader, const Node *node, TiledTile *tile)
{
    TiledFrame *frames = LOADER_NEW(loader, TiledFrame, node_count(node, "frame"));
    uint64_t elapsed = 0;
    // Of two tiles with one id, the later counts.
    tile->frame_count = 0;
    tile->plays_once = false;
    for (const Node *frame = node_child(node, "frame"); frames && frame && !tile->plays_once;
         frame = node_next(frame, "frame")) {
        int64_t duration = read_whole(loader, frame, "duration", 0, 0, INT32_MAX);
        elapsed += (uint64_t)duration;
        frames[tile->frame_count++] =
            (TiledFrame){(int)read_whole(loader, frame, "tileid", -1, 0, MAX_TILE_ID), elapsed};
        tile->plays_once = duration == 0;
    }
    tile->frames = frames;
}

static int read_pixels(Loader *loader, const Node *node, const char *name)
{
    return (int)read_whole(loader, node, name, 0, 0, MAX_IMAGE_SIDE);
}

static void read_tile(Loader *loader, const Node *node, TiledTile *tile)
{
    tile->class_name = read_class(loader, node, true);
    tile->properties = read_properties(loader, node, tile->class_name);
    tile->image = read_image(loader, node);
    tile->part.x = read_pixels(loader, node, "x");
    tile->part.y = read_pixels(loader, node, "y");
    tile->part.width = read_pixels(loader, node, "width");
    tile->part.height = read_pixels(loader, node, "height");
    read_frames(loader, node, tile);
    tile->collision = read_objects(loader, node_child(node, "objectgroup"), NULL);
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/** Makes one blank entry for each tile that the tileset or one of its Wang sets names. */
static void list_tiles(Loader *loader, const Node *node, TiledTileset *tileset)
{
    VEC(int) ids = {0};
    FOR_EACH_CHILD(tile, node, "tile")
    {
        loader_need_memory(loader, VEC_PUSH(&ids, (int)read_whole(loader, tile, "id", -1, 0, MAX_TILE_ID)));
    }
    FOR_EACH_CHILD(set, node, "wangset")
    {
        FOR_EACH_CHILD(tile, set, "wangtile")
        {
            loader_need_memory(loader,
                               VEC_PUSH(&ids, (int)read_whole(loader, tile, "tileid", -1, 0, MAX_TILE_ID)));
        }
    }
    if (ids.count > 0) {
        qsort(ids.items, ids.count, sizeof *ids.items, compare_ints);
    }
    tileset->tiles = LOADER_NEW(loader, TiledTile, ids.count);
    for (size_t i = 0; tileset->tiles && i < ids.count; i++) {
        if (i == 0 || ids.items[i] != ids.items[i - 1]) {
            tileset->tiles[tileset->tile_count++] = (TiledTile){.id = ids.items[i], .class_name = ""};
        }
    }
    VEC_FREE(&ids);
}

static void read_placement(Loader *loader, const Node *node, TiledTileset *tileset)
{
    static const char *const ALIGNMENTS[] = {"unspecified", "topleft",     "top",   "topright",
                                             "left",        "center",      "right", "bottomleft",
                                             "bottom",      "bottomright", NULL};
    static const char *const SIZES[] = {"tile", "grid", NULL};
    static const char *const FILLS[] = {"stretch", "preserve-aspect-fit", NULL};
    int alignment = read_choice(loader, node, "objectalignment", ALIGNMENTS) - 1;
    int row = alignment / 3;
    tileset->anchored = alignment >= 0;
    tileset->anchor = (TiledPoint){alignment % 3 / 2.0, row / 2.0};
    tileset->scales_to_grid = read_choice(loader, node, "tilerendersize", SIZES);
    tileset->keeps_aspect = read_choice(loader, node, "fillmode", FILLS);
    tileset->offset.x = read_number(loader, node_child(node, "tileoffset"), "x", 0);
    tileset->offset.y = read_number(loader, node_child(node, "tileoffset"), "y", 0);
}

TiledTileset *read_tileset(Loader *loader, const Node *node)
{
    TiledTileset *tileset = LOADER_NEW(loader, TiledTileset, 1);
    if (!tileset || !loader_need_memory(loader, VEC_PUSH(&loader->map->tilesets, tileset))) {
        return NULL;
    }
    tileset->place = place_of(node);
    tileset->unlisted.class_name = "";
    tileset->name = read_text(loader, node, "name", "");
    tileset->properties = read_properties(loader, node, read_class(loader, node, false));
    tileset->sheet = read_image(loader, node);
    int least_side = tileset->sheet.path ? 1 : 0;
    tileset->tile_width = (int)read_whole(loader, node, "tilewidth", 0, least_side, MAX_IMAGE_SIDE);
    tileset->tile_height = (int)read_whole(loader, node, "tileheight", 0, least_side, MAX_IMAGE_SIDE);
    tileset->margin = read_pixels(loader, node, "margin");
    tileset->spacing = read_pixels(loader, node, "spacing");
    read_placement(loader, node, tileset);
    list_tiles(loader, node, tileset);
    if (loader->failed) {
        return NULL;
    }
    FOR_EACH_CHILD(tile, node, "tile")
    {
        read_tile(loader, tile, tiled_tile(tileset, (int)read_whole(loader, tile, "id", -1, 0, MAX_TILE_ID)));
    }
    read_walls(loader, node, tileset);
    return tileset;
}

static TiledTileset *find_tileset(Loader *loader, const Node *reference)
{
    const char *path = read_path(loader, reference, node_get(reference, "source"));
    if (!path) {
        return read_tileset(loader, reference);
    }
    TiledTileset *tileset = loader_recall(loader, "tileset", path);
    const Node *node = tileset ? NULL : loader_open(loader, reference, path, "tileset");
    if (node) {
        tileset = read_tileset(loader, node);
        loader_remember(loader, "tileset", path, tileset);
    }
    return tileset;
}

static int compare_first_gids(const void *a, const void *b)
{
    return (int)((const TiledNumbered *)a)->first_gid - (int)((const TiledNumbered *)b)->first_gid;
}

TiledNumbering read_tilesets(Loader *loader, const Node *owner)
{
    TiledNumbering numbering = {LOADER_NEW(loader, TiledNumbered, node_count(owner, "tileset")), 0};
    FOR_EACH_CHILD(reference, numbering.items ? owner : NULL, "tileset")
    {
        uint32_t first_gid = (uint32_t)read_whole(loader, reference, "firstgid", 0, 1, MAX_TILE_ID);
        TiledTileset *tileset = find_tileset(loader, reference);
        /* An empty tileset shares its first gid with the next one, which owns it. */
        if (numbering.count > 0 && numbering.items[numbering.count - 1].first_gid == first_gid) {
            numbering.count--;
        }
        numbering.items[numbering.count++] = (TiledNumbered){first_gid, tileset};
    }
    if (loader->failed || !numbering.items) {
        return (TiledNumbering){0};
    }
    qsort(numbering.items, (size_t)numbering.count, sizeof *numbering.items, compare_first_gids);
    return numbering;
}
