#include "content/map_objects.h"

#include "content/tiled/marks.h"
#include "content/tiled/meaning.h"

#include <math.h>
#include <string.h>

bool map_object_is_prop(const MapObject *object)
{
    const TiledObject *source = object->source;
    return strcmp(tiled_plain_name(source->class_name).text, "prop") == 0 ||
           (!source->class_name[0] && source->stamp.tileset &&
            tiled_stamped_tile(source->stamp)->marks.model);
}

void map_object_locate(const MapObject *object, Fault *text)
{
    const TiledObject *source = object->source;
    fault_at(text, source->place.file, source->place.line, "layer \"%.80s\": object", object->layer->name);
    if (source->id) {
        fault_append(text, " %d", source->id);
    }
    if (source->name[0]) {
        fault_append(text, " \"%.80s\"", source->name);
    }
}

bool map_object_blame(const MapObject *object, Fault *fault)
{
    Fault where;
    map_object_locate(object, &where);
    return fault_prefix(fault, "%s: ", where.text);
}

bool map_object_names_floor(const MapObject *object)
{
    return marks_state(&object->marks, MARK_FLOOR);
}

bool map_object_inherits_mark(const MapObject *object, const TiledProperty *property)
{
    return marks_find(property->name) != MARK_COUNT &&
           tiled_property(object->source->properties.inherited[FROM_TILE], property->name) == property;
}

bool map_object_height(const Map *map, const MapObject *object, TiledCell cell, int *z, Fault *fault)
{
    FloorId lowest = grid_lowest(&map->grid, cell.x, cell.y);
    if (lowest != NO_FLOOR && !map_object_names_floor(object)) {
        *z = map->grid.floors[lowest].z;
        return true;
    }
    if (lowest != NO_FLOOR) {
        CellMeaning meaning =
            tiled_cell_meaning(map->document, tiled_stored_cell(map->document, cell.x, cell.y));
        *z = meaning.storeys[object->marks.storey].z;
        if (meaning.storeys[object->marks.storey].layer) {
            return true;
        }
    }
    return fault_set(fault, "cell (%d, %d) has no ground on floor %d", cell.x, cell.y, object->marks.storey);
}

bool map_object_shift(const Map *map, const MapObject *object, TiledCell cell, float shift[3], Fault *fault)
{
    const TiledProperty *freedom = tiled_property(&object->source->properties, "free");
    const TiledProperty *lift = tiled_property(&object->source->properties, "lift");
    bool is_free = false;
    double steps = 0;
    if (freedom && freedom->text[0] && !tiled_parse_flag(freedom->text, &is_free)) {
        return fault_set(fault, "free must be true or false, not \"%.40s\"", freedom->text);
    }
    if (lift && lift->text[0] &&
        !(tiled_parse_number(lift->text, &steps) && steps >= 0 && steps <= MAX_PROP_LIFT)) {
        return fault_set(fault, "lift must be a number from 0 to %d, not \"%.40s\"", MAX_PROP_LIFT,
                         lift->text);
    }
    TiledPoint spot = tiled_object_spot(map->document, object->source);
    shift[0] = is_free ? (float)fmax(-0.5, fmin(spot.x - cell.x, 0.5)) : 0;
    shift[1] = is_free ? (float)fmax(-0.5, fmin(spot.y - cell.y, 0.5)) : 0;
    shift[2] = (float)steps;
    return true;
}

static bool read_marks(TiledMap *document, MapObject *object, Fault *fault)
{
    const TiledObject *source = object->source;
    TiledProperties properties = source->properties;
    if (!map_object_is_prop(object)) {
        // Its class may mean something else by any name, so what is wrong here waits until a level takes it.
        const TiledProperty *storey = tiled_property(&properties, "floor");
        properties = (TiledProperties){.items = (TiledProperty *)storey, .count = storey != NULL};
        if (!marks_replace(document, &properties, &object->marks, fault)) {
            object->marks = (TiledMarks){0};
        }
    } else {
        if (source->stamp.tileset) {
            object->marks = tiled_stamped_tile(source->stamp)->marks;
            properties.inherited[FROM_TILE] = NULL;
        }
        if (!marks_replace(document, &properties, &object->marks, fault)) {
            return map_object_blame(object, fault);
        }
    }
    object->marks = marks_within(&object->marks, &object->layer->marks);
    return true;
}

bool map_list_objects(Map *map, Fault *fault)
{
    TiledMap *document = map->document;
    for (size_t i = 0; i < document->layers.count; i++) {
        const TiledLayer *layer = document->layers.items[i];
        for (int n = 0; n < layer->objects.count; n++) {
            MapObject object = {.source = &layer->objects.items[n], .layer = layer};
            if (!read_marks(document, &object, fault)) {
                return false;
            }
            if (!VEC_PUSH(&map->objects, object)) {
                return fault_out_of_memory(fault);
            }
        }
    }
    return true;
}
