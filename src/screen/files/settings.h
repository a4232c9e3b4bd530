/** What the player has set, kept in a JSON file. It knows nothing of SDL. */
#pragma once

#include "text/languages.h"

#include <jansson.h>

#define SETTINGS_FILE "settings.json"

typedef struct Settings {
    int text_scale;      /**< In percent, as are the speed and the volumes. */
    int animation_speed; /**< 100 is as the animations were made. */
    int master_volume, music_volume, effects_volume;
    bool full_screen;
    bool shake, flashes;
    bool grid_keys; /**< In exploration the keys follow the map's axes, not the screen's. */
    char language[LANGUAGE_CODE_SIZE]; /**< Empty for the system's. */
    json_t *bindings;                  /**< An object with the keys and buttons that were rebound, or NULL. */
} Settings;

typedef enum SettingId {
    SETTING_TEXT_SCALE,
    SETTING_FULL_SCREEN,
    SETTING_ANIMATION_SPEED,
    SETTING_SHAKE,
    SETTING_FLASHES,
    SETTING_MASTER_VOLUME,
    SETTING_MUSIC_VOLUME,
    SETTING_EFFECTS_VOLUME,
    SETTING_GRID_KEYS,
    SETTING_COUNT,
} SettingId;

/** A number, or a switch that is 0 or 1. */
typedef struct Setting {
    const char *name; /**< In the file. */
    size_t offset;
    bool is_switch;
    int least, most, step, usual;
} Setting;

extern const Setting SETTINGS[SETTING_COUNT];

Settings settings_usual(void);
void settings_free(Settings *settings);

int settings_get(const Settings *settings, SettingId id);

/** Keeps the value within the setting's range. */
void settings_set(Settings *settings, SettingId id, int value);

/**
 * Reads over the settings that are there; a file that does not exist changes nothing. Of a damaged one it
 * takes what is right, and returns false.
 */
bool settings_read(Settings *settings, const char *path, Fault *fault);

/** A damaged file is first renamed to end in `.damaged-1`, or the next number that is free. */
bool settings_write(const Settings *settings, const char *path, Fault *fault);
