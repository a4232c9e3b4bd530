/** Loading a mod again while a game of it is in progress. */
#pragma once

#include "content/watch.h"
#include "script/script.h"

/** Adds the folders of the mod and of its dependencies. */
bool script_watch(const Script *script, Watch *watch, Fault *fault);

/**
 * The same mod as it is now, or NULL with all its faults. The kinds of file in `saved` are checked even where
 * loading does not read them. Any dependency that it has gained is watched, even if that has a fault.
 */
Script *script_reload(const Script *old, unsigned saved, Watch *watch, Fault *fault);

/** A game of this script that goes on from one of another; see game/carry.h. NULL on a fault. */
Game *script_carry_game(Script *script, const Game *old, Fault *fault);
