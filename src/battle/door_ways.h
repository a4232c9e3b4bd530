/** The AIs' question about doors: which one is next on the way to something. */
#pragma once

#include "battle/targeting.h"

typedef struct DoorAhead {
    int door;     /**< NO_FIXTURE where the way passes none that is closed, or there is no way. */
    FloorId from; /**< Where the unit can open it. */
} DoorAhead;

/**
 * The first closed door on the cheapest way to any of the goals, were the map empty of units and every door
 * open that this one can open. The battle is left as it was. False when memory has run out.
 */
bool door_ahead(Battle *battle, const Unit *unit, const FloorList *goals, DoorAhead *ahead);
