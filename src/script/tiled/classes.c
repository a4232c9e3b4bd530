/** Which objects go into which of a level's lists. It follows from the level's declaration. */
#include "script/tiled/objects.h"

#include "base/names.h"

#include <string.h>
#include <strings.h>

const Type *record_of_field(const Field *field)
{
    const Type *item = field->type->item;
    return item->fields ? item : item->table;
}

PlainName class_of_field(const Field *field)
{
    if (!field->name || !field->type->item || !record_of_field(field)) {
        return (PlainName){0};
    }
    PlainName name = tiled_plain_name(field->name);
    size_t length = strlen(name.text);
    if (length > 2 && strcmp(name.text + length - 2, "ie") == 0) {
        memcpy(name.text + length - 2, "y", sizeof "y");
    }
    return name;
}

const Field *record_field(const Type *record, const char *name)
{
    const Field *found = NULL;
    for (const Field *field = record->fields; field && field->type && !found; field++) {
        if (!field->name) {
            found = record_field(field->type, name);
        } else if (strcasecmp(field->name, name) == 0) {
            found = field;
        }
    }
    return found;
}

bool object_belongs_in(const MapObject *object, const Field *field)
{
    PlainName wanted = class_of_field(field);
    PlainName given = tiled_plain_name(object->source->class_name);
    return wanted.text[0] &&
           (strcmp(given.text, wanted.text) == 0 || strcasecmp(object->source->class_name, field->name) == 0);
}

/** A torch, a pressure plate or a staircase is scenery as well. What moves, the game draws itself. */
static bool keeps_its_tile(const Field *field)
{
    static const char *const SCENERY[] = {"triggers", "exits", "goals", "lights"};
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(SCENERY); i++) {
        found |= strcmp(field->name, SCENERY[i]) == 0;
    }
    return found;
}

static void warn_of_slip(Script *script, const MapObject *object)
{
    PlainName best = {"prop"};
    NearestName nearest = nearest_name_to(object->source->class_name);
    nearest_name_offer(&nearest, best.text);
    for (const Field *field = script->api.definitions[DEF_LEVEL]->fields; field->type; field++) {
        PlainName name = class_of_field(field);
        nearest_name_offer(&nearest, name.text);
        if (nearest.best == name.text) {
            best = name;
            nearest.best = best.text;
        }
    }
    if (nearest.best && nearest.distance <= 1) {
        Fault warning;
        map_object_locate(object, &warning);
        fault_append(&warning, ": warning: the class \"%s\" places nothing", object->source->class_name);
        fault_suggest(&warning, &nearest);
        script_warn(script, &warning);
    }
}

void objects_look_over(Script *script, const Map *map)
{
    for (size_t i = 0; i < map->objects.count; i++) {
        const MapObject *object = &map->objects.items[i];
        if (!object->source->class_name[0] || map_object_is_prop(object)) {
            continue;
        }
        const Field *field = script->api.definitions[DEF_LEVEL]->fields;
        while (field->type && !object_belongs_in(object, field)) {
            field++;
        }
        if (!field->type) {
            warn_of_slip(script, object);
        } else if (!keeps_its_tile(field)) {
            object->source->visible = false;
        }
    }
}
