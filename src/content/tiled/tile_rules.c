#include "content/tiled/tile_rules.h"

#include "base/names.h"
#include "content/tiled/marks.h"

#include <strings.h>

typedef struct Matcher {
    const char *kind;
    NearestName nearest;
    bool found;
} Matcher;

static bool matches(Matcher *matcher, const char *name)
{
    if (!matcher->nearest.wrong || strcasecmp(matcher->nearest.wrong, name) == 0) {
        matcher->found = true;
        return true;
    }
    nearest_name_offer(&matcher->nearest, name);
    return false;
}

static bool check_found(const Matcher *matcher, Fault *fault)
{
    if (matcher->found || !matcher->nearest.wrong) {
        return true;
    }
    fault_set(fault, "there is no %s \"%s\"", matcher->kind, matcher->nearest.wrong);
    return fault_suggest(fault, &matcher->nearest);
}

static bool apply_to_layers(TiledMap *map, const TileRule *rule, Fault *fault)
{
    Matcher name = {"layer named", nearest_name_to(rule->layer), false};
    for (size_t i = 0; i < map->layers.count; i++) {
        TiledLayer *layer = map->layers.items[i];
        if (matches(&name, layer->name) && !marks_replace(map, &rule->properties, &layer->marks, fault)) {
            return false;
        }
    }
    return check_found(&name, fault);
}

static bool apply_to_tile(TiledMap *map, const TileRule *rule, TiledTile *tile, Fault *fault)
{
    for (int side = 0; side < SIDE_COUNT; side++) {
        if (rule->walls[side] != WALL_AS_PAINTED) {
            tile->walls[side] = (uint8_t)rule->walls[side];
        }
    }
    return marks_replace(map, &rule->properties, &tile->marks, fault);
}

static int compare_ids(const void *a, const void *b)
{
    return ((const TiledTile *)a)->id - ((const TiledTile *)b)->id;
}

/** Gives the rule's tiles entries of their own, where the file says nothing about them. */
static bool list_tiles(TiledMap *map, TiledTileset *tileset, const TileRule *rule, Fault *fault)
{
    TiledTile *tiles =
        ARENA_NEW(&map->arena, TiledTile, (size_t)tileset->tile_count + (size_t)rule->id_count);
    if (!tiles) {
        return fault_out_of_memory(fault);
    }
    int count = 0;
    for (; count < tileset->tile_count; count++) {
        tiles[count] = tileset->tiles[count];
    }
    for (int i = 0; i < rule->id_count; i++) {
        if (!tiled_has_tile(tileset, rule->ids[i])) {
            return fault_set(fault, "tileset \"%s\" has no tile %d", tileset->name, rule->ids[i]);
        }
        if (!tiled_tile(tileset, rule->ids[i])) {
            tiles[count] = tileset->unlisted;
            tiles[count++].id = rule->ids[i];
        }
    }
    qsort(tiles, (size_t)count, sizeof *tiles, compare_ids);
    tileset->tiles = tiles;
    tileset->tile_count = 0;
    for (int i = 0; i < count; i++) {
        if (i == 0 || tiles[i].id != tiles[i - 1].id) {
            tiles[tileset->tile_count++] = tiles[i];
        }
    }
    return true;
}

static bool apply_to_tileset(TiledMap *map, TiledTileset *tileset, const TileRule *rule, Matcher *class,
                             Fault *fault)
{
    if (rule->id_count > 0 && !list_tiles(map, tileset, rule, fault)) {
        return false;
    }
    for (int i = 0; i < (rule->id_count ? rule->id_count : tileset->tile_count); i++) {
        TiledTile *tile = rule->id_count ? tiled_tile(tileset, rule->ids[i]) : &tileset->tiles[i];
        if (matches(class, tile->class_name) && !apply_to_tile(map, rule, tile, fault)) {
            return false;
        }
    }
    return rule->id_count || rule->class_name || apply_to_tile(map, rule, &tileset->unlisted, fault);
}

bool tile_rule_apply(TiledMap *map, const TileRule *rule, Fault *fault)
{
    if (rule->layer) {
        return apply_to_layers(map, rule, fault);
    }
    Matcher name = {"tileset named", nearest_name_to(rule->tileset), false};
    Matcher class = {"tile of the class", nearest_name_to(rule->class_name), false};
    for (size_t i = 0; i < map->tilesets.count; i++) {
        TiledTileset *tileset = map->tilesets.items[i];
        if (matches(&name, tileset->name) && !apply_to_tileset(map, tileset, rule, &class, fault)) {
            return false;
        }
    }
    return check_found(&name, fault) && check_found(&class, fault);
}
