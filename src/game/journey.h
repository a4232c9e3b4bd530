/** Going from level to level with the party. */
#pragma once

#include "game/game.h"

/** Leaves the current level, if there is one, and starts the journey's. A fault fails the command. */
void journey_make(Game *game, Journey journey);

/** Whether a unit of that name, which may be NULL, has ever travelled with the party. */
bool journey_has_recruited(const Game *game, const char *name);
