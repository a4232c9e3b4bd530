#include "content/tiled/geometry.h"
#include "content/tiled/readers.h"

/** Every cell of the grid looks at every layer, however little of the map the layer covers. */
#define MAX_CELLS_TIMES_LAYERS ((size_t)1 << 29)

static void read_orientation(Loader *loader, const Node *node, TiledMap *map)
{
    static const char *const ORIENTATIONS[] = {"orthogonal", "isometric", "staggered",
                                               "hexagonal",  "oblique",   NULL};
    static const char *const ORDERS[] = {"right-down", "left-down", "right-up", "left-up", NULL};
    static const char *const AXES[] = {"y", "x", NULL};
    static const char *const INDICES[] = {"odd", "even", NULL};
    int orientation = read_choice(loader, node, "orientation", ORIENTATIONS);
    if (orientation > TILED_STAGGERED) {
        loader_fail(loader, node, "%s maps are not supported; use an isometric, staggered or orthogonal one",
                    ORIENTATIONS[orientation]);
        return;
    }
    map->orientation = (TiledOrientation)orientation;
    if (orientation == TILED_ORTHOGONAL) {
        int order = read_choice(loader, node, "renderorder", ORDERS);
        map->draws_leftward = order & 1;
        map->draws_upward = order & 2;
    } else if (orientation == TILED_STAGGERED) {
        map->staggers_x = read_choice(loader, node, "staggeraxis", AXES);
        map->staggers_even = read_choice(loader, node, "staggerindex", INDICES);
    }
}

static void read_header(Loader *loader, const Node *node, TiledMap *map)
{
    map->file = node->file->shown_path;
    read_orientation(loader, node, map);
    int least_side = map->orientation == TILED_STAGGERED ? 2 : 1;
    map->tile_width = (int)read_whole(loader, node, "tilewidth", 0, least_side, MAX_IMAGE_SIDE);
    map->tile_height = (int)read_whole(loader, node, "tileheight", 0, least_side, MAX_IMAGE_SIDE);
    map->parallax_origin.x = read_number(loader, node, "parallaxoriginx", 0);
    map->parallax_origin.y = read_number(loader, node, "parallaxoriginy", 0);
    map->infinite = read_flag(loader, node, "infinite", false);
    map->stated.width = (int)read_whole(loader, node, "width", 0, !map->infinite, MAX_COORDINATE);
    map->stated.height = (int)read_whole(loader, node, "height", 0, !map->infinite, MAX_COORDINATE);
    if (!map->infinite) {
        check_extent(loader, node, map->stated);
    }
    map->properties = read_properties(loader, node, read_class(loader, node, false));
}

static void find_bounds(Loader *loader, const Node *node, TiledMap *map)
{
    map->stored = map->infinite ? (TiledArea){0} : map->stated;
    for (size_t i = 0; map->infinite && i < map->layers.count; i++) {
        map->stored = tiled_area_union(map->stored, map->layers.items[i]->area);
    }
    if (map->stored.width == 0) {
        map->stored = (TiledArea){0, 0, 1, 1};
    }
    map->grid = tiled_grid_area(map);
    if (check_extent(loader, node, map->grid)) {
        size_t most_layers = MAX_CELLS_TIMES_LAYERS / ((size_t)map->grid.width * (size_t)map->grid.height);
        if (map->layers.count > most_layers) {
            loader_fail(loader, node, "the map has %zu layers; at its size the limit is %zu",
                        map->layers.count, most_layers);
        }
    }
}

static bool has_only_stand_ins(Loader *loader)
{
    bool only = true;
    for (size_t i = 0; i < loader->map->tilesets.count; i++) {
        const TiledTileset *tileset = loader->map->tilesets.items[i];
        const TiledProperty *property = tiled_property(&tileset->properties, "stand_in");
        bool stands_in = false;
        if (property && !tiled_parse_flag(property->text, &stands_in)) {
            loader->failed = true;
            return fault_at(loader->fault, property->place.file, property->place.line,
                            "stand_in must be true or false, not \"%.40s\"", property->text);
        }
        only = only && (stands_in || !tileset->used);
    }
    return only;
}

static bool read_all(Loader *loader, ImagePolicy policy)
{
    TiledMap *map = loader->map;
    const Node *node = loader_open(loader, NULL, loader->path, "map");
    if (!node) {
        return false;
    }
    read_header(loader, node, map);
    map->numbering = read_tilesets(loader, node);
    read_layers(loader, node, NULL);
    find_bounds(loader, node, map);
    if (loader->failed) {
        return false;
    }
    note_used_tilesets(map);
    map->only_stand_ins = has_only_stand_ins(loader);
    for (size_t i = 0; policy == DECODE_UNUSED_TOO && i < map->tilesets.count; i++) {
        map->tilesets.items[i]->used = true;
    }
    if (policy != DECODE_UNLESS_STAND_INS || !map->only_stand_ins) {
        decode_images(loader);
    }
    if (loader->failed || !check_tiles(map, loader->fault)) {
        return false;
    }
    for (size_t i = 0; i < map->layers.count; i++) {
        loader_need_memory(loader, tiled_place_objects(map, map->layers.items[i]));
    }
    return !loader->failed;
}

TiledMap *read_map(const Folder *folder, const char *path, ImagePolicy policy, const WallKinds *walls,
                   Fault *fault)
{
    Loader loader = loader_new(folder, path, walls, fault);
    bool ok = !loader.failed && read_all(&loader, policy);
    loader_close(&loader);
    if (!ok) {
        tiled_free(loader.map);
        return NULL;
    }
    return loader.map;
}

TiledMap *tiled_load(const Folder *folder, const char *path, Fault *fault)
{
    return read_map(folder, path, DECODE_ALWAYS, &STOCK_WALLS, fault);
}

TiledMap *tiled_load_all_tiles(const Folder *folder, const char *path, Fault *fault)
{
    return read_map(folder, path, DECODE_UNUSED_TOO, &STOCK_WALLS, fault);
}
