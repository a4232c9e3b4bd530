#include "script/api/var_tables.h"

#include "battle/vars.h"
#include "script/api/values.h"

typedef struct TableHandle {
    GameBox *box;
    TableId id;
    uint32_t generation;
} TableHandle;

/** The metatable's key in the registry, and the handle's in a stand-in. No script can make it. */
static const char STAND_IN = 0;

static const TableHandle *handle_at(lua_State *lua, int index)
{
    if (!lua_istable(lua, index)) {
        return NULL;
    }
    lua_rawgetp(lua, index, &STAND_IN);
    const TableHandle *handle = lua_touserdata(lua, -1);
    lua_pop(lua, 1);
    return handle;
}

static const VarTable *table_of(lua_State *lua, const TableHandle *handle)
{
    const VarTable *table = vars_table(&handle->box->game.world, handle->id);
    if (!table || table->generation != handle->generation) {
        script_raise(lua, "this table of vars is not in the game any more: it was undone");
    }
    return table;
}

void var_table_attach(lua_State *lua, int index, GameBox *box, TableId id)
{
    TableHandle *handle = lua_newuserdatauv(lua, sizeof *handle, 1);
    *handle = (TableHandle){box, id, vars_table(&box->game.world, id)->generation};
    push_game(lua, box);
    lua_getiuservalue(lua, -1, GAME_VAR_TABLES);
    lua_pushvalue(lua, index);
    lua_rawseti(lua, -2, id + 1);
    lua_pop(lua, 1);
    lua_setiuservalue(lua, -2, 1);
    lua_rawsetp(lua, index, &STAND_IN);
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &STAND_IN);
    lua_setmetatable(lua, index);
}

static void push_stand_in(lua_State *lua, GameBox *box, int64_t id)
{
    const VarTable *table = vars_table(&box->game.world, id);
    if (!table) {
        lua_pushnil(lua);
        return;
    }
    push_game(lua, box);
    int result = lua_gettop(lua);
    lua_getiuservalue(lua, result, GAME_VAR_TABLES);
    lua_rawgeti(lua, -1, id + 1);
    const TableHandle *known = handle_at(lua, lua_gettop(lua));
    if (!known || known->generation != table->generation) {
        lua_createtable(lua, 0, 1);
        var_table_attach(lua, lua_gettop(lua), box, (TableId)id);
    }
    lua_copy(lua, -1, result);
    lua_settop(lua, result);
}

static void push_pairs(lua_State *lua, GameBox *box, const Pair *pairs, int count)
{
    sandbox_charge(lua, (int64_t)count * WORK_PER_RESULT);
    lua_newtable(lua);
    for (int i = 0; i < count; i++) {
        if (pairs[i].value.kind != VALUE_NIL) {
            push_value(lua, box, pairs[i].key);
            push_value(lua, box, pairs[i].value);
            lua_rawset(lua, -3);
        }
    }
}

void push_value(lua_State *lua, GameBox *box, Value value)
{
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    switch (value.kind) {
    case VALUE_INTEGER:
        lua_pushinteger(lua, value.integer);
        break;
    case VALUE_FLOAT:
        lua_pushnumber(lua, value.number);
        break;
    case VALUE_STRING:
        lua_pushlstring(lua, value.bytes, value.size);
        break;
    case VALUE_BOOLEAN:
        lua_pushboolean(lua, value.integer != 0);
        break;
    case VALUE_TABLE:
        push_stand_in(lua, box, value.integer);
        break;
    case VALUE_LITERAL:
        push_pairs(lua, box, value.pairs, value.size);
        break;
    default:
        lua_pushnil(lua);
        break;
    }
}

bool var_table_push_copy(lua_State *lua, int index)
{
    const TableHandle *handle = handle_at(lua, index);
    if (handle) {
        const VarTable *table = table_of(lua, handle);
        push_pairs(lua, handle->box, table->slots, table->capacity);
    }
    return handle != NULL;
}

bool var_table_is(lua_State *lua, int index)
{
    return handle_at(lua, index) != NULL;
}

bool var_table_of_game(lua_State *lua, int index, const GameBox *box, TableId *id)
{
    const TableHandle *handle = handle_at(lua, index);
    if (!handle || handle->box != box) {
        return false;
    }
    table_of(lua, handle);
    *id = handle->id;
    return true;
}

static int stand_in_write(lua_State *lua)
{
    const TableHandle *handle = handle_at(lua, 1);
    int depth = table_of(lua, handle)->depth + 1;
    Reader reader = reader_new(lua);
    reader.box = handle->box;
    Command change = command_new(COMMAND_SET_VAR, NO_UNIT);
    change.amount = handle->id;
    change.key = value_read_key(&reader, 2);
    change.value = value_read_for_storing(&reader, 3, depth);
    game_change(lua, handle->box, &change);
    value_follow(lua, handle->box, 3, vars_get(&handle->box->game.world, handle->id, change.key));
    return 0;
}

static int stand_in_read(lua_State *lua)
{
    const TableHandle *handle = handle_at(lua, 1);
    table_of(lua, handle);
    Value key = value_key_at(lua, 2);
    Value value = key.kind == VALUE_NIL ? key : vars_get(&handle->box->game.world, handle->id, key);
    sandbox_charge(lua, (key.size + value.size) / 8);
    push_value(lua, handle->box, value);
    return 1;
}

static int stand_in_length(lua_State *lua)
{
    lua_pushinteger(lua, table_of(lua, handle_at(lua, 1))->length);
    return 1;
}

/** Its upvalues are the keys that the table had when the loop began, and how many of them are past. */
static int step_pairs(lua_State *lua)
{
    lua_Integer position = lua_tointeger(lua, lua_upvalueindex(2));
    while (lua_rawgeti(lua, lua_upvalueindex(1), ++position) != LUA_TNIL) {
        lua_pushinteger(lua, position);
        lua_replace(lua, lua_upvalueindex(2));
        lua_pushvalue(lua, -1);
        if (lua_gettable(lua, lua_upvalueindex(3)) != LUA_TNIL) {
            return 2;
        }
        lua_pop(lua, 2);
    }
    return 1;
}

static int stand_in_pairs(lua_State *lua)
{
    var_table_push_copy(lua, 1);
    sandbox_push_keys(lua, lua_gettop(lua));
    lua_pushinteger(lua, 0);
    lua_pushvalue(lua, 1);
    lua_pushcclosure(lua, step_pairs, 3);
    lua_pushvalue(lua, 1);
    lua_pushnil(lua);
    return 3;
}

static int stand_in_next(lua_State *lua)
{
    const TableHandle *handle = handle_at(lua, 1);
    const VarTable *table = table_of(lua, handle);
    Value after = value_key_at(lua, 2);
    const Pair *least = NULL;
    sandbox_charge(lua, table->capacity);
    for (const Pair *pair = table->slots; pair && pair < table->slots + table->capacity; pair++) {
        if (pair->value.kind != VALUE_NIL && value_compare(pair->key, after) > 0 &&
            (!least || value_compare(pair->key, least->key) < 0)) {
            least = pair;
        }
    }
    push_value(lua, handle->box, least ? least->key : (Value){0});
    push_value(lua, handle->box, least ? least->value : (Value){0});
    return 2;
}

void var_tables_open(lua_State *lua)
{
    static const luaL_Reg METAMETHODS[] = {
        {"__index", stand_in_read},  {"__newindex", stand_in_write}, {"__len", stand_in_length},
        {"__pairs", stand_in_pairs}, {"__next", stand_in_next},      {NULL, NULL},
    };
    lua_newtable(lua);
    luaL_setfuncs(lua, METAMETHODS, 0);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &STAND_IN);
}
