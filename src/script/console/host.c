/** What scripts/sortie/testing/console.lua needs to know of the engine. */
#include "script/api/objects.h"
#include "script/console/state.h"
#include "script/host/push.h"

#include <string.h>

static const Class *class_at(lua_State *lua, int index)
{
    const Class *const *class = script_of(lua)->api.classes;
    while (*class && !object_at(lua, index, *class)) {
        class ++;
    }
    return *class;
}

static void append_text(lua_State *lua, const char *text)
{
    lua_pushstring(lua, text);
    list_append(lua);
}

static void append_defined(lua_State *lua, DefKind kind)
{
    const Rules *rules = &script_of(lua)->rules;
    for (int i = 0; i < rules_count(rules, kind); i++) {
        const Def *def = rules_def(rules, kind, i);
        if (def->defined) {
            append_text(lua, def->name);
        }
    }
}

static int members(lua_State *lua)
{
    const Class *class = class_at(lua, 1);
    if (!class) {
        return 0;
    }
    lua_pushstring(lua, class->variable);
    lua_newtable(lua);
    for (const Property *property = class->properties; property && property->name; property++) {
        append_text(lua, property->name);
    }
    if (class->has_stats) {
        append_defined(lua, DEF_STAT);
    }
    lua_newtable(lua);
    for (int i = 0; i < MAX_METHOD_GROUPS && class->methods[i]; i++) {
        for (const Function *method = class->methods[i]; method->name; method++) {
            append_text(lua, method->name);
        }
    }
    return 3;
}

static int defined(lua_State *lua)
{
    DefKind kind = (DefKind)luaL_checkoption(lua, 1, NULL, DEF_KIND_NAMES);
    lua_newtable(lua);
    append_defined(lua, kind);
    return 1;
}

static int evaluate(lua_State *lua)
{
    const char *text = lua_pushfstring(lua, "return %s", luaL_checkstring(lua, 1));
    sandbox_push_chunk(lua, "console", text, strlen(text), 2);
    lua_call(lua, 0, 1);
    return 1;
}

void console_push_host(lua_State *lua)
{
    static const luaL_Reg FUNCTIONS[] = {
        {"members", members}, {"defined", defined}, {"evaluate", evaluate}, {NULL, NULL}};
    lua_newtable(lua);
    luaL_setfuncs(lua, FUNCTIONS, 0);
    console_push_commands(lua);
    lua_setfield(lua, -2, "commands");
}
