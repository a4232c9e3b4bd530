#include "screen/settings.h"

#include "base/names.h"
#include "base/numbers.h"
#include "content/json.h"

#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NUMBER(field, least, most, step, usual)                                                              \
    {                                                                                                        \
#field, offsetof(Settings, field), false, least, most, step, usual                                   \
    }
#define SWITCH(field, usual)                                                                                 \
    {                                                                                                        \
#field, offsetof(Settings, field), true, 0, 1, 1, usual                                              \
    }

const Setting SETTINGS[SETTING_COUNT] = {
    [SETTING_TEXT_SCALE] = NUMBER(text_scale, 75, 200, 25, 100),
    [SETTING_FULL_SCREEN] = SWITCH(full_screen, false),
    [SETTING_ANIMATION_SPEED] = NUMBER(animation_speed, 50, 400, 50, 100),
    [SETTING_SHAKE] = SWITCH(shake, true),
    [SETTING_FLASHES] = SWITCH(flashes, true),
    [SETTING_MASTER_VOLUME] = NUMBER(master_volume, 0, 100, 10, 80),
    [SETTING_MUSIC_VOLUME] = NUMBER(music_volume, 0, 100, 10, 60),
    [SETTING_EFFECTS_VOLUME] = NUMBER(effects_volume, 0, 100, 10, 100),
    [SETTING_GRID_KEYS] = SWITCH(grid_keys, false),
};

Settings settings_usual(void)
{
    Settings settings = {0};
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        settings_set(&settings, id, SETTINGS[id].usual);
    }
    return settings;
}

void settings_free(Settings *settings)
{
    json_decref(settings->bindings);
    settings->bindings = NULL;
}

int settings_get(const Settings *settings, SettingId id)
{
    const void *field = (const char *)settings + SETTINGS[id].offset;
    return SETTINGS[id].is_switch ? *(const bool *)field : *(const int *)field;
}

void settings_set(Settings *settings, SettingId id, int value)
{
    const Setting *setting = &SETTINGS[id];
    void *field = (char *)settings + setting->offset;
    if (setting->is_switch) {
        *(bool *)field = value;
    } else {
        *(int *)field = int_clamp(value, setting->least, setting->most);
    }
}
