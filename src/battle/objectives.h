/** Where a level wants a unit to go, for the AIs. */
#pragma once

#include "battle/targeting.h"

/* Each appends the floors to make for; of a huge region, those nearest. False when out of memory. */

/** Those where it would win a goal that has a region. */
bool floors_for_goals(const Battle *battle, const Unit *unit, FloorList *floors);

/**
 * Those that bring it to an open exit. `*at_hand` is a floor that it can interact with now to leave, or
 * NO_FLOOR. It may call scripts, so it runs between world_open and world_close.
 */
bool floors_for_exits(const Battle *battle, const Unit *unit, FloorList *floors, FloorId *at_hand);
