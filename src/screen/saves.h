/** Saves and replays as files in the user's data folder, named after the mod. */
#pragma once

#include "script/script.h"

bool saves_quick_path(const Script *script, FilePath *path, Fault *fault);

bool saves_write(const Script *script, const Game *game, const char *path, Fault *fault);

/** NULL on a fault, which names the file. */
Game *saves_read(Script *script, const char *path, Fault *fault);

/** Writes the game's replay under a name of its own, and gives the path. */
bool saves_record(Script *script, const Game *game, FilePath *path, Fault *fault);
