#include "content/tiled/tileset_search.h"

#include "base/names.h"
#include "base/numbers.h"
#include "content/tiled/readers.h"

#include <string.h>

/** Files of their own come first, so that a map is opened only where it must be. */
static const struct {
    const char *suffix;
    const char *top_name;
} FILE_KINDS[] = {{".tsx", "tileset"}, {".tsj", "tileset"}, {".json", "tileset"},
                  {".tmx", "map"},     {".tmj", "map"},     {".json", "map"}};

typedef struct Search {
    const Folder *folder;
    NearestName nearest;
    Arena arena;
    const TiledTileset *found;
    TiledMap *holder;
    Fault *fault;
    bool failed;
    Fault unreadable; /**< The first file that might have held it. */
} Search;

static void consider(Search *search, Loader *loader, const Node *node)
{
    const char *name = node_get(node, "name");
    if (!name || !node_get(node, "tilewidth") || node_get(node, "orientation") || search->holder) {
        return;
    }
    if (strcmp(name, search->nearest.wrong) != 0) {
        const char *kept = arena_copy_text(&search->arena, name);
        nearest_name_offer(&search->nearest, kept ? kept : "");
        return;
    }
    search->holder = loader->map;
    loader->fault = search->fault;
    TiledTileset *tileset = read_tileset(loader, node);
    if (tileset) {
        tileset->used = true;
        decode_images(loader);
    }
    search->failed = loader->failed || !check_tiles(loader->map, search->fault);
    search->found = search->failed ? NULL : tileset;
}

static void search_file(Search *search, const char *path, const char *top_name)
{
    Fault fault;
    Loader loader = loader_new(search->folder, path, &STOCK_WALLS, &fault);
    const Node *top = loader.failed ? NULL : loader_open(&loader, NULL, path, top_name);
    if (!top && fault_is_out_of_memory(&fault)) {
        search->failed = !fault_out_of_memory(search->fault);
    }
    if (!top && !search->unreadable.text[0] && !file_path_ends_in(path, ".json")) {
        search->unreadable = fault;
    }
    if (top && node_is(top, "tileset")) {
        consider(search, &loader, top);
    }
    FOR_EACH_CHILD(embedded, top, "tileset")
    {
        consider(search, &loader, embedded);
    }
    loader_close(&loader);
    if (search->holder != loader.map) {
        tiled_free(loader.map);
    }
}

const TiledTileset *tileset_search(const Folder *folder, const char *subfolder, const char *name,
                                   TiledMap **holder, Fault *fault)
{
    Search search = {.folder = folder, .nearest = nearest_name_to(name), .fault = fault};
    for (size_t kind = 0; kind < COUNT_OF(FILE_KINDS) && !search.holder && !search.failed; kind++) {
        FileList files;
        search.failed =
            !folder_list(folder, subfolder, FILE_KINDS[kind].suffix, &search.arena, &files, fault);
        for (int i = 0; !search.failed && !search.holder && i < files.count; i++) {
            search_file(&search, files.paths[i], FILE_KINDS[kind].top_name);
        }
    }
    if (!search.holder && !search.failed) {
        fault_set(fault, "no tileset is named \"%s\"", name);
        fault_suggest(fault, &search.nearest);
        if (search.unreadable.text[0]) {
            fault_append(fault, " (one file could not be read: %s)", search.unreadable.text);
        }
    }
    arena_free(&search.arena);
    *holder = search.holder;
    return search.found;
}

int tileset_animation(const TiledTileset *tileset, const char *name, Fault *fault)
{
    NearestName nearest = nearest_name_to(name);
    const TiledTile *still = NULL;
    for (int i = 0; i < tileset->tile_count; i++) {
        const TiledTile *tile = &tileset->tiles[i];
        const TiledProperty *property = tiled_property(&tile->properties, "name");
        const char *names[] = {property ? property->text : NULL, tile->class_name};
        for (size_t n = 0; n < COUNT_OF(names); n++) {
            bool matches = names[n] && strcmp(names[n], name) == 0;
            if (matches && tile->frame_count) {
                return tile->id;
            }
            still = matches ? tile : still;
            if (names[n] && tile->frame_count) {
                nearest_name_offer(&nearest, names[n]);
            }
        }
    }
    if (still) {
        fault_set(fault, "tile %d of the tileset \"%s\" is named \"%s\", but has no animation", still->id,
                  tileset->name, name);
    } else {
        fault_set(fault, "the tileset \"%s\" has no animated tile named \"%s\"", tileset->name, name);
        fault_suggest(fault, &nearest);
    }
    return -1;
}
