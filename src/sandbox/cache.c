#include "sandbox/cache.h"

#include "sandbox/order.h"

bool sandbox_is_cache(lua_State *lua, int index)
{
    if (!lua_getmetatable(lua, index)) {
        return false;
    }
    slot_push(lua, SLOT_CACHE_METATABLE);
    bool is_cache = lua_rawequal(lua, -1, -2);
    lua_pop(lua, 2);
    return is_cache;
}

void cache_note_write(lua_State *lua, int index)
{
    if (sandbox_is_cache(lua, index)) {
        slot_push(lua, SLOT_WRITTEN_CACHES);
        lua_pushvalue(lua, index);
        lua_pushboolean(lua, true);
        lua_rawset(lua, -3);
        lua_pop(lua, 1);
        sandbox_of(lua)->has_written_caches = true;
    }
}

void cache_lend_index(lua_State *lua, int contents, int value)
{
    slot_push(lua, SLOT_WRITTEN_CACHES);
    lua_pushvalue(lua, contents);
    lua_pushboolean(lua, false);
    lua_rawset(lua, -3);
    lua_pop(lua, 1);
    sandbox_of(lua)->has_written_caches = true;
    lua_pushliteral(lua, "__index");
    lua_pushvalue(lua, value);
    lua_rawset(lua, contents);
}

static int write_new_field(lua_State *lua)
{
    cache_note_write(lua, 1);
    lua_rawset(lua, 1);
    return 0;
}

void cache_open(lua_State *lua)
{
    slot_push(lua, SLOT_CACHE_METATABLE);
    lua_pushcfunction(lua, write_new_field);
    lua_setfield(lua, -2, "__newindex");
    lua_pop(lua, 1);
}

void sandbox_push_cache(lua_State *lua)
{
    lua_newtable(lua);
    slot_push(lua, SLOT_CACHE_METATABLE);
    lua_setmetatable(lua, -2);
}

void sandbox_clear_caches(Sandbox *sandbox)
{
    lua_State *lua = sandbox->lua;
    if (!sandbox->has_written_caches || !lua_checkstack(lua, LUA_MINSTACK)) {
        return;
    }
    slot_push(lua, SLOT_WRITTEN_CACHES);
    lua_pushnil(lua);
    while (lua_next(lua, -2)) {
        bool is_cache = lua_toboolean(lua, -1);
        lua_pop(lua, 1);
        if (is_cache) {
            table_empty(lua, -1);
        } else {
            lua_pushliteral(lua, "__index");
            lua_pushnil(lua);
            lua_rawset(lua, -3);
        }
    }
    table_empty(lua, -1);
    lua_pop(lua, 1);
    sandbox->has_written_caches = false;
    order_forget_walks(sandbox);
}
