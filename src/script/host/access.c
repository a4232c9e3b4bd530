/** What script.h tells of a loaded mod. */
#include "scene/looks.h"
#include "script/host/host.h"

void script_report_to(Script *script, Reporter reporter)
{
    script->reporter = reporter;
}

const Rules *script_rules(const Script *script)
{
    return &script->rules;
}

ModStamp script_mod(const Script *script)
{
    if (script->main == NO_PACKAGE) {
        return (ModStamp){"script", "0.0.0", NULL};
    }
    const Package *package = &script->packages[script->main];
    return (ModStamp){package->name, package->version, script->mod_path};
}

ModBlurb script_blurb(const Script *script)
{
    ModBlurb blurb = script->main == NO_PACKAGE ? (ModBlurb){0} : script->packages[script->main].blurb;
    return (ModBlurb){blurb.title ? blurb.title : script_mod(script).name,
                      blurb.description ? blurb.description : ""};
}

void script_set_pulse(Script *script, Pulse pulse)
{
    sandbox_set_pulse(script->sandbox, pulse);
}

const Folder *script_mod_folder(const Script *script)
{
    return script->packages[script->main].folder;
}

Art *script_new_art(const Script *script, Fault *fault)
{
    Art *art = art_new(script->asset_folders, script->asset_folder_count, fault);
    if (art) {
        art_consult(art, looks_of(&script->rules));
    }
    return art;
}

const Folder *script_stock_folder(const Script *script)
{
    return script->packages[STOCK_PACKAGE].folder;
}

const Folder *const *script_asset_folders(const Script *script, int *count)
{
    *count = script->asset_folder_count;
    return script->asset_folders;
}
