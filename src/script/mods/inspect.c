/** The closer look of `sortie check`: what loading alone does not find. */
#include "script/link/link.h"

#include "art/sheet.h"
#include "script/host/sources.h"
#include "script/mods/mods.h"
#include "script/packages/packages.h"
#include "text/languages.h"

#include <string.h>

void inspect_models(Script *script, const Folder *folder)
{
    Fault fault;
    Arena arena = {0};
    FileList files;
    Art *art = script_new_art(script, &fault);
    if (!art || !folder_list(folder, "models", ".json", &arena, &files, &fault)) {
        script_report(script, &fault);
        files.count = 0;
    }
    for (int i = 0; i < files.count; i++) {
        const char *stem = files.paths[i] + strlen("models/");
        const char *name = arena_copy_bytes(&arena, stem, strlen(stem) - strlen(".json"));
        if (!(name ? art_check_model(art, name, &fault) : fault_out_of_memory(&fault))) {
            script_report(script, &fault);
        }
    }
    for (int i = 0; art && i < rules_count(&script->rules, DEF_SHEET); i++) {
        const Def *sheet = rules_def(&script->rules, DEF_SHEET, i);
        if (art_sheet(art, sheet->name) && !art_check_model(art, sheet->name, &fault)) {
            link_fail(script, sheet->origin, "sheet \"%s\": %s", sheet->name, fault.text);
        }
    }
    art_free(art);
    arena_free(&arena);
}

typedef struct LuaFile {
    FileData data;
    bool was_loaded;
} LuaFile;

static int compile_file(lua_State *lua)
{
    const LuaFile *file = lua_touserdata(lua, 1);
    Script *script = script_of(lua);
    script_push_kept(lua, script->packages[script->main].globals);
    packages_push_chunk(lua, &file->data, 2);
    if (file->was_loaded) {
        sandbox_check_globals(lua, 3, 2, script_hear_fault, script);
    }
    return 0;
}

/** Compiles every file, and looks for misspelt globals in code that has not run yet. */
static void check_lua_files(Script *script, const Folder *folder)
{
    Fault fault;
    Arena arena = {0};
    FileList files;
    if (!folder_list(folder, "", ".lua", &arena, &files, &fault)) {
        script_report(script, &fault);
        files.count = 0;
    }
    for (int i = 0; i < files.count; i++) {
        LuaFile file = {0};
        bool read = folder_read_text(folder, files.paths[i], &file.data, &fault);
        file.was_loaded = read && sources_outline(script, file.data.shown_path);
        if (!read || !sandbox_protect(script->lua, compile_file, &file, &fault)) {
            script_report(script, &fault);
        }
        file_data_free(&file.data);
    }
    arena_free(&arena);
}

/** One that only a helper assigns may be for load time alone, and is caught when a command changes it. */
static int check_handlers(lua_State *lua)
{
    Script *script = script_of(lua);
    lua_newtable(lua);
    for (size_t i = 0; i < script->kept.count; i++, lua_settop(lua, 2)) {
        script_push_kept(lua, script->kept.items[i]);
        lua_pushvalue(lua, 3);
        if (lua_rawget(lua, 2) == LUA_TNIL) {
            sandbox_check_assignments(lua, 3, script_hear_fault, script);
            lua_pushvalue(lua, 3);
            lua_pushboolean(lua, true);
            lua_rawset(lua, 2);
        }
    }
    return 0;
}

/** One that the party walks into may count on their being there, so it is started bare only to be measured.
 */
static void check_level(Script *script, const Level *level)
{
    Fault fault;
    Game *game = script_start_game(script, level, 1, &fault);
    bool has_party = !level->entries.count || level == script_level(script, NULL, &(Fault){0});
    if (!game && has_party) {
        script_report(script, &fault);
    }
    if (game && game->battle->level == level) {
        inspect_ways(script, game->battle);
    }
    script_close_game(script, game);
}

Script *script_load_checked(const char *path, const char *original, Reporter reporter)
{
    Script *script = script_new(reporter);
    if (!script) {
        return NULL;
    }
    script->mod_path = original ? realpath(original, NULL) : NULL;
    script_load_mod(script, path);
    if (script->main != NO_PACKAGE) {
        inspect_models(script, script->packages[script->main].folder);
        inspect_sounds(script);
        languages_check(script->packages[script->main].folder, script_hear_fault, script);
    }
    // If loading stopped part of the way, the rest would be faults that only follow from that.
    if (script->main != NO_PACKAGE && !script->packages[script->main].loading) {
        check_lua_files(script, script->packages[script->main].folder);
        Fault fault;
        if (!sandbox_protect(script->lua, check_handlers, NULL, &fault)) {
            script_report(script, &fault);
        }
        for (int i = 0; i < rules_count(&script->rules, DEF_LEVEL); i++) {
            const Level *level = rules_def(&script->rules, DEF_LEVEL, i);
            if (level->def.defined && !level->def.broken) {
                check_level(script, level);
            }
        }
    }
    if (script->main != NO_PACKAGE && script->packages[script->main].loading) {
        reporter.report(reporter.context, "Loading stopped there, so what comes after has not been checked.",
                        true);
    }
    if (script->fault_count) {
        script_free(script);
        return NULL;
    }
    return script;
}

bool script_check(const char *path, const char *original, Reporter reporter)
{
    Script *script = script_load_checked(path, original, reporter);
    bool sound = script != NULL;
    script_free(script);
    return sound;
}
