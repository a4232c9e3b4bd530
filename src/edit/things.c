#include "edit/things.h"

#include "base/dice.h"
#include "battle/platforms.h"
#include "content/tiled/meaning.h"

#include <string.h>
#include <strings.h>

const char *const THING_CLASSES[THING_OTHER + 1] = {"unit",  "prop", "pickup",  "body", "door",     "light",
                                                    "entry", "exit", "trigger", "goal", "platform", ""};

/** Past every id. */
#define TILE_KEYS ((ThingKey)1 << 48)
#define LUA_KEYS ((ThingKey)1 << 56)

static Thing *chain_of(const ThingList *things, ThingKey key)
{
    return &things->items[dice_mix(0, (uint64_t)key) % things->count];
}

const Thing *things_find(const ThingList *things, ThingKey key)
{
    size_t link = things->count ? chain_of(things, key)->first_in_chain : 0;
    while (link && things->items[link - 1].key != key) {
        link = things->items[link - 1].next_in_chain;
    }
    return link ? &things->items[link - 1] : NULL;
}

const char *thing_property(const Thing *thing, const char *name)
{
    const TiledProperty *property =
        thing->object ? tiled_property(&thing->object->source->properties, name) : NULL;
    return property && property->text && property->text[0] ? property->text : NULL;
}

static int word_of(const Thing *thing, const char *name, const char *const *words, int fallback)
{
    const char *text = thing_property(thing, name);
    for (int i = 0; text && words[i]; i++) {
        fallback = strcasecmp(words[i], text) == 0 ? i : fallback;
    }
    return fallback;
}

static int number_of(const Thing *thing, const char *name, int fallback, int least, int most)
{
    const char *text = thing_property(thing, name);
    double number = 0;
    return text && tiled_parse_number(text, &number) && number >= least && number <= most ? (int)number
                                                                                          : fallback;
}

static const Def *def_of(const Thing *thing, const char *name, const Rules *rules, DefKind kind)
{
    const char *text = thing_property(thing, name);
    return text ? catalogue_find(&rules->catalogue, kind, text) : NULL;
}

static ThingKind kind_of(const MapObject *object)
{
    PlainName name = tiled_plain_name(object->source->class_name);
    size_t length = strlen(name.text);
    if (length > 2 && strcmp(name.text + length - 2, "ie") == 0) {
        memcpy(name.text + length - 2, "y", sizeof "y");
    }
    ThingKind kind = 0;
    while (kind < THING_OTHER && strcmp(name.text, THING_CLASSES[kind]) != 0) {
        kind++;
    }
    return map_object_is_prop(object) ? THING_PROP : kind;
}

/** Takes the model and the size from its type, if that is sound. */
static void take_type(Thing *thing, const Def *type)
{
    thing->type = type && type->defined && !type->broken ? type : NULL;
    if (!thing->type) {
        return;
    }
    if (type->kind == DEF_UNIT) {
        thing->area.width = thing->area.height = ((const UnitType *)type)->size;
    } else if (type->kind == DEF_BODY) {
        thing->model = ((const BodyType *)type)->model;
    } else if (type->kind != DEF_DOOR) {
        thing->model = pickup_sprite(type);
    }
}

static void read_light(Thing *thing)
{
    enum { USUAL_RADIUS = 5, MOST_INTENSITY = 1000, WHITE_LIGHT = 0xFFFFFF };
    const char *color = thing_property(thing, "color");
    thing->light =
        (Light){.color = color && color[0] == '#' ? strtoul(color + 1, NULL, 16) & WHITE_LIGHT : WHITE_LIGHT,
                .radius = number_of(thing, "radius", USUAL_RADIUS, 1, GRID_MAX_SIDE),
                .intensity = number_of(thing, "intensity", 100, 0, MOST_INTENSITY)};
}

static void read_looks(Thing *thing, const Rules *rules)
{
    static const DefKind TYPES[THING_OTHER + 1] = {[THING_UNIT] = DEF_UNIT,
                                                   [THING_PICKUP] = DEF_PICKUP,
                                                   [THING_BODY] = DEF_BODY,
                                                   [THING_DOOR] = DEF_DOOR};
    const Def *item = thing->kind == THING_PICKUP ? def_of(thing, "item", rules, DEF_ITEM) : NULL;
    if (TYPES[thing->kind]) {
        take_type(thing, item ? item : def_of(thing, "type", rules, TYPES[thing->kind]));
    }
    const Def *team = def_of(thing, "team", rules, DEF_TEAM);
    thing->team = (const Team *)(team ? team : catalogue_find(&rules->catalogue, DEF_TEAM, "neutral"));
    thing->side = word_of(thing, thing->kind == THING_DOOR ? "side" : "facing", SIDE_NAMES, UNSET);
    thing->state = (DoorState)word_of(thing, "state", DOOR_STATE_NAMES, DOOR_CLOSED);
    read_light(thing);
    if (thing->kind == THING_PLATFORM) {
        thing->model = thing_property(thing, "model") ? thing_property(thing, "model") : USUAL_PLATFORM_MODEL;
    }
}

static void take_prop(Thing *thing, const Prop *prop)
{
    thing->area = (TiledArea){prop->x, prop->y, prop->width, prop->depth};
    thing->z = prop->z;
    thing->model = prop->model;
    thing->side = (int)prop->facing;
    memcpy(thing->shift, prop->shift, sizeof thing->shift);
}

static bool shows_model(const MapObject *object)
{
    return object->marks.model && map_object_is_prop(object);
}

/** `prop` is the next of the map's props that an object makes. */
static bool add_object(ThingList *things, const Map *map, size_t index, const Prop **prop, const Rules *rules)
{
    const MapObject *object = &map->objects.items[index];
    const TiledObject *source = object->source;
    Cover cover;
    if (!shape_cover(map->document, source, &cover, &(int64_t){0})) {
        return false;
    }
    free(cover.cells);
    Thing thing = {.key = source->id ? source->id : -1 - (ThingKey)index,
                   .kind = kind_of(object),
                   .object = object,
                   .name = source->name,
                   .area = cover.area,
                   .spot = tiled_object_spot(map->document, source)};
    if (!map_object_height(map, object, (TiledCell){cover.area.x, cover.area.y}, &thing.z, &(Fault){0})) {
        thing.z = 0;
    }
    thing.z = number_of(&thing, "z", thing.z, -GRID_MAX_Z, GRID_MAX_Z);
    read_looks(&thing, rules);
    if (shows_model(object)) {
        take_prop(&thing, (*prop)++);
    }
    return VEC_PUSH(things, thing);
}

/** Several on one cell come in the order of their layers, and `skipped` have come before. */
static bool add_tile_prop(ThingList *things, const Map *map, const Prop *prop, int skipped, Origin origin)
{
    Thing thing = {.key = LUA_KEYS + (ThingKey)things->count,
                   .kind = THING_PROP,
                   .origin = origin,
                   .name = "",
                   .spot = {prop->x, prop->y}};
    take_prop(&thing, prop);
    const TiledMap *tiled = map->document;
    for (size_t i = 0; tiled && !thing.layer && i < tiled->layers.count; i++) {
        PlacedTile placed;
        if (tiled_placed_tile(tiled, tiled->layers.items[i], tiled_stored_cell(tiled, prop->x, prop->y),
                              &placed) &&
            placed.role == ROLE_PROP && skipped-- == 0) {
            thing.layer = tiled->layers.items[i];
            thing.key = TILE_KEYS + ((ThingKey)i * GRID_MAX_SIDE + prop->y) * GRID_MAX_SIDE + prop->x;
        }
    }
    return VEC_PUSH(things, thing);
}

static bool add_those_of_map(ThingList *things, const Map *map, const Level *level, const Rules *rules)
{
    size_t tile_props = map->props.count;
    for (size_t i = 0; i < map->objects.count; i++) {
        tile_props -= shows_model(&map->objects.items[i]);
    }
    bool added = true;
    const Prop *prop = map->props.items;
    for (int skipped = 0; added && (size_t)(prop - map->props.items) < tile_props; prop++) {
        skipped = prop > map->props.items && prop->x == prop[-1].x && prop->y == prop[-1].y ? skipped + 1 : 0;
        added = add_tile_prop(things, map, prop, skipped, level->def.origin);
    }
    for (size_t i = 0; added && i < map->objects.count; i++) {
        added = add_object(things, map, i, &prop, rules);
    }
    return added;
}

typedef struct LuaLister {
    ThingList *things;
    const Grid *grid;
    bool failed;
} LuaLister;

/** What an object placed when the mod was loaded has no line, and is listed from the map as it is now. */
static void add_from_lua(LuaLister *lister, Thing thing, Region region, const void *type)
{
    if (!thing.origin.line || !place_is_set(region.corner)) {
        return;
    }
    FloorId floor = place_floor(lister->grid, region.corner, 0);
    thing.key = LUA_KEYS + (ThingKey)lister->things->count;
    thing.name = thing.name ? thing.name : "";
    thing.area = (TiledArea){region.corner.x, region.corner.y, region.width, region.height};
    thing.spot = (TiledPoint){region.corner.x, region.corner.y};
    thing.z = region.corner.z != UNSET ? region.corner.z
              : floor == NO_FLOOR      ? 0
                                       : lister->grid->floors[floor].z;
    take_type(&thing, type);
    lister->failed |= !VEC_PUSH(lister->things, thing);
}

static Region cell_at(Place place)
{
    return (Region){place, 1, 1, NULL};
}

static void add_figures(LuaLister *lister, const Level *level)
{
    for (int i = 0; i < level->units.count; i++) {
        const Placement *unit = &level->units.items[i];
        add_from_lua(lister,
                     (Thing){.kind = THING_UNIT,
                             .origin = unit->origin,
                             .name = unit->name,
                             .team = unit->team,
                             .side = unit->facing},
                     cell_at(unit->at), unit->type);
    }
    for (int i = 0; i < level->pickups.count; i++) {
        const PickupPlacement *pickup = &level->pickups.items[i];
        add_from_lua(lister, (Thing){.kind = THING_PICKUP, .origin = pickup->origin}, cell_at(pickup->at),
                     pickup->item ? (const void *)pickup->item : pickup->type);
    }
    for (int i = 0; i < level->bodies.count; i++) {
        const BodyPlacement *body = &level->bodies.items[i];
        add_from_lua(lister, (Thing){.kind = THING_BODY, .origin = body->origin, .name = body->name},
                     cell_at(body->at), body->type);
    }
    for (int i = 0; i < level->doors.count; i++) {
        const Door *door = &level->doors.items[i];
        add_from_lua(lister,
                     (Thing){.kind = THING_DOOR,
                             .origin = door->fixture.origin,
                             .name = door->fixture.name,
                             .side = door->side,
                             .state = door->state},
                     cell_at(door->at), door->type);
    }
    for (int i = 0; i < level->lights.count; i++) {
        const Light *light = &level->lights.items[i];
        add_from_lua(
            lister,
            (Thing){.kind = THING_LIGHT, .origin = light->origin, .name = light->name, .light = *light},
            cell_at(light->at), NULL);
    }
}

static void add_places(LuaLister *lister, const Level *level)
{
    for (int i = 0; i < level->entries.count; i++) {
        const Entry *entry = &level->entries.items[i];
        add_from_lua(lister, (Thing){.kind = THING_ENTRY, .origin = entry->origin, .name = entry->name},
                     cell_at(entry->at), NULL);
    }
    for (int i = 0; i < level->exits.count; i++) {
        add_from_lua(lister, (Thing){.kind = THING_EXIT, .origin = level->exits.items[i].origin},
                     level->exits.items[i].region, NULL);
    }
    for (int i = 0; i < level->triggers.count; i++) {
        const Trigger *trigger = level->triggers.items[i];
        if (trigger) {
            add_from_lua(lister, (Thing){.kind = THING_TRIGGER, .origin = trigger->def.origin},
                         trigger->region, NULL);
        }
    }
    for (int i = 0; i < level->platforms.count; i++) {
        const Platform *platform = &level->platforms.items[i];
        add_from_lua(lister,
                     (Thing){.kind = THING_PLATFORM,
                             .model = platform->model,
                             .origin = platform->fixture.origin,
                             .name = platform->fixture.name},
                     platform->region, NULL);
    }
}

bool things_list(ThingList *things, const Map *map, const Level *level, const Rules *rules)
{
    things->count = 0;
    LuaLister lister = {things, &map->grid, false};
    add_figures(&lister, level);
    add_places(&lister, level);
    bool listed = !lister.failed && add_those_of_map(things, map, level, rules);
    for (size_t i = 0; i < things->count; i++) {
        Thing *chain = chain_of(things, things->items[i].key);
        things->items[i].next_in_chain = chain->first_in_chain;
        chain->first_in_chain = i + 1;
    }
    return listed;
}
