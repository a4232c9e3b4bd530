/** Under fog, where the map or the smoke has changed, so that only the views near there are cast again. */
#pragma once

#include "battle/battle.h"

/** Gives a new battle whose level has fog its marks. */
void stirs_open(Battle *battle);

/** Marks a change in a floor's cell. */
void stirs_note(Battle *battle, FloorId floor);

/** Folds in the latest changes within `range` cells of a place, and perhaps some further off. */
uint64_t signature_with_stirs(uint64_t signature, const Battle *battle, Place at, int64_t range);

/** Folds in the latest change anywhere, of light too. */
uint64_t signature_with_all_stirs(uint64_t signature, const Battle *battle);
