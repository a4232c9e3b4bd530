/** Finds all that a value reaches, and freezes it. */
#include "sandbox/budget.h"
#include "sandbox/cache.h"
#include "sandbox/captures.h"
#include "sandbox/errors.h"
#include "sandbox/frozen.h"
#include "sandbox/library.h"
#include "sandbox/order.h"

/** A breadth-first search, whose queue and set of seen values are Lua tables on the stack. */
typedef struct Search {
    lua_State *lua;
    int queue;
    int seen;
    lua_Integer count;
} Search;

static bool can_freeze(lua_State *lua, int index)
{
    if (lua_istable(lua, index)) {
        return !frozen_is(lua, index) && !sandbox_is_cache(lua, index);
    }
    return lua_isfunction(lua, index) && !lua_iscfunction(lua, index);
}

/** Pops a value, and queues it if it is new. */
static void reach(Search *search)
{
    lua_State *lua = search->lua;
    int value = lua_gettop(lua);
    sandbox_charge(lua, WORK_PER_CALL);
    lua_pushvalue(lua, value);
    if (can_freeze(lua, value) && lua_rawget(lua, search->seen) == LUA_TNIL) {
        lua_pushvalue(lua, value);
        lua_pushboolean(lua, true);
        lua_rawset(lua, search->seen);
        lua_pushvalue(lua, value);
        lua_rawseti(lua, search->queue, ++search->count);
    }
    lua_settop(lua, value - 1);
}

/** An iterator moves on inside itself, where neither freezing nor the watch on captures would see it. */
static void refuse_iterator(lua_State *lua, const char *name, int function)
{
    lua_CFunction iterator = lua_tocfunction(lua, -1);
    if (!order_is_iterator(iterator) && !search_is_iterator(iterator)) {
        return;
    }
    Fault fault;
    fault_set(&fault, "\"%s\" holds an iterator from pairs or gmatch, whose place a save would lose; %s",
              name, STATE_ADVICE);
    if (function) {
        lua_Debug about;
        lua_pushvalue(lua, function);
        lua_getinfo(lua, ">S", &about);
        fault_prefix(&fault, "%s:%d: ", errors_file_of(&about), about.linedefined);
    }
    sandbox_raise(lua, &fault);
}

static void search_table(Search *search, int table)
{
    lua_State *lua = search->lua;
    if (frozen_push_script_metatable(lua, table)) {
        frozen_check_metatable(lua, -1);
        sandbox_of(lua)->has_frozen_metatables = true;
    }
    reach(search);
    for (lua_pushnil(lua); lua_next(lua, table);) {
        refuse_iterator(lua, lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : "a list", 0);
        reach(search);
        lua_pushvalue(lua, -1);
        reach(search);
    }
}

static void search_function(Search *search, int function)
{
    captures_watch(search->lua, function);
    const char *name = NULL;
    for (int upvalue = 1; (name = lua_getupvalue(search->lua, function, upvalue)); upvalue++) {
        refuse_iterator(search->lua, name, function);
        reach(search);
    }
}

void sandbox_freeze(lua_State *lua, int index)
{
    index = lua_absindex(lua, index);
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    lua_newtable(lua);
    lua_newtable(lua);
    Search search = {.lua = lua, .queue = lua_gettop(lua) - 1, .seen = lua_gettop(lua)};
    lua_pushvalue(lua, index);
    reach(&search);
    for (lua_Integer i = 1; i <= search.count; i++) {
        if (lua_rawgeti(lua, search.queue, i) == LUA_TTABLE) {
            search_table(&search, lua_gettop(lua));
        } else {
            search_function(&search, lua_gettop(lua));
        }
        lua_pop(lua, 1);
    }
    for (lua_Integer i = 1; i <= search.count; i++) {
        if (lua_rawgeti(lua, search.queue, i) == LUA_TTABLE) {
            frozen_seal(lua, -1);
        }
        lua_pop(lua, 1);
    }
    lua_pop(lua, 2);
    if (search.count > 0) {
        frozen_repoint_metatables(lua);
    }
}
