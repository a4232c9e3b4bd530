/** What must hold of a game between commands. Play never asks; soak runs and tests do. */
#pragma once

#include "game/game.h"

/** The engine's invariants. The fault reads `which invariant: how it is broken`. */
bool game_audit_engine(const Game *game, Fault *fault);

/** Those, and then the ones that the mods define. */
bool game_audit(Game *game, Fault *fault);
