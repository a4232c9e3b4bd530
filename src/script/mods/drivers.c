/** Running a script file, and linking what it or a test defines. */
#include "script/link/link.h"
#include "script/mods/mods.h"
#include "script/packages/packages.h"

static int link_protected(lua_State *lua)
{
    link_definitions(script_of(lua));
    return 0;
}

static bool is_driver_running(const Script *script)
{
    return script->current != NO_PACKAGE && script->packages[script->current].is_driver && !script->frame;
}

void link_for_driver(lua_State *lua, bool wants_rules)
{
    Script *script = script_of(lua);
    if (!is_driver_running(script)) {
        script_raise(lua, "only a script or a test can start a game; a mod has game:travel");
    }
    Fault faults;
    Fault fault;
    faults.text[0] = '\0';
    script->gathered = &faults;
    if (wants_rules && script->main == NO_PACKAGE && !script->driver_has_defined) {
        script_load_mod(script, NULL);
    }
    if (!sandbox_protect(lua, link_protected, NULL, &fault)) {
        script_report(script, &fault);
    }
    script->gathered = NULL;
    if (faults.text[0]) {
        sandbox_raise(lua, &faults);
    }
}

void link_late(lua_State *lua)
{
    const Script *script = script_of(lua);
    // Linking runs a goal's `describe`, which may itself use a game.
    if (is_driver_running(script) && !script->gathered) {
        link_for_driver(lua, false);
    }
}

typedef struct ScriptFile {
    const char *path;
    char *const *arguments;
    int argument_count;
} ScriptFile;

static int run_driver(lua_State *lua)
{
    const ScriptFile *file = lua_touserdata(lua, 1);
    Script *script = script_of(lua);
    Fault fault;
    Folder *folder = folder_open_anywhere(&fault);
    if (!folder) {
        script_raise_fault(lua, &fault);
    }
    int number = packages_add(lua, folder, file->path, true);
    script_push_kept(lua, script->packages[number].globals);
    driver_extend_globals(lua);
    lua_newtable(lua);
    for (int i = 0; i <= file->argument_count; i++) {
        lua_pushstring(lua, i ? file->arguments[i - 1] : file->path);
        lua_rawseti(lua, -2, i);
    }
    lua_setfield(lua, -2, "arg");
    packages_run(lua, number);
    script->current = number;
    link_for_driver(lua, false);
    return 0;
}

bool script_run_file(Script *script, const char *path, char *const *arguments, int argument_count,
                     Fault *fault)
{
    bool ran =
        sandbox_protect(script->lua, run_driver, &(ScriptFile){path, arguments, argument_count}, fault);
    script->current = NO_PACKAGE;
    return ran;
}
