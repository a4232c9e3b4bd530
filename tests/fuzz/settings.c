/** The player's settings, with the keys that were rebound. */
#include "fuzz/target.h"

#include "screen/devices/bindings_json.h"
#include "screen/files/settings.h"

#include <string.h>

static bool run_settings(Rig *rig, Input input)
{
    rig_write(rig, "settings.json", input);
    Settings settings = settings_usual();
    Bindings bindings;
    bool whole = settings_read(&settings, rig_join(rig->path.text, "settings.json").text, &rig->fault);
    whole &= bindings_from_json(&bindings, settings.bindings, &rig->fault);
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        int value = settings_get(&settings, id);
        rig_require(rig, value >= SETTINGS[id].least && value <= SETTINGS[id].most, "a setting is in range");
    }
    rig_require(rig, !bindings_stranded(&bindings), "the game can still be played");
    json_t *written = bindings_to_json(&bindings);
    Bindings again;
    rig_require(rig,
                written && bindings_from_json(&again, written, &rig->fault) &&
                    memcmp(again.keys, bindings.keys, sizeof again.keys) == 0,
                "bindings read back as they were written");
    json_decref(written);
    settings_free(&settings);
    return whole;
}

const FuzzTarget SETTINGS_TARGET = {"settings", NULL, run_settings, 1000};
