/** The names of models and sheets. */
#include "art/art.h"
#include "script/api/types.h"

#include <string.h>

static bool has_model(const Script *script, const char *path)
{
    for (int i = 0; i < script->asset_folder_count; i++) {
        if (folder_has(script->asset_folders[i], path)) {
            return true;
        }
    }
    return false;
}

bool script_find_model(const Script *script, const char *name, Fault *fault)
{
    fault_set(fault, "models/%s.json", name);
    const Def *sheet = catalogue_find(&script->rules.catalogue, DEF_SHEET, name);
    if ((sheet && sheet->defined) || has_model(script, fault->text)) {
        return true;
    }
    NearestName nearest = nearest_name_to(name);
    for (int i = 0; i < rules_count(&script->rules, DEF_SHEET); i++) {
        nearest_name_offer(&nearest, ((const Def *)rules_def(&script->rules, DEF_SHEET, i))->name);
    }
    if (nearest.best) {
        fault_set(fault, "unknown model or sheet \"%s\"", name);
        return fault_suggest(fault, &nearest);
    }
    // Only for the message, as it knows the nearest name.
    Art *art = art_new(script->asset_folders, script->asset_folder_count, fault);
    if (art) {
        art_check_model(art, name, fault);
        art_free(art);
    }
    if (!strstr(fault->text, "did you mean")) {
        fault_append(
            fault,
            "; `sortie model -o all.png` shows the models, and a sheet must be declared before it is used");
    }
    return false;
}

static bool read_model(Reader *reader, const Type *type, int index, void *out)
{
    Fault fault;
    return TEXT_TYPE.read(reader, type, index, out) &&
           (script_find_model(reader->script, *(const char **)out, &fault) ||
            reader_fail(reader, "%s", fault.text));
}

const Type MODEL_TYPE = {.read = read_model, .name = "string", .size = sizeof(char *)};
