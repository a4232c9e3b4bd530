/** Brings Tiled's JSON into the shape of TMX. A function here fails only when memory has run out. */
#include "content/tiled/node.h"

#include "base/numbers.h"
#include "content/json.h"

#include <stdio.h>
#include <string.h>

static bool fill_node(Node *node, json_t *object, Arena *arena);
static bool add_properties(Node *node, json_t *properties, json_t *types, Arena *arena);

static bool is_key(const char *key, const char *name)
{
    return strcmp(key, name) == 0;
}

/** A string as it is; a list of numbers as CSV; any other value as JSON writes it. */
static const char *value_text(json_t *value, Arena *arena)
{
    if (json_is_string(value)) {
        return arena_copy_text(arena, json_string_value(value));
    }
    char *text = json_to_text(value, JSON_ENCODE_ANY | JSON_COMPACT | JSON_REAL_PRECISION(15));
    if (!text) {
        return NULL;
    }
    size_t bracket = json_is_array(value);
    const char *copy = arena_copy_bytes(arena, text + bracket, strlen(text) - 2 * bracket);
    free(text);
    return copy;
}

static bool set_value(Node *node, const char *name, json_t *value, Arena *arena)
{
    if (!value || json_is_null(value)) {
        return true;
    }
    const char *text = value_text(value, arena);
    return text && node_set(node, name, text, arena);
}

static bool copy_value(Node *node, const char *name, json_t *object, const char *key, Arena *arena)
{
    return set_value(node, name, json_object_get(object, key), arena);
}

static Node *add_node(Node *parent, const char *name, json_t *object, Arena *arena)
{
    Node *node = node_add(parent, name, arena);
    return node && fill_node(node, object, arena) ? node : NULL;
}

static const char *apparent_type(const json_t *value)
{
    switch (value ? json_typeof(value) : JSON_NULL) {
    case JSON_OBJECT:
        return "class";
    case JSON_ARRAY:
        return "list";
    case JSON_INTEGER:
        return "int";
    case JSON_REAL:
        return "float";
    case JSON_TRUE:
    case JSON_FALSE:
        return "bool";
    default:
        return "string";
    }
}

static bool set_property_value(Node *property, json_t *value, Arena *arena)
{
    if (!node_set(property, "apparenttype", apparent_type(value), arena)) {
        return false;
    }
    bool nests = json_is_object(value) || json_is_array(value);
    return nests ? add_properties(property, value, NULL, arena) : set_value(property, "value", value, arena);
}

/** They come as a list or, in a class and before Tiled 1.2, keyed by name. */
static bool add_properties(Node *node, json_t *properties, json_t *types, Arena *arena)
{
    for (size_t i = 0; i < json_array_size(properties); i++) {
        json_t *entry = json_array_get(properties, i);
        Node *property =
            node_add(node, node_is(node, "property") || node_is(node, "item") ? "item" : "property", arena);
        if (!property || !copy_value(property, "name", entry, "name", arena) ||
            !copy_value(property, "type", entry, "type", arena) ||
            !copy_value(property, "propertytype", entry, "propertytype", arena) ||
            !copy_value(property, "propertytype", entry, "propertyType", arena) ||
            !set_property_value(property, json_is_object(entry) ? json_object_get(entry, "value") : entry,
                                arena)) {
            return false;
        }
    }
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(properties, name, value)
    {
        Node *property = node_add(node, "property", arena);
        if (!property || !node_set(property, "name", name, arena) ||
            !copy_value(property, "type", types, name, arena) ||
            !set_property_value(property, value, arena)) {
            return false;
        }
    }
    return true;
}

/** Before Tiled 1.2, tiles and their properties were two objects keyed by id. */
static bool add_keyed_tiles(Node *tileset, json_t *object, Arena *arena)
{
    json_t *tiles = json_object_get(object, "tiles");
    json_t *properties = json_object_get(object, "tileproperties");
    json_t *types = json_object_get(object, "tilepropertytypes");
    json_t *const lists[] = {tiles, properties};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        const char *id = NULL;
        json_t *unused = NULL;
        json_object_foreach(lists[i], id, unused)
        {
            if (i > 0 && json_object_get(tiles, id)) {
                continue;
            }
            Node *tile = add_node(tileset, "tile", json_object_get(tiles, id), arena);
            if (!tile || !node_set(tile, "id", id, arena) ||
                !add_properties(tile, json_object_get(properties, id), json_object_get(types, id), arena)) {
                return false;
            }
        }
    }
    return true;
}

/** The element for each entry of a list, or NULL for a list of something else. */
static const char *entry_name(const char *key, json_t *entry)
{
    static const char *const LISTS[][2] = {
        {"tilesets", "tileset"},
        {"tiles", "tile"},
        {"objects", "object"},
        {"animation", "frame"},
        {"wangsets", "wangset"},
        {"wangtiles", "wangtile"},
        {"colors", "wangcolor"},
        {"edgecolors", "wangedgecolor"},
        {"cornercolors", "wangcornercolor"},
        {"terrains", "terrain"},
        {"propertyTypes", "propertytype"},
        {"chunks", "chunk"},
    };
    if (is_key(key, "layers")) {
        const char *type = json_string_value(json_object_get(entry, "type"));
        return !type || is_key(type, "tilelayer") ? "layer" : type;
    }
    for (size_t i = 0; i < COUNT_OF(LISTS); i++) {
        if (is_key(key, LISTS[i][0])) {
            return LISTS[i][1];
        }
    }
    return NULL;
}

static bool add_entries(Node *node, const char *key, json_t *list, Arena *arena)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *entry = json_array_get(list, i);
        const char *name = entry_name(key, entry);
        if (name && !add_node(node, name, entry, arena)) {
            return false;
        }
    }
    return true;
}

static bool add_image(Node *node, json_t *object, Arena *arena)
{
    Node *image = node_add(node, "image", arena);
    return image && copy_value(image, "source", object, "image", arena) &&
           copy_value(image, "trans", object, "transparentcolor", arena) &&
           copy_value(image, "width", object, "imagewidth", arena) &&
           copy_value(image, "height", object, "imageheight", arena);
}

static bool set_text(Node *node, json_t *value, Arena *arena)
{
    node->text = value ? value_text(value, arena) : "";
    return node->text != NULL;
}

static bool add_data(Node *layer, json_t *object, Arena *arena)
{
    Node *data = node_add(layer, "data", arena);
    return data && copy_value(data, "encoding", object, "encoding", arena) &&
           copy_value(data, "compression", object, "compression", arena) &&
           set_text(data, json_object_get(object, "data"), arena) &&
           add_entries(data, "chunks", json_object_get(object, "chunks"), arena);
}

static bool add_points(Node *node, const char *shape, json_t *points, Arena *arena)
{
    enum { MOST_LETTERS = 48 };
    Node *child = node_add(node, shape, arena);
    char *text = arena_alloc(arena, json_array_size(points) + 1, MOST_LETTERS);
    char *end = text;
    for (size_t i = 0; text && i < json_array_size(points); i++) {
        json_t *point = json_array_get(points, i);
        end += snprintf(end, MOST_LETTERS, "%.15g,%.15g ", json_number_value(json_object_get(point, "x")),
                        json_number_value(json_object_get(point, "y")));
    }
    return child && text && node_set(child, "points", text, arena);
}

static bool add_member(Node *node, json_t *object, const char *key, json_t *value, Arena *arena)
{
    if (is_key(key, "properties") || is_key(key, "members")) {
        return add_properties(node, value, json_object_get(object, "propertytypes"), arena);
    }
    if (is_key(key, "image")) {
        return add_image(node, object, arena);
    }
    if (is_key(key, "data") || is_key(key, "chunks")) {
        return node_is(node, "layer") ? add_data(node, object, arena) : set_text(node, value, arena);
    }
    if (is_key(key, "polygon") || is_key(key, "polyline")) {
        return add_points(node, key, value, arena);
    }
    if (is_key(key, "ellipse") || is_key(key, "capsule") || is_key(key, "point")) {
        return !json_is_true(value) || node_add(node, key, arena);
    }
    if (is_key(key, "text") && node_is(node, "text")) {
        return set_text(node, value, arena);
    }
    if (json_is_object(value)) {
        return add_node(node, key, value, arena) != NULL;
    }
    if (json_is_array(value) && !is_key(key, "wangid")) {
        return add_entries(node, key, value, arena);
    }
    return set_value(node, key, value, arena);
}

static bool fill_node(Node *node, json_t *object, Arena *arena)
{
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(object, key, value)
    {
        if (!add_member(node, object, key, value, arena)) {
            return false;
        }
    }
    return !node_is(node, "tileset") || add_keyed_tiles(node, object, arena);
}

bool node_read_json(Node *document, const char *top_name, const Folder *folder, Arena *arena, Fault *fault)
{
    json_t *root = json_read_file(folder, document->file->path, fault);
    if (!root) {
        return false;
    }
    const char *type = json_string_value(json_object_get(root, "type"));
    bool ok = json_is_object(root)
                  ? add_node(document, type ? type : top_name, root, arena) || fault_out_of_memory(fault)
                  : fault_at(fault, document->file->shown_path, 1, "not a Tiled %s", top_name);
    json_decref(root);
    return ok;
}
