#include "sandbox/keys.h"

#include "sandbox/budget.h"
#include "sandbox/errors.h"

#include <math.h>
#include <string.h>

enum { FEW_KEYS = 24 };

typedef enum KeyKind { KEY_INTEGER, KEY_FLOAT, KEY_STRING, KEY_BOOLEAN, KEY_OBJECT } KeyKind;

typedef struct Key {
    KeyKind kind;
    int slot;        /**< Its place in the unsorted list. */
    int64_t integer; /**< An integer, a string's length, a boolean or a rank. */
    union {
        double number;
        const char *bytes;
    };
} Key;

static int refuse_key(lua_State *lua)
{
    return errors_raise(
        lua, "this table cannot be traversed: a key that is a table, a function or an object without "
             "an id of its own would come in another order in each run; use a name or a number as the key");
}

static Key read_key(lua_State *lua, int index)
{
    Key key = {.kind = KEY_OBJECT};
    int type = lua_type(lua, index);
    if (type == LUA_TSTRING) {
        size_t length = 0;
        key.kind = KEY_STRING;
        key.bytes = lua_tolstring(lua, index, &length);
        key.integer = (int64_t)length;
    } else if (type == LUA_TNUMBER) {
        int whole = 0;
        key.integer = lua_tointegerx(lua, index, &whole);
        key.kind = whole ? KEY_INTEGER : KEY_FLOAT;
        key.number = whole ? 0 : lua_tonumber(lua, index);
    } else if (type == LUA_TBOOLEAN) {
        key.kind = KEY_BOOLEAN;
        key.integer = lua_toboolean(lua, index);
    } else if (!sandbox_of(lua)->host.rank(lua, lua_absindex(lua, index), &key.integer)) {
        refuse_key(lua);
    }
    return key;
}

/** Exact, where converting the integer would round it. A float key never equals an integer. */
static bool integer_is_less(int64_t integer, double number)
{
    lua_Integer below = 0;
    return lua_numbertointeger(floor(number), &below) ? integer <= below : number > 0;
}

static int compare_keys(const void *first, const void *second)
{
    const Key *a = first;
    const Key *b = second;
    if (a->kind == KEY_INTEGER && b->kind == KEY_FLOAT) {
        return integer_is_less(a->integer, b->number) ? -1 : 1;
    }
    if (a->kind == KEY_FLOAT && b->kind == KEY_INTEGER) {
        return integer_is_less(b->integer, a->number) ? 1 : -1;
    }
    if (a->kind != b->kind) {
        return a->kind < b->kind ? -1 : 1;
    }
    if (a->kind == KEY_FLOAT) {
        return (a->number > b->number) - (a->number < b->number);
    }
    if (a->kind == KEY_STRING) {
        int order = memcmp(a->bytes, b->bytes, (size_t)(a->integer < b->integer ? a->integer : b->integer));
        if (order != 0) {
            return order;
        }
    }
    return (a->integer > b->integer) - (a->integer < b->integer);
}

/** The price of comparing a key once. The comparisons really made vary between runs, so none is counted. */
static int64_t key_work(const Key *key)
{
    return WORK_PER_FIELD + (key->kind == KEY_STRING ? key->integer / COPIED_BYTES_PER_WORK : 0);
}

static void sort_keys(Key *keys, int count)
{
    if (count > FEW_KEYS) {
        qsort(keys, (size_t)count, sizeof *keys, compare_keys);
        return;
    }
    for (int i = 1; i < count; i++) {
        Key key = keys[i];
        int at = i;
        for (; at > 0 && compare_keys(&keys[at - 1], &key) > 0; at--) {
            keys[at] = keys[at - 1];
        }
        keys[at] = key;
    }
}

/** Rearranges the list as the keys now stand, one cycle of the permutation at a time. */
static void rearrange(lua_State *lua, int list, Key *keys, int count)
{
    for (int start = 0; start < count; start++) {
        if (keys[start].slot == start) {
            continue;
        }
        lua_rawgeti(lua, list, start + 1);
        for (int at = start; keys[at].slot != at;) {
            int from = keys[at].slot;
            if (from != start) {
                lua_rawgeti(lua, list, from + 1);
            }
            lua_rawseti(lua, list, at + 1);
            keys[at].slot = at;
            at = from;
        }
    }
}

void keys_push_sorted(lua_State *lua, int table, lua_Integer count)
{
    lua_createtable(lua, (int)count, 0);
    int list = lua_gettop(lua);
    Key few[FEW_KEYS];
    Key *keys = count <= FEW_KEYS ? few : lua_newuserdatauv(lua, (size_t)count * sizeof *keys, 0);
    int found = 0;
    int64_t work = 0;
    for (lua_pushnil(lua); found < count && lua_next(lua, table); found++) {
        keys[found] = read_key(lua, -2);
        keys[found].slot = found;
        work += key_work(&keys[found]);
        lua_copy(lua, -2, -1);
        lua_rawseti(lua, list, found + 1);
    }
    for (int rest = found * 2; rest > 0; rest /= 2) {
        sandbox_charge(lua, work);
    }
    sort_keys(keys, found);
    for (int i = 1; i < found; i++) {
        if (keys[i].kind == KEY_OBJECT && compare_keys(&keys[i - 1], &keys[i]) == 0) {
            refuse_key(lua);
        }
    }
    rearrange(lua, list, keys, found);
    lua_settop(lua, list);
}

lua_Integer keys_push_following(lua_State *lua, int table, int after)
{
    bool from_start = lua_isnil(lua, after);
    Key bound = from_start ? (Key){0} : read_key(lua, after);
    Key least = {0};
    bool tied = false;
    lua_Integer count = 0;
    int64_t work = WORK_PER_CALL;
    lua_pushnil(lua);
    int result = lua_gettop(lua);
    for (lua_pushnil(lua); lua_next(lua, table); count++) {
        lua_pop(lua, 1);
        Key key = read_key(lua, -1);
        work += WORK_PER_CALL + key_work(&key);
        if (!from_start && compare_keys(&key, &bound) <= 0) {
            continue;
        }
        int order = lua_isnil(lua, result) ? -1 : compare_keys(&key, &least);
        if (order <= 0) {
            tied = order == 0;
            least = key;
            lua_copy(lua, -1, result);
        }
    }
    sandbox_charge(lua, work);
    if (tied) {
        refuse_key(lua);
    }
    return count;
}
