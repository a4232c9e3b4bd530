#include "script/host/push.h"

void push_place(lua_State *lua, Place place)
{
    lua_createtable(lua, 0, 4);
    set_integer(lua, "x", place.x);
    set_integer(lua, "y", place.y);
    if (place.z != UNSET) {
        set_integer(lua, "z", place.z);
    }
}

void push_cost(lua_State *lua, Cost cost)
{
    lua_pushnumber(lua, (lua_Number)cost / COST_STEP);
}

void set_integer(lua_State *lua, const char *key, lua_Integer value)
{
    lua_pushinteger(lua, value);
    lua_setfield(lua, -2, key);
}

void set_text(lua_State *lua, const char *key, const char *text)
{
    if (text) {
        lua_pushstring(lua, text);
        lua_setfield(lua, -2, key);
    }
}

void set_flag(lua_State *lua, const char *key, bool flag)
{
    if (flag) {
        lua_pushboolean(lua, true);
        lua_setfield(lua, -2, key);
    }
}

void set_place(lua_State *lua, const char *key, Place place)
{
    if (place_is_set(place)) {
        push_place(lua, place);
        lua_setfield(lua, -2, key);
    }
}

void list_append(lua_State *lua)
{
    lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
}

void table_merge(lua_State *lua, int from)
{
    int into = lua_gettop(lua);
    sandbox_push_contents(lua, from);
    for (lua_pushnil(lua); lua_next(lua, into + 1);) {
        sandbox_charge(lua, WORK_PER_RESULT);
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, into);
    }
    lua_pop(lua, 1);
}

/** Long results are most of the cost of a search from Lua, so their keys are looked up once. */
typedef struct NodeList {
    lua_State *lua;
    int keys;
    int list;
} NodeList;

enum { KEY_X, KEY_Y, KEY_Z, KEY_LAST };

static NodeList node_list_open(lua_State *lua, const char *last_key, int count)
{
    sandbox_charge(lua, (int64_t)count * WORK_PER_RESULT);
    int keys = lua_gettop(lua) + 1;
    lua_pushliteral(lua, "x");
    lua_pushliteral(lua, "y");
    lua_pushliteral(lua, "z");
    lua_pushstring(lua, last_key);
    lua_createtable(lua, count, 1);
    return (NodeList){lua, keys, lua_gettop(lua)};
}

/** Leaves the node and its last key on the stack, for that key's value to follow. */
static void node_open(const NodeList *nodes, Place place)
{
    lua_State *lua = nodes->lua;
    const int coordinates[] = {[KEY_X] = place.x, [KEY_Y] = place.y, [KEY_Z] = place.z};
    lua_createtable(lua, 0, KEY_LAST + 1);
    for (int key = KEY_X; key < KEY_LAST; key++) {
        lua_pushvalue(lua, nodes->keys + key);
        lua_pushinteger(lua, coordinates[key]);
        lua_rawset(lua, nodes->list + 1);
    }
    lua_pushvalue(lua, nodes->keys + KEY_LAST);
}

static void node_close(const NodeList *nodes, int position)
{
    lua_rawset(nodes->lua, nodes->list + 1);
    lua_rawseti(nodes->lua, nodes->list, position + 1);
}

int push_path(lua_State *lua, const Grid *grid, const Mobility *mobility, SearchResult result,
              const Path *path)
{
    if (!search_found(lua, result)) {
        lua_pushnil(lua);
        return 1;
    }
    // Making a table takes too long for the processor to look ahead to the next floor by itself.
    for (int i = 0; i < path->count; i++) {
        __builtin_prefetch(&grid->floors[path->nodes[i].floor]);
    }
    NodeList nodes = node_list_open(lua, "airborne", path->count);
    for (int i = 0; i < path->count; i++) {
        Place place = place_of(grid, path->nodes[i].floor);
        place.z += path->nodes[i].airborne ? mobility->hover : 0;
        node_open(&nodes, place);
        lua_pushboolean(lua, path->nodes[i].airborne);
        node_close(&nodes, i);
    }
    push_cost(lua, path->cost);
    lua_setfield(lua, -2, "cost");
    return 1;
}

int push_reach(lua_State *lua, const Grid *grid, const Mobility *mobility, SearchResult result,
               const Reach *reach)
{
    int count = search_found(lua, result) ? reach->count : 0;
    NodeList nodes = node_list_open(lua, "cost", count);
    for (int i = 0; i < count; i++) {
        Place place = place_of(grid, reach->stops[i].floor);
        place.z += mobility_resting_height(mobility);
        node_open(&nodes, place);
        push_cost(lua, reach->stops[i].cost);
        node_close(&nodes, i);
    }
    return 1;
}

bool search_found(lua_State *lua, SearchResult result)
{
    if (result == SEARCH_OUT_OF_MEMORY) {
        script_raise(lua, "out of memory");
    }
    return result == SEARCH_FOUND;
}

void charge_search(lua_State *lua, const Grid *grid, Cost budget)
{
    // The most that it could visit, which unlike what it did visit does not depend on what is cached.
    int64_t side = budget / COST_STEP < GRID_MAX_SIDE ? 2 * (budget / COST_STEP) + 1 : GRID_MAX_SIDE;
    sandbox_charge(lua, (side * side < grid->area ? side * side : grid->area) * grid->storeys);
}
