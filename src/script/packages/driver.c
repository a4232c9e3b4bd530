/** Scripts that drive games from outside. They are the user's own, so they get what a mod does not. */
#include "script/packages/packages.h"

#include <lualib.h>

static int seed_dice(lua_State *lua)
{
    Script *script = script_of(lua);
    if (script->frame) {
        script_raise(lua,
                     "math.randomseed cannot be used in a handler, where math.random rolls the game's dice");
    }
    script->dice = dice_seeded((uint64_t)(int64_t)luaL_optinteger(lua, 1, 0), 0);
    return 0;
}

void driver_allow_seeding(lua_State *lua)
{
    lua_getfield(lua, -1, "math");
    lua_pushcfunction(lua, seed_dice);
    lua_setfield(lua, -2, "randomseed");
    lua_pop(lua, 1);
}

static void push_library(lua_State *lua, lua_CFunction open)
{
    lua_pushcfunction(lua, open);
    lua_call(lua, 0, 1);
}

void driver_extend_globals(lua_State *lua)
{
    int globals = lua_gettop(lua);
    push_library(lua, luaopen_io);
    lua_setfield(lua, globals, "io");
    push_library(lua, luaopen_os);
    // Another locale would change how every number is read and written.
    lua_pushnil(lua);
    lua_setfield(lua, -2, "setlocale");
    lua_setfield(lua, globals, "os");
    push_library(lua, luaopen_base);
    lua_getfield(lua, -1, "collectgarbage");
    lua_setfield(lua, globals, "collectgarbage");
    lua_settop(lua, globals);
}
