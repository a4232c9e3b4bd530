/** A script's table of globals. */
#include "base/names.h"
#include "base/numbers.h"
#include "sandbox/budget.h"
#include "sandbox/captures.h"
#include "sandbox/errors.h"

#include <string.h>

enum { WORK_PER_NAME_COMPARED = 20 };

static const char NO_FILES[] = "a script reads no files, except its mod's own through require";
static const char NO_OUTSIDE[] = "a game must run the same everywhere and leave the machine alone";

static const struct {
    const char *name;
    const char *reason;
} WITHHELD[] = {
    {"collectgarbage", "the garbage collector runs at other times in each run"},
    {"coroutine", "a save could not hold one"},
    {"debug", NO_OUTSIDE},
    {"dofile", NO_FILES},
    {"io", NO_FILES},
    {"loadfile", NO_FILES},
    {"os", NO_OUTSIDE},
    {"package", NO_FILES},
};

static void offer_globals(lua_State *lua, int globals, NearestName *nearest)
{
    sandbox_push_contents(lua, globals);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        sandbox_charge(lua, WORK_PER_NAME_COMPARED);
        if (lua_type(lua, -2) == LUA_TSTRING) {
            nearest_name_offer(nearest, lua_tostring(lua, -2));
        }
    }
}

/** A misspelt local variable is read as a global. */
static void offer_locals(lua_State *lua, NearestName *nearest)
{
    lua_Debug frame;
    if (!errors_script_frame(lua, &frame)) {
        return;
    }
    const char *name = NULL;
    for (int i = 1; (name = lua_getlocal(lua, &frame, i)); i++) {
        lua_pop(lua, 1);
        if (name[0] != '(') {
            nearest_name_offer(nearest, name);
        }
    }
    lua_getinfo(lua, "f", &frame);
    for (int i = 1; (name = lua_getupvalue(lua, -1, i)); i++) {
        lua_pop(lua, 1);
        nearest_name_offer(nearest, name);
    }
}

static void explain_undefined(lua_State *lua, int globals, const char *name, Fault *fault)
{
    for (size_t i = 0; i < COUNT_OF(WITHHELD); i++) {
        if (strcmp(name, WITHHELD[i].name) == 0) {
            fault_set(fault, "\"%s\" is not available: %s", name, WITHHELD[i].reason);
            return;
        }
    }
    NearestName nearest = nearest_name_to(name);
    offer_globals(lua, globals, &nearest);
    offer_locals(lua, &nearest);
    fault_set(fault, "undefined global \"%s\"", name);
    fault_suggest(fault, &nearest);
}

static int refuse_undefined(lua_State *lua)
{
    if (lua_type(lua, 2) != LUA_TSTRING) {
        return 0;
    }
    Fault fault;
    explain_undefined(lua, 1, lua_tostring(lua, 2), &fault);
    return errors_raise(lua, "%s", fault.text);
}

typedef struct GlobalCheck {
    lua_State *lua;
    int globals;
    const char *file;
    FaultListener *listener;
    void *context;
} GlobalCheck;

static void check_global(void *context, const char *name, size_t length, int line)
{
    const GlobalCheck *check = context;
    lua_State *lua = check->lua;
    int top = lua_gettop(lua);
    name = lua_pushlstring(lua, name, length);
    sandbox_push_contents(lua, check->globals);
    lua_pushvalue(lua, top + 1);
    if (lua_rawget(lua, -2) == LUA_TNIL) {
        Fault fault;
        explain_undefined(lua, check->globals, name, &fault);
        fault_prefix(&fault, "%s:%d: ", check->file, line);
        check->listener(check->context, &fault);
    }
    lua_settop(lua, top);
}

void sandbox_check_globals(lua_State *lua, int chunk, int globals, FaultListener *listener, void *context)
{
    lua_Debug about;
    lua_pushvalue(lua, chunk);
    lua_getinfo(lua, ">S", &about);
    GlobalCheck check = {lua, globals, errors_file_of(&about), listener, context};
    captures_scan(lua, chunk, &(AssignedUpvalues){0}, &(GlobalListener){&check, check_global, NULL});
}

/** Joins what the function at index 1 returns, until it returns nothing. */
static int read_pieces(lua_State *lua)
{
    luaL_Buffer text;
    luaL_buffinit(lua, &text);
    for (;;) {
        sandbox_charge(lua, WORK_PER_CALL);
        lua_pushvalue(lua, 1);
        lua_call(lua, 0, 1);
        if (!lua_isnil(lua, -1) && !lua_isstring(lua, -1)) {
            return errors_raise(lua, "reader function must return a string");
        }
        size_t length = 0;
        lua_tolstring(lua, -1, &length);
        if (length == 0) {
            lua_pop(lua, 1);
            luaL_pushresult(&text);
            return 1;
        }
        luaL_addvalue(&text);
    }
}

/** Returns nil and the message on top of the stack. */
static int fail_to_load(lua_State *lua)
{
    lua_pushnil(lua);
    lua_insert(lua, -2);
    return 2;
}

/** Its upvalue is the globals that it belongs to. The mode is always text. */
static int script_load(lua_State *lua)
{
    int globals = lua_isnone(lua, 4) ? lua_upvalueindex(1) : 4;
    const char *name = luaL_optstring(lua, 2, "=(load)");
    if (!lua_isstring(lua, 1)) {
        luaL_checktype(lua, 1, LUA_TFUNCTION);
        lua_pushcfunction(lua, read_pieces);
        lua_pushvalue(lua, 1);
        int status = lua_pcall(lua, 1, 1, 0);
        budget_pass_on_stop(lua);
        if (status != LUA_OK) {
            return fail_to_load(lua);
        }
        lua_replace(lua, 1);
    }
    size_t size = 0;
    const char *text = lua_tolstring(lua, 1, &size);
    if (!errors_compile(lua, name, text, size)) {
        return fail_to_load(lua);
    }
    lua_pushvalue(lua, globals);
    lua_setupvalue(lua, -2, 1);
    return 1;
}

void sandbox_push_globals(lua_State *lua)
{
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    slot_push(lua, SLOT_LIBRARIES);
    int libraries = lua_gettop(lua);
    lua_getfield(lua, libraries, LUA_GNAME);
    table_push_copy(lua, -1);
    int globals = lua_gettop(lua);
    for (lua_pushnil(lua); lua_next(lua, libraries); lua_pop(lua, 1)) {
        lua_pushvalue(lua, -2);
        if (lua_rawequal(lua, -2, libraries + 1)) {
            lua_pushvalue(lua, globals);
        } else {
            table_push_copy(lua, -2);
        }
        lua_rawset(lua, globals);
    }
    lua_pushvalue(lua, globals);
    lua_pushcclosure(lua, script_load, 1);
    lua_setfield(lua, globals, "load");

    lua_createtable(lua, 0, 1);
    lua_pushcfunction(lua, refuse_undefined);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, globals);
    lua_replace(lua, libraries);
    lua_pop(lua, 1);
}
