/**
 * Carries a game over to a new version of its mod. What play has changed is kept, and the rest follows the
 * mod; docs/workbench.md has each case.
 */
#pragma once

#include "game/save.h"

/**
 * Sets a zeroed game to go on from `old`. Free it even after a fault. If the rules differ its history starts
 * here, so that no replay holds commands that were given under other rules.
 */
bool game_carry(Game *game, const Rules *rules, Hooks hooks, ModStamp mod, const Game *old, Fault *fault);
