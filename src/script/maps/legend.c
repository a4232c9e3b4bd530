/** The legend of a map that is written in Lua. */
#include "script/maps/builder.h"

#include <string.h>

const Type GLYPH_TYPE = {
    RECORD_TYPE(Glyph, "sortie.Glyph"),
    .doc = "What a character or a number in a map's rows stands for.",
    .defaults = &(const Glyph){.terrain = "grass", .depth = UNSET},
    .fields =
        FIELDS(FIELD(Glyph, terrain, &TEXT_TYPE, "By default `grass`."),
               FIELD(Glyph, solid, &BOOLEAN_TYPE, "Nothing enters it."), PASSES(Glyph),
               FIELD(Glyph, hole, &BOOLEAN_TYPE, "There is no floor at all."),
               FIELD(Glyph, height, HEIGHT, "Added to `heights`."),
               FIELD(Glyph, depth, DEPTH, "Of water. By default 1 for the terrain `water`."),
               FIELD(Glyph, cost, &FACTOR_TYPE, "Multiplies what a mobility pays for its terrain."),
               FIELD(Glyph, model, &MODEL_TYPE, "Scenery that stands on it, such as `tree`."),
               LUA_FIELD("pickup", &TEXT_TYPE, "Places a pickup of this type."),
               LUA_FIELD("body", &TEXT_TYPE, "Places a body of this type."),
               LUA_FIELD("item", &TEXT_TYPE, "Places this item."),
               LUA_FIELD("unit", &ANY_TABLE_TYPE, "Places a unit: the fields of a placement, without `at`."),
               LUA_FIELD("exit", &ANY_TABLE_TYPE, "Places an exit: its fields, without `at`."),
               LUA_FIELD("entry", &TEXT_TYPE, "Places an entry of this name.")),
};

/** How each of a glyph's fields becomes an item of a level's list. */
static const struct {
    const char *field;
    const char *list;
    const char *key; /**< NULL where the field is the item's own table. */
} MARKS[] = {
    {"pickup", "pickups", "type"}, {"item", "pickups", "item"},  {"unit", "units", NULL},
    {"exit", "exits", NULL},       {"entry", "entries", "name"}, {"body", "bodies", "type"},
};

static bool add_glyph(MapBuilder *builder, Glyph glyph)
{
    Fault fault;
    glyph.depth = glyph.depth == UNSET ? strcmp(glyph.terrain, "water") == 0 : glyph.depth;
    int terrain = grid_terrain_costing(&builder->map->grid, glyph.terrain,
                                       glyph.cost ? glyph.cost : GRID_PLAIN_COST, &fault);
    glyph.floor = (Floor){.z = (int16_t)glyph.height,
                          .terrain = (uint8_t)terrain,
                          .depth = (uint8_t)glyph.depth,
                          .present = !glyph.hole,
                          .solid = glyph.solid,
                          .light = (uint8_t)glyph.light,
                          .shots = (uint8_t)glyph.shots};
    if (glyph.model && !(glyph.model = arena_copy_text(&builder->map->arena, glyph.model))) {
        script_raise(builder->lua, "out of memory");
    }
    size_t length = 0;
    const char *key =
        lua_type(builder->lua, -1) == LUA_TSTRING ? lua_tolstring(builder->lua, -1, &length) : "";
    Glyph *kept = memcpy(lua_newuserdatauv(builder->lua, sizeof glyph, 0), &glyph, sizeof glyph);
    if (length == 1) {
        builder->plain[(unsigned char)*key] = glyph.places || glyph.model ? NULL : &kept->floor;
    }
    lua_rawset(builder->lua, builder->glyphs);
    return terrain >= 0 || reader_fail(builder->reader, "%s", fault.text);
}

bool legend_read(MapBuilder *builder)
{
    static const Glyph DEFAULTS[] = {
        {.terrain = "grass"}, {.terrain = "water", .depth = 1}, {.terrain = "grass", .solid = true}};
    lua_State *lua = builder->lua;
    bool sound = true;
    for (int i = 0; i < 3; i++) {
        lua_pushlstring(lua, &".~#"[i], 1);
        sound &= add_glyph(builder, DEFAULTS[i]);
    }
    lua_Integer count = sandbox_push_keys(lua, builder->legend);
    int keys = lua_gettop(lua);
    for (lua_Integer i = 1; i <= count; i++, lua_settop(lua, keys)) {
        bool is_text = lua_rawgeti(lua, keys, i) == LUA_TSTRING;
        lua_pushvalue(lua, -1);
        lua_rawget(lua, builder->legend);
        Glyph glyph;
        if (!reader_read_at(builder->reader, is_text ? lua_tostring(lua, -2) : NULL,
                            (int)lua_tointeger(lua, -2), &GLYPH_TYPE, -1, &glyph)) {
            sound = false;
            continue;
        }
        for (size_t mark = 0; mark < COUNT_OF(MARKS); mark++, lua_pop(lua, 1)) {
            glyph.places |= reader_push_field(builder->reader, keys + 2, MARKS[mark].field) != LUA_TNIL;
        }
        lua_pushvalue(lua, keys + 1);
        sound &= add_glyph(builder, glyph);
    }
    lua_pop(lua, 1);
    return sound;
}

void legend_place(const MapBuilder *builder, Place at)
{
    lua_State *lua = builder->lua;
    lua_pushvalue(lua, -1);
    lua_rawget(lua, builder->legend);
    int entry = lua_gettop(lua);
    for (size_t i = 0; i < COUNT_OF(MARKS); i++, lua_settop(lua, entry)) {
        if (reader_push_field(builder->reader, entry, MARKS[i].field) == LUA_TNIL) {
            continue;
        }
        sandbox_charge(lua, 4 * WORK_PER_RESULT);
        luaL_getsubtable(lua, builder->marks, MARKS[i].list);
        lua_newtable(lua);
        if (MARKS[i].key) {
            set_text(lua, MARKS[i].key, lua_tostring(lua, entry + 1));
        } else {
            table_merge(lua, entry + 1);
        }
        set_place(lua, "at", at);
        list_append(lua);
    }
    lua_pop(lua, 1);
}
