/** Turns an object's properties into the fields that their names declare. */
#include "script/api/misspelling.h"
#include "script/tiled/draft.h"

#include <string.h>
#include <strings.h>

bool draft_find_height(const Draft *draft, const MapObject *object, Place *place)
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
            bool found = draft_find_height(draft, other, &at);
            lua_pop(lua, 1);
            push_place(lua, at);
            return found;
        }
    }
    return reader_fail(draft->reader, "%s: there is no object %s", reference->name, reference->text);
}

bool draft_push_handler(const Draft *draft, const char *name, NearestName *nearest)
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

bool draft_refuse_handler(const Draft *draft, const NearestName *nearest)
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
        return draft_push_handler(draft, property->text, &nearest) || draft_refuse_handler(draft, &nearest);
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

bool draft_add_properties(const Draft *draft)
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
