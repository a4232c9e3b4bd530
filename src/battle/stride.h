/** A walker's body against the map. It is a square, and only leaves its cell where a step could. */
#pragma once

#include "battle/battle.h"

enum { HALF_CELL = FIX_CELL / 2 };

/** How far a walker can be off centre with all four corners in its own cell. */
static inline int stride_leeway(const Level *level)
{
    return HALF_CELL - level->explore.body * HALF_CELL / 1000;
}

/** The middle of its north-west cell plus its offset, with no height. */
Fix3 stride_point(const Battle *battle, const Unit *unit);

static inline bool stride_is_airborne(const Unit *unit)
{
    return unit_is_aloft(unit) || (unit->roamer.gait.flying && unit->mobility->kind == MOBILITY_FLY);
}

/** The floor that it could step to now, or NO_FLOOR. */
FloorId stride_step(const Battle *battle, const Unit *unit, FloorId from, Side side);

/**
 * Moves it for a tick, sliding along what is in its way, and turns it to `heading`. Wings open where feet are
 * stopped, and close where they can stand. Only the leader's steps are events. Returns the side on which it
 * was stopped outright, or UNSET.
 */
int stride_move(Battle *battle, Unit *unit, Fix3 velocity, Fix3 heading, bool is_leader);

/** Draws its body back from whatever has closed on it, and folds wings that it no longer has. */
void stride_fit(Battle *battle, Unit *unit);

/** Forgets its route and its errand, and stops it dead. */
void stride_halt(const Battle *battle, Unit *unit);

/** As stride_halt, and puts it in the middle of its cell. */
void stride_reset(const Battle *battle, Unit *unit);
