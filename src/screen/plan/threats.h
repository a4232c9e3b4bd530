/** Where enemies could strike on their next turns, after a move. */
#pragma once

#include "battle/cast.h"

/** Whether a forecast has the unit healed and not harmed. */
bool forecast_only_heals(const Forecast *forecast, const Unit *unit);

/**
 * Appends, once each, the floors that one enemy of a unit threatens, or with NULL all that its team sees. It
 * may call scripts, so it runs between world_open and world_close. False when memory has run out.
 */
bool threats_find(const Battle *battle, const Unit *unit, const Unit *enemy, FloorList *floors);
