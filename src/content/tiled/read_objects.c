#include "content/tiled/readers.h"

#include "base/numbers.h"

#include <math.h>

/** A template may name a tileset whose collision shapes use templates, but never this deep. */
enum { MAX_TEMPLATE_DEPTH = 8 };

static const TiledObject BLANK_OBJECT = {
    .name = "", .class_name = "", .text = "", .visible = true, .opacity = 1};

static bool parse_point(const char **text, TiledPoint *point)
{
    char *end = NULL;
    point->x = strtod(*text, &end);
    if (end == *text || *end != ',') {
        return false;
    }
    const char *second = end + 1;
    point->y = strtod(second, &end);
    *text = end;
    return end != second && fabs(point->x) <= MAX_COORDINATE && fabs(point->y) <= MAX_COORDINATE;
}

static void read_points(Loader *loader, const Node *node, TiledObject *object)
{
    const char *text = node_get(node, "points");
    size_t count = 0;
    for (const char *letter = text; letter && *letter; letter++) {
        count += *letter == ',';
    }
    TiledPoint *points = LOADER_NEW(loader, TiledPoint, count);
    object->points = points;
    for (object->point_count = 0; points && (size_t)object->point_count < count; object->point_count++) {
        if (!parse_point(&text, &points[object->point_count])) {
            loader_fail(loader, node, "point %d is not a pair of numbers", object->point_count + 1);
            return;
        }
    }
}

static void read_shape(Loader *loader, const Node *node, TiledObject *object)
{
    static const char *const ELEMENTS[] = {
        [SHAPE_ELLIPSE] = "ellipse", [SHAPE_CAPSULE] = "capsule",   [SHAPE_POINT] = "point",
        [SHAPE_POLYGON] = "polygon", [SHAPE_POLYLINE] = "polyline", [SHAPE_TEXT] = "text"};
    for (size_t shape = SHAPE_ELLIPSE; shape < COUNT_OF(ELEMENTS); shape++) {
        const Node *child = node_child(node, ELEMENTS[shape]);
        if (child) {
            object->shape = (TiledShape)shape;
            object->text = shape == SHAPE_TEXT ? loader_keep(loader, child->text) : "";
            read_points(loader, child, object);
        }
    }
    if (object->stamp.tileset) {
        object->shape = SHAPE_TILE;
    }
}

static void read_stamp(Loader *loader, const Node *node, const TiledNumbering *numbering, TiledObject *object)
{
    uint32_t gid = (uint32_t)read_whole(loader, node, "gid", 0, 0, UINT32_MAX);
    if (numbering && (gid & GID_NUMBER) != 0) {
        object->stamp = tiled_stamp(numbering, gid);
        if (!object->stamp.tileset) {
            loader_fail(loader, node, "gid %u is in no tileset", gid & GID_NUMBER);
        }
    }
}

/** Reads what the node states over what `object` already holds. To Tiled an empty name or size is not stated.
 */
static void read_overrides(Loader *loader, const Node *node, const TiledNumbering *numbering,
                           TiledObject *object)
{
    const char *class_name = read_class(loader, node, true);
    object->class_name = class_name[0] ? class_name : object->class_name;
    object->place = place_of(node);
    object->id = (int)read_whole(loader, node, "id", 0, 0, INT32_MAX);
    const char *name = read_text(loader, node, "name", "");
    object->name = name[0] ? name : object->name;
    object->position.x = read_number(loader, node, "x", 0);
    object->position.y = read_number(loader, node, "y", 0);
    TiledPoint size = {read_number(loader, node, "width", 0), read_number(loader, node, "height", 0)};
    object->size = (size.x > 0 && size.y > 0) || !node_get(node, "template") ? size : object->size;
    object->opacity = fmin(fmax(read_number(loader, node, "opacity", object->opacity), 0), 1);
    object->degrees = read_number(loader, node, "rotation", object->degrees);
    object->visible = read_flag(loader, node, "visible", object->visible);
    read_stamp(loader, node, numbering, object);
    read_shape(loader, node, object);
}

static TiledObject *read_template(Loader *loader, const Node *instance, const char *path)
{
    const Node *top = loader_open(loader, instance, path, "template");
    const Node *node = node_child(top, "object");
    if (top && !node) {
        loader_fail(loader, top, "the template has no object");
    } else if (node_get(node, "template") || loader->template_depth == MAX_TEMPLATE_DEPTH) {
        loader_fail(loader, node ? node : instance,
                    "a template cannot be made from itself or from another template");
    }
    TiledObject *object = LOADER_NEW(loader, TiledObject, 1);
    if (!object) {
        return NULL;
    }
    loader->template_depth++;
    TiledNumbering numbering = read_tilesets(loader, top);
    loader->template_depth--;
    *object = BLANK_OBJECT;
    read_overrides(loader, node, &numbering, object);
    object->properties = read_properties(loader, node, "");
    loader_remember(loader, "template", path, object);
    return object;
}

static const TiledObject *find_template(Loader *loader, const Node *instance)
{
    const char *path = read_path(loader, instance, node_get(instance, "template"));
    if (!path) {
        return NULL;
    }
    const TiledObject *known = loader_recall(loader, "template", path);
    return known ? known : read_template(loader, instance, path);
}

/** The defaults of a tile's class must not hide those of the object's own class. */
static const TiledProperties *stated_properties(Loader *loader, const TiledTile *tile)
{
    TiledProperties *stated = tile ? LOADER_NEW(loader, TiledProperties, 1) : NULL;
    if (stated) {
        *stated = (TiledProperties){.items = tile->properties.items, .count = tile->properties.count};
    }
    return stated;
}

static TiledObject read_object(Loader *loader, const Node *node, const TiledNumbering *numbering)
{
    const TiledObject *template = find_template(loader, node);
    TiledObject object = template ? *template : BLANK_OBJECT;
    read_overrides(loader, node, numbering, &object);
    const TiledTile *tile = object.stamp.tileset ? tiled_tile(object.stamp.tileset, object.stamp.id) : NULL;
    if (tile && !object.class_name[0]) {
        object.class_name = tile->class_name;
    }
    object.properties = read_properties(loader, node, object.class_name);
    object.properties.inherited[FROM_TEMPLATE] = template ? &template->properties : NULL;
    object.properties.inherited[FROM_TILE] = stated_properties(loader, tile);
    return object;
}

TiledObjects read_objects(Loader *loader, const Node *owner, const TiledNumbering *numbering)
{
    TiledObjects objects = {LOADER_NEW(loader, TiledObject, node_count(owner, "object")), 0};
    for (const Node *node = node_child(owner, "object"); node && objects.items && !loader->failed;
         node = node_next(node, "object")) {
        objects.items[objects.count++] = read_object(loader, node, numbering);
    }
    return objects;
}
