/** The table library, with each step counted, since a `__len` can claim any length, and a stable sort. */
#include "sandbox/budget.h"
#include "sandbox/errors.h"
#include "sandbox/library.h"

#include <limits.h>

/** A userdata can stand for a list through its metamethods. */
static void check_list(lua_State *lua, int index)
{
    if (lua_type(lua, index) == LUA_TUSERDATA && luaL_getmetafield(lua, index, "__len") != LUA_TNIL) {
        lua_pop(lua, 1);
    } else {
        luaL_checktype(lua, index, LUA_TTABLE);
    }
}

static lua_Integer list_length(lua_State *lua)
{
    check_list(lua, 1);
    sandbox_charge(lua, WORK_PER_CALL);
    return luaL_len(lua, 1);
}

static void copy_item(lua_State *lua, int source, lua_Integer from, int target, lua_Integer to)
{
    sandbox_charge(lua, WORK_PER_FIELD);
    lua_geti(lua, source, from);
    lua_seti(lua, target, to);
}

static int script_insert(lua_State *lua)
{
    lua_Integer end = luaL_intop(+, list_length(lua), 1);
    lua_Integer position = end;
    if (lua_gettop(lua) == 3) {
        position = luaL_checkinteger(lua, 2);
        luaL_argcheck(lua, position >= 1 && position <= end, 2, "position out of bounds");
    } else if (lua_gettop(lua) != 2) {
        return errors_raise(lua, "wrong number of arguments to 'insert'");
    }
    for (lua_Integer i = end; i > position; i--) {
        copy_item(lua, 1, i - 1, 1, i);
    }
    lua_seti(lua, 1, position);
    return 0;
}

static int script_remove(lua_State *lua)
{
    lua_Integer length = list_length(lua);
    lua_Integer position = luaL_optinteger(lua, 2, length);
    luaL_argcheck(lua, position == length || (position >= 1 && position - 1 <= length), 2,
                  "position out of bounds");
    lua_geti(lua, 1, position);
    for (; position < length; position++) {
        copy_item(lua, 1, position + 1, 1, position);
    }
    lua_pushnil(lua);
    lua_seti(lua, 1, position);
    return 1;
}

static int script_move(lua_State *lua)
{
    lua_Integer first = luaL_checkinteger(lua, 2);
    lua_Integer last = luaL_checkinteger(lua, 3);
    lua_Integer to = luaL_checkinteger(lua, 4);
    int target = lua_isnoneornil(lua, 5) ? 1 : 5;
    check_list(lua, 1);
    check_list(lua, target);
    if (first <= last) {
        luaL_argcheck(lua, first > 0 || last < LUA_MAXINTEGER + first, 3, "too many elements to move");
        lua_Integer span = last - first;
        luaL_argcheck(lua, to <= LUA_MAXINTEGER - span, 4, "destination wrap around");
        bool backwards = to > first && to <= last && lua_compare(lua, 1, target, LUA_OPEQ);
        for (lua_Integer i = 0; i <= span; i++) {
            lua_Integer offset = backwards ? span - i : i;
            copy_item(lua, 1, first + offset, target, to + offset);
        }
    }
    lua_pushvalue(lua, target);
    return 1;
}

static int script_concat(lua_State *lua)
{
    lua_Integer length = list_length(lua);
    size_t separator_size = 0;
    const char *separator = luaL_optlstring(lua, 2, "", &separator_size);
    lua_Integer first = luaL_optinteger(lua, 3, 1);
    lua_Integer last = luaL_optinteger(lua, 4, length);
    luaL_Buffer text;
    luaL_buffinit(lua, &text);
    for (lua_Integer i = first; i <= last; i++) {
        int type = lua_geti(lua, 1, i);
        if (!lua_isstring(lua, -1)) {
            return errors_raise(lua, "invalid value (%s) at index %I in table for 'concat'",
                                lua_typename(lua, type), i);
        }
        sandbox_charge(lua, type == LUA_TNUMBER ? WORK_PER_CONVERSION : WORK_PER_FIELD);
        luaL_addvalue(&text);
        if (i == last) {
            break;
        }
        luaL_addlstring(&text, separator, separator_size);
    }
    sandbox_charge(lua, (int64_t)luaL_bufflen(&text) / COPIED_BYTES_PER_WORK);
    luaL_pushresult(&text);
    return 1;
}

static int script_unpack(lua_State *lua)
{
    int count = library_run_stock(lua);
    sandbox_charge(lua, WORK_PER_CALL + (int64_t)count * WORK_PER_FIELD);
    return count;
}

enum { SORT_LIST = 1, SORT_ORDER, SORT_ITEMS };

static bool sorts_before(lua_State *lua, int a, int b)
{
    sandbox_charge(lua, WORK_PER_CALL);
    if (lua_isnil(lua, SORT_ORDER)) {
        lua_rawgeti(lua, SORT_ITEMS, a);
        lua_rawgeti(lua, SORT_ITEMS, b);
        bool less = lua_compare(lua, -2, -1, LUA_OPLT);
        lua_pop(lua, 2);
        return less;
    }
    lua_pushvalue(lua, SORT_ORDER);
    lua_rawgeti(lua, SORT_ITEMS, a);
    lua_rawgeti(lua, SORT_ITEMS, b);
    lua_call(lua, 2, 1);
    bool before = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return before;
}

/** A merge sort of the items' numbers. `spare` has room for half of them. */
static void merge_sort(lua_State *lua, int *order, int count, int *spare)
{
    if (count < 2) {
        return;
    }
    int half = count / 2;
    merge_sort(lua, order, half, spare);
    merge_sort(lua, order + half, count - half, spare);
    for (int i = 0; i < half; i++) {
        spare[i] = order[i];
    }
    for (int left = 0, right = half, out = 0; left < half; out++) {
        bool take_right = right < count && sorts_before(lua, order[right], spare[left]);
        order[out] = take_right ? order[right++] : spare[left++];
    }
}

static int script_sort(lua_State *lua)
{
    lua_Integer length = list_length(lua);
    if (!lua_isnoneornil(lua, SORT_ORDER)) {
        luaL_checktype(lua, SORT_ORDER, LUA_TFUNCTION);
    }
    if (length < 2) {
        return 0;
    }
    luaL_argcheck(lua, length < INT_MAX / 2 / (int)sizeof(int), SORT_LIST, "array too big");
    int count = (int)length;
    sandbox_charge(lua, length);
    lua_settop(lua, SORT_ORDER);
    lua_createtable(lua, count, 0);
    int *order = lua_newuserdatauv(lua, (size_t)(count + count / 2) * sizeof *order, 0);
    for (int i = 1; i <= count; i++) {
        copy_item(lua, SORT_LIST, i, SORT_ITEMS, i);
        order[i - 1] = i;
    }
    merge_sort(lua, order, count, order + count);
    for (int i = 1; i <= count; i++) {
        copy_item(lua, SORT_ITEMS, order[i - 1], SORT_LIST, i);
    }
    return 0;
}

const luaL_Reg TABLE_FUNCTIONS[] = {
    {"concat", script_concat}, {"insert", script_insert}, {"move", script_move}, {"remove", script_remove},
    {"sort", script_sort},     {"unpack", script_unpack}, {NULL, NULL},
};
