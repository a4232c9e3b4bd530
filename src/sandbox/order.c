#include "sandbox/order.h"

#include "sandbox/budget.h"
#include "sandbox/frozen.h"
#include "sandbox/keys.h"

/** Up to this size, `next` searches the whole table at each step. */
enum { SEARCHED_KEYS = 6 };

enum { UPVALUE_CONTENTS = 1, UPVALUE_KEYS, UPVALUE_POSITION, UPVALUE_COUNT };

/** With a key on top, pushes its value and returns true, or else leaves the key alone. */
static bool push_value(lua_State *lua, int table)
{
    sandbox_charge(lua, WORK_PER_CALL);
    lua_pushvalue(lua, -1);
    if (lua_rawget(lua, table) != LUA_TNIL) {
        return true;
    }
    // The table may be a stand-in, or have become one since the loop began.
    lua_copy(lua, -2, -1);
    if (frozen_is_stand_in(lua, table) && lua_gettable(lua, table) != LUA_TNIL) {
        return true;
    }
    lua_pop(lua, 1);
    return false;
}

/** The iterator of `pairs`. It has no list of keys when they are 1 to the count. */
static int step_pairs(lua_State *lua)
{
    lua_Integer position = lua_tointeger(lua, lua_upvalueindex(UPVALUE_POSITION));
    lua_Integer count = lua_tointeger(lua, lua_upvalueindex(UPVALUE_COUNT));
    bool listed = lua_toboolean(lua, lua_upvalueindex(UPVALUE_KEYS));
    while (position++ < count) {
        lua_pushinteger(lua, position);
        lua_copy(lua, -1, lua_upvalueindex(UPVALUE_POSITION));
        if (listed) {
            lua_rawget(lua, lua_upvalueindex(UPVALUE_KEYS));
        }
        if (push_value(lua, lua_upvalueindex(UPVALUE_CONTENTS))) {
            return 2;
        }
        lua_pop(lua, 1);
    }
    lua_pushnil(lua);
    return 1;
}

/** Counts the keys, and tells whether they are exactly 1 to that count. */
static bool is_sequence(lua_State *lua, int table, lua_Integer *count)
{
    lua_Unsigned greatest = 0;
    *count = 0;
    for (lua_pushnil(lua); lua_next(lua, table); ++*count) {
        lua_pop(lua, 1);
        lua_Integer key = lua_isinteger(lua, -1) ? lua_tointeger(lua, -1) : 0;
        lua_Unsigned place = key > 0 ? (lua_Unsigned)key : LUA_MAXINTEGER;
        greatest = place > greatest ? place : greatest;
    }
    sandbox_charge(lua, (*count + WORK_PER_CALL) * WORK_PER_FIELD);
    return greatest == (lua_Unsigned)*count;
}

lua_Integer sandbox_push_keys(lua_State *lua, int index)
{
    lua_Integer count = 0;
    is_sequence(lua, index, &count);
    keys_push_sorted(lua, index, count);
    return count;
}

static int script_pairs(lua_State *lua)
{
    luaL_checkany(lua, 1);
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(lua, 1);
        lua_call(lua, 1, 3);
        return 3;
    }
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    sandbox_push_contents(lua, 1);
    lua_Integer count = 0;
    if (is_sequence(lua, 2, &count)) {
        lua_pushnil(lua);
    } else {
        keys_push_sorted(lua, 2, count);
    }
    lua_pushinteger(lua, 0);
    lua_pushinteger(lua, count);
    lua_pushcclosure(lua, step_pairs, UPVALUE_COUNT);
    lua_pushvalue(lua, 1);
    lua_pushnil(lua);
    return 3;
}

static int step_ipairs(lua_State *lua)
{
    lua_Integer index = luaL_intop(+, luaL_checkinteger(lua, 2), 1);
    sandbox_charge(lua, WORK_PER_FIELD);
    lua_pushinteger(lua, index);
    return lua_geti(lua, 1, index) == LUA_TNIL ? 1 : 2;
}

/** As Lua's own, where a whole step would count as one instruction. */
static int script_ipairs(lua_State *lua)
{
    luaL_checkany(lua, 1);
    lua_pushcfunction(lua, step_ipairs);
    lua_pushvalue(lua, 1);
    lua_pushinteger(lua, 0);
    return 3;
}

/* `next` keeps a walk for each large table that it is in the middle of: a map from each key to the following.
 */

enum { NEXT_TABLE = 1, NEXT_KEY, NEXT_CONTENTS, NEXT_WALKS };

void order_forget_walks(Sandbox *sandbox)
{
    if (sandbox->has_walks && lua_checkstack(sandbox->lua, LUA_MINSTACK)) {
        slot_push(sandbox->lua, SLOT_WALKS);
        table_empty(sandbox->lua, -1);
        lua_pop(sandbox->lua, 1);
        sandbox->has_walks = false;
    }
}

/** Pops a list of the table's keys in order. */
static void start_walk(lua_State *lua)
{
    int keys = lua_gettop(lua);
    lua_Integer count = (lua_Integer)lua_rawlen(lua, keys);
    lua_pushvalue(lua, NEXT_TABLE);
    lua_createtable(lua, 0, (int)count);
    for (lua_Integer i = 1; i < count; i++) {
        lua_rawgeti(lua, keys, i);
        lua_rawgeti(lua, keys, i + 1);
        lua_rawset(lua, -3);
    }
    lua_rawset(lua, NEXT_WALKS);
    lua_pop(lua, 1);
    sandbox_of(lua)->has_walks = true;
}

/** Pushes a list of the keys that the `__pairs` on top of the stack gives, in place of it. */
static void list_paired_keys(lua_State *lua)
{
    int keys = lua_gettop(lua);
    lua_newtable(lua);
    lua_insert(lua, keys);
    lua_pushvalue(lua, NEXT_TABLE);
    lua_call(lua, 1, 3);
    for (lua_Integer i = 1;; i++) {
        for (int part = 1; part <= 3; part++) {
            lua_pushvalue(lua, keys + part);
        }
        lua_call(lua, 2, 1);
        if (lua_isnil(lua, -1)) {
            break;
        }
        lua_copy(lua, -1, keys + 3);
        lua_rawseti(lua, keys, i);
    }
    lua_settop(lua, keys);
}

/** Pushes the following key and its value, if the table's walk knows them. */
static bool follow_walk(lua_State *lua)
{
    lua_pushvalue(lua, NEXT_TABLE);
    if (lua_rawget(lua, NEXT_WALKS) == LUA_TNIL) {
        return false;
    }
    lua_pushvalue(lua, NEXT_KEY);
    while (lua_rawget(lua, -2) != LUA_TNIL) {
        if (push_value(lua, NEXT_CONTENTS)) {
            return true;
        }
    }
    /* A walk that starts or ends is dropped, since keys may be added before the next one. */
    lua_pushvalue(lua, NEXT_TABLE);
    lua_pushnil(lua);
    lua_rawset(lua, NEXT_WALKS);
    return false;
}

static int next_of_stand_in(lua_State *lua)
{
    luaL_getmetafield(lua, NEXT_TABLE, "__next");
    lua_pushvalue(lua, NEXT_TABLE);
    lua_pushvalue(lua, NEXT_KEY);
    lua_call(lua, 2, 2);
    if (lua_istable(lua, NEXT_TABLE) && !lua_isnil(lua, NEXT_KEY) && !lua_isnil(lua, -2) &&
        luaL_getmetafield(lua, NEXT_TABLE, "__pairs") != LUA_TNIL) {
        list_paired_keys(lua);
        start_walk(lua);
    }
    return 2;
}

static int script_next(lua_State *lua)
{
    lua_settop(lua, NEXT_KEY);
    bool stands_in = frozen_is_stand_in(lua, NEXT_TABLE);
    if (!stands_in) {
        luaL_checktype(lua, NEXT_TABLE, LUA_TTABLE);
    }
    sandbox_push_contents(lua, NEXT_TABLE);
    slot_push(lua, SLOT_WALKS);
    if (follow_walk(lua)) {
        return 2;
    }
    if (stands_in) {
        return next_of_stand_in(lua);
    }
    lua_Integer count = keys_push_following(lua, NEXT_CONTENTS, NEXT_KEY);
    if (lua_isnil(lua, -1)) {
        return 1;
    }
    if (count > SEARCHED_KEYS && !lua_isnil(lua, NEXT_KEY)) {
        keys_push_sorted(lua, NEXT_CONTENTS, count);
        start_walk(lua);
    }
    push_value(lua, NEXT_CONTENTS);
    return 2;
}

bool order_is_iterator(lua_CFunction function)
{
    return function == step_pairs;
}

const luaL_Reg ORDER_FUNCTIONS[] = {
    {"ipairs", script_ipairs},
    {"next", script_next},
    {"pairs", script_pairs},
    {NULL, NULL},
};
