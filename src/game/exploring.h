/** Playing a level that is explored: holding a direction, pressing the interact key, and walking somewhere.
 */
#pragma once

#include "game/game.h"

/** The most ticks of one COMMAND_ADVANCE, whose old values are all kept until it ends. */
enum { MAX_ADVANCE = 60 * TICKS_PER_SECOND };

/** The directions that can be held, row by row from the north-west. Ends in NULL. */
extern const char *const HELD_NAMES[];

/** Whether ticks can pass: the party explores, and no scene waits for an answer. */
bool game_is_exploring(const Game *game);

/** A COMMAND_ADVANCE. `held` is a direction on the grid, each part from -1 to 1. */
Command game_advance_command(Offset held, int ticks);

/** As game_run_as, but a COMMAND_ADVANCE may be merged from any number, and is run a part at a time. */
bool game_run_recorded(Game *game, Command command, bool by_ai, Fault *fault);

/** The order that the interact key would give; `found` is false where there is nothing at hand. */
bool game_find_at_hand(Game *game, Command *order, bool *found, Fault *fault);

typedef enum WalkEnd { WALK_ARRIVED, WALK_STOPPED, WALK_LEFT, WALK_QUESTION, WALK_BATTLE, WALK_OVER } WalkEnd;

/** Runs a COMMAND_GO, and lets ticks pass until its errand is over or something else comes first. */
bool game_walk(Game *game, const Command *go, WalkEnd *end, Fault *fault);
