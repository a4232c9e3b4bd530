/** Saves are snapshots, which outlive changes to the mod. Replays are commands. docs/saves.md has both. */
#pragma once

#include "game/game.h"

enum { SAVE_FORMAT = 1, HASH_TEXT_SIZE = 17 };

typedef struct GameHash {
    char text[HASH_TEXT_SIZE];
} GameHash;

/** The mod that a save or a replay belongs to. */
typedef struct ModStamp {
    const char *name;
    const char *version;
    const char *path; /**< Where it was loaded from, so that a replay can find it; may be NULL. */
} ModStamp;

/** Covers the rules' state, the dice included, and no history. */
bool game_hash(const Game *game, GameHash *hash, Fault *fault);

/** The state and the undo history as text, for the caller to free. NULL on a fault. */
char *game_save(const Game *game, ModStamp mod, Fault *fault);

/** The same without the history, which is all that is read of a save once the mod has changed. */
char *game_save_snapshot(const Game *game, ModStamp mod, Fault *fault);

/** Opens a save in a zeroed game. Free the game even after a fault. */
bool game_restore(Game *game, const Rules *rules, Hooks hooks, ModStamp mod, const char *text, size_t size,
                  Fault *fault);
