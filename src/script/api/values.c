#include "script/api/values.h"

#include "battle/vars.h"
#include "script/api/var_tables.h"

enum { MAX_LITERAL_PAIRS = 4 * 1000 * 1000 };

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

Value value_key_at(lua_State *lua, int index)
{
    Value key = scalar_at(lua, index);
    int whole = 0;
    lua_Integer integer = key.kind == VALUE_FLOAT ? lua_tointegerx(lua, index, &whole) : 0;
    key = whole ? value_integer(integer) : key;
    return value_is_key(key) ? key : (Value){0};
}

static bool refuse_value(Reader *reader, int index, const char *role)
{
    if (object_at(reader->lua, index, reader->script->api.unit)) {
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

/** One that a copy would lack, unlike those that only freeze a table or stand in for one. */
static bool has_own_metatable(lua_State *lua, int index)
{
    sandbox_push_contents(lua, index);
    bool frozen = !lua_rawequal(lua, index, -1);
    lua_pop(lua, 1);
    if (frozen) {
        return sandbox_has_script_metatable(lua, index);
    }
    if (var_table_is(lua, index) || sandbox_is_cache(lua, index) || !lua_getmetatable(lua, index)) {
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
        if (value_key_at(lua, -2).kind == VALUE_NIL) {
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
    if (has_own_metatable(lua, index)) {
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
    TableId id = 0;
    if (var_table_of_game(reader->lua, index, reader->box, &id)) {
        *value = value_table(id);
        return true;
    }
    if (lua_istable(reader->lua, index)) {
        return convert_table(conversion, index, depth, value);
    }
    *value = scalar_at(reader->lua, index);
    sandbox_charge(reader->lua, value->size);
    if (value->kind == VALUE_STRING) {
        reader_hold(reader, index);
    }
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

/** Moves a table's fields to a new one, which it pushes, and returns where that is. */
static int push_emptied(lua_State *lua, int index)
{
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    lua_newtable(lua);
    int fields = lua_gettop(lua);
    table_merge(lua, index);
    for (lua_pushnil(lua); lua_next(lua, fields); lua_pop(lua, 1)) {
        lua_pushvalue(lua, -2);
        lua_pushnil(lua);
        lua_rawset(lua, index);
    }
    return fields;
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
    count_keys(reader, index);
    TableId id = vars_new(world, depth, value);
    game_check_failure(lua, &reader->box->game);
    int fields = push_emptied(lua, index);
    var_table_attach(lua, index, reader->box, id);
    // In the order of the keys, so that tables get the same ids in every process.
    lua_Integer count = sandbox_push_keys(lua, fields);
    for (lua_Integer i = 1; i <= count; i++, lua_settop(lua, fields + 1)) {
        lua_rawgeti(lua, fields + 1, i);
        Value key = value_key_at(lua, -1);
        sandbox_charge(lua, key.size + 4 * WORK_PER_RESULT);
        lua_rawget(lua, fields);
        vars_set(world, id, key, adopt(reader, fields + 2, depth + 1));
    }
    lua_settop(lua, fields - 1);
    return value_table(id);
}

void value_follow(lua_State *lua, GameBox *box, int index, Value stored)
{
    if (stored.kind != VALUE_TABLE || !is_plain_table(lua, index)) {
        return;
    }
    int fields = push_emptied(lua, index);
    var_table_attach(lua, index, box, (TableId)stored.integer);
    // In the order of the keys, since a table that is there twice follows the first of its copies.
    lua_Integer count = sandbox_push_keys(lua, fields);
    for (lua_Integer i = 1; i <= count; i++, lua_settop(lua, fields + 1)) {
        lua_rawgeti(lua, fields + 1, i);
        Value inner = vars_get(&box->game.world, (TableId)stored.integer, value_key_at(lua, -1));
        lua_rawget(lua, fields);
        value_follow(lua, box, fields + 2, inner);
    }
    lua_settop(lua, fields - 1);
}

Value value_read_key(Reader *reader, int index)
{
    Value key = value_key_at(reader->lua, index);
    if (key.kind == VALUE_NIL) {
        refuse_value(reader, index, "key");
    }
    sandbox_charge(reader->lua, key.size);
    return key;
}

Value value_read_for_storing(Reader *reader, int index, int depth)
{
    if (reader->box->game.world.access == ACCESS_HANDLER) {
        return adopt(reader, index, depth);
    }
    Value value = {0};
    convert(&(Conversion){reader, MAX_LITERAL_PAIRS}, index, depth, &value);
    return value;
}
