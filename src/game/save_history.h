/** The history in a save: its commands, and the checkpoints that spare playing most of them again. */
#pragma once

#include "game/recording.h"

/** Turns a save's other members into text, adds the history, and releases them. NULL on a fault. */
char *save_history_write(const Game *game, json_t *members, Fault *fault);

/**
 * Sets a zeroed game to the end of a save's commands, playing them from its latest checkpoint or else from
 * the very start. Free the game even after a fault.
 */
bool save_history_read(json_t *save, bool from_checkpoint, Game *game, const Rules *rules, Hooks hooks,
                       Fault *fault);

bool save_has_checkpoints(const json_t *save);
