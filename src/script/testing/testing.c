#include "script/testing/host.h"

#include "script/api/objects.h"
#include "script/host/push.h"
#include "script/mods/mods.h"
#include "script/packages/packages.h"

#include <string.h>

enum { UPVALUE_MODULES = 1, UPVALUE_GLOBALS };

static const char MODULE_PREFIX[] = "sortie.testing.";

/** Its lines are hidden, so that an error names the line of the test. */
static int require_runner_module(lua_State *lua)
{
    const char *name = luaL_checkstring(lua, 1);
    if (lua_getfield(lua, lua_upvalueindex(UPVALUE_MODULES), name) != LUA_TNIL) {
        return 1;
    }
    const char *path = lua_pushfstring(lua, "sortie:testing/%s.lua", name + strlen(MODULE_PREFIX));
    lua_pushvalue(lua, lua_upvalueindex(UPVALUE_GLOBALS));
    int globals = lua_gettop(lua);
    packages_push_chunk(lua, packages_read(lua, path, false), globals);
    sandbox_hide_lines(lua);
    lua_call(lua, 0, 1);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, lua_upvalueindex(UPVALUE_MODULES), name);
    return 1;
}

/** The runner has globals of its own, so that nothing that a test assigns can blunt an assertion. */
static void load_runner(lua_State *lua, Testing *testing)
{
    lua_newtable(lua);
    testing_host_open(lua, testing);
    lua_setfield(lua, -2, "sortie.testing.host");
    packages_push_globals(lua);
    int globals = lua_gettop(lua);
    lua_pushvalue(lua, globals - 1);
    lua_pushvalue(lua, globals);
    lua_pushcclosure(lua, require_runner_module, UPVALUE_GLOBALS);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, globals, "require");
    lua_pushliteral(lua, "sortie.testing.runner");
    lua_call(lua, 1, 1);
    testing->runner = script_keep(lua, -1);
}

static void push_runner_function(lua_State *lua, const Testing *testing, const char *name)
{
    script_push_kept(lua, testing->runner);
    lua_getfield(lua, -1, name);
}

static int open_protected(lua_State *lua)
{
    Script *script = script_of(lua);
    const Package *mod = &script->packages[script->main];
    Testing *testing = script_alloc(script, 1, sizeof *testing);
    testing->script = script;
    Fault fault;
    Folder *folder = folder_open(folder_path(mod->folder), &fault);
    if (!folder) {
        script_raise_fault(lua, &fault);
    }
    script->current = testing->package = packages_add(lua, folder, mod->base, true);
    if (!folder_list(folder, "tests", "_test.lua", &script->rules.arena, &testing->files, &fault)) {
        script_raise_fault(lua, &fault);
    }
    // To require one of the mod's modules gives what the mod got, and does not define it all again.
    script_push_kept(lua, mod->modules);
    script_push_kept(lua, script->packages[testing->package].modules);
    table_merge(lua, lua_gettop(lua) - 1);
    lua_pushboolean(lua, true);
    testing->text = script_keep(lua, -1);
    load_runner(lua, testing);
    push_runner_function(lua, testing, "install");
    script_push_kept(lua, script->packages[testing->package].globals);
    lua_call(lua, 1, 0);
    sandbox_prepare_to_fork(script->sandbox);
    return 0;
}

Testing *testing_open(Script *script, Fault *fault)
{
    return sandbox_protect(script->lua, open_protected, NULL, fault) ? script->observer.context : NULL;
}

const Folder *testing_folder(const Testing *testing)
{
    return testing->script->packages[testing->package].folder;
}

FileList testing_files(const Testing *testing)
{
    return testing->files;
}

typedef struct Request {
    Testing *testing;
    const char *name; /**< Of a file, or of a function of the runner. */
    int number;
    Verdict verdict;
    const char *text;
} Request;

static void read_cases(lua_State *lua, Testing *testing)
{
    int list = lua_gettop(lua);
    int count = (int)lua_rawlen(lua, list);
    testing->cases.items = script_alloc(testing->script, count, sizeof(TestCase));
    for (int i = 0; i < count; i++, lua_settop(lua, list)) {
        lua_rawgeti(lua, list, i + 1);
        lua_getfield(lua, list + 1, "name");
        lua_getfield(lua, list + 1, "line");
        lua_getfield(lua, list + 1, "seconds");
        testing->cases.items[testing->cases.count++] =
            (TestCase){script_copy_text(testing->script, lua_tostring(lua, -3)), (int)lua_tointeger(lua, -2),
                       lua_tonumber(lua, -1)};
    }
}

static int load_protected(lua_State *lua)
{
    const Request *request = lua_touserdata(lua, 1);
    Testing *testing = request->testing;
    script_push_kept(lua, testing->script->packages[testing->package].globals);
    push_runner_function(lua, testing, "collect");
    const FileData *file = packages_read(lua, request->name, false);
    packages_push_chunk(lua, file, 2);
    lua_pushstring(lua, file->shown_path);
    lua_call(lua, 2, 1);
    read_cases(lua, testing);
    link_for_driver(lua, false);
    sandbox_prepare_to_fork(testing->script->sandbox);
    return 0;
}

bool testing_load_file(Testing *testing, const char *path, Fault *fault)
{
    return sandbox_protect(testing->script->lua, load_protected, &(Request){.testing = testing, .name = path},
                           fault);
}

int testing_case_count(const Testing *testing)
{
    return testing->cases.count;
}

const TestCase *testing_case(const Testing *testing, int number)
{
    return &testing->cases.items[number];
}

/** Calls a function of the runner with a number. It returns text, and perhaps a verdict. */
static int ask_runner(lua_State *lua)
{
    static const char *const VERDICTS[] = {"failed", "passed", "pending", NULL};
    Request *request = lua_touserdata(lua, 1);
    push_runner_function(lua, request->testing, request->name);
    lua_pushinteger(lua, request->number + 1);
    lua_call(lua, 1, 2);
    request->verdict = (Verdict)luaL_checkoption(lua, -1, "failed", VERDICTS);
    request->text = lua_tostring(lua, -2);
    if (request->text) {
        lua_pop(lua, 1);
        lua_rawseti(lua, LUA_REGISTRYINDEX, request->testing->text);
    }
    return 0;
}

Verdict testing_run(Testing *testing, int number, PictureJudge pictures, Fault *message)
{
    Request request = {.testing = testing, .name = "run", .number = number};
    testing->pictures = pictures;
    if (!sandbox_protect(testing->script->lua, ask_runner, &request, message)) {
        return VERDICT_FAILED;
    }
    fault_set(message, "%s", request.text ? request.text : "");
    return request.verdict;
}

void testing_interrupt(Testing *testing, const char *reason)
{
    sandbox_interrupt(testing->script->sandbox, reason);
}

static const char *ask_for_text(Testing *testing, const char *name, Fault *fault)
{
    Request request = {.testing = testing, .name = name};
    return sandbox_protect(testing->script->lua, ask_runner, &request, fault) ? request.text : NULL;
}

const char *testing_describe_game(Testing *testing)
{
    return testing->latest ? ask_for_text(testing, "describe_game", &(Fault){0}) : NULL;
}

const char *testing_describe_events(Testing *testing)
{
    return ask_for_text(testing, "describe_events", &(Fault){0});
}

const char *testing_record_game(Testing *testing, Fault *fault)
{
    return ask_for_text(testing, "record_game", fault);
}

bool testing_has_defined(const Testing *testing)
{
    return testing->script->driver_has_defined;
}
