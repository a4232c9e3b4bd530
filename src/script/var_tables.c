#include "script/var_tables.h"

#include "battle/vars.h"
#include "script/objects.h"

#include <string.h>

typedef struct TableHandle {
    GameBox *box;
    TableId id;
    uint32_t generation;
} TableHandle;

/** The metatable's key in the registry, and the handle's in a stand-in. No script can make it. */
static const char STAND_IN = 0;

enum { MAX_LITERAL_PAIRS = 4 * 1000 * 1000 };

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

/** Makes the empty table at `index` the stand-in for one of the game's. */
static void attach(lua_State *lua, int index, GameBox *box, TableId id)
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
        attach(lua, lua_gettop(lua), box, (TableId)id);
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

/** Nil for all that is not a boolean, a number or a string. */
static Value scalar_at(lua_State *lua, int index)
{
    size_t size = 0;
    switch (lua_type(lua, index)) {
    case LUA_TBOOLEAN:
        return (Value){.kind = VALUE_BOOLEAN, .integer = lua_toboolean(lua, index)};
    case LUA_TNUMBER:
        return lua_isinteger(lua, index) ? value_integer(lua_tointeger(lua, index))
                                         : (Value){.kind = VALUE_FLOAT, .number = lua_tonumber(lua, index)};
    case LUA_TSTRING: {
        const char *bytes = lua_tolstring(lua, index, &size);
        return (Value){.kind = VALUE_STRING, .size = (int)size, .bytes = bytes};
    }
    default:
        return (Value){0};
    }
}

static Value key_at(lua_State *lua, int index)
{
    Value key = scalar_at(lua, index);
    int whole = 0;
    lua_Integer integer = key.kind == VALUE_FLOAT ? lua_tointegerx(lua, index, &whole) : 0;
    key = whole ? value_integer(integer) : key;
    return value_is_key(key) ? key : (Value){0};
}

static bool refuse_value(Reader *reader, int index, const char *role)
{
    if (object_at(reader->lua, index, &UNIT_CLASS)) {
        return reader_fail(reader, "a unit cannot be saved as a %s of vars; store unit.name", role);
    }
    return reader_fail(
        reader,
        "a %s cannot be saved as a %s of vars, which hold booleans, numbers, strings and tables of them",
        lua_type(reader->lua, index) == LUA_TNUMBER ? "NaN" : luaL_typename(reader->lua, index), role);
}

static bool refuse_depth(Reader *reader)
{
    return reader_fail(reader,
                       "vars are nested too deeply, or a table is inside itself; the limit is %d levels",
                       MAX_VALUE_DEPTH);
}

static bool has_script_metatable(lua_State *lua, int index)
{
    sandbox_push_contents(lua, index);
    bool frozen = !lua_rawequal(lua, index, -1);
    lua_pop(lua, 1);
    if (frozen || handle_at(lua, index) || sandbox_is_cache(lua, index) || !lua_getmetatable(lua, index)) {
        return false;
    }
    lua_pop(lua, 1);
    return true;
}

/** -1 after a fault, for a key that vars cannot have. */
static int count_keys(Reader *reader, int table)
{
    lua_State *lua = reader->lua;
    int count = 0;
    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1), count++) {
        if (key_at(lua, -2).kind == VALUE_NIL) {
            refuse_value(reader, lua_gettop(lua) - 1, "key");
            return -1;
        }
    }
    return count;
}

typedef struct Conversion {
    Reader *reader;
    int pairs_left; /**< A table that is shared many times over is copied each time. */
} Conversion;

static bool convert(Conversion *conversion, int index, int depth, Value *value);

static bool convert_table(Conversion *conversion, int index, int depth, Value *value)
{
    Reader *reader = conversion->reader;
    lua_State *lua = reader->lua;
    if (depth > MAX_VALUE_DEPTH) {
        return refuse_depth(reader);
    }
    if (has_script_metatable(lua, index)) {
        return reader_fail(
            reader,
            "a table with a metatable cannot be kept in vars, because a save would lose the metatable");
    }
    reader_push_table(reader, index, "a table");
    int table = lua_gettop(lua);
    int count = count_keys(reader, table);
    if (count < 0) {
        return false;
    }
    sandbox_charge(lua, (int64_t)(count + 1) * WORK_PER_RESULT);
    conversion->pairs_left -= count + 1;
    if (conversion->pairs_left < 0) {
        return reader_fail(reader, "the table is too large; the limit is %d fields at once",
                           MAX_LITERAL_PAIRS);
    }
    Pair *pairs = reader_alloc(reader, count, sizeof *pairs);
    *value = (Value){.kind = VALUE_LITERAL, .size = count, .pairs = pairs};
    Pair *pair = pairs;
    for (lua_pushnil(lua); lua_next(lua, table); lua_settop(lua, table + 1), pair++) {
        if (!convert(conversion, table + 1, depth, &pair->key) ||
            !convert(conversion, table + 2, depth + 1, &pair->value)) {
            return false;
        }
    }
    pairs_sort(pairs, count);
    return true;
}

static bool convert(Conversion *conversion, int index, int depth, Value *value)
{
    Reader *reader = conversion->reader;
    const TableHandle *handle = handle_at(reader->lua, index);
    if (handle && handle->box == reader->box) {
        table_of(reader->lua, handle);
        *value = value_table(handle->id);
        return true;
    }
    if (lua_istable(reader->lua, index)) {
        return convert_table(conversion, index, depth, value);
    }
    *value = scalar_at(reader->lua, index);
    sandbox_charge(reader->lua, value->size);
    if (reader->lasting && !value_keep(value, &reader->script->rules.arena)) {
        script_raise(reader->lua, "out of memory");
    }
    return value->kind != VALUE_NIL || lua_isnil(reader->lua, index) || refuse_value(reader, index, "value");
}

static bool read_value(Reader *reader, const Type *type, int index, void *out)
{
    (void)type;
    return convert(&(Conversion){reader, MAX_LITERAL_PAIRS}, index, 1, out);
}

static bool read_vars(Reader *reader, const Type *type, int index, void *out)
{
    (void)type;
    return lua_istable(reader->lua, index)
               ? convert_table(&(Conversion){reader, MAX_LITERAL_PAIRS}, index, 0, out)
               : reader_expected(reader, index, "a table");
}

const Type VALUE_TYPE = {.read = read_value, .name = "any", .size = sizeof(Value)};
const Type VARS_TYPE = {.read = read_vars, .name = "table", .size = sizeof(Value)};

static bool is_plain_table(lua_State *lua, int index)
{
    bool has_metatable = lua_istable(lua, index) && lua_getmetatable(lua, index);
    lua_pop(lua, has_metatable ? 1 : 0);
    return lua_istable(lua, index) && !has_metatable;
}

/** Moves a plain table's fields into a new table of the game's, and leaves it as the stand-in. */
static Value adopt(Reader *reader, int index, int depth)
{
    lua_State *lua = reader->lua;
    World *world = &reader->box->game.world;
    Value value = {0};
    if (!is_plain_table(lua, index)) {
        convert(&(Conversion){reader, MAX_LITERAL_PAIRS}, index, depth, &value);
        return value;
    }
    if (depth > MAX_VALUE_DEPTH) {
        refuse_depth(reader);
    }
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    TableId id = vars_new(world, depth, value);
    game_check_failure(lua, &reader->box->game);
    lua_newtable(lua);
    int fields = lua_gettop(lua);
    table_merge(lua, index);
    count_keys(reader, fields);
    for (lua_pushnil(lua); lua_next(lua, fields); lua_pop(lua, 1)) {
        lua_pushvalue(lua, -2);
        lua_pushnil(lua);
        lua_rawset(lua, index);
    }
    attach(lua, index, reader->box, id);
    // In the order of the keys, so that tables get the same ids in every process.
    lua_Integer count = sandbox_push_keys(lua, fields);
    for (lua_Integer i = 1; i <= count; i++, lua_settop(lua, fields + 1)) {
        lua_rawgeti(lua, fields + 1, i);
        Value key = key_at(lua, -1);
        sandbox_charge(lua, key.size + 4 * WORK_PER_RESULT);
        lua_rawget(lua, fields);
        vars_set(world, id, key, adopt(reader, fields + 2, depth + 1));
    }
    lua_settop(lua, fields - 1);
    return value_table(id);
}

static int stand_in_write(lua_State *lua)
{
    const TableHandle *handle = handle_at(lua, 1);
    int depth = table_of(lua, handle)->depth + 1;
    Reader reader = reader_new(lua);
    reader.box = handle->box;
    Command change = command_new(COMMAND_SET_VAR, NO_UNIT);
    change.amount = handle->id;
    change.key = key_at(lua, 2);
    if (change.key.kind == VALUE_NIL) {
        refuse_value(&reader, 2, "key");
    }
    sandbox_charge(lua, change.key.size);
    if (handle->box->game.world.access == ACCESS_HANDLER) {
        change.value = adopt(&reader, 3, depth);
    } else {
        convert(&(Conversion){&reader, MAX_LITERAL_PAIRS}, 3, depth, &change.value);
    }
    game_change(lua, handle->box, &change);
    return 0;
}

static int stand_in_read(lua_State *lua)
{
    const TableHandle *handle = handle_at(lua, 1);
    table_of(lua, handle);
    Value key = key_at(lua, 2);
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
    Value after = key_at(lua, 2);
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
