/** The cells that a walker is to pass through, and steering along them. */
#pragma once

#include "battle/targeting.h"

/**
 * Gives the unit the cheapest route to any of the goals, with diagonals, and round others where that is not
 * much longer. False, and it has no route, where there is none within the budget.
 */
bool route_find(Battle *battle, Unit *unit, const FloorList *goals, Cost budget);

/** Whether a route could end on that floor, were nobody there. */
bool route_can_end(const Battle *battle, const Unit *unit, FloorId floor);

/** Makes a cell the next one. */
void route_push(const Battle *battle, Unit *unit, Place place);

/**
 * The velocity that takes it on, dropping the cells that it has reached. `braking` is the speed that it can
 * lose in a tick, or 0 for all. A unit that has strayed from its route loses it.
 */
Fix3 route_steer(const Battle *battle, Unit *unit, int speed, int braking);
