/** The Lua host: loads a mod, and runs games on its rules. One thread at a time; threads each load their own.
 */
#pragma once

#include "base/pulse.h"
#include "content/folder.h"
#include "game/replay.h"

#include <jansson.h>
#include <stdio.h>

typedef struct Script Script;

/** Told of each fault and warning while a mod loads, as a whole message. */
typedef struct Reporter {
    void *context;
    void (*report)(void *context, const char *message, bool is_warning);
} Reporter;

/**
 * Loads the stock library, then the mod at `path` (NULL for the shipped campaign) after its dependencies.
 * It reports every fault that it finds, and returns NULL if there was one.
 */
Script *script_load(const char *path, Reporter reporter);

/** Loads only the stock library, for a script that is given no mod. It then loads the campaign if it needs
 * one. */
Script *script_new(Reporter reporter);

/** Tells another of the warnings that come from now on. */
void script_report_to(Script *script, Reporter reporter);

void script_free(Script *script);

/** Loads a mod and reports every fault that it can find, in files and levels that have not run too.
 * If it is a copy of the mod at `original`, its dependencies are beside that one. */
bool script_check(const char *path, const char *original, Reporter reporter);

/** As script_load, with all the checks of script_check. */
Script *script_load_checked(const char *path, const char *original, Reporter reporter);

/** Runs an ordinary file with the whole API and no work budget. `arguments` become its `arg`. */
bool script_run_file(Script *script, const char *path, char *const *arguments, int argument_count,
                     Fault *fault);

const Rules *script_rules(const Script *script);
ModStamp script_mod(const Script *script);

/** Whether the name of a mod that others depend on may have this byte. */
bool script_is_name_character(char byte);

const Folder *script_mod_folder(const Script *script);
const Folder *script_stock_folder(const Script *script);

/** What the mod tells players of itself. Neither is NULL. */
typedef struct ModBlurb {
    const char *title, *description;
} ModBlurb;

ModBlurb script_blurb(const Script *script);

/** Has the mod's code beat a pulse while it runs, which must touch neither the script nor its games. */
void script_set_pulse(Script *script, Pulse pulse);

/** Where models are looked for: the mod, its dependencies, then the engine's assets. */
const Folder *const *script_asset_folders(const Script *script, int *count);

/** An Art for its models, sheets and particles, which it must outlive. NULL on a fault. */
struct Art *script_new_art(const Script *script, Fault *fault);

/** The level of that name, or with NULL the mod's start level. NULL on a fault. */
const Level *script_level(const Script *script, const char *name, Fault *fault);

/** The start level if it has a battle, else the mod's first level that has. NULL on a fault. */
const Level *script_first_battle(const Script *script, Fault *fault);

/* These return NULL on a fault. Give each game back with script_close_game. */
Game *script_start_game(Script *script, const Level *level, int64_t seed, Fault *fault);
Game *script_restore_game(Script *script, const char *text, size_t size, Fault *fault);
Game *script_restore_file(Script *script, const char *path, Fault *fault);
Game *script_start_replay(Script *script, const Replay *replay, Fault *fault);

void script_close_game(Script *script, Game *game);

/** The game's replay as text, for the caller to free. NULL on a fault. */
char *script_record_game(Script *script, const Game *game, Fault *fault);

/** Write the declared API as LuaLS annotations, and as the reference in Markdown. */
void script_write_types(FILE *out);
void script_write_reference(FILE *out);

/** Writes the `.pot` of a mod's text, or with `of_stock` of the stock library's. False if it has a fault. */
bool script_write_template(const char *path, bool of_stock, Reporter reporter, FILE *out);

/** Adds the classes and enums of the mod to a Tiled project, or brings them up to date. */
bool script_export_tiled_types(const Script *script, json_t *file, Fault *fault);
