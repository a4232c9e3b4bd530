/** Where to look for enemies that the fog hides. */
#pragma once

#include "battle/targeting.h"

/**
 * Where to move now: towards where an enemy was last seen, else the nearest floor that was never seen, else
 * somewhere out of sight. `stop` is the unit's own floor where there is nowhere to go. False when out of
 * memory.
 */
bool search_for_enemies(const Battle *battle, const Unit *unit, FloorId *stop);

/** Under fog: appends the floors of the first of those two kinds that there are. False when out of memory. */
bool search_goals(const Battle *battle, const Unit *unit, FloorList *goals);
