/** Declares kinds of thin wall. The rules keep them in a table that every grid points to. */
#include "script/api/definitions.h"
#include "script/maps/maps.h"

#include "content/tiled/properties.h"

#include <string.h>

/** In the registry: the file of each edge terrain that made no wall, by its plain name. */
static const char PASSED_TERRAINS[] = "sortie.passed_terrains";

typedef struct WallDef {
    Def def;
    WallTraits traits;
} WallDef;

void walls_note_passed_terrains(lua_State *lua, const Map *map, const char *file)
{
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, PASSED_TERRAINS);
    for (size_t i = 0; i < map->passed_terrains.count; i++) {
        set_text(lua, map->passed_terrains.items[i], file);
    }
    lua_pop(lua, 1);
}

/** A map that was loaded earlier would quietly be without these walls. */
static bool check_in_time(Reader *reader, const char *name)
{
    luaL_getsubtable(reader->lua, LUA_REGISTRYINDEX, PASSED_TERRAINS);
    return lua_getfield(reader->lua, -1, tiled_plain_name(name).text) == LUA_TNIL ||
           reader_fail(reader, "declare this before loading %s, which paints it",
                       lua_tostring(reader->lua, -1));
}

static bool finish_wall(Reader *reader, int index, void *out)
{
    (void)index;
    const WallDef *wall = out;
    WallKinds *kinds = &reader->script->rules.walls;
    int kind = wall->def.index + 1;
    if (kind >= MAX_WALL_KINDS) {
        return reader_fail(reader, "too many kinds of wall; the limit is %d", MAX_WALL_KINDS - 1);
    }
    if (strcmp(wall->def.name, kinds->names[WALL_NONE]) == 0) {
        return reader_fail(reader, "that name stands for no wall");
    }
    // A faulty kind keeps its number too.
    for (; kinds->count <= kind; kinds->count++) {
        const Def *each = rules_def(&reader->script->rules, DEF_WALL, kinds->count - 1);
        kinds->names[kinds->count] = each->name;
    }
    WallTraits *traits = &kinds->traits[kind];
    *traits = wall->traits;
    traits->light = traits->light == UNSET ? !traits->tall * 100 : traits->light;
    traits->shots = traits->shots == UNSET ? !traits->tall * 100 : traits->shots;
    lua_pushnil(reader->lua);
    lua_rawsetp(reader->lua, LUA_REGISTRYINDEX, &HOST_KEYS.walls);
    return check_in_time(reader, wall->def.name);
}

const Type WALL_DEF = {
    RECORD_TYPE(WallDef, "sortie.WallDef"),
    .doc = "A kind of thin wall. Every kind stops feet. The engine's own are `low`, `tall` and `window`.",
    .defaults = &(const WallDef){.traits = {.light = UNSET, .shots = UNSET}},
    .finish = finish_wall,
    .fields = FIELDS(
        FIELDS_OF(WallDef, def, &DEF_FIELDS),
        FIELD_AT("tall", WallDef, traits.tall, &BOOLEAN_TYPE, "It stops wings too."),
        FIELD_AT("light", WallDef, traits.light, INTEGER(0, 100),
                 "The percent of light that passes: by default 0 if tall, else 100."),
        FIELD_AT("shots", WallDef, traits.shots, INTEGER(0, 100), "The same for projectiles."),
        FIELD_AT("model", WallDef, traits.model, &MODEL_TYPE, "Its look where the engine paints the map.")),
};

static void push_traits(lua_State *lua, const WallTraits *traits)
{
    lua_newtable(lua);
    lua_pushboolean(lua, traits->tall);
    lua_setfield(lua, -2, "tall");
    set_integer(lua, "light", traits->light);
    set_integer(lua, "shots", traits->shots);
    set_text(lua, "model", traits->model);
}

void walls_open(Script *script)
{
    script->rules.walls = STOCK_WALLS;
    Reader reader = reader_new(script->lua);
    for (int kind = WALL_LOW; kind < STOCK_WALL_COUNT; kind++, lua_pop(script->lua, 1)) {
        Def *def = define_placeholder(&reader, DEF_WALL, STOCK_WALLS.names[kind]);
        push_traits(script->lua, &STOCK_WALLS.traits[kind]);
        set_text(script->lua, "name", def->name);
        def->fields = script_keep(script->lua, -1);
        def->defined = true;
    }
    lua_pop(script->lua, 1);
}

void push_wall(lua_State *lua, WallKind kind)
{
    if (kind == WALL_NONE) {
        lua_pushnil(lua);
        return;
    }
    if (lua_rawgetp(lua, LUA_REGISTRYINDEX, &HOST_KEYS.walls) == LUA_TNIL) {
        lua_newtable(lua);
        lua_pushvalue(lua, -1);
        lua_rawsetp(lua, LUA_REGISTRYINDEX, &HOST_KEYS.walls);
    }
    if (lua_rawgeti(lua, -1, kind) == LUA_TNIL) {
        const WallKinds *kinds = &script_of(lua)->rules.walls;
        push_traits(lua, &kinds->traits[kind]);
        set_text(lua, "kind", kinds->names[kind]);
        sandbox_freeze(lua, -1);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -4, kind);
    }
}
