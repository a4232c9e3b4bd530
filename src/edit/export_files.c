#include "edit/export_files.h"

#include "art/lens.h"
#include "content/tiled/node.h"
#include "edit/arrange.h"
#include "edit/stand_ins.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char BLANK_XML[] =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
    "<map version=\"1.8\" orientation=\"isometric\" renderorder=\"right-down\"/>\n";
static const char BLANK_JSON[] = "{\"type\":\"map\",\"version\":\"1.8\",\"orientation\":\"isometric\","
                                 "\"renderorder\":\"right-down\",\"infinite\":false,\"layers\":[]}";

typedef struct Export {
    const Map *map;
    const char *path;
    Fault stem; /**< Of the tileset's files. */
    GroundKinds kinds;
    bool *under_prop; /**< By floor: the prop is what is solid there, so that the two move together. */
    Document document;
    Fault *fault;
} Export;

static FloorId floor_of_prop(const Grid *grid, const Prop *prop)
{
    return grid_floor_at(grid, prop->x, prop->y, prop->z);
}

static int kind_of_floor(Export *export, FloorId id)
{
    const Grid *grid = &export->map->grid;
    Floor floor = grid->floors[id];
    GroundKind kind = {grid->terrain_names[floor.terrain], grid->terrain_costs[floor.terrain], floor};
    kind.floor = export->under_prop[id] ? (Floor){.depth = floor.depth} : floor;
    return ground_kinds_index(&export->kinds, kind);
}

static bool list_kinds(Export *export)
{
    const Grid *grid = &export->map->grid;
    export->under_prop = calloc((size_t)grid_floor_count(grid), sizeof(bool));
    bool listed = export->under_prop != NULL;
    for (size_t i = 0; listed && i < export->map->props.count; i++) {
        FloorId floor = floor_of_prop(grid, &export->map->props.items[i]);
        if (floor != NO_FLOOR) {
            export->under_prop[floor] = grid->floors[floor].solid;
        }
    }
    for (FloorId floor = 0; listed && floor < grid_floor_count(grid); floor++) {
        listed = !grid->floors[floor].present || kind_of_floor(export, floor) >= 0;
    }
    return listed || fault_out_of_memory(export->fault);
}

static bool write_blank_map(const Export *export)
{
    const char *blank = node_file_is_json(export->path) ? BLANK_JSON : BLANK_XML;
    Viewpoint viewpoint = export->map->viewpoint;
    const char *slash = strrchr(export->stem.text, '/');
    Fault source;
    fault_set(&source, "%s.tsx", slash ? slash + 1 : export->stem.text);
    Tree tree;
    Text text = {0};
    bool written = tree_read(&tree, export->path, blank, strlen(blank), export->fault);
    tree_set_number(&tree, tree.top, "width", export->map->grid.width);
    tree_set_number(&tree, tree.top, "height", export->map->grid.height);
    tree_set_number(&tree, tree.top, "tilewidth", ART_TILE_WIDTH);
    tree_set_number(&tree, tree.top, "tileheight", ART_TILE_HEIGHT);
    if (viewpoint.chosen) {
        tree_set_property(&tree, tree.top, "projection_angle", PROPERTY_FLOAT,
                          numeral_of(viewpoint.angle).text);
        tree_set_property(&tree, tree.top, "projection_aspect", PROPERTY_FLOAT,
                          numeral_of(viewpoint.aspect).text);
        tree_set_int_property(&tree, tree.top, "projection_step", viewpoint.step);
    }
    Element *tileset = tree_add(&tree, tree.top, "tileset", NULL);
    tree_set_number(&tree, tileset, "firstgid", 1);
    tree_set_text(&tree, tileset, "source", source.text);
    written = written && tree_write(&tree, &text, export->fault) &&
              file_write_atomically(export->path, text.items, text.count, export->fault);
    VEC_FREE(&text);
    tree_free(&tree);
    return written;
}

static Site site_of(const Grid *grid, FloorId floor)
{
    return (Site){grid_x(grid, floor), grid_y(grid, floor), floor / grid->area};
}

/** Each floor keeps the walls that it owns, since their heights and looks depend on it. */
static void add_walls(Export *export, FloorId id)
{
    const Grid *grid = &export->map->grid;
    const Floor *floor = &grid->floors[id];
    int columns = 1 << SIDE_COUNT;
    int first_row = ((int)export->kinds.count + columns - 1) / columns;
    unsigned done = 0;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        unsigned sides = 0;
        for (Side other = side; floor->walls[side] && !(done >> side & 1) && other < SIDE_COUNT; other++) {
            sides |= (unsigned)(floor->walls[other] == floor->walls[side]) << other;
        }
        if (sides) {
            ground_add_scenery(&export->document, site_of(grid, id),
                               1 + (uint32_t)((first_row + floor->walls[side] - 1) * columns) + sides);
        }
        done |= sides;
    }
}

static void add_ground(Export *export)
{
    const Grid *grid = &export->map->grid;
    for (FloorId floor = 0; floor < grid_floor_count(grid); floor++) {
        if (grid->floors[floor].present) {
            ground_lay(&export->document, site_of(grid, floor), 1 + (uint32_t)kind_of_floor(export, floor),
                       grid->floors[floor].z);
            add_walls(export, floor);
        }
    }
}

static void add_prop(Export *export, const Prop *prop)
{
    Tree *tree = &export->document.tree;
    const Grid *grid = &export->map->grid;
    FloorId id = floor_of_prop(grid, prop);
    if (id == NO_FLOOR) {
        return;
    }
    const Floor *floor = &grid->floors[id];
    Element *object = object_add(&export->document, "prop", (TiledArea){prop->x, prop->y, 1, 1}, false, 0);
    object_seat(&export->document, object, NULL, (TiledCell){prop->x, prop->y}, prop->z);
    tree_set_property(tree, object, "model", PROPERTY_STRING, prop->model);
    object_set_property(tree, object, "solid", floor->solid ? "true" : NULL);
    object_set_property(tree, object, "passes_light",
                        floor->solid && floor->light ? numeral_of(floor->light).text : NULL);
    object_set_property(tree, object, "passes_shots",
                        floor->solid && floor->shots ? numeral_of(floor->shots).text : NULL);
}

static void add_property(Tree *tree, Element *object, const char *name, const json_t *value)
{
    if (strcmp(name, "name") == 0) {
        tree_set_text(tree, object, name, json_string_value(value));
    } else if (json_is_string(value)) {
        tree_set_property(tree, object, name, PROPERTY_STRING, json_string_value(value));
    } else if (json_is_boolean(value)) {
        tree_set_property(tree, object, name, PROPERTY_BOOL, json_is_true(value) ? "true" : "false");
    } else {
        tree_set_property(tree, object, name, json_is_integer(value) ? PROPERTY_INT : PROPERTY_FLOAT,
                          numeral_of(json_number_value(value)).text);
    }
}

static void add_object(Export *export, json_t *described)
{
    Document *document = &export->document;
    const char *class_name = NULL;
    TiledArea area = {0};
    int z = UNSET;
    json_t *properties = NULL;
    json_unpack(described, "{ss si si si si s?i so}", "class", &class_name, "x", &area.x, "y", &area.y,
                "width", &area.width, "height", &area.height, "z", &z, "properties", &properties);
    Element *object = object_add(document, class_name, area, area.width > 0, 0);
    FloorId floor = z == UNSET ? NO_FLOOR : grid_floor_at(&export->map->grid, area.x, area.y, z);
    // A storey stays right when the ground is raised.
    if (floor != NO_FLOOR && (area.width || floor >= export->map->grid.area)) {
        tree_set_int_property(&document->tree, object, "floor", floor / export->map->grid.area);
    } else if (floor == NO_FLOOR && z != UNSET) {
        tree_set_int_property(&document->tree, object, "z", z);
    }
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(properties, name, value)
    {
        add_property(&document->tree, object, name, value);
    }
}

static bool fill_map(Export *export, const WallKinds *walls, const json_t *objects)
{
    Document *document = &export->document;
    if (!write_blank_map(export) ||
        !document_open(document, folder_open_anywhere(export->fault), export->path,
                       (MapOptions){.walls = walls}, export->fault)) {
        return false;
    }
    add_ground(export);
    for (size_t i = 0; i < export->map->props.count; i++) {
        add_prop(export, &export->map->props.items[i]);
    }
    for (size_t i = 0; i < json_array_size(objects); i++) {
        add_object(export, json_array_get(objects, i));
    }
    return document_commit(document, export->fault) && document_save(document, export->fault);
}

static void remove_files(const Export *export)
{
    static const char *const ENDINGS[] = {"tsx", "png"};
    unlink(export->path);
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        Fault path;
        fault_set(&path, "%s.%s", export->stem.text, ENDINGS[i]);
        unlink(path.text);
    }
}

bool export_files(const Script *script, const Map *map, const char *path, const json_t *objects, Fault *fault)
{
    Export export = {.map = map, .path = path, .fault = fault};
    fault_set(&export.stem, "%s", path);
    export.stem.text[strlen(export.stem.text) - strlen(".tmx")] = '\0';
    fault_append(&export.stem, "_tiles");
    FilePath folder;
    if (access(path, F_OK) == 0) {
        return fault_at(fault, path, 0, "this is there already, so nothing was written");
    }
    bool has_tiles =
        (!file_path_beside(&folder, path, ".") || !folder.text[0] || folder_make(folder.text, fault)) &&
        list_kinds(&export) && stand_ins_write(script, &export.kinds, export.stem.text, fault);
    bool written = has_tiles && fill_map(&export, &script_rules(script)->walls, objects);
    if (has_tiles && !written) {
        remove_files(&export);
    }
    document_close(&export.document);
    free(export.under_prop);
    VEC_FREE(&export.kinds);
    return written;
}
