/** One cell of a push, and the events that rules answer with harm. Forecasts and execution share them. */
#pragma once

#include "battle/battle.h"

typedef struct Shove {
    FloorId onto; /**< NO_FLOOR where it stops. */
    bool bumps; /**< It stops against a wall, a rise or a unit, and not just at the edge of what it can stand
                   on. */
    const Unit *obstacle;
    FloorId filled; /**< Where it runs into a body, or NO_FLOOR. */
} Shove;

Shove shove_from(const Battle *battle, const Unit *unit, FloorId from, Side side);

Event fall_event(const Unit *unit, Place from, Place to, int source);
Event bump_event(const Unit *unit, Place place, int cells_left, bool pushed, int source);
