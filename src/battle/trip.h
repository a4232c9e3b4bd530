/** Units going from floor to floor. A move resolves step by step, so that a trigger can stop it. */
#pragma once

#include "battle/battle.h"

typedef struct Trip {
    const Unit *unit;
    bool stopped;
    struct Trip *outer;
    bool watched; /**< It is an order, and enemies are on overwatch. */
    bool wary;    /**< It is an order under fog, which spotting an enemy stops. */
} Trip;

/** The unit's move that is under way, or NULL. */
Trip *trip_of(const Battle *battle, const Unit *unit);

/** Ends the unit's move, if it is on one, at the latest place on its path where it can stop. */
void trip_stop(const Battle *battle, const Unit *unit);

/** Moves a unit along a path. If the map or the crowd changes on the way, it finds another within `budget`.
 */
void trip_follow(Battle *battle, Unit *unit, const Path *path, Cost budget);

/** Shoves a unit up to `steps` cells. It drops off ledges, and stops at walls, rises and other units. */
void trip_push(Battle *battle, Unit *unit, Side side, int steps, int source);

void trip_teleport(Battle *battle, Unit *unit, FloorId to);

/** Lands a unit that has been shoved, or whose floor has gone from under it. */
void trip_fall(Battle *battle, Unit *unit, Place from, FloorId onto, int source);
