/** JSON becomes the same tables that Lua would give, and goes through the same checks. */
#include "script/define/define.h"

#include "script/packages/packages.h"

static void push_json(lua_State *lua, json_t *json)
{
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    sandbox_charge(lua, WORK_PER_RESULT);
    if (json_is_object(json) || json_is_array(json)) {
        lua_newtable(lua);
        for (size_t i = 0; i < json_array_size(json); i++) {
            push_json(lua, json_array_get(json, i));
            lua_rawseti(lua, -2, (lua_Integer)i + 1);
        }
        for (void *at = json_object_iter(json); at; at = json_object_iter_next(json, at)) {
            push_json(lua, json_object_iter_value(at));
            lua_setfield(lua, -2, json_object_iter_key(at));
        }
    } else if (json_is_string(json)) {
        lua_pushlstring(lua, json_string_value(json), json_string_length(json));
    } else if (json_is_integer(json)) {
        lua_pushinteger(lua, json_integer_value(json));
    } else if (json_is_real(json)) {
        lua_pushnumber(lua, json_real_value(json));
    } else if (json_is_boolean(json)) {
        lua_pushboolean(lua, json_is_true(json));
    } else {
        lua_pushnil(lua);
    }
}

static void define_each(Reader *reader, DefKind kind, json_t *definitions)
{
    const Trail *outer = reader->trail;
    for (void *at = json_object_iter(definitions); at; at = json_object_iter_next(definitions, at)) {
        Trail step = {json_object_iter_key(at), 0, outer, NULL};
        reader->trail = &step;
        push_json(reader->lua, json_object_iter_value(at));
        define(reader, kind, step.key, lua_gettop(reader->lua));
        lua_pop(reader->lua, 1);
    }
    reader->trail = outer;
}

typedef struct JsonFile {
    const char *name;
    json_t *json;
} JsonFile;

/** A door may have a file of its own, whose top level is its fields. */
static bool is_lone_door(const json_t *json)
{
    return json_object_get(json, "multitile") ||
           json_is_array(json_object_get(json_object_get(json, "door"), "walls")) ||
           (json_object_get(json, "name") && json_object_get(json, "door"));
}

static void define_lone_door(Reader *reader, json_t *json)
{
    const char *name = json_string_value(json_object_get(json, "name"));
    if (name) {
        push_json(reader->lua, json);
        define(reader, DEF_DOOR, name, lua_gettop(reader->lua));
    } else {
        reader_fail(reader, "a door needs a \"name\", as text");
    }
}

static int define_all(lua_State *lua)
{
    const JsonFile *file = lua_touserdata(lua, 1);
    Reader reader = reader_new(lua);
    reader.lasting = true;
    reader.origin = (Origin){file->name, 0};
    if (is_lone_door(file->json)) {
        define_lone_door(&reader, file->json);
        return 0;
    }
    if (!json_is_object(file->json)) {
        reader_fail(&reader, "expected an object such as { \"ability\": { \"bow\": { ... } } }");
    }
    for (void *at = json_object_iter(file->json); at; at = json_object_iter_next(file->json, at)) {
        Trail step = {json_object_iter_key(at), 0, NULL, NULL};
        reader.trail = &step;
        int kind = 0;
        lua_pushstring(lua, step.key);
        if (!read_word(&reader, WORD(DEF_KIND_NAMES), lua_gettop(lua), &kind)) {
            // Reported; the rest of the file may have faults of its own.
        } else if (kind == DEF_TRIGGER) {
            reader_fail(&reader, "a trigger belongs inside a level, a unit, an item or a status");
        } else if (!json_is_object(json_object_iter_value(at))) {
            reader_fail(&reader, "expected an object with a field for each name");
        } else {
            define_each(&reader, (DefKind)kind, json_object_iter_value(at));
        }
        lua_pop(lua, 1);
    }
    return 0;
}

void define_from_json(lua_State *lua, const char *path)
{
    packages_require_loading(lua, "load");
    const FileData *data = packages_read(lua, path, true);
    JsonFile file = {data->shown_path, NULL};
    packages_use_json(lua, data, &file.json, define_all, &file);
}
