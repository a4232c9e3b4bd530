#include "content/tiled/readers.h"

#include "base/names.h"
#include "base/numbers.h"

#include <string.h>

enum { WANG_PLACES = 8, MAX_WANG_COLORS = 255 };

typedef struct WangColor {
    const Node *node;
    WallKind kind;
    bool marks_a_side;
} WangColor;

/** `low` and `tall` alone could as well be kinds of ground, so those two go by these names. */
static const struct {
    const char *name;
    WallKind kind;
} PLAIN_WALLS[] = {{"wall", WALL_TALL}, {"tallwall", WALL_TALL}, {"lowwall", WALL_LOW}, {"fence", WALL_LOW}};

static WallKind wall_kind(const Loader *loader, const Node *color)
{
    const WallKinds *kinds = loader->map->wall_kinds;
    PlainName name = tiled_plain_name(node_get(color, "name"));
    for (int kind = kinds->count - 1; kind >= WALL_WINDOW; kind--) {
        if (strcmp(name.text, tiled_plain_name(kinds->names[kind]).text) == 0) {
            return (WallKind)kind;
        }
    }
    for (size_t i = 0; i < COUNT_OF(PLAIN_WALLS); i++) {
        if (strcmp(name.text, PLAIN_WALLS[i].name) == 0) {
            return PLAIN_WALLS[i].kind;
        }
    }
    return WALL_NONE;
}

static void warn_of(Loader *loader, const Node *color, const char *problem)
{
    Fault warning;
    fault_at(&warning, color->file->shown_path, color->line,
             "warning: the terrain \"%.80s\" makes no walls: %s", node_get(color, "name"), problem);
    loader_warn(loader, &warning);
}

static void warn_of_corner(Loader *loader, const Node *color)
{
    if (wall_kind(loader, color) != WALL_NONE) {
        warn_of(loader, color, "corners mark no side, so paint it in an edge set");
    }
}

/** A terrain that is no wall may well be a road, so only one that looks like a wall is worth a warning. */
static void pass_over(Loader *loader, const Node *color)
{
    const WallKinds *kinds = loader->map->wall_kinds;
    PlainName name = tiled_plain_name(node_get(color, "name"));
    const char *kept = loader_keep(loader, name.text);
    loader_need_memory(loader, VEC_PUSH(&loader->map->passed_terrains, kept));
    NearestName nearest = nearest_name_to(name.text);
    nearest_name_offer(&nearest, "wall");
    nearest_name_offer(&nearest, "low wall");
    nearest_name_offer(&nearest, "fence");
    for (int kind = WALL_WINDOW; kind < kinds->count; kind++) {
        nearest_name_offer(&nearest, kinds->names[kind]);
    }
    if (strstr(name.text, "wall") || (nearest.best && nearest.distance <= 1)) {
        Fault problem;
        fault_set(&problem,
                  "only \"wall\", \"low wall\", \"fence\", \"window\" and the kinds of sortie.wall do");
        fault_suggest(&problem, &nearest);
        warn_of(loader, color, problem.text);
    }
}

/** Before Tiled 1.5 a wangid in XML was one hexadecimal number, with the top in its lowest digit. */
static bool parse_wang_id(const char *text, unsigned long places[WANG_PLACES])
{
    char *end = NULL;
    if (!strchr(text, ',')) {
        unsigned long digits = strtoul(text, &end, 16);
        for (int i = 0; i < WANG_PLACES; i++) {
            places[i] = digits >> (4 * i) & 0xF;
        }
        return end != text && *end == '\0';
    }
    for (int i = 0; i < WANG_PLACES; i++, text = end + 1) {
        places[i] = strtoul(text, &end, 10);
        if (end == text || *end != (i + 1 < WANG_PLACES ? ',' : '\0')) {
            return false;
        }
    }
    return true;
}

static void read_wang_tile(Loader *loader, const Node *node, TiledTileset *tileset, WangColor *colors,
                           size_t color_count)
{
    const char *text = node_get(node, "wangid");
    unsigned long places[WANG_PLACES];
    if (!text || !parse_wang_id(text, places)) {
        loader_fail(loader, node, "a wangid must be 8 numbers, not \"%.40s\"", text ? text : "");
        return;
    }
    /* Old sets list turned copies of a tile as well; the flips of each cell give those. */
    if (read_flag(loader, node, "hflip", false) || read_flag(loader, node, "vflip", false) ||
        read_flag(loader, node, "dflip", false)) {
        return;
    }
    TiledTile *tile = tiled_tile(tileset, (int)read_whole(loader, node, "tileid", -1, 0, MAX_TILE_ID));
    for (size_t side = 0; side < SIDE_COUNT; side++) {
        unsigned long number = places[2 * side];
        if (number > color_count) {
            loader_fail(loader, node, "tile %d has terrain %lu on a side, but the set has %zu", tile->id,
                        number, color_count);
        } else if (number > 0) {
            colors[number - 1].marks_a_side = true;
            tile->walls[side] =
                (uint8_t)wall_stronger(loader->map->wall_kinds, tile->walls[side], colors[number - 1].kind);
        }
    }
}

static void read_edge_set(Loader *loader, const Node *set, TiledTileset *tileset, const char *element)
{
    WangColor colors[MAX_WANG_COLORS];
    size_t count = 0;
    FOR_EACH_CHILD(color, set, element)
    {
        if (count == MAX_WANG_COLORS) {
            loader_fail(loader, color, "a set has at most %d terrains", MAX_WANG_COLORS);
            return;
        }
        colors[count++] = (WangColor){color, wall_kind(loader, color), false};
    }
    FOR_EACH_CHILD(tile, count > 0 ? set : NULL, "wangtile")
    {
        read_wang_tile(loader, tile, tileset, colors, count);
    }
    for (size_t i = 0; i < count; i++) {
        if (colors[i].kind != WALL_NONE && !colors[i].marks_a_side) {
            warn_of(loader, colors[i].node, "it is on no side of any tile, and corners mark no side");
        } else if (colors[i].kind == WALL_NONE) {
            pass_over(loader, colors[i].node);
        }
    }
}

void read_walls(Loader *loader, const Node *node, TiledTileset *tileset)
{
    static const char *const TYPES[] = {"mixed", "edge", "corner", NULL};
    enum { CORNER_SET = 2 };
    FOR_EACH_CHILD(terrain, node, "terrain")
    {
        warn_of_corner(loader, terrain);
    }
    FOR_EACH_CHILD(set, node, "wangset")
    {
        bool corners_only = read_choice(loader, set, "type", TYPES) == CORNER_SET;
        FOR_EACH_CHILD(color, set, corners_only ? "wangcolor" : "wangcornercolor")
        {
            warn_of_corner(loader, color);
        }
        if (!corners_only) {
            read_edge_set(loader, set, tileset,
                          node_child(set, "wangedgecolor") ? "wangedgecolor" : "wangcolor");
        }
    }
}
