/** Turns an object into the table that a modder would have written, for the same declaration to check. */
#include "script/tiled/draft.h"

#include <string.h>

static bool lacks(const Draft *draft, const char *name)
{
    bool is_nil = lua_getfield(draft->reader->lua, draft->table, name) == LUA_TNIL;
    lua_pop(draft->reader->lua, 1);
    return is_nil && record_field(draft->record, name);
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
            : !draft_find_height(draft, draft->object, &at)) {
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

static bool is_trigger(const Draft *draft)
{
    return draft->record == draft->reader->script->api.definitions[DEF_TRIGGER];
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
    if (draft_push_handler(draft, name, &nearest)) {
        lua_setfield(lua, draft->table, "run");
        return true;
    }
    if (nearest.best && nearest.distance <= 2 &&
        !catalogue_find(&draft->reader->script->rules.catalogue, DEF_SCENE, name)) {
        return draft_refuse_handler(draft, &nearest);
    }
    set_text(lua, "scene", name);
    return true;
}

static bool fill_draft(const Draft *draft, int number)
{
    if (!draft_add_properties(draft) || !add_place(draft)) {
        return false;
    }
    const char *name = draft->object->source->name;
    lua_pushvalue(draft->reader->lua, draft->table);
    set_text(draft->reader->lua, "name", name[0] && lacks(draft, "name") ? name : NULL);
    return !is_trigger(draft) || bind_trigger(draft, number);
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
    reader->trail = is_trigger(draft) ? &item : &step;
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
    return count > 0 && !draft_push_handler(draft, source->name, &handler) && !handler.best &&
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
