/** Where to look for enemies that the fog hides. */
#pragma once

#include "battle/battle.h"

/**
 * Where to move now: towards where an enemy was last seen, else the nearest floor that was never seen, else
 * somewhere out of sight. `stop` is the unit's own floor where there is nowhere to go. False when out of
 * memory.
 */
bool search_for_enemies(const Battle *battle, const Unit *unit, FloorId *stop);
