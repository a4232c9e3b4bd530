#include "edit/stand_ins.h"

#include "art/samples.h"
#include "edit/arrange.h"

#include <string.h>
#include <strings.h>
#include <unistd.h>

#define ADDED_STEM "stand_ins"

enum { DEEP_WATER = 3 };

static const char BLANK_TILESET[] = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                                    "<tileset version=\"1.8\">\n"
                                    " <tileoffset x=\"-2\" y=\"21\"/>\n"
                                    " <grid orientation=\"isometric\" width=\"52\" height=\"26\"/>\n"
                                    " <properties>\n"
                                    "  <property name=\"stand_in\" type=\"bool\" value=\"true\"/>\n"
                                    " </properties>\n"
                                    "</tileset>\n";

int ground_kinds_index(GroundKinds *kinds, GroundKind kind)
{
    Floor floor = kind.floor;
    kind.floor =
        (Floor){.depth = floor.depth, .solid = floor.solid, .light = floor.light, .shots = floor.shots};
    for (size_t i = 0; i < kinds->count; i++) {
        const GroundKind *known = &kinds->items[i];
        if (known->cost == kind.cost && memcmp(&known->floor, &kind.floor, sizeof floor) == 0 &&
            strcmp(known->terrain, kind.terrain) == 0) {
            return (int)i;
        }
    }
    return VEC_PUSH(kinds, kind) ? (int)kinds->count - 1 : -1;
}

static bool add_stock_kinds(GroundKinds *kinds)
{
    bool added = true;
    for (int i = 0; terrain_stock_name(i); i++) {
        const char *name = terrain_stock_name(i);
        added &= ground_kinds_index(
                     kinds, (GroundKind){name, GRID_PLAIN_COST, {.depth = strcmp(name, "water") == 0}}) >= 0;
    }
    return added &&
           ground_kinds_index(kinds, (GroundKind){"water", GRID_PLAIN_COST, {.depth = DEEP_WATER}}) >= 0 &&
           ground_kinds_index(kinds, (GroundKind){"rock", GRID_PLAIN_COST, {.solid = true}}) >= 0;
}

typedef struct TileMaker {
    Art *art;
    const WallKinds *walls;
    TileLayout layout;
    Image image;
    Tree tree;
    Fault *fault;
} TileMaker;

static void set_unless_zero(Tree *tree, Element *tile, const char *name, int value)
{
    tree_set_property(tree, tile, name, PROPERTY_INT, value ? numeral_of(value).text : NULL);
}

static bool add_ground(TileMaker *maker, int id, const GroundKind *kind)
{
    Tree *tree = &maker->tree;
    Element *tile = tree_add(tree, tree->top, "tile", NULL);
    tree_set_number(tree, tile, "id", id);
    tree_set_property(tree, tile, "terrain", PROPERTY_STRING, kind->terrain);
    if (kind->floor.depth || strcasecmp(kind->terrain, "water") == 0) {
        tree_set_int_property(tree, tile, "depth", kind->floor.depth);
    }
    tree_set_property(tree, tile, "cost", PROPERTY_FLOAT,
                      kind->cost == GRID_PLAIN_COST ? NULL
                                                    : numeral_of((double)kind->cost / GRID_PLAIN_COST).text);
    tree_set_property(tree, tile, "solid", PROPERTY_BOOL, kind->floor.solid ? "true" : NULL);
    set_unless_zero(tree, tile, "passes_light", kind->floor.light);
    set_unless_zero(tree, tile, "passes_shots", kind->floor.shots);
    return tile_stamp_ground(maker->art, &maker->image, maker->layout, id,
                             (FloorSample){kind->terrain, kind->floor, false}, maker->fault);
}

/** A row, where a tile's column has a bit for each side with a wall. */
static bool add_walls(TileMaker *maker, Element *sets, int first_id, WallKind kind)
{
    Tree *tree = &maker->tree;
    const char *name = kind == WALL_LOW ? "low wall" : kind == WALL_TALL ? "wall" : maker->walls->names[kind];
    Element *set = tree_add(tree, sets, "wangset", NULL);
    tree_set_text(tree, set, "name", name);
    tree_set_text(tree, set, "type", "edge");
    tree_set_number(tree, set, "tile", first_id + 1);
    Element *color = tree_add(tree, set, "wangcolor", NULL);
    tree_set_text(tree, color, "name", name);
    tree_set_text(tree, color, "color", maker->walls->traits[kind].tall ? "#ff0000" : "#ffaa00");
    tree_set_number(tree, color, "tile", -1);
    tree_set_number(tree, color, "probability", 1);
    bool drawn = true;
    for (int sides = 1; sides < maker->layout.columns; sides++) {
        char places[] = "0,0,0,0,0,0,0,0";
        for (int i = 0; i < SIDE_COUNT; i++) {
            Side side = SIDES_FROM_BACK[i];
            if (sides >> side & 1) {
                places[side * strlen("0,0,")] = '1';
                drawn = drawn &&
                        tile_stamp(&maker->image, maker->layout, first_id + sides,
                                   art_wall_sample(maker->art, maker->walls, kind, side, maker->fault), 0, 0);
            }
        }
        Element *tile = tree_add(tree, set, "wangtile", NULL);
        tree_set_number(tree, tile, "tileid", first_id + sides);
        tree_set_text(tree, tile, "wangid", places);
    }
    return drawn;
}

static const char *last_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static bool fill_tileset(TileMaker *maker, const GroundKinds *kinds, const char *stem, const char *image_path)
{
    Tree *tree = &maker->tree;
    TileLayout layout = maker->layout;
    tree_set_text(tree, tree->top, "name", last_name(stem));
    tree_set_number(tree, tree->top, "tilewidth", layout.width);
    tree_set_number(tree, tree->top, "tileheight", layout.height);
    tree_set_number(tree, tree->top, "tilecount", layout.columns * layout.rows);
    tree_set_number(tree, tree->top, "columns", layout.columns);
    Element *image = tree_add(tree, tree->top, "image", NULL);
    tree_set_text(tree, image, "source", last_name(image_path));
    tree_set_number(tree, image, "width", maker->image.width);
    tree_set_number(tree, image, "height", maker->image.height);
    bool filled = true;
    for (size_t i = 0; filled && i < kinds->count; i++) {
        filled = add_ground(maker, (int)i, &kinds->items[i]);
    }
    Element *sets = tree_add(tree, tree->top, "wangsets", NULL);
    for (int kind = WALL_LOW; filled && kind < maker->walls->count; kind++) {
        filled = add_walls(maker, sets, (layout.rows - maker->walls->count + kind) * layout.columns,
                           (WallKind)kind);
    }
    return filled;
}

bool stand_ins_write(const Script *script, GroundKinds *kinds, const char *stem, Fault *fault)
{
    Fault tileset;
    Fault image;
    fault_set(&tileset, "%s.tsx", stem);
    fault_set(&image, "%s.png", stem);
    if (access(tileset.text, F_OK) == 0 || access(image.text, F_OK) == 0) {
        return fault_at(fault, access(image.text, F_OK) == 0 ? image.text : tileset.text, 0,
                        "this is there already, so nothing was written");
    }
    if (!add_stock_kinds(kinds)) {
        return fault_out_of_memory(fault);
    }
    TileMaker maker = {
        .art = script_new_art(script, fault), .walls = &script_rules(script)->walls, .fault = fault};
    int columns = terrain_tile_layout(1).columns;
    maker.layout = terrain_tile_layout(((int)kinds->count + columns - 1) / columns + maker.walls->count - 1);
    Text text = {0};
    bool written = maker.art &&
                   image_init(&maker.image, columns * maker.layout.width,
                              maker.layout.rows * maker.layout.height, fault) &&
                   tree_read(&maker.tree, tileset.text, BLANK_TILESET, strlen(BLANK_TILESET), fault) &&
                   fill_tileset(&maker, kinds, stem, image.text) && tree_write(&maker.tree, &text, fault) &&
                   image_save_png(&maker.image, image.text, fault) &&
                   file_write_atomically(tileset.text, text.items, text.count, fault);
    if (!written) {
        unlink(image.text);
    }
    VEC_FREE(&text);
    tree_free(&maker.tree);
    image_free(&maker.image);
    if (maker.art) {
        art_free(maker.art);
    }
    return written;
}

bool stand_ins_are_added(const Document *document)
{
    const TiledNumbering *numbering = &document->map.document->numbering;
    for (int i = 0; i < numbering->count; i++) {
        if (strcmp(last_name(numbering->items[i].tileset->place.file), ADDED_STEM ".tsx") == 0) {
            return true;
        }
    }
    return false;
}

bool stand_ins_add(Workshop *workshop, Fault *fault)
{
    Document *document = &workshop->document;
    FilePath stem;
    FilePath tileset;
    if (!file_path_beside(&stem, document->place.text, ADDED_STEM) ||
        !file_path_beside(&tileset, document->place.text, ADDED_STEM ".tsx")) {
        return fault_set(fault, "the path is too long");
    }
    GroundKinds kinds = {0};
    // The maps of one folder share it.
    bool is_there =
        access(tileset.text, F_OK) == 0 || stand_ins_write(workshop->script, &kinds, stem.text, fault);
    VEC_FREE(&kinds);
    if (is_there) {
        document_add_tileset(document, ADDED_STEM ".tsx");
    }
    return is_there && objects_show(workshop, fault);
}
