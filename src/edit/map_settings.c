/** The rows that are about the whole map: its size, its tiles' size and its projection. */
#include "edit/inspector.h"

#include "art/lens.h"
#include "base/text.h"
#include "content/tiled/meaning.h"
#include "edit/arrange.h"
#include "scene/tiled_picture.h"

#include <math.h>

enum { LEAST_TILE_SIDE = 2, MOST_TILE_SIDE = 1024 };

static bool add_setting(RowList *rows, RowKind kind, const char *label, double number, const char *fixed)
{
    return rows_add(rows, kind, label, numeral_of(number).text, fixed);
}

static Viewpoint viewpoint_of(const Workshop *workshop)
{
    const Map *map = workshop_map(workshop);
    if (workshop->viewpoint.chosen && !map->picture) {
        return workshop->viewpoint;
    }
    return map->viewpoint.chosen ? map->viewpoint : (Viewpoint)USUAL_VIEWPOINT;
}

bool settings_list_rows(const Workshop *workshop, RowList *rows)
{
    const Map *map = workshop_map(workshop);
    const TiledMap *tiled = map->document;
    Viewpoint viewpoint = viewpoint_of(workshop);
    const char *fixed =
        workshop_can_edit(workshop) ? NULL : TEXT("This map is written in Lua. Export it to edit it.");
    const char *sized = tiled && tiled->infinite
                            ? TEXT("An infinite map grows where you paint, to the east and the south.")
                            : fixed;
    bool is_overruled = !map->picture && workshop->viewpoint.chosen && map->viewpoint.chosen;
    const char *stepped =
        is_overruled ? TEXT("The level's projection in Lua comes before the map's.") : fixed;
    const char *angled =
        map->picture
            ? TEXT("A map with tiles of its own is seen as they are drawn. Its tile size sets the aspect.")
            : stepped;
    if (tiled && map->picture) {
        viewpoint.angle = tiled->orientation == TILED_ORTHOGONAL ? 0 : viewpoint.angle;
        viewpoint.aspect = (double)tiled->tile_width / tiled->tile_height;
        viewpoint.step = map->viewpoint.chosen ? viewpoint.step : (int)tiled_picture_projection(tiled).rise;
    }
    return add_setting(rows, ROW_MAP_WIDTH, TEXT("Width"), tiled ? tiled->stored.width : map->grid.width,
                       sized) &&
           add_setting(rows, ROW_MAP_HEIGHT, TEXT("Depth"), tiled ? tiled->stored.height : map->grid.height,
                       sized) &&
           add_setting(rows, ROW_TILE_WIDTH, TEXT("Tile width"), tiled ? tiled->tile_width : ART_TILE_WIDTH,
                       fixed) &&
           add_setting(rows, ROW_TILE_HEIGHT, TEXT("Tile height"),
                       tiled ? tiled->tile_height : ART_TILE_HEIGHT, fixed) &&
           add_setting(rows, ROW_ANGLE, TEXT("Angle"), viewpoint.angle, angled) &&
           add_setting(rows, ROW_ASPECT, TEXT("Aspect"), viewpoint.aspect, angled) &&
           add_setting(rows, ROW_STEP, TEXT("Height step"), viewpoint.step, stepped);
}

/** New cells go on as the ground at the old edge does. */
static void extend_ground(Document *document, TiledLayer *layer, TiledArea old)
{
    const TiledMap *map = document->map.document;
    for (int y = 0; y < map->stored.height; y++) {
        for (int x = y < old.height ? old.width : 0; x < map->stored.width; x++) {
            TiledCell edge = {int_min(x, old.width - 1), int_min(y, old.height - 1)};
            if (tiled_cell_meaning(map, edge).storeys[0].layer == layer) {
                document_set_cell(document, layer, (TiledCell){x, y}, tiled_gid_at(layer, edge.x, edge.y));
            }
        }
    }
}

static void resize(Document *document, int width, int height)
{
    TiledMap *map = document->map.document;
    TiledArea old = map->stored;
    map->stated = map->stored = (TiledArea){0, 0, width, height};
    tree_set_number(&document->tree, document->tree.top, "width", width);
    tree_set_number(&document->tree, document->tree.top, "height", height);
    for (size_t i = 0; i < map->layers.count; i++) {
        if (map->layers.items[i]->kind == LAYER_TILES) {
            document_reshape_layer(document, map->layers.items[i], map->stored);
            extend_ground(document, map->layers.items[i], old);
        }
    }
}

static void scale_shape(Tree *tree, Element *object, const TiledObject *source, TiledPoint scale)
{
    if (source->size.x > 0 || source->size.y > 0) {
        tree_set_number(tree, object, "width", source->size.x * scale.x);
        tree_set_number(tree, object, "height", source->size.y * scale.y);
    }
    TiledPoint *points = calloc((size_t)source->point_count + 1, sizeof *points);
    tree_need_memory(tree, points != NULL);
    for (int i = 0; points && i < source->point_count; i++) {
        points[i] = (TiledPoint){source->points[i].x * scale.x, source->points[i].y * scale.y};
    }
    if (points && source->point_count) {
        tree_set_shape(tree, object, source->shape, points, source->point_count);
    }
    free(points);
}

/** Objects are stored in pixels, so they are moved and scaled to stay on their cells. */
static void set_tile_size(Document *document, int width, int height)
{
    TiledMap before = *document->map.document;
    TiledMap *map = document->map.document;
    map->tile_width = width;
    map->tile_height = height;
    tree_set_number(&document->tree, document->tree.top, "tilewidth", width);
    tree_set_number(&document->tree, document->tree.top, "tileheight", height);
    double down = (double)height / before.tile_height;
    TiledPoint scale = {map->orientation == TILED_ISOMETRIC ? down : (double)width / before.tile_width, down};
    for (size_t i = 0; i < document->objects.count; i++) {
        const TiledObject *source = document->map.objects.items[i].source;
        TiledPoint was = tiled_object_spot(&before, source);
        TiledPoint now = tiled_object_spot(map, source);
        object_move(document, document->objects.items[i].element, (TiledPoint){was.x - now.x, was.y - now.y});
        if (source->shape != SHAPE_TILE && source->shape != SHAPE_TEXT) {
            scale_shape(&document->tree, document->objects.items[i].element, source, scale);
        }
    }
}

/** A map that states one of them no longer takes the others from the mod, so all are written. */
static void set_projection(Workshop *workshop, RowKind kind, double number)
{
    Tree *tree = &workshop->document.tree;
    Viewpoint viewpoint = viewpoint_of(workshop);
    if (!workshop->document.map.picture) {
        tree_set_property(tree, tree->top, "projection_angle", PROPERTY_FLOAT,
                          numeral_of(kind == ROW_ANGLE ? number : viewpoint.angle).text);
        tree_set_property(tree, tree->top, "projection_aspect", PROPERTY_FLOAT,
                          numeral_of(kind == ROW_ASPECT ? number : viewpoint.aspect).text);
    }
    tree_set_int_property(tree, tree->top, "projection_step",
                          kind == ROW_STEP ? (int)number : viewpoint.step);
}

bool settings_set_row(Workshop *workshop, RowKind kind, const char *text, Fault *fault)
{
    static const struct {
        int least, most;
    } RANGES[] = {[ROW_MAP_WIDTH] = {1, GRID_MAX_SIDE},
                  [ROW_MAP_HEIGHT] = {1, GRID_MAX_SIDE},
                  [ROW_TILE_WIDTH] = {LEAST_TILE_SIDE, MOST_TILE_SIDE},
                  [ROW_TILE_HEIGHT] = {LEAST_TILE_SIDE, MOST_TILE_SIDE},
                  [ROW_ANGLE] = {0, MOST_VIEW_ANGLE},
                  [ROW_ASPECT] = {LEAST_VIEW_ASPECT, MOST_VIEW_ASPECT},
                  [ROW_STEP] = {LEAST_VIEW_STEP, MOST_VIEW_STEP}};
    Document *document = &workshop->document;
    const TiledMap *map = document->map.document;
    bool is_own_step = kind == ROW_STEP && document->map.picture;
    double number = 0;
    if (!row_parse(text, kind != ROW_ANGLE && kind != ROW_ASPECT, is_own_step ? 0 : RANGES[kind].least,
                   is_own_step ? MOST_TILE_SIDE : RANGES[kind].most, &number, fault)) {
        return false;
    }
    int whole = (int)number;
    if (kind == ROW_MAP_WIDTH || kind == ROW_MAP_HEIGHT) {
        resize(document, kind == ROW_MAP_WIDTH ? whole : map->stored.width,
               kind == ROW_MAP_HEIGHT ? whole : map->stored.height);
    } else if (kind == ROW_TILE_WIDTH || kind == ROW_TILE_HEIGHT) {
        set_tile_size(document, kind == ROW_TILE_WIDTH ? whole : map->tile_width,
                      kind == ROW_TILE_HEIGHT ? whole : map->tile_height);
    } else {
        set_projection(workshop, kind, number);
    }
    return objects_show(workshop, fault);
}
