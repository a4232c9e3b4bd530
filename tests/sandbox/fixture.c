#include "sandbox/fixture.h"

#include <lauxlib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Fixture *fixture_of(lua_State *lua)
{
    return sandbox_owner(lua);
}

static lua_Integer roll(lua_State *lua, lua_Integer least, lua_Integer most)
{
    return dice_between(&fixture_of(lua)->dice, least, most);
}

static bool rank(lua_State *lua, int index, int64_t *place)
{
    const int64_t *object = luaL_testudata(lua, index, "object");
    *place = object ? *object : 0;
    return *place != 0;
}

static int push_fault(lua_State *lua, bool succeeded, const Fault *fault)
{
    lua_pushstring(lua, succeeded ? NULL : fault->text);
    return 1;
}

static int freeze(lua_State *lua)
{
    sandbox_freeze(lua, -1);
    return 1;
}

static int cache(lua_State *lua)
{
    sandbox_push_cache(lua);
    return 1;
}

static int clear_caches(lua_State *lua)
{
    sandbox_clear_caches(fixture_of(lua)->sandbox);
    return 0;
}

static int check_captures(lua_State *lua)
{
    Fault fault;
    return push_fault(lua, sandbox_check_captures(fixture_of(lua)->sandbox, &fault), &fault);
}

static int call(lua_State *lua)
{
    Fault fault;
    return push_fault(lua, sandbox_call(lua, 0, 0, &fault), &fault);
}

static int pass_on(lua_State *lua)
{
    Fault fault;
    return sandbox_call(lua, 0, 0, &fault) ? 0 : sandbox_raise(lua, &fault);
}

static int work(lua_State *lua)
{
    Sandbox *sandbox = fixture_of(lua)->sandbox;
    lua_Integer left = luaL_optinteger(lua, 2, SANDBOX_WORK_LIMIT);
    lua_settop(lua, 1);
    Fault fault;
    sandbox_begin_work(sandbox);
    if (left < SANDBOX_WORK_LIMIT) {
        sandbox_charge(lua, SANDBOX_WORK_LIMIT - left);
    }
    bool succeeded = sandbox_call(lua, 0, 0, &fault);
    sandbox_end_work(sandbox);
    return push_fault(lua, succeeded, &fault);
}

static int object(lua_State *lua)
{
    int64_t place = luaL_optinteger(lua, 1, 0);
    *(int64_t *)lua_newuserdatauv(lua, sizeof place, 0) = place;
    luaL_newmetatable(lua, "object");
    lua_setmetatable(lua, -2);
    return 1;
}

static int has(lua_State *lua)
{
    const char *text = luaL_optstring(lua, 1, "nil");
    for (int i = 2; i <= lua_gettop(lua); i++) {
        if (!strstr(text, luaL_checkstring(lua, i))) {
            return luaL_error(lua, "expected \"%s\" in: %s", lua_tostring(lua, i), text);
        }
    }
    return 0;
}

static int chunk(lua_State *lua)
{
    static const luaL_Reg HELPERS[] = {
        {"abandon", sandbox_abandon},
        {"cache", cache},
        {"call", call},
        {"check_captures", check_captures},
        {"chunk", chunk},
        {"clear_caches", clear_caches},
        {"freeze", freeze},
        {"has", has},
        {"object", object},
        {"pass_on", pass_on},
        {"work", work},
        {NULL, NULL},
    };
    size_t size = 0;
    const char *text = luaL_checklstring(lua, 2, &size);
    sandbox_push_globals(lua);
    luaL_setfuncs(lua, HELPERS, 0);
    sandbox_push_chunk(lua, luaL_checkstring(lua, 1), text, size, -1);
    return 1;
}

bool fixture_run(Fixture *fixture, const char *file, const char *text)
{
    lua_pushcfunction(fixture->lua, chunk);
    lua_pushstring(fixture->lua, file);
    lua_pushstring(fixture->lua, text);
    return sandbox_call(fixture->lua, 2, 1, &fixture->fault) &&
           sandbox_call(fixture->lua, 0, LUA_MULTRET, &fixture->fault);
}

char *fixture_read(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file) {
        return NULL;
    }
    char *text = NULL;
    size_t capacity = 0;
    ssize_t length = getdelim(&text, &capacity, '\0', file);
    fclose(file);
    if (length < 0) {
        free(text);
        return NULL;
    }
    return text;
}

int fixture_open(void **state)
{
    Fixture *fixture = calloc(1, sizeof *fixture);
    *state = fixture;
    if (!fixture) {
        return -1;
    }
    fixture->dice = dice_seeded(1, 0);
    fixture->sandbox =
        sandbox_new((SandboxHost){.owner = fixture, .roll = roll, .rank = rank}, &fixture->fault);
    if (!fixture->sandbox) {
        return -1;
    }
    fixture->lua = sandbox_lua(fixture->sandbox);
    return 0;
}

int fixture_close(void **state)
{
    Fixture *fixture = *state;
    sandbox_free(fixture->sandbox);
    free(fixture);
    return 0;
}
