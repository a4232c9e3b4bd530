#include "script/mods/reload.h"

#include "script/mods/mods.h"
#include "sound/sound.h"
#include "text/languages.h"

bool script_watch(const Script *script, Watch *watch, Fault *fault)
{
    bool watched = true;
    for (int i = STOCK_PACKAGE + 1; watched && i < script->package_count; i++) {
        watched = watch_add(watch, folder_path(script->packages[i].folder), fault);
    }
    return watched;
}

static void check_files(Script *script, unsigned saved)
{
    for (int i = STOCK_PACKAGE + 1; i < script->package_count; i++) {
        const Folder *folder = script->packages[i].folder;
        if (saved & SAVED_ART) {
            inspect_models(script, folder);
        }
        if (saved & SAVED_SOUND) {
            sounds_check(folder, script_hear_fault, script);
        }
        if (saved & SAVED_TEXT) {
            languages_check(folder, script_hear_fault, script);
        }
    }
}

Script *script_reload(const Script *old, unsigned saved, Watch *watch, Fault *fault)
{
    Script *script = script_new(old->reporter);
    if (!script) {
        fault_set(fault, "the engine's own scripts do not load");
        return NULL;
    }
    fault->text[0] = '\0';
    script->gathered = fault;
    if (script_load_mod(script, old->mod_path ? folder_path(script_mod_folder(old)) : NULL)) {
        check_files(script, saved);
    }
    Fault unwatched;
    if (!script_watch(script, watch, &unwatched)) {
        script_warn(script, &unwatched);
    }
    script->gathered = NULL;
    if (script->fault_count) {
        script_free(script);
        return NULL;
    }
    return script;
}
