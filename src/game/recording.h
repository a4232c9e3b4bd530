/** What saves and replays have in common: a heading, the start of the history and its commands. */
#pragma once

#include "game/archive.h"
#include "game/save.h"

/** How much is written. Each includes those before it. */
typedef enum Recorded { RECORDED_HEADING, RECORDED_START, RECORDED_COMMANDS } Recorded;

void recording_walk_command(Node node, Command *command, bool *by_ai);

/** `kind` is "save" or "replay". For the caller to json_decref; NULL on a fault. */
json_t *recording_write(const Game *game, const char *kind, ModStamp mod, Recorded recorded, Fault *fault);

/** Turns the document into text for the caller to free, and releases it. NULL stays NULL. */
char *recording_to_text(json_t *json, Fault *fault);

/** Parses a file and checks its kind and format. For the caller to json_decref; NULL on a fault. */
json_t *recording_open(const char *text, size_t size, const char *kind, Fault *fault);

/** Valid as long as the document. */
ModStamp recording_mod(const json_t *json);

/** Whether it was made with exactly these mods' files. */
bool recording_has_content(const json_t *json, const Rules *rules);

json_t *recording_commands(const json_t *json);

/** Sets a zeroed game to where the commands start. */
bool recording_start(json_t *json, Game *game, const Rules *rules, Hooks hooks, Fault *fault);

/** Runs one of recording_commands. */
bool recording_run(json_t *command, Game *game, Fault *fault);

/** The same for no more than `most` ticks. Game.history.ticks_replayed is 0 again once the last has run. */
bool recording_run_part(json_t *command, int most, Game *game, Fault *fault);
