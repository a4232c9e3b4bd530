/** A recording: how a game began, its commands, and the hash after each. */
#pragma once

#include "game/save.h"

typedef struct Replay Replay;

/**
 * Records all that the game has done, for the caller to free; NULL on a fault. To find the hashes it plays
 * the commands again in `spare`, a zeroed game that the caller frees.
 */
char *game_record(const Game *game, Game *spare, Hooks spare_hooks, ModStamp mod, Fault *fault);

Replay *replay_open(const char *text, size_t size, Fault *fault);
void replay_free(Replay *replay);

/** Valid while the replay is open. */
ModStamp replay_mod(const Replay *replay);

int replay_length(const Replay *replay);

/** Sets a zeroed game to the recording's start. Free the game even after a fault. */
bool replay_start(const Replay *replay, Game *game, const Rules *rules, Hooks hooks, Fault *fault);

/** Runs command `number`, from 0. The fault names it if it is refused or ends in another state. */
bool replay_run(const Replay *replay, int number, Game *game, Fault *fault);

/** Whether that command is a COMMAND_ADVANCE. */
bool replay_is_ticks(const Replay *replay, int number);

/** Runs one tick of such a command, and after its last adds one to `number`. replay_run can run the rest. */
bool replay_run_tick(const Replay *replay, int *number, Game *game, Fault *fault);
