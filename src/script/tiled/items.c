/** Turns an object into the table that a modder would have written, for the same declaration to check. */
#include "script/tiled/objects.h"

#include "script/api/misspelling.h"
#include "script/define/define.h"

#include <string.h>
#include <strings.h>

typedef struct Draft {
    Reader *reader;
    const Map *map;
    const MapObject *object;
    const Type *record;
    int handlers; /**< The level's, on the stack. */
    int table;
} Draft;

static bool lacks(const Draft *draft, const char *name)
{
    bool is_nil = lua_getfield(draft->reader->lua, draft->table, name) == LUA_TNIL;
    lua_pop(draft->reader->lua, 1);
    return is_nil && record_field(draft->record, name);
}

static bool find_height(const Draft *draft, const MapObject *object, Place *place)
{
    Fault fault;
    return !map_object_names_floor(object) ||
           map_object_height(draft->map, object, (TiledCell){place->x, place->y}, &place->z, &fault) ||
           reader_fail(draft->reader, "%s", fault.text);
}

static bool push_place_of(const Draft *draft, const TiledProperty *reference)
{
    lua_State *lua = draft->reader->lua;
    double id = 0;
    tiled_parse_number(reference->text, &id);
    sandbox_charge(lua, (int64_t)draft->map->objects.count);
    for (size_t i = 0; i < draft->map->objects.count; i++) {
        const MapObject *other = &draft->map->objects.items[i];
        if (other->source->id == id) {
            Place at = push_cover(lua, draft->map, other);
            bool found = find_height(draft, other, &at);
            lua_pop(lua, 1);
            push_place(lua, at);
            return found;
        }
    }
    return reader_fail(draft->reader, "%s: there is no object %s", reference->name, reference->text);
}

static bool push_handler(const Draft *draft, const char *name, NearestName *nearest)
{
    lua_State *lua = draft->reader->lua;
    *nearest = nearest_name_to(name);
    if (reader_push_field(draft->reader, draft->handlers, name) != LUA_TNIL) {
        return true;
    }
    for (; lua_next(lua, draft->handlers); lua_pop(lua, 1)) {
        if (lua_type(lua, -2) == LUA_TSTRING) {
            nearest_name_offer(nearest, lua_tostring(lua, -2));
        }
    }
    return false;
}

static bool refuse_handler(const Draft *draft, const NearestName *nearest)
{
    return reader_fail_near(draft->reader, nearest, "the level's `handlers` have none named \"%s\"",
                            nearest->wrong);
}

/** Tiled's sets of flags are names with commas between them, and so is what a designer would type. */
static void push_names(lua_State *lua, const char *text)
{
    lua_newtable(lua);
    for (text += strspn(text, ", \t\r\n"); *text; text += strspn(text, ", \t\r\n")) {
        size_t length = strcspn(text, ",\r\n");
        const char *end = text + length;
        while (text[length - 1] == ' ') {
            length--;
        }
        lua_pushlstring(lua, text, length);
        list_append(lua);
        text = end;
    }
}

/** Text stands for any plain type. What does not fit stays text, for the declaration to refuse. */
static void push_text_as(lua_State *lua, const Type *type, const char *text)
{
    bool flag = false;
    if (type->item) {
        push_names(lua, text);
        return;
    }
    for (const char *const *word = type->words; word && *word; word++) {
        text = strcasecmp(*word, text) == 0 ? *word : text;
    }
    if (type == &BOOLEAN_TYPE && tiled_parse_flag(text, &flag)) {
        lua_pushboolean(lua, flag);
    } else if (type == &COLOR_TYPE && text[0] == '#' && strlen(text) == strlen("#AARRGGBB")) {
        lua_pushfstring(lua, "#%s", text + strlen("#AA"));
    } else if (!type_is_numeric(type) || !lua_stringtonumber(lua, text)) {
        lua_pushstring(lua, text);
    }
}

/** `type` is NULL for what no field declares. */
static bool push_as(const Draft *draft, const Type *type, const TiledProperty *property)
{
    lua_State *lua = draft->reader->lua;
    NearestName nearest;
    bool is_list = property->type == PROPERTY_LIST;
    if (type && type->item && (is_list || property->type == PROPERTY_OBJECT)) {
        lua_newtable(lua);
        for (int i = 0; i < (is_list ? property->members.count : 1); i++) {
            if (!push_as(draft, type->item, is_list ? &property->members.items[i] : property)) {
                return false;
            }
            list_append(lua);
        }
    } else if (property->type == PROPERTY_OBJECT) {
        return push_place_of(draft, property);
    } else if (!type || property->type == PROPERTY_CLASS || is_list) {
        push_property(lua, property);
    } else if (type->read == read_function) {
        return push_handler(draft, property->text, &nearest) || refuse_handler(draft, &nearest);
    } else {
        push_text_as(lua, type, property->text);
    }
    return true;
}

/** Tiled cannot leave a member of a class out, so these values stand for that. */
static bool is_blank(const TiledProperty *property)
{
    return property->type != PROPERTY_CLASS && property->type != PROPERTY_LIST &&
           (!property->text[0] || (property->type == PROPERTY_OBJECT && strcmp(property->text, "0") == 0));
}

/** A name such as `vars.mood` sets one field of a table. */
static bool add_inner_property(const Draft *draft, const TiledProperty *property, const char *key)
{
    lua_State *lua = draft->reader->lua;
    size_t length = strcspn(key, ".");
    luaL_getsubtable(lua, draft->table, lua_pushlstring(lua, key, length));
    if (!push_as(draft, NULL, property)) {
        return false;
    }
    lua_setfield(lua, -2, property->name + length + 1);
    return true;
}

static bool add_property(const Draft *draft, const TiledProperty *property, const char *key)
{
    const Field *field = record_field(draft->record, key);
    if (is_blank(property) || (!field && map_object_inherits_mark(draft->object, property))) {
        return true;
    }
    if (strcmp(key, "floor") == 0) {
        const Type *storey = record_field(&TILE_PROPERTIES, key)->type;
        push_text_as(draft->reader->lua, storey, property->text);
        return reader_read_at(draft->reader, key, 0, storey, -1, &(int){0});
    }
    if (strchr(key, '.')) {
        return add_inner_property(draft, property, key);
    }
    // What is no field is a stat, or a mistake.
    if (!push_as(draft, field ? field->type : &SIGNED_TYPE, property)) {
        return false;
    }
    bool is_stat = catalogue_find(&draft->reader->script->rules.catalogue, DEF_STAT, property->name);
    lua_setfield(draft->reader->lua, draft->table, is_stat ? property->name : key);
    return true;
}

static bool add_properties(const Draft *draft)
{
    lua_State *lua = draft->reader->lua;
    push_merged_properties(lua, &draft->object->source->properties);
    int merged = lua_gettop(lua);
    lua_Integer count = sandbox_push_keys(lua, merged);
    bool sound = true;
    for (lua_Integer i = 1; i <= count; i++, lua_settop(lua, merged + 1)) {
        lua_rawgeti(lua, merged + 1, i);
        const char *key = lua_tostring(lua, -1);
        lua_getfield(lua, merged, key);
        sound &= add_property(draft, lua_touserdata(lua, -1), key);
    }
    return sound;
}

/** A line is the way of what has `stops`. It starts on the first point. */
static Place add_stops(const Draft *draft)
{
    lua_State *lua = draft->reader->lua;
    push_points(lua, draft->map, draft->object, 1);
    lua_setfield(lua, draft->table, "stops");
    TiledCell start = shape_point_cell(draft->map->document, draft->object->source, 0);
    Place at = {start.x, start.y, UNSET};
    push_place(lua, at);
    return at;
}

static bool add_place(const Draft *draft)
{
    lua_State *lua = draft->reader->lua;
    bool is_way = draft->object->source->point_count > 0 && lacks(draft, "stops");
    Place at = is_way ? add_stops(draft) : push_cover(lua, draft->map, draft->object);
    int region = lua_gettop(lua);
    if (lua_getfield(lua, draft->table, "z") != LUA_TNIL
            ? !reader_read_at(draft->reader, "z", 0, COORDINATE, -1, &at.z)
            : !find_height(draft, draft->object, &at)) {
        return false;
    }
    lua_pushnil(lua);
    lua_setfield(lua, draft->table, "z");
    lua_settop(lua, region);
    if (lacks(draft, "region")) {
        if (at.z != UNSET) {
            set_integer(lua, "z", at.z);
        }
        lua_setfield(lua, draft->table, "region");
        return true;
    }
    lua_pushvalue(lua, draft->table);
    set_place(lua, "at", lacks(draft, "at") ? at : NOWHERE);
    return true;
}

/** A trigger that says nothing else runs the handler of its own name, or else plays that scene. */
static bool bind_trigger(const Draft *draft, int number)
{
    lua_State *lua = draft->reader->lua;
    const char *name = draft->object->source->name;
    lua_pushvalue(lua, draft->table);
    set_text(lua, "on", lacks(draft, "on") ? "enter" : NULL);
    // Several may share a name, and a save has to tell them apart.
    lua_pushfstring(lua, "%s#%d", name, number);
    lua_setfield(lua, draft->table, "name");
    NearestName nearest;
    if (!name[0] || !lacks(draft, "run") || !lacks(draft, "scene")) {
        return true;
    }
    if (push_handler(draft, name, &nearest)) {
        lua_setfield(lua, draft->table, "run");
        return true;
    }
    if (nearest.best && nearest.distance <= 2 &&
        !catalogue_find(&draft->reader->script->rules.catalogue, DEF_SCENE, name)) {
        return refuse_handler(draft, &nearest);
    }
    set_text(lua, "scene", name);
    return true;
}

static bool fill_draft(const Draft *draft, int number)
{
    if (!add_properties(draft) || !add_place(draft)) {
        return false;
    }
    const char *name = draft->object->source->name;
    lua_pushvalue(draft->reader->lua, draft->table);
    set_text(draft->reader->lua, "name", name[0] && lacks(draft, "name") ? name : NULL);
    return draft->record != &TRIGGER_DEF || bind_trigger(draft, number);
}

static bool read_object(Draft *draft, const Field *field, int position, void *out)
{
    Reader *reader = draft->reader;
    const TiledObject *source = draft->object->source;
    int number = source->id ? source->id : position;
    Fault where;
    map_object_locate(draft->object, &where);
    reader->origin = (Origin){where.text, 0};
    lua_newtable(reader->lua);
    draft->table = lua_gettop(reader->lua);
    if (!fill_draft(draft, number)) {
        return false;
    }
    const Trail *outer = reader->trail;
    PlainName class = class_of_field(field);
    // A trigger's trail is its name in a save, so it needs the step that takes its alias.
    Trail step = {class.text, 0, outer, NULL};
    Trail item = {NULL, number, &step, NULL};
    reader->trail = draft->record == &TRIGGER_DEF ? &item : &step;
    bool sound = field->type->item->read(reader, field->type->item, draft->table, out);
    reader->trail = outer;
    return sound;
}

/**
 * A map made for another game may use the same class for things of its own. That shows in an object which has
 * properties, none of them nearly one of ours, and whose name means nothing to the level.
 */
static bool is_foreign(const Draft *draft)
{
    lua_State *lua = draft->reader->lua;
    const TiledObject *source = draft->object->source;
    push_merged_properties(lua, &source->properties);
    lua_Integer count = sandbox_push_keys(lua, lua_gettop(lua));
    int keys = lua_gettop(lua);
    for (lua_Integer i = 1; i <= count; i++, lua_settop(lua, keys)) {
        lua_rawgeti(lua, keys, i);
        NearestName nearest = nearest_name_to(lua_tostring(lua, -1));
        record_offer_fields(draft->record, &nearest);
        record_offer_fields(&TILE_PROPERTIES, &nearest);
        if (nearest.best || strcmp(nearest.wrong, "z") == 0) {
            return false;
        }
    }
    NearestName handler;
    return count > 0 && !push_handler(draft, source->name, &handler) && !handler.best &&
           !catalogue_find(&draft->reader->script->rules.catalogue, DEF_SCENE, source->name);
}

static void warn_of_foreign(const Draft *draft, const Field *field)
{
    Fault fault;
    map_object_locate(draft->object, &fault);
    fault_append(
        &fault,
        ": warning: it is left out, since none of its properties is one that Sortie's class \"%s\" has",
        class_of_field(field).text);
    script_warn(draft->reader->script, &fault);
}

bool objects_read_list(Reader *reader, const Map *map, int level, const Field *field, AnyList *list)
{
    lua_State *lua = reader->lua;
    *list = (AnyList){0};
    for (size_t i = 0; i < map->objects.count; i++) {
        list->count += object_belongs_in(&map->objects.items[i], field);
    }
    if (list->count == 0) {
        return true;
    }
    if (reader_push_field(reader, level, "handlers") == LUA_TNIL) {
        lua_newtable(lua);
    }
    reader_push_table(reader, lua_gettop(lua), "a table");
    Draft draft = {reader, map, NULL, record_of_field(field), lua_gettop(lua), 0};
    char *next = list->items = reader_alloc(reader, list->count, field->type->item->size);
    Origin origin = reader->origin;
    bool sound = true;
    for (size_t i = 0; i < map->objects.count; i++, lua_settop(lua, draft.handlers)) {
        draft.object = &map->objects.items[i];
        if (!object_belongs_in(draft.object, field)) {
            continue;
        }
        bool foreign = is_foreign(&draft);
        lua_settop(lua, draft.handlers);
        if (foreign) {
            warn_of_foreign(&draft, field);
            list->count--;
        } else {
            sound &= read_object(&draft, field, (int)i + 1, next);
            next += field->type->item->size;
        }
    }
    reader->origin = origin;
    return sound;
}
