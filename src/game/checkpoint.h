/**
 * Snapshots taken on the way, so that loading and restarting need not play a whole campaign again: on coming
 * into a level, at the end of exploring, and every so often in a long battle.
 */
#pragma once

#include "game/game.h"

/** How many commands had been given when the party last came into this level. */
size_t history_level_start(const Game *game);

/** Takes one if it is due, after a command that has run and is not yet in the history. */
bool checkpoint_after(Game *game, const Moment *moment, bool was_exploring, Fault *fault);

/** One of the present, for the caller to free. */
bool checkpoint_of(const Game *game, Checkpoint *checkpoint, Fault *fault);

/** The one after exactly `done` commands, or NULL. */
const Checkpoint *checkpoint_at(const History *history, size_t done);

/** The latest that leaves a good many commands to undo, or all that can be. NULL for the very start. */
const Checkpoint *checkpoint_to_load(const History *history);

/** Adds a copy, which must be later than the rest. */
bool checkpoint_keep(History *history, Checkpoint checkpoint, Fault *fault);

/** Sets a zeroed game to a checkpoint. Its history is left for the caller to fill up to there. */
bool checkpoint_open(Game *game, const Rules *rules, Hooks hooks, Checkpoint checkpoint, Fault *fault);

/** Adds a command from before the checkpoint that was opened, without running it. */
bool checkpoint_recall(Game *game, Checkpoint checkpoint, Moment moment, Fault *fault);

void history_free(History *history);
