/** The text of `sim --explain`. */
#pragma once

#include "game/game.h"

#include <stdio.h>

/** Writes the order that an AI has just given in `battle`, and then the choices that it weighed. */
void commentary_write(FILE *out, const Game *game, const Battle *battle, const Reasons *reasons);
