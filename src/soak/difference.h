/** Says where two games differ, in the words of a save. */
#pragma once

#include "game/game.h"

/** Appends the first field in which they differ, with both values. Returns false. */
bool games_explain_difference(const Game *original, const Game *copy, Fault *fault);
